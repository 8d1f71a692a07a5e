/** The messages in a game's thread that say whose turn it is, and how the game ended. */
import type { Schemas } from '../library/client.js';
import { DISCORD_MAX_LENGTH, discordQuote } from '../render/chat.js';
import { readGame, readPicture } from './api.js';
import type { Version } from './channel-posts.js';
import type { Bot } from './interaction.js';
import { deadlineSentence, escaped, rowsOf, statusLine, titleOf } from './message.js';
import { placeLines, publicButtons } from './results.js';

const MAX_RECAP_LENGTH = 1200;

function headlineOf(type: Schemas['DeliveryType'], news: Schemas['News'], addressee: string): string {
  const due = deadlineSentence(news.deadline);
  if (type === 'turn.waiting') return `${addressee}, it is your move.${due}`;
  if (type === 'turn.reminder') return `${addressee}, a reminder: the game is waiting on you.${due}`;
  return `The game is ${news.status === 'finished' ? 'over' : 'abandoned'}.`;
}

/** The fullest version comes first. It reads the game as the bot and not as a player, so it cannot show anyone's hand. */
export async function announcementVersions(
  { clientFor }: Bot,
  type: Schemas['DeliveryType'],
  news: Schemas['News'],
  isLate: boolean,
): Promise<Version[]> {
  const api = clientFor();
  const game = await readGame(api, news.gameId);
  const isOutdated = isLate && game.version !== news.version;
  const seat = game.seats.find(({ playerId }) => playerId !== undefined && playerId === news.player?.id);
  const ping = isOutdated ? undefined : seat?.as;
  const headline = isOutdated
    ? `That was earlier, and could not be posted then. Now: ${statusLine(game)}`
    : headlineOf(type, news, ping ? `<@${ping}>` : escaped(news.player?.name ?? '', 200));
  // Join is clicked outside the thread, so those who do not move first may not be following it.
  const isStart = type === 'turn.waiting' && news.afterSeq === 0 && news.recap !== '' && !isOutdated;
  const others = isStart ? game.seats.flatMap(({ seat, as }) => (as && !news.waitingOn.includes(seat) ? as : [])) : [];
  const start = others.length > 0 ? `${others.map((id) => `<@${id}>`).join(' ')}, the game has begun.\n` : '';
  const shortContent = `${start}${titleOf(news)} · ${headline}`;
  const ending = [shortContent, ...(type === 'game.finished' ? placeLines(game) : [])].join('\n');
  const recapLength = Math.min(MAX_RECAP_LENGTH, DISCORD_MAX_LENGTH - ending.length - 1);
  const recap = news.recap === '' ? [] : discordQuote(news.recap.split('\n'), recapLength);
  const message = {
    content: [...recap, ending].join('\n'),
    pings: [...others, ...(ping ? [ping] : [])],
    rows: rowsOf(publicButtons({ ...game, status: news.status })),
  };

  // When several players are asked at once, only the first message has a recap, and so a new board to show.
  const picture = recap.length > 0 ? await readPicture(api, news.gameId, news.version) : undefined;
  return [
    ...(picture ? [{ message, picture }] : []),
    { message },
    // AutoMod may block the players' own words in the recap.
    { message: { ...message, content: shortContent } },
  ];
}
