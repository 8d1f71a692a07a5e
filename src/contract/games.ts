/** The API's schemas for games and rulesets. */
import { type Static, Type } from 'typebox';
import { BOT_LEVELS, FORCED_MOVES, REACTIONS } from '../domain/engine/autoplay.js';
import { MAX_SHORT_LENGTH } from '../domain/engine/explainer.js';
import type { Types } from '../domain/engine/ruleset.js';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../domain/engine/schema.js';
import { perRuleset, Time } from './common.js';
import { Cards, Glossary, Guide, Tips } from './pieces.js';

export const Status = stringEnum(['lobby', 'active', 'finished', 'abandoned'], {
  title: 'GameStatus',
  description: '`finished` and `abandoned` are final.',
});

export const Visibility = stringEnum(['private', 'unlisted', 'public'], {
  title: 'Visibility',
  description:
    '`private`: only its host and its present and former players may watch, but not a player who was removed. ' +
    '`unlisted`: anyone with the id may watch. ' +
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
    short: Type.String({
      maxLength: MAX_SHORT_LENGTH,
      description: 'The text for a small button. Unique in its list.',
    }),
    group: Type.String({ description: 'A heading to list it under.' }),
    detail: Type.String({ description: 'What it will do, with the odds and the text of any card.' }),
    final: Type.Boolean({
      description:
        "True if it cannot be undone: it rolls, reveals or lets another seat react, or a bot or the caller's standing " +
        "orders move next. Other players' orders and plans are secret, so they are not counted.",
    }),
    cards: Type.Optional(
      Type.Array(Type.String(), { description: "The cards to show with it, as ids in the pack's `cards`." }),
    ),
    warning: Type.Optional(
      Type.String({ description: 'Why to ask the player first, such as that dice would be lost.' }),
    ),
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
    name: Type.String({ description: 'Numbered if another in the game looks the same: "Sam (2)".' }),
    playerId: Type.Optional(Type.String()),
    level: Type.Optional(BotLevel),
    as: Type.Optional(Type.String({ description: "A sub-player's key, shown only with its owner's token." })),
    sharesOwnerWith: Type.Optional(
      Type.Array(SeatNumber, { description: 'Other seats that the same token can play.' }),
    ),
    role: Type.Optional(
      Type.String({ description: 'In a lobby, but not in lists: what the seat will play, such as "The Ooze".' }),
    ),
    keptFor: Type.Optional(
      strictObject(
        { id: Type.String(), name: Type.String() },
        {
          title: 'KeptFor',
          description:
            'Who can take it with `join`: a player of the last game in a rematch, or one who left it to a bot.',
        },
      ),
    ),
    replacementVotes: Type.Optional(
      Type.Array(SeatNumber, { description: 'The seats that have voted to replace its holder.' }),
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

export const Weekends = stringEnum(['run', 'pause'], {
  title: 'Weekends',
  description: "`pause`: a player's clock stops from Saturday 00:00 to Monday 00:00 in that player's time zone.",
});

const Clock = strictObject(
  { seconds: nullable(Count), remindAfterSeconds: nullable(Count), onTimeout: OnTimeout, weekends: Weekends },
  { title: 'Clock' },
);

const Place = strictObject(
  {
    seat: SeatNumber,
    place: Type.Integer({ minimum: 1, description: 'Equal results share a place, and the next is skipped: 1, 1, 3.' }),
    score: Type.Integer({
      description:
        "Escape!: a gang's goods, or the boggarts that the Ooze swallowed. The dungeon: 1 for a win, else 0.",
    }),
  },
  { title: 'Place' },
);
export type Place = Static<typeof Place>;

export const Result = strictObject(
  {
    winners: Type.Array(SeatNumber),
    summary: Type.String(),
    places: Type.Array(Place, { description: 'Best first. First place is a win only for a seat in `winners`.' }),
  },
  { title: 'Result' },
);
export type Result = Static<typeof Result>;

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
  closesAt: nullable(Time, 'When a lobby is closed if nothing more happens in it.'),
  removed: Type.Array(Type.String(), {
    description: 'The ids of the players who were removed and have not come back. Shown to its host and players.',
  }),
  series: nullable(Type.String(), 'The id of its series. Shown to those who host or play in the game.'),
  rematch: nullable(Type.String(), 'The id of its rematch, once one is offered. Shown as `series` is.'),
  seedHash: Type.String({ description: 'SHA-256 of the seed that determines every roll and shuffle.' }),
  result: nullable(Result),
  createdAt: Time,
  updatedAt: Time,
};

const Latest = strictObject(
  {
    turn: nullable(Type.String(), 'The heading of the present turn. Null before the first.'),
    text: Type.String({ description: 'The last event that is not minor, as a spectator is told it.' }),
    at: { ...Time, description: 'When that happened.' },
  },
  { title: 'Latest', description: 'In a list, with `latest=true`.' },
);
export type Latest = Static<typeof Latest>;

export const GameSummary = strictObject({ ...summaryFields, latest: Type.Optional(Latest) }, { title: 'GameSummary' });
export type GameSummary = Static<typeof GameSummary>;

const Prompt = strictObject(
  {
    id: Type.String({ description: 'Send it as `prompt` with the action. It is unique within the game.' }),
    text: Type.String(),
    blocking: Type.Boolean({ description: 'False if the game continues without an answer.' }),
    kind: Type.String({ description: "What sort of question it is. The ruleset's `tips` have one for each kind." }),
  },
  { title: 'Prompt' },
);

export const Game = strictObject(
  {
    ...summaryFields,
    prompt: nullable(Prompt),
    legal: Type.Array(LegalAction),
    canUndo: Type.Boolean({ description: "Whether the caller's last move can be undone." }),
    undoBlockedBy: nullable(Type.String(), 'Why `canUndo` is false, as a sentence.'),
    view: perRuleset<Types['view']>('View'),
  },
  { title: 'Game' },
);
export type Game = Static<typeof Game>;

export const Position = strictObject(
  {
    ruleset: Type.String(),
    version: summaryFields.version,
    names: Type.Array(Type.String(), { description: 'A name for each seat.' }),
    you: summaryFields.you,
    data: Type.Unknown({ description: 'For `dealGame` alone. Its shape may change.' }),
  },
  { title: 'Position' },
);
export type Position = Static<typeof Position>;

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
    cards: Cards,
    guide: Guide,
    glossary: Glossary,
    tips: Tips,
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
