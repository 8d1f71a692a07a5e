/** The API's schemas for games and rulesets. */
import { type Static, Type } from 'typebox';
import { BOT_LEVELS, FORCED_MOVES, REACTIONS } from '../domain/engine/autoplay.js';
import type { Types } from '../domain/engine/ruleset.js';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../domain/engine/schema.js';
import { perRuleset, Time } from './common.js';

export const Status = stringEnum(['lobby', 'active', 'finished', 'abandoned'], {
  title: 'GameStatus',
  description: '`finished` and `abandoned` are final.',
});

export const Visibility = stringEnum(['private', 'unlisted', 'public'], {
  title: 'Visibility',
  description:
    '`private`: only its players may watch. `unlisted`: anyone with the id may watch. ' +
    '`public`: the game is listed, and anyone may watch it or join without an invite.',
});

export const BotLevel = stringEnum([...BOT_LEVELS], { title: 'BotLevel' });

export const Action = perRuleset<Types['action']>('Action', {
  required: ['type'],
  properties: { type: { type: 'string' } },
});
export const Options = perRuleset<object>('Options');

export const LegalAction = strictObject(
  {
    action: Action,
    command: Type.String({ maxLength: 60, description: 'The typed command for this action.' }),
    label: Type.String({ description: 'The text for a button.' }),
    spot: Type.Optional(
      Type.String({ description: 'Its place on the board: the `data-spot` of a shape in `board.svg`.' }),
    ),
  },
  { title: 'LegalAction' },
);
export type LegalAction = Static<typeof LegalAction>;

export const Hint = strictObject(
  { prompt: Type.String({ description: 'The id of the prompt that it answers.' }), ...LegalAction.properties },
  { title: 'Hint', description: 'An entry of `legal`.' },
);
export type Hint = Static<typeof Hint>;

const Seat = strictObject(
  {
    seat: SeatNumber,
    kind: stringEnum(['human', 'bot', 'open']),
    name: Type.String(),
    playerId: Type.Optional(Type.String()),
    level: Type.Optional(BotLevel),
    as: Type.Optional(Type.String({ description: "A sub-player's key, shown only with its owner's token." })),
    sharesOwnerWith: Type.Optional(
      Type.Array(SeatNumber, { description: 'Other seats that the same token can play.' }),
    ),
    deadline: Type.Optional({ ...Time, description: "Set while the seat's clock is running." }),
    timeouts: Type.Optional(
      Type.Integer({ minimum: 1, description: 'The number of time-outs since its holder was last active.' }),
    ),
    awayUntil: Type.Optional({ ...Time, description: 'Set while its holder is on holiday.' }),
    rewindTo: Type.Optional(
      Type.Integer({ minimum: 1, description: 'The version that this seat has voted to rewind to.' }),
    ),
  },
  { title: 'Seat' },
);
export type Seat = Static<typeof Seat>;

export const OnTimeout = stringEnum(['caretaker', 'wait'], {
  title: 'OnTimeout',
  description:
    '`caretaker`: a bot plays the rest of the turn. `wait`: the time-out is logged and the game keeps waiting.',
});

const Clock = strictObject(
  { seconds: nullable(Count), remindAfterSeconds: nullable(Count), onTimeout: OnTimeout },
  { title: 'Clock' },
);

export const Result = strictObject({ winners: Type.Array(SeatNumber), summary: Type.String() }, { title: 'Result' });

