/** The exported record of a game: enough to check it with no server, and to show any position with no rules. */
import { type Static, Type } from 'typebox';
import { catalog, MAX_SEATS } from '../domain/catalog.js';
import { STAND_INS } from '../domain/engine/autoplay.js';
import { CHANCE_METHOD } from '../domain/engine/chance.js';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../domain/engine/schema.js';
import { LIMITS, singleLine, Time, wholeNumber } from './common.js';
import { BotLevel } from './games.js';

export const RECORD_FORMAT = 1;

const Hash = (description: string) =>
  Type.String({ description, pattern: '^[0-9a-f]{64}$', 'x-rule': 'must be 64 hexadecimal digits' });
const anyObject = (description: string) =>
  Type.Unsafe<object>({ type: 'object', additionalProperties: true, description });
const Tagged = Type.Unsafe<{ type: string }>({
  type: 'object',
  required: ['type'],
  properties: { type: { type: 'string' } },
  additionalProperties: true,
});
const Version = wholeNumber('A version of the game.');
const Revision = Type.Integer({
  minimum: 1,
  maximum: 1000,
  description: 'The revision of the ruleset that the move was played under. Default: 1.',
});
const StateFormat = Type.Integer({ minimum: 1, maximum: 1000 });

const RecordedTenure = strictObject(
  {
    seat: SeatNumber,
    name: nullable(singleLine(LIMITS.playerName, 'Shown to other players.'), 'Null for a bot.'),
    bot: nullable(BotLevel),
    fromVersion: Version,
    toVersion: nullable(Version),
  },
  {
    title: 'RecordedTenure',
    description: 'One period in which a player or bot held a seat. Events refer to it by its index in `tenures`.',
  },
);

const Patch = Type.Array(
  strictObject({
    op: stringEnum(['add', 'remove', 'replace']),
    path: Type.String(),
    value: Type.Optional(Type.Unknown()),
  }),
  { description: 'The RFC 6902 patch that restores the state before this entry.' },
);

const RecordedMove = strictObject(
  {
    version: Version,
    revision: Type.Optional(Revision),
    at: Time,
    seat: nullable(SeatNumber),
    by: nullable(stringEnum(['player', 'bot', ...STAND_INS, 'plan']), 'Standing orders count as the player.'),
    action: nullable(Tagged, 'Null for the set-up, an undo, a rewind and other table events.'),
    drawn: Type.Array(Count, { description: 'The numbers drawn from the seed.' }),
    events: Type.Array(Tagged, { minItems: 1, description: 'Unredacted.' }),
    back: Patch,
    backFormat: StateFormat,
  },
  { title: 'RecordedMove' },
);
export type RecordedMove = Static<typeof RecordedMove>;

export const GameRecord = strictObject(
  {
    format: Type.Literal(RECORD_FORMAT, { 'x-rule': `must be ${RECORD_FORMAT}; a higher one needs a newer Turnkeep` }),
    ruleset: stringEnum(catalog.map(({ id }) => id)),
    name: singleLine(LIMITS.gameName, "The game's name."),
    status: stringEnum(['finished', 'abandoned']),
    practice: Type.Boolean(),
    winners: nullable(Type.Array(SeatNumber), 'Null if the game was abandoned.'),
    seed: Hash('Every roll and shuffle was derived from it.'),
    seedHash: Hash('SHA-256 of the seed, which the game showed from its start.'),
    chanceMethod: stringEnum([CHANCE_METHOD]),
    options: anyObject("The ruleset's options."),
    seatCount: Type.Integer({ minimum: 1, maximum: MAX_SEATS }),
    tenures: Type.Array(RecordedTenure, { maxItems: 1000 }),
    moves: Type.Array(RecordedMove, { minItems: 1 }),
    state: nullable(anyObject('The last position, secrets included.'), 'Null if the game never started.'),
    stateFormat: StateFormat,
    packId: singleLine(LIMITS.label, 'A hash of the pack.'),
    pack: anyObject('The cards, tiles and dice that it was played with.'),
  },
  { title: 'GameRecord', 'x-large': true },
);
export type GameRecord = Static<typeof GameRecord>;
