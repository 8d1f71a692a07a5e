/** The part of `turnkeep play --help` that follows the flags. The games and their options come from the catalog. */
import { catalog } from '../../domain/catalog.js';
import type { Ruleset } from '../../domain/engine/ruleset.js';
import { HELP_LINES } from './display.js';

interface OptionSchema {
  type?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  description?: string;
  default?: unknown;
}

function optionLines(key: string, schema: OptionSchema): string[] {
  const forms: Record<string, string> = {
    boolean: 'true|false',
    integer: `${schema.minimum ?? ''}..${schema.maximum ?? ''}`,
    array: 'one,two',
  };
  const form = schema.enum?.join('|') ?? forms[schema.type ?? ''] ?? 'text';
  const defaultValue = String(schema.default ?? '');
  return [`    ${key}=${form}${defaultValue && ` (default: ${defaultValue})`}`, `        ${schema.description ?? ''}`];
}

function gameLines({ id, name, seats, schemas }: Ruleset, index: number): string[] {
  return [
    `  ${id}: ${name}, ${seats.min} to ${seats.max} seats${index === 0 ? ' (the default game)' : ''}`,
    ...Object.entries(schemas.options.properties).flatMap(([key, schema]) => optionLines(key, schema as OptionSchema)),
  ];
}

const exampleGame = catalog.at(-1)?.id;

export const MANUAL = `
Games, and what --option can set in each:
${catalog.flatMap(gameLines).join('\n')}

While playing, type:
${HELP_LINES.join('\n')}

Examples:
  turnkeep play
  turnkeep play ${exampleGame} --seats 3 --name Ada
  turnkeep play --pack mine.yaml --bots strong
  turnkeep play --server http://127.0.0.1:3000 --open 1
  turnkeep play --server http://127.0.0.1:3000 --game ID --invite INVITE
  turnkeep play 'http://127.0.0.1:3000/play/#/games/ID/join/INVITE'

Environment:
  TURNKEEP_TOKEN  your token, unless --token is given
  NO_COLOR        if set, there is no colour

Exit codes:
  0    the game ended, you quit, or the input ended
  1    a failure, such as an unreachable server or a refused token
  2    wrong usage
  130  Ctrl-C`;
