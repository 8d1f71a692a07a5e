/** The bodies and query strings of the game routes. */
import { type Static, Type } from 'typebox';
import { catalog, MOST_SEATS } from '../domain/catalog.js';
import { oneWordOf, record } from '../domain/engine/schema.js';
import { choiceBy, HeaderKey, LIMITS, line, wholeNumber } from './common.js';
import { Action, BotLevel, Options, Status, Visibility } from './games.js';
import { PlayerName } from './players.js';

const SeatRequest = choiceBy(
  'kind',
  [
    record(
      { kind: Type.Literal('me'), as: Type.Optional(HeaderKey), name: Type.Optional(PlayerName) },
      { title: 'MySeat', description: 'The caller, or with `as` a sub-player. `name` names that sub-player.' },
    ),
    record({ kind: Type.Literal('open') }, { title: 'OpenSeat' }),
    record(
      { kind: Type.Literal('bot'), level: Type.Optional(BotLevel) },
      { title: 'BotSeat', description: '`steady` unless told.' },
    ),
  ],
  { title: 'SeatRequest' },
);
export type SeatRequest = Static<typeof SeatRequest>;

const Ref = line(LIMITS.label, "The maker's own tag for finding the game again, such as a channel's id.");

export const NewGame = record(
  {
    ruleset: oneWordOf(catalog.map(({ id }) => id)),
    seats: Type.Array(SeatRequest, { maxItems: MOST_SEATS }),
    name: Type.Optional(line(LIMITS.gameName, "The ruleset's name unless told.")),
    options: Type.Optional(Options),
    visibility: Type.Optional(Visibility),
    ref: Type.Optional(Ref),
    seed: Type.Optional(
      line(LIMITS.label, 'The same seed, seats and actions give the same game. Marks it `practice`.'),
    ),
    pack: Type.Optional(line(LIMITS.label, "A pack's id; the ruleset's `packId` unless told.")),
    clock: Type.Optional(record({}, { description: 'Empty: games have no clock.' })),
  },
  {
    title: 'NewGame',
    examples: [{ ruleset: 'escape', seats: [{ kind: 'me' }, { kind: 'bot' }], name: 'Friday game' }],
  },
);
export type NewGame = Static<typeof NewGame>;

export const JoinRequest = record(
  { invite: Type.Optional(line(LIMITS.label, 'Not needed for a public game.')) },
  { title: 'JoinRequest', examples: [{ invite: 'Hn4Rw8Yc1Kp6Ts3Xb9Mf2G' }] },
);
export type JoinRequest = Static<typeof JoinRequest>;

export const ActionRequest = record(
  {
    action: Type.Optional(Action),
    command: Type.Optional(
      Type.String({
        maxLength: LIMITS.commandText,
        description: `What a person typed. \`;\` or a new line chains up to ${LIMITS.chain} commands.`,
      }),
    ),
    prompt: Type.Optional(line(LIMITS.label, 'The id of the prompt being answered.')),
  },
  {
    title: 'ActionRequest',
    description: 'Exactly one of `action` and `command`.',
    examples: [{ command: 'roll brute' }, { action: { type: 'escape.move', die: 'hit', to: 'C7' }, prompt: 'p17-0' }],
  },
);
export type ActionRequest = Static<typeof ActionRequest>;

export const NoBody = record({}, { title: 'NoBody', examples: [{}] });

export const GameId = record({ id: Type.String({ description: "The game's id." }) });

const paging = {
  status: Type.Optional(Status),
  cursor: Type.Optional(line(LIMITS.label, 'The `next` of the page before.')),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.gamesPage, description: '50 unless told.' })),
};

export const GamesQuery = record({ ref: Type.Optional(Ref), ...paging });
export type GamesQuery = Static<typeof GamesQuery>;

export const InboxQuery = record({
  waiting: Type.Optional(
    Type.Boolean({ description: 'If true, only games that wait on the caller or its sub-players.' }),
  ),
  ...paging,
});
export type InboxQuery = Static<typeof InboxQuery>;

export const VersionQuery = record({ version: Type.Optional(wholeNumber('A past version; the present unless told.')) });

export const EventsQuery = record({
  after: Type.Optional(wholeNumber('Only events with a higher `seq`.')),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.eventsPage, description: '200 unless told.' })),
});
export type EventsQuery = Static<typeof EventsQuery>;
