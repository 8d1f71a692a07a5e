/** Commands and labels that several rules share. */
import type { NameOf, Wording } from '../../engine/ruleset.js';
import { byId } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { figureName, figurePhrases } from '../names.js';
import { isExit, isLaid, type Square, sideWays, type Way } from '../sewer.js';
import type { Position } from '../types.js';
import { figureAt, goodsAt, rubbleAt, sewerAt } from './figures.js';

/** What is on a square, in brackets; nothing for bare floor. */
export function squareNote(position: Position, nameOf: NameOf, square: Square): string {
  const { world, pack } = position;
  const sewer = sewerAt(position);
  const figure = figureAt(world, square);
  const rubble = rubbleAt(world, square);
  const goods = goodsAt(world, square);
  const notes = [
    !isLaid(sewer, square) && 'a new tile',
    isExit(sewer, square) && 'the exit',
    figure && figureName(pack, nameOf, figure),
    goods > 0 && counted(goods, 'goods token'),
    rubble && (rubble.card ? byId(pack.tileCards, rubble.card).name : 'rubble'),
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(', ')})` : '';
}

/** `push C7`, also typed as `push west`, `C7` or `west`. */
export function wayWording(position: Position, nameOf: NameOf, verb: string, labelStart: string, way: Way): Wording {
  const { to, direction } = way;
  return {
    command: `${verb} ${to}`,
    label: `${labelStart} ${direction.name} to ${to}${squareNote(position, nameOf, to)}`,
    aliases: [`${verb} ${direction.name}`, to, direction.name],
  };
}

/** The ways to type the figure on `square`, as seen from `from`: its square first, then direction and names. */
export function targetPhrases(
  position: Position,
  nameOf: NameOf,
  from: Square,
  square: Square,
  figure: string,
): string[] {
  const directions = sideWays(sewerAt(position), from).filter((way) => way.to === square);
  return [square, ...directions.map((way) => way.direction.name), ...figurePhrases(position.pack, nameOf, figure)];
}

/**
 * The wording for one of several ways to pay for the same action. The default payment accepts the bare phrases, and
 * every payment accepts them with its own name added: `move C7`, `move C7 crit`.
 */
export function paymentWording(phrases: string[], payment: string[], isDefault: boolean, label: string): Wording {
  const all = isDefault ? phrases.slice() : [];
  for (const word of payment) for (const phrase of phrases) all.push(`${phrase} ${word}`);
  return { command: all[0] ?? '', label, aliases: all.slice(1) };
}

export const FACE_WORDS = {
  hit: ['hit', 'star'],
  critical: ['crit', 'critical'],
  shield: ['shield'],
  blank: ['blank'],
};
