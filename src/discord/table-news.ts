/** What the bot does about changes other than moves: it edits the lobby, sets up a rematch, and posts talk and votes. */
import type { Schemas } from '../library/client.js';
import { DISCORD_MAX_LENGTH, discordQuote } from '../render/chat.js';
import { type Game, readGame } from './api.js';
import type { Version } from './channel-posts.js';
import type { HookAddress } from './hooks.js';
import type { Bot } from './interaction.js';
import { editLobby } from './lobby-message.js';
import { button, rowsOf, statusLine, titleOf } from './message.js';
import { setUpRematch } from './rematch.js';

type Event = Schemas['Event'];

const SEATING = ['game.joined', 'game.left', 'game.removed'];
const SHOWN_IN_LOBBY = [...SEATING, 'game.changed', 'game.seat-opened', 'game.started'];
const ALWAYS_POSTED = [
  'game.message',
  'game.host-message',
  'game.expiring',
  'game.deadline-moved',
  'game.replacement-asked',
  'game.replacement-withdrawn',
  'game.removed',
  'game.paused',
  'game.rewind-asked',
  'game.rewind-declined',
  'game.rewind-withdrawn',
  'game.rewound',
];

/** Before the start, the lobby's own message shows who comes and goes. */
const isPosted = ({ type, version }: Event) => ALWAYS_POSTED.includes(type) || (version > 0 && SEATING.includes(type));

function newsVersions(game: Game, events: Event[]): Version[] {
  const has = (wanted: string) => events.some(({ type }) => type === wanted);
  // Join is clicked outside the thread, so a lobby's players may not be following it.
  const pings = has('game.expiring') ? game.seats.flatMap(({ as }) => as ?? []) : [];
  const heading = [
    titleOf(game),
    has('game.deadline-moved') && statusLine(game),
    has('game.rewind-asked') && 'To agree or decline, open `/turnkeep web`.',
    pings.map((id) => `<@${id}>`).join(' '),
  ]
    .filter(Boolean)
    .join(' · ');
  const sentences = events.map(({ text }) => text);
  const rows = rowsOf([
    ...(has('game.replacement-asked') ? [button('See the vote', 'secondary', 'votes', game.id)] : []),
    ...(has('game.left') ? [button('Take my seat back', 'secondary', 'rejoin', game.id)] : []),
  ]);
  const content = [heading, ...discordQuote(sentences, DISCORD_MAX_LENGTH - heading.length - 1)].join('\n');
  // AutoMod may block the players' own words, and a message that is never accepted would delay all later ones.
  return [
    { message: { content, rows, pings } },
    { message: { content: `${heading} · There is news that I may not post.`, rows, pings } },
  ];
}

/** Handles a delivery of the table hook, and returns the versions of the message to post, if there is one. */
export async function followTable(
  bot: Bot,
  { channelIds, lobby }: HookAddress,
  type: Schemas['DeliveryType'],
  { gameId, status, events = [] }: Schemas['News'],
): Promise<Version[]> {
  const changesLobby = type === 'game.finished' || events.some((event) => SHOWN_IN_LOBBY.includes(event.type));
  const offersRematch = events.some((event) => event.type === 'game.rematch-offered');
  // The message about the end already tells of a last player who leaves.
  const posted = events.filter((event) => isPosted(event) && (status !== 'abandoned' || !SEATING.includes(event.type)));
  if (!changesLobby && !offersRematch && posted.length === 0) return [];

  const game = await readGame(bot.clientFor(), gameId);
  if (lobby && changesLobby) await editLobby(bot, game, lobby);
  if (offersRematch) await setUpRematch(bot, game, channelIds);
  return posted.length > 0 ? newsVersions(game, posted) : [];
}
