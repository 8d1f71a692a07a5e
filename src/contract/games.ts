/** A game as the API shows it. */
import { type Static, Type } from 'typebox';
import { BOT_LEVELS, REACTIONS } from '../domain/engine/autoplay.js';
import type { Types } from '../domain/engine/ruleset.js';
import { Count, nullable, oneWordOf, record, SeatNumber } from '../domain/engine/schema.js';
import { perRuleset, Time } from './common.js';

export const Status = oneWordOf(['lobby', 'active', 'finished', 'abandoned'], {
  title: 'GameStatus',
  description: '`finished` and `abandoned` are final.',
});

export const Visibility = oneWordOf(['private', 'unlisted', 'public'], {
  title: 'Visibility',
  description:
    'Who may watch: its players only; anyone with the id; anyone, and it is listed and joined with no invite.',
});

export const BotLevel = oneWordOf([...BOT_LEVELS], { title: 'BotLevel' });

export const Action = perRuleset<Types['action']>('Action', {
  required: ['type'],
  properties: { type: { type: 'string' } },
});
export const Options = perRuleset<object>('Options');

export const LegalAction = record(
  {
    action: Action,
    command: Type.String({ maxLength: 60, description: 'What a person types for it.' }),
    label: Type.String({ description: 'For a button.' }),
  },
  { title: 'LegalAction' },
);
export type LegalAction = Static<typeof LegalAction>;

const Seat = record(
  {
    seat: SeatNumber,
    kind: oneWordOf(['human', 'bot', 'open']),
    name: Type.String(),
    playerId: Type.Optional(Type.String()),
    level: Type.Optional(BotLevel),
    as: Type.Optional(Type.String({ description: "A sub-player's key, shown only with its owner's token." })),
    sharesOwnerWith: Type.Optional(
      Type.Array(SeatNumber, { description: 'Other seats that the same token can play.' }),
    ),
  },
  { title: 'Seat' },
);
export type Seat = Static<typeof Seat>;

const summaryFields = {
  id: Type.String(),
  ruleset: Type.String(),
  name: Type.String(),
  status: Status,
  version: Type.Integer({
    minimum: 0,
    description: 'Counts public changes of position: 0 in the lobby, 1 once set up.',
  }),
  practice: Type.Boolean({ description: 'Its seed was given, so someone may know the decks.' }),
  visibility: Visibility,
  host: record({ id: Type.String(), name: Type.String() }, { title: 'Host' }),
  ref: nullable(Type.String(), 'Shown only with the token that made the game.'),
  options: Options,
  pack: Type.String({ description: 'The id of its pack.' }),
  clock: Type.Null({ description: 'Games have no clock.' }),
  deadline: Type.Null(),
  seats: Type.Array(Seat),
  you: nullable(SeatNumber, "The caller's seat; null for a spectator."),
  waitingOn: Type.Array(SeatNumber, { description: 'The seats that the game cannot go on without.' }),
  invite: nullable(Type.String(), 'Shown in the lobby to its host and players.'),
  seedHash: Type.String({ description: 'SHA-256 of the seed that all chance is drawn from.' }),
  result: nullable(record({ winners: Type.Array(SeatNumber), summary: Type.String() }, { title: 'Result' })),
  createdAt: Time,
  updatedAt: Time,
};

export const GameSummary = record(summaryFields, { title: 'GameSummary' });
export type GameSummary = Static<typeof GameSummary>;

const Prompt = record(
  {
    id: Type.String({ description: 'Send it back with the answer. It is never used again in this game.' }),
    text: Type.String(),
    blocking: Type.Boolean({ description: 'False if the game goes on without an answer.' }),
  },
  { title: 'Prompt' },
);

export const Game = record(
  {
    ...summaryFields,
    prompt: nullable(Prompt),
    legal: Type.Array(LegalAction),
    view: perRuleset<Types['view']>('View'),
  },
  { title: 'Game' },
);
export type Game = Static<typeof Game>;

export const GameList = record(
  { games: Type.Array(GameSummary), next: nullable(Type.String(), 'The `cursor` of the next page, if there is one.') },
  { title: 'GameList' },
);
export type GameList = Static<typeof GameList>;

export const Orders = record(
  {
    reactions: oneWordOf([...REACTIONS], {
      description: 'How the seat answers out of turn: sensibly and at once, by being asked, or by passing.',
    }),
  },
  { title: 'Orders', examples: [{ reactions: 'ask' }] },
);
export type Orders = Static<typeof Orders>;

export const RulesetInfo = record(
  {
    id: Type.String(),
    name: Type.String(),
    credit: Type.String(),
    seats: record({ min: Count, max: Count }),
    options: Type.Unsafe<object>({ type: 'object', additionalProperties: true, description: 'A JSON Schema.' }),
    packId: Type.String(),
    pack: perRuleset<Types['pack']>('Pack'),
  },
  { title: 'Ruleset' },
);
export type RulesetInfo = Static<typeof RulesetInfo>;

export const RulesetList = record({ rulesets: Type.Array(RulesetInfo) }, { title: 'RulesetList' });
