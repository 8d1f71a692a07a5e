/** What stops a plan of Escape!, unless its player has turned the alert off. */
import type { Alert, ObservedMove } from '../../engine/goals.js';
import { byId } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { distance, type Square, sewerOf } from '../sewer.js';
import type { Escape } from '../types.js';
import type { BoggartView, View } from '../view-schema.js';
import { type Goal, kindOf } from './goal.js';
import { oozeReach } from './squares.js';

type Move = ObservedMove<Escape, Goal>;

/** Each of the seat's boggarts that was in the sewer, before and after the move. */
function gangOf(move: Move): { name: string; was: BoggartView; now: BoggartView }[] {
  return move.before.boggarts
    .filter(({ seat, status }) => seat === move.seat && status === 'running')
    .map((was) => ({ name: kindOf(move, was).name, was, now: byId(move.after.boggarts, was.id) }));
}

function wounded(move: Move): string | undefined {
  const { before, after, seat } = move;
  const hurt = gangOf(move).find(({ was, now }) => now.health > 0 && now.health < was.health);
  if (hurt) return `Your ${hurt.name} was wounded, and has ${hurt.now.health} health left.`;
  const isOozeHurt = after.ooze.seat === seat && after.ooze.health > 0 && after.ooze.health < before.ooze.health;
  return isOozeHurt ? `The Ooze was wounded, and has ${after.ooze.health} health left.` : undefined;
}

function killed(move: Move): string | undefined {
  const { before, after, seat } = move;
  const dead = gangOf(move).find(({ now }) => now.status === 'killed' || now.status === 'swallowed');
  if (dead) return `Your ${dead.name} was ${dead.now.status}.`;
  const isOozeDead = after.ooze.seat === seat && before.ooze.health > 0 && after.ooze.health === 0;
  return isOozeDead ? 'The Ooze was killed.' : undefined;
}

/** Whether the seat moved its boggarts itself. A rival's amulet can also move them during its round. */
function isOwnMove({ before, after, seat }: Move): boolean {
  if (before.ooze.square !== after.ooze.square) return false;
  const isAmulet = before.pending?.kind === 'swap' || before.pending?.kind === 'teleport';
  const mover = isAmulet ? before.pending?.boggart : before.round?.boggart;
  return mover !== undefined && byId(before.boggarts, mover).seat === seat;
}

function threatened(move: Move): string | undefined {
  if (isOwnMove(move)) return undefined;
  const { before, after, pack } = move;
  const gap = ({ ooze, tiles }: View, square: Square | null) =>
    ooze.square && square ? distance(sewerOf(pack, tiles), 'ooze', ooze.square, square) : Number.POSITIVE_INFINITY;
  const reach = oozeReach(pack);
  const prey = gangOf(move).find(({ was, now }) => gap(before, was.square) > reach && gap(after, now.square) <= reach);
  return prey && `The Ooze is ${counted(gap(after, prey.now.square), 'step')} from your ${prey.name}.`;
}

export const alerts: Alert<Escape, Goal>[] = [
  { id: 'killed', label: 'A figure of mine is killed or swallowed', check: killed },
  { id: 'wounded', label: 'A figure of mine is wounded', check: wounded },
  { id: 'threatened', label: 'The Ooze newly has a boggart of mine in reach', check: threatened },
];
