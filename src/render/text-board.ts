/** A whole game as text: its name, how it stands, and its board. */
import type { Game } from '../contract/games.js';
import type { Rules } from '../domain/engine/kernel.js';
import { describeStatus } from './status.js';
import { boardLines, fitted } from './text.js';

export function textBoardOf(game: Game, { pack }: Rules): string {
  const nameOf = (seat: number) => game.seats[seat]?.name ?? '';
  const lobby = game.status === 'lobby' ? game.seats.map(({ name }) => `- ${name}`) : [];
  return fitted([game.name, describeStatus(game), ...lobby, ...boardLines(game.view, pack, nameOf)]);
}
