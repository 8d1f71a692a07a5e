/** How a game that is over is shown: its places, and the buttons for playing again. */
import type { GameSummary } from './api.js';
import { button, escaped } from './message.js';

const MAX_NAME_LENGTH = 140;
const ORDINALS = ['1st', '2nd', '3rd'];

/** Not a Markdown list, because Discord would renumber places that are shared. */
export function placeLines({ result, seats }: GameSummary): string[] {
  // A party that wins or loses together has nothing to rank.
  if (!result?.places.some(({ place }) => place > 1)) return [];
  return result.places.map(({ seat, place, score }) => {
    const name = escaped(seats[seat]?.name ?? '', MAX_NAME_LENGTH);
    const ordinal = ORDINALS[place - 1] ?? `${place}th`;
    return `**${ordinal}** ${name} · score ${score}${result.winners.includes(seat) ? ' · wins' : ''}`;
  });
}

export function playAgainButtons({ id, status, series }: GameSummary) {
  if (status !== 'finished') return [];
  const standings = series === null ? [] : [button('Standings', 'secondary', 'standings', series)];
  return [button('Rematch', 'success', 'rematch', id), ...standings];
}

/** The buttons of a public message about a game that has started. */
export function publicButtons(game: GameSummary) {
  return game.status === 'active' ? [button('Play', 'primary', 'play', game.id)] : playAgainButtons(game);
}
