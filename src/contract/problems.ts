/** Every error that the API returns, as RFC 9457 problems. */
import { type Static, Type } from 'typebox';
import { strictObject } from '../domain/engine/schema.js';
import { LegalAction } from './games.js';

export const PROBLEMS = {
  'invalid-request': { status: 400, title: 'Invalid request', example: '`name` must be a string.' },
  unauthenticated: { status: 401, title: 'Unauthenticated', example: 'The token is not known.' },
  'not-seated': { status: 403, title: 'Not seated', example: 'You have no seat in this game.' },
  forbidden: { status: 403, title: 'Forbidden', example: 'This game needs an invite.' },
  'not-found': { status: 404, title: 'Not found', example: 'There is no such game.' },
  'not-started': { status: 409, title: 'Not started', example: 'The game starts when its last seat fills.' },
  'not-your-turn': { status: 409, title: 'Not your turn', example: 'The game is waiting on Ben.' },
  'stale-prompt': { status: 409, title: 'Stale prompt', example: 'That question is no longer open.' },
  'game-over': { status: 409, title: 'Game over', example: 'The game is finished.' },
  'game-full': { status: 409, title: 'Game full', example: 'Every seat is taken.' },
  'seat-taken': { status: 409, title: 'Seat taken', example: 'Ben has that seat.' },
  'already-started': {
    status: 409,
    title: 'Already started',
    example: 'The game has started, so its clock cannot change.',
  },
  'undo-blocked': { status: 409, title: 'Undo blocked', example: 'Your last move rolled dice or shuffled cards.' },
  'not-finished': { status: 409, title: 'Not finished', example: 'The record is secret until the game is over.' },
  'too-large': { status: 413, title: 'Too large', example: 'A request body may be at most 65536 bytes.' },
  'illegal-action': { status: 422, title: 'Illegal action', example: 'A wall blocks the way north of B4.' },
  'ambiguous-command': { status: 422, title: 'Ambiguous command', example: 'That could mean: move C6, move B5.' },
  'idempotency-key-reused': {
    status: 422,
    title: 'Idempotency key reused',
    example: 'This Idempotency-Key was already used for a different request.',
  },
  'invalid-pack': { status: 422, title: 'Invalid pack', example: 'There is no such pack for escape.' },
  'invalid-hook': { status: 422, title: 'Invalid hook', example: "A hook's address must start with https://." },
  'invalid-record': { status: 422, title: 'Invalid record', example: 'The seed does not match the seed hash.' },
  'rate-limited': { status: 429, title: 'Rate limited', example: 'Too many requests. Try again in 12 seconds.' },
  internal: { status: 500, title: 'Internal error', example: 'Turnkeep has a fault, and has logged it.' },
  unavailable: { status: 503, title: 'Unavailable', example: 'The database cannot be reached. Try again shortly.' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

const Code = Type.Unsafe<ProblemCode>({
  title: 'ProblemCode',
  type: 'string',
  enum: Object.keys(PROBLEMS),
  description: 'Stable. Later releases may add codes.',
});

const Fault = strictObject(
  {
    pointer: Type.String({ description: 'A JSON Pointer into the body, or the name of a parameter or header.' }),
    detail: Type.String(),
    line: Type.Optional(Type.Integer({ description: 'The line number, from 1, if a pack was sent as text.' })),
    fix: Type.Optional(Type.String({ description: 'With `invalid-pack`: a suggested fix.' })),
  },
  { title: 'Fault' },
);
export type Fault = Static<typeof Fault>;

export const ProblemBody = strictObject(
  {
    type: Type.String({ description: 'A URI for the code. It does not resolve.' }),
    title: Type.String(),
    status: Type.Integer(),
    code: Code,
    detail: Type.String({ description: 'A message that can be shown to a player.' }),
    errors: Type.Optional(
      Type.Array(Fault, {
        description: 'With `invalid-request`, and with `invalid-pack` for a pack that fails validation.',
      }),
    ),
    legal: Type.Optional(
      Type.Array(LegalAction, { description: 'With `illegal-action`, `ambiguous-command` and `not-your-turn`.' }),
    ),
    candidates: Type.Optional(
      Type.Array(LegalAction, { description: 'With `ambiguous-command`: the actions that match the command.' }),
    ),
  },
  { title: 'Problem' },
);
export type ProblemBody = Static<typeof ProblemBody>;

export const Stopped = strictObject(
  { command: Type.String(), code: Code, detail: Type.String() },
  {
    title: 'Stopped',
    description: 'The command or goal at which a chain stopped. The moves before that were applied.',
  },
);
export type Stopped = Static<typeof Stopped>;

export function problemBody(code: ProblemCode, detail: string): ProblemBody {
  const { status, title } = PROBLEMS[code];
  return { type: `urn:turnkeep:problem:${code}`, title, status, code, detail };
}
