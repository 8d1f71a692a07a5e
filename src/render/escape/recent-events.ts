/** Reads the last round's moves and the last dice roll from the recent events. */
import type { Event } from '../../domain/escape/events.js';
import { OOZE } from '../../domain/escape/names.js';
import type { Face } from '../../domain/escape/pack/schema.js';
import type { Square } from '../../domain/escape/sewer.js';
import type { View } from '../../domain/escape/view-schema.js';

export interface Move {
  figure: string;
  from: Square;
  to: Square;
  isWalked: boolean;
}

export interface DiceRoll {
  figure: string;
  dice: { face: Face; isSpent: boolean }[];
  /** Whether its round is still going on. */
  isLive: boolean;
}

function movesIn(event: Event): Move[] {
  switch (event.type) {
    case 'escape.moved':
      return [{ figure: event.boggart, from: event.from, to: event.to, isWalked: true }];
    case 'escape.teleported':
      return [{ figure: event.boggart, from: event.from, to: event.to, isWalked: false }];
    case 'escape.swapped':
      return [{ figure: event.boggart, from: event.from, to: event.to, isWalked: false }];
    case 'escape.pushed':
      return [
        ...(event.enters ? [{ figure: event.boggart, from: event.square, to: event.from, isWalked: true }] : []),
        { figure: event.target, from: event.from, to: event.to, isWalked: false },
      ];
    case 'escape.ooze-moved':
      return event.path.map((to, index) => ({
        figure: OOZE,
        from: event.path[index - 1] ?? event.from,
        to,
        isWalked: true,
      }));
    default:
      return [];
  }
}

/** The latest round in which anything moved. The Ooze's round follows another at once, so both are returned. */
export function lastMoves(events: Event[]): Move[] {
  const rounds: Move[][] = [[]];
  for (const event of events) {
    if (event.type === 'escape.rolled') rounds.push([]);
    rounds.at(-1)?.push(...movesIn(event));
  }
  const eventful = rounds.filter((moves) => moves.length > 0);
  return eventful.slice(eventful.at(-1)?.some(({ figure }) => figure === OOZE) ? -2 : -1).flat();
}

function lastRoll(events: Event[]): { figure: string; faces: Face[] } | undefined {
  let roll: { figure: string; faces: Face[] } | undefined;
  for (const event of events) {
    if (event.type === 'escape.rolled') roll = { figure: event.figure, faces: [...event.dice] };
    if (event.type === 'escape.die-changed' && roll?.faces.includes(event.from)) {
      roll.faces[roll.faces.indexOf(event.from)] = event.to;
    }
  }
  return roll;
}

export function lastDice({ round, oozeRound }: View, events: Event[]): DiceRoll | undefined {
  const roll = lastRoll(events);
  const unspent = (faces: Face[]) => faces.map((face) => ({ face, isSpent: false }));
  if (oozeRound) return { figure: OOZE, dice: unspent(oozeRound.dice), isLive: true };
  if (!round) return roll && { figure: roll.figure, dice: unspent(roll.faces), isLive: false };

  const spent = roll?.figure === round.boggart ? roll.faces : [];
  for (const face of round.dice) {
    if (spent.includes(face)) spent.splice(spent.indexOf(face), 1);
  }
  const dice = [...unspent(round.dice), ...spent.map((face) => ({ face, isSpent: true }))];
  return { figure: round.boggart, dice, isLive: true };
}
