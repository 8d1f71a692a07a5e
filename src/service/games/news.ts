/** Which of a change's events people are told of, and who must hear each. */
import type { Change } from '../../domain/match/change.js';
import { seqOf } from '../../domain/match/model.js';
import { currentPeople, followersOf, requireHolder } from '../../domain/match/seats.js';
import { isTableEvent, type TableEvent } from '../../domain/match/table-events.js';

export type LoggedEvent = TableEvent & { seq: number };

/**
 * `chat` news goes only to hooks that have `game.updated`. The rest are announcements, which also reach hooks that have
 * only the other types: those of the player that it is about (`subject`), of the `players`, or of `everyone`, which adds
 * a host with no seat and those whose seats are kept. An `ending` is told by `game.finished`.
 */
type Reach = 'chat' | 'subject' | 'players' | 'everyone' | 'ending' | 'nobody';

const REACH: Record<TableEvent['type'], Reach> = {
  'game.started': 'everyone',
  'game.expiring': 'everyone',
  'game.seat-opened': 'everyone',
  'game.rematch-offered': 'everyone',
  'game.paused': 'everyone',
  'game.deadline-moved': 'players',
  'game.removed': 'players',
  'game.replacement-asked': 'players',
  'game.replacement-withdrawn': 'players',
  'game.rewind-asked': 'players',
  'game.rewind-declined': 'players',
  'game.rewind-withdrawn': 'players',
  'game.rewound': 'players',
  'game.replaced': 'subject',
  'game.timed-out': 'subject',
  'game.expired': 'ending',
  'game.cancelled': 'ending',
  'game.joined': 'chat',
  'game.left': 'chat',
  'game.changed': 'chat',
  'game.message': 'chat',
  'game.host-message': 'chat',
  'game.undone': 'chat',
  'game.abandoned': 'nobody',
  'game.forked': 'nobody',
  'game.moved': 'nobody',
  'game.redacted': 'nobody',
  'game.resumed': 'nobody',
  'game.returned': 'nobody',
  'game.stood-in': 'nobody',
};

const reachOf = (event: { type: string }): Reach => (isTableEvent(event) ? REACH[event.type] : 'nobody');

export const isNewsworthy = (event: { type: string }) => !['nobody', 'ending'].includes(reachOf(event));
export const isAnnouncement = (event: { type: string }) => !['nobody', 'chat'].includes(reachOf(event));

/** A table event is always the first of its log entry. */
function tableEventsOf({ entries }: Change): LoggedEvent[] {
  return entries.flatMap((entry) => {
    const [first] = entry.events;
    return first && isTableEvent(first) ? [{ ...first, seq: seqOf(entry, 0) }] : [];
  });
}

/** A game's creation is not news, and an undo is only if it changes whose turn it is. */
export function notableEventsOf(change: Change): LoggedEvent[] {
  const { game, before } = change;
  if (before.lockVersion === 0) return [];
  const waitsOnSame = String(game.waitingOn) === String(before.waitingOn);
  return tableEventsOf(change).filter((event) => isNewsworthy(event) && !(event.type === 'game.undone' && waitsOnSame));
}

export const endingEventsOf = (change: Change) => tableEventsOf(change).filter((event) => reachOf(event) === 'ending');

/** The host, those whose seats are or were just now kept, and their accounts. */
export function unseatedFollowersOf({ game, before }: Pick<Change, 'game' | 'before'>): string[] {
  return [game.host, ...(before.keptPlayers ?? [])].flatMap(({ id, accountId }) => [id, accountId]);
}

/** The ids of the players, and of the game itself, that the announcements among these events are for. */
export function audienceOf(change: Change, events: LoggedEvent[], playerIds: string[]): string[] {
  const { game } = change;
  return events.flatMap((event) => {
    const reach = reachOf(event);
    if (reach === 'everyone') return [game.id, ...playerIds, ...unseatedFollowersOf(change)];
    if (reach === 'players') return [game.id, ...playerIds];
    const subject = reach === 'subject' && 'tenure' in event ? game.tenures[event.tenure] : undefined;
    return subject ? followersOf([subject]) : [];
  });
}

/** Leaves out the player who made the change, and whoever reads of it in the recap of a turn or of the ending. */
export function announcedTo({ game, before, actor, turnsStarted }: Change, audience: string[]): string[] {
  if (game.status !== before.status && game.status !== 'active') return [];
  const people = currentPeople(game);
  const others = followersOf(people.filter(({ seat }) => seat !== actor));
  const informed = [
    ...followersOf(people.filter(({ seat }) => seat === actor)).filter((id) => !others.includes(id)),
    ...followersOf(turnsStarted.filter((seat) => seat !== actor).map((seat) => requireHolder(game, seat))),
    ...(turnsStarted.length > 0 ? [game.id] : []),
  ];
  return audience.filter((id) => !informed.includes(id));
}
