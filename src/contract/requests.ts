/** The bodies and query strings of the game routes. */
import { type Static, Type } from 'typebox';
import { catalog, MAX_SEATS } from '../domain/catalog.js';
import { strictObject, stringEnum } from '../domain/engine/schema.js';
import {
  discriminatedUnion,
  HeaderKey,
  LIMITS,
  OPTIONAL_BODY,
  singleLine,
  visibleName,
  wholeNumber,
} from './common.js';
import { Action, BotLevel, OnTimeout, Options, Orders, Status, Visibility, Weekends } from './games.js';
import { PlayerName } from './players.js';

export const OpenSeat = strictObject({ kind: Type.Literal('open') }, { title: 'OpenSeat' });
export const BotSeat = strictObject(
  { kind: Type.Literal('bot'), level: Type.Optional(BotLevel) },
  { title: 'BotSeat', description: 'The default `level` is `steady`.' },
);

const SeatRequest = discriminatedUnion(
  'kind',
  [
    strictObject(
      { kind: Type.Literal('me'), as: Type.Optional(HeaderKey), name: Type.Optional(PlayerName) },
      { title: 'MySeat', description: "The caller, or with `as` a sub-player. `name` sets that sub-player's name." },
    ),
    OpenSeat,
    BotSeat,
  ],
  { title: 'SeatRequest' },
);
export type SeatRequest = Static<typeof SeatRequest>;

const Ref = singleLine(LIMITS.label, "The creator's own tag for finding the game later, such as a channel's id.");

const seconds = (description: string) => Type.Integer({ minimum: 1, maximum: LIMITS.clockSeconds, description });

export const ClockRequest = strictObject(
  {
    seconds: Type.Optional(
      seconds('The time that a seat has for each turn or out-of-turn prompt. Default: no deadline.'),
    ),
    remindAfterSeconds: Type.Optional(seconds('The delay before the single reminder. Default: half of `seconds`.')),
    onTimeout: Type.Optional(OnTimeout),
    weekends: Type.Optional(Weekends),
  },
  {
    title: 'ClockRequest',
    description: 'The default `onTimeout` is `caretaker`, and the default `weekends` is `run`.',
  },
);
export type ClockRequest = Static<typeof ClockRequest>;

const Seed = singleLine(
  LIMITS.label,
  'The same seed, seats and actions give the same game. Setting it marks the game `practice`.',
);
export const GameName = visibleName(
  LIMITS.gameName,
  "Default: the ruleset's name, or for a fork the original game's name.",
);

const RulesetId = stringEnum(catalog.map(({ id }) => id));

export const NewGame = strictObject(
  {
    ruleset: RulesetId,
    seats: Type.Array(SeatRequest, { maxItems: MAX_SEATS }),
    name: Type.Optional(GameName),
    options: Type.Optional(Options),
    visibility: Type.Optional(Visibility),
    ref: Type.Optional(Ref),
    seed: Type.Optional(Seed),
    pack: Type.Optional(singleLine(LIMITS.label, "A pack's id. Default: the ruleset's `packId`.")),
    clock: Type.Optional(ClockRequest),
    series: Type.Optional(singleLine(LIMITS.label, 'The id of a series to add it to.')),
  },
  {
    title: 'NewGame',
    examples: [{ ruleset: 'escape', seats: [{ kind: 'me' }, { kind: 'bot' }], name: 'Friday game' }],
  },
);
export type NewGame = Static<typeof NewGame>;

const Invite = singleLine(
  LIMITS.label,
  "The lobby's invite, or a substitute's. A public lobby needs none, nor does a seat that is kept for the caller.",
);

export const PreviewRequest = strictObject(
  { invite: Type.Optional(Invite) },
  { title: 'PreviewRequest', ...OPTIONAL_BODY, examples: [{ invite: 'Hn4Rw8Yc1Kp6Ts3Xb9Mf2G' }] },
);
export type PreviewRequest = Static<typeof PreviewRequest>;

export const JoinRequest = strictObject(
  {
    invite: Type.Optional(Invite),
    seat: Type.Optional(
      wholeNumber(
        'The seat to take, or in a lobby to move to. Default: one kept for the caller, or the first open one.',
      ),
    ),
    name: Type.Optional({ ...PlayerName, description: 'Only for a sub-player: sets its name.' }),
  },
  { title: 'JoinRequest', ...OPTIONAL_BODY, examples: [{ invite: 'Hn4Rw8Yc1Kp6Ts3Xb9Mf2G' }] },
);
export type JoinRequest = Static<typeof JoinRequest>;

export const ActionRequest = strictObject(
  {
    action: Type.Optional(Action),
    command: Type.Optional(
      Type.String({
        maxLength: LIMITS.commandText,
        description: `A typed command, or a goal to play for the present turn. \`;\`, a new line or a list such as \`draw, then end\` chains up to ${LIMITS.chain} commands. Quoted text is never played, and markup is ignored.`,
      }),
    ),
    prompt: Type.Optional(singleLine(LIMITS.label, 'The id of the prompt being answered.')),
  },
  {
    title: 'ActionRequest',
    description: 'Exactly one of `action` and `command`.',
    examples: [{ command: 'roll brute' }, { action: { type: 'escape.move', die: 'hit', to: 'C7' }, prompt: 'p17-0' }],
  },
);
export type ActionRequest = Static<typeof ActionRequest>;