const summaryFields = {
  id: Type.String(),
  ruleset: Type.String(),
  name: Type.String(),
  status: Status,
  version: Type.Integer({
    minimum: 0,
    description: 'Increases with each public change of position. It is 0 in the lobby and 1 after set-up.',
  }),
  practice: Type.Boolean({
    description:
      'True if a player may know hidden information: the seed was chosen, or the game was rewound or forked.',
  }),
  imported: Type.Boolean({ description: 'True if the game was imported from a verified record.' }),
  forkOf: nullable(
    strictObject({ gameId: Type.String(), version: Count }, { title: 'ForkOf' }),
    'Shown only with the token that created the fork.',
  ),
  visibility: Visibility,
  host: strictObject({ id: Type.String(), name: Type.String() }, { title: 'Host' }),
  ref: nullable(Type.String(), 'Shown only with the token that created the game.'),
  options: Options,
  pack: Type.String({ description: 'The id of its pack.' }),
  clock: nullable(Clock),
  deadline: nullable(Time, 'The earliest deadline of the seats in `waitingOn`.'),
  paused: Type.Boolean({
    description: 'True if every human player keeps timing out. The clocks are stopped until one returns.',
  }),
  seats: Type.Array(Seat),
  you: nullable(SeatNumber, "The caller's seat; null for a spectator."),
  waitingOn: Type.Array(SeatNumber, { description: 'The seats that must act before the game can continue.' }),
  invite: nullable(Type.String(), 'Shown in the lobby to its host and players.'),
  seedHash: Type.String({ description: 'SHA-256 of the seed that determines every roll and shuffle.' }),
  result: nullable(Result),
  createdAt: Time,
  updatedAt: Time,
};

export const GameSummary = strictObject(summaryFields, { title: 'GameSummary' });
export type GameSummary = Static<typeof GameSummary>;

const Prompt = strictObject(
  {
    id: Type.String({ description: 'Send it as `prompt` with the action. It is unique within the game.' }),
    text: Type.String(),
    blocking: Type.Boolean({ description: 'False if the game continues without an answer.' }),
  },
  { title: 'Prompt' },
);

export const Game = strictObject(
  {
    ...summaryFields,
    prompt: nullable(Prompt),
    legal: Type.Array(LegalAction),
    canUndo: Type.Boolean({ description: "Whether the caller's last move can be undone." }),
    view: perRuleset<Types['view']>('View'),
  },
  { title: 'Game' },
);
export type Game = Static<typeof Game>;

export const GameList = strictObject(
  {
    games: Type.Array(GameSummary),
    next: nullable(Type.String(), 'Pass it as `cursor` to get the next page. Null on the last page.'),
  },
  { title: 'GameList' },
);
export type GameList = Static<typeof GameList>;

export const Orders = strictObject(
  {
    reactions: stringEnum([...REACTIONS], {
      description:
        'How the seat answers out-of-turn prompts. `auto`: as the steady bot would. `ask`: the player is asked. ' +
        '`never`: it passes.',
    }),
    autopilot: Type.Boolean({ description: 'If true, a bot plays the seat, and the events show this.' }),
    forcedMoves: stringEnum([...FORCED_MOVES], {
      description:
        '`auto`: a move is made without asking if it is the only one that other players know of, such as ending a ' +
        'round with no dice left. Hidden cards are not counted as choices. Default: `ask`.',
    }),
  },
  { title: 'Orders', examples: [{ reactions: 'ask', autopilot: false, forcedMoves: 'ask' }] },
);
export type Orders = Static<typeof Orders>;

export const Offer = strictObject(
  { invite: Type.String({ description: 'The substitute sends it to `join`.' }) },
  { title: 'Offer', examples: [{ invite: 'Hn4Rw8Yc1Kp6Ts3Xb9Mf2G' }] },
);
export type Offer = Static<typeof Offer>;

export const RulesetInfo = strictObject(
  {
    id: Type.String(),
    name: Type.String(),
    credit: Type.String(),
    summary: Type.Array(Type.String(), { description: 'The rules in a few short paragraphs.' }),
    seats: strictObject({ min: Count, max: Count }),
    options: Type.Unsafe<object>({ type: 'object', additionalProperties: true, description: 'A JSON Schema.' }),
    cards: Type.Array(
      strictObject({ id: Type.String(), name: Type.String(), text: Type.String() }, { title: 'CardText' }),
      {
        description: 'Every card of the pack, in a form that is the same for all rulesets.',
      },
    ),
    revision: Type.Integer({
      minimum: 1,
      description: 'The latest revision of its rules, which every new move is played under.',
    }),
    packId: Type.String(),
    pack: perRuleset<Types['pack']>('Pack'),
  },
  { title: 'Ruleset' },
);
export type RulesetInfo = Static<typeof RulesetInfo>;

export const RulesetList = strictObject({ rulesets: Type.Array(RulesetInfo) }, { title: 'RulesetList' });
