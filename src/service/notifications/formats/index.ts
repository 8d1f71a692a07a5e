/** Every hook format, by its name in the API. */
import type { StoredHook } from '../../../persistence/hooks.js';
import { discord } from './discord.js';
import type { HookFormat } from './format.js';
import { slack } from './slack.js';
import { standard } from './standard.js';

export const FORMATS: Record<StoredHook['format'], HookFormat> = { standard, discord, slack };