export const OrdersChange = strictObject(
  {
    reactions: Type.Optional(Orders.properties.reactions),
    autopilot: Type.Optional(Orders.properties.autopilot),
    forcedMoves: Type.Optional(Orders.properties.forcedMoves),
  },
  { title: 'OrdersChange', description: 'Omitted fields keep their values.', examples: [{ reactions: 'ask' }] },
);
export type OrdersChange = Static<typeof OrdersChange>;

/** A message in a record, which may be from a release that accepted one with no visible character. */
export const RecordedMessageText = Type.String({
  minLength: 1,
  maxLength: LIMITS.message,
  pattern: '^(?!\\s*$)[^\\u0000-\\u0008\\u000b\\u000c\\u000e-\\u001f\\u007f-\\u009f\\u202a-\\u202e\\u2066-\\u2069]*$',
  'x-rule': 'must not be blank, and must have no control characters but line breaks and tabs',
});

export const MessageText = { ...RecordedMessageText, 'x-visible': true };

export const NewMessage = strictObject(
  { text: MessageText },
  { title: 'NewMessage', examples: [{ text: 'Back on Monday.' }] },
);

export const UndoRequest = strictObject(
  {
    version: Type.Optional(
      wholeNumber('The version that the client saw, so that a double click undoes only one move.'),
    ),
  },
  { title: 'UndoRequest', ...OPTIONAL_BODY, examples: [{ version: 17 }] },
);
export type UndoRequest = Static<typeof UndoRequest>;

export const RewindRequest = strictObject(
  { version: wholeNumber('The version to rewind to.') },
  { title: 'RewindRequest', examples: [{ version: 12 }] },
);

export const ForkRequest = strictObject(
  {
    version: Type.Optional(wholeNumber('The version to start from. Default: the current one.')),
    seat: Type.Optional(wholeNumber("The seat to play. Default: the caller's seat, or 0 for a spectator.")),
    level: Type.Optional(BotLevel),
    name: Type.Optional(GameName),
    visibility: Type.Optional(Visibility),
    seed: Type.Optional(Seed),
  },
  {
    title: 'ForkRequest',
    ...OPTIONAL_BODY,
    description: 'The default `visibility` is `private`.',
    examples: [{ version: 12 }],
  },
);
export type ForkRequest = Static<typeof ForkRequest>;

export const NoBody = strictObject({}, { title: 'NoBody', ...OPTIONAL_BODY, examples: [{}] });

export const GameId = strictObject({ id: Type.String({ description: "The game's id." }) });

export const SeatOfGame = strictObject({ ...GameId.properties, seat: wholeNumber('A seat, counted from 0.') });

export const paging = {
  status: Type.Optional(Status),
  cursor: Type.Optional(singleLine(LIMITS.label, 'The `next` of the previous page.')),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.gamesPage, description: 'Default: 50.' })),
};

const listing = {
  ruleset: Type.Optional(RulesetId),
  latest: Type.Optional(Type.Boolean({ description: 'If true, each game has `latest`: its turn and last event.' })),
  ...paging,
};

export const GamesQuery = strictObject({
  ref: Type.Optional(Ref),
  open: Type.Optional(Type.Boolean({ description: 'If true, only lobbies with a seat that is open and not kept.' })),
  ...listing,
});
export type GamesQuery = Static<typeof GamesQuery>;

export const InboxQuery = strictObject({
  waiting: Type.Optional(
    Type.Boolean({ description: 'If true, only games that are waiting on the caller or its sub-players.' }),
  ),
  order: Type.Optional(
    stringEnum(['newest', 'deadline'], {
      description:
        "`deadline`: nearest first, by the caller's own deadline in a game where it has one, and otherwise by the " +
        "game's. Games with no deadline follow, newest first. Default: `newest`.",
    }),
  ),
  role: Type.Optional(
    stringEnum(['player', 'host', 'former', 'any'], {
      description:
        '`player`: games in which the caller has a seat. `host`: those that it hosts. `former`: those in which it gave ' +
        'up a seat after the start. `any`: all of these, and lobbies that keep a seat for it. Default: `player`.',
    }),
  ),
  ...listing,
});
export type InboxQuery = Static<typeof InboxQuery>;

export const VersionQuery = strictObject({
  version: Type.Optional(wholeNumber('A past version. Default: the current one.')),
});

export const EventsQuery = strictObject({
  after: Type.Optional(wholeNumber('Only events with a higher `seq`.')),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.eventsPage, description: 'Default: 200.' })),
  since: Type.Optional(
    stringEnum(['my-move'], {
      description:
        'Only events after the last move that the caller made in person, and at most the last `limit` of them.',
    }),
  ),
});
export type EventsQuery = Static<typeof EventsQuery>;

export const RecapQuery = strictObject({
  format: Type.Optional(stringEnum(['text', 'markdown', 'bbcode'], { description: 'Default: `text`.' })),
  after: Type.Optional(wholeNumber("Only events with a higher `seq`. Default: those since the caller's last move.")),
});
export type RecapQuery = Static<typeof RecapQuery>;
