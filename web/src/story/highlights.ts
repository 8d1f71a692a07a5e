/** Picks out of a game's events the few that are shown outside the story. */
import type { Game, GameEvent } from '../api/types.js';
import { isMinor } from './steps.js';

type Viewer = Pick<Game, 'you' | 'seats' | 'result'>;

/** The first event of each of the player's moves. Later events of a move may be about any seat. */
function ownMoves(events: GameEvent[], you: number | null): GameEvent[] {
  const isOwn = ({ seat, byOrders, type }: GameEvent) => seat === you && !byOrders && !type.startsWith('game.');
  return you === null
    ? []
    : events.filter((event, index) => isOwn(event) && event.version !== events[index - 1]?.version);
}

/** What followed `newAfter`, or if that is 0 the player's last move, and at most a turn for each seat and one more. */
export function recentEvents({ you, seats }: Viewer, events: GameEvent[], newAfter: number): GameEvent[] {
  const lastMove = ownMoves(events, you).findLast(({ by }) => !by);
  const turnStart = events.filter(({ startsTurn }) => startsTurn).at(-seats.length - 2);
  const first = Math.max(newAfter > 0 ? newAfter + 1 : (lastMove?.seq ?? 1), turnStart?.seq ?? 1);
  return events.slice(first - 1);
}

/** The event for a one-line summary: the weightiest and latest, and of the major ones one that is about the player. */
export function headlineOf({ you, seats, result }: Viewer, events: GameEvent[]): GameEvent | undefined {
  // Once the game is over, how it ended matters more than what befell the player on the way.
  const name = you === null || result ? undefined : seats[you]?.name;
  const major = events.filter(({ weight }) => weight === 'major');
  const aboutYou = major.findLast(({ seat, text }) => name !== undefined && (seat === you || text.includes(name)));
  const notable = events.findLast((event) => !isMinor(event) && !event.startsTurn);
  return aboutYou ?? major.at(-1) ?? notable ?? events.findLast(({ startsTurn }) => !startsTurn) ?? events.at(-1);
}

const rollersOf = ({ dice }: GameEvent) => JSON.stringify(dice?.map(({ label }) => label));

/** The player's last roll as it finally stood, until they go on to something else or the game is rewound. */
export function ownRoll(events: GameEvent[], you: number | null): GameEvent | undefined {
  const roll = events.findLast(({ seat, dice }) => dice && you !== null && seat === you);
  // A roll before the first turn only settles who starts.
  const firstTurn = events.find(({ startsTurn }) => startsTurn);
  if (!roll || !firstTurn || roll.seq < firstTurn.seq) return undefined;

  const since = events.slice(roll.seq - 1);
  const turnEnd = since.find((event) => event !== roll && event.startsTurn)?.seq ?? Number.POSITIVE_INFINITY;
  // A pass, or the end of the turn that it was rolled in, is still part of the roll.
  const goesOn = (move: GameEvent) => move !== roll && (!isMinor(move) || move.spots || move.seq > turnEnd);
  if (ownMoves(since, you).some(goesOn) || since.some(({ type }) => type === 'game.rewound')) return undefined;
  // Another seat's card may have changed it.
  return since.findLast((event) => event.seq < turnEnd && rollersOf(event) === rollersOf(roll));
}

/** The last move that the player's standing orders made, until they make one themselves. */
export function lastByOrders(events: GameEvent[], you: number | null): GameEvent | undefined {
  const made = events.findLast(({ byOrders }) => byOrders);
  return made && ownMoves(events.slice(made.seq - 1), you).every(({ by }) => by) ? made : undefined;
}
