/** Every hook format, by its name in the API. */
import type { StoredHook } from '../../../persistence/hooks.js';
import { discord } from './discord.js';
import { email } from './email.js';
import type { HookFormat } from './format.js';
import { ntfy } from './ntfy.js';
import { push } from './push.js';
import { slack } from './slack.js';
import { standard } from './standard.js';

export const FORMATS: Record<StoredHook['format'], HookFormat> = { standard, discord, slack, email, push, ntfy };
