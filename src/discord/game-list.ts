/** `/turnkeep games`: the user's open, finished and left games, or the open seats of public ones, a page at a time. */

import { counted, listed } from '../domain/shared/phrases.js';
import { dataOf, type Schemas } from '../library/client.js';
import { discordTime } from '../render/chat.js';
import { describeStatus } from '../render/status.js';
import { findPlayerId, type GameSummary, isFree, keepsSeatFor, LIMITS, listGames } from './api.js';
import { GAME_LISTS } from './commands.js';
import { formatDuration } from './duration.js';
import { listOpenGames } from './find-game.js';
import { type Context, panelPlacement, type Reply } from './interaction.js';
import { button, dueTime, escaped, rowsOf } from './message.js';

/** With the lengths below, this many entries fit in one message. */
const GAMES_PER_PAGE = 5;
const MAX_LENGTHS = { name: 60, facts: 110, lastEvent: 85 };

type ListName = keyof typeof GAME_LISTS;
type RulesetId = Schemas['NewGame']['ruleset'];

const EMPTY: Record<ListName, string> = {
  open: 'You are in no game. Start one with /turnkeep new.',
  finished: 'You have not finished a game.',
  left: 'You have not left a game.',
  seats: 'No public game has an open seat.',
};

/** It reads at least `count` games, if there are so many. */
async function readList(context: Context, list: ListName, count: number, ruleset?: RulesetId): Promise<GameSummary[]> {
  const limit = Math.min(count, LIMITS.gamesPage);
  if (list === 'seats')
    return (await dataOf(context.api.GET('/v1/games', { params: { query: { open: true, ruleset, limit } } }))).games;
  if (list === 'open')
    return (await listOpenGames(context, { latest: true })).filter((game) => !ruleset || game.ruleset === ruleset);
  const query = list === 'left' ? ({ role: 'former' } as const) : ({ role: 'any', status: 'finished' } as const);
  return listGames(context.api, { ...query, ruleset, latest: true, limit }, count);
}

function openSeatsOf({ seats, clock }: GameSummary): string {
  const free = seats.filter(isFree).length;
  return `${counted(free, 'open seat')}, ${clock?.seconds ? `${formatDuration(clock.seconds)} a turn` : 'no clock'}`;
}

function stateOf(game: GameSummary, playerId: string | undefined): string {
  const { status, you, waitingOn, result } = game;
  if (status === 'abandoned') return 'abandoned';
  if (status === 'finished') return you !== null && result?.winners.includes(you) ? 'you won' : 'finished';
  if (keepsSeatFor(game, playerId)) return status === 'lobby' ? '**a seat is kept for you**' : 'a bot has your seat';
  if (status === 'lobby') return you === null && game.host.id !== playerId ? openSeatsOf(game) : 'waiting for players';
  if (you === null) return game.host.id === playerId ? 'you are the host' : 'you have left';
  return waitingOn.includes(you) ? '**your move**' : 'waiting on others';
}

function entryOf(game: GameSummary, playerId: string | undefined, rulesets: Schemas['Ruleset'][]): string {
  const { name, ref, seats, you, latest } = game;
  const deadline = seats.find(({ seat }) => seat === you)?.deadline ?? game.deadline;
  const due = deadline && game.status === 'active' ? `, due ${dueTime(deadline)}` : '';
  const ruleset = rulesets.find(({ id }) => id === game.ruleset)?.name ?? game.ruleset;
  const others = seats.filter(({ seat, kind }) => seat !== you && kind !== 'open').map((seat) => seat.name);
  const facts = [ruleset !== name && ruleset, latest?.turn, others.length > 0 && `with ${listed(others)}`];
  const lastEvent = escaped(game.result || !latest ? describeStatus(game) : latest.text, MAX_LENGTHS.lastEvent);
  const details = [escaped(facts.filter(Boolean).join(' · '), MAX_LENGTHS.facts), lastEvent].filter(Boolean);
  return [
    `${escaped(name, MAX_LENGTHS.name)}${ref ? ` in <#${ref}>` : ''}: ${stateOf(game, playerId)}${due}`,
    `-# ${details.join(' · ')} ${discordTime(latest?.at ?? game.updatedAt)}`,
  ].join('\n');
}

function buttonsFor(game: GameSummary, playerId: string | undefined, number: number) {
  if (keepsSeatFor(game, playerId)) return [button(`Take my seat in ${number}`, 'primary', 'rejoin', game.id)];
  const isHosted = game.host.id === playerId && (game.you === null || game.status === 'lobby');
  if (isHosted) return [button(`Host ${number}`, 'secondary', 'host', game.id)];
  if (game.status === 'lobby' && game.you === null) return [button(`Look at ${number}`, 'secondary', 'lobby', game.id)];
  return game.you === null ? [] : [button(`Open ${number}`, 'secondary', 'play', game.id)];
}

export async function gameList(context: Context, wantedList: string, wantedPage = 0, ruleset = ''): Promise<Reply> {
  const { api, interaction } = context;
  const list = Object.hasOwn(GAME_LISTS, wantedList) ? (wantedList as ListName) : 'open';
  const placement = panelPlacement(interaction);
  const games = await readList(
    context,
    list,
    (wantedPage + 1) * GAMES_PER_PAGE + 1,
    (ruleset || undefined) as RulesetId | undefined,
  );
  if (games.length === 0) return { placement, content: EMPTY[list] };

  const [playerId, { rulesets }] = await Promise.all([findPlayerId(api), dataOf(api.GET('/v1/rulesets'))]);
  const page = Math.min(wantedPage, Math.ceil(games.length / GAMES_PER_PAGE) - 1);
  const first = page * GAMES_PER_PAGE;
  const shown = games.slice(first, first + GAMES_PER_PAGE);
  const paging = [
    ...(page > 0 ? [button('Previous page', 'secondary', 'games', list, page - 1, ruleset)] : []),
    ...(games.length > first + shown.length
      ? [button('Next page', 'secondary', 'games', list, page + 1, ruleset)]
      : []),
  ];
  const buttons = shown.flatMap((game, index) => buttonsFor(game, playerId, first + index + 1));
  const entries = shown.map((game, index) => `${first + index + 1}. ${entryOf(game, playerId, rulesets)}`);
  return { placement, content: entries.join('\n'), rows: [...rowsOf(buttons), ...rowsOf(paging)] };
}
