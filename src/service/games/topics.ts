/** Gives a topic to news of what players can change back and forth, so that the sender can tell when it repeats itself. */
import { sha256 } from '../../domain/engine/chance.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change } from '../../domain/match/change.js';
import { formatUtc } from '../../domain/match/clock.js';
import type { GameModel } from '../../domain/match/model.js';
import { planOf } from '../../domain/match/plans.js';
import { attendanceOf, holderOf, requireHolder, tenureOf } from '../../domain/match/seats.js';
import type { Topic } from '../../persistence/records.js';
import type { LoggedEvent } from './news.js';

export const TURN_TAKEN_BACK: Topic = { name: 'turn', state: 'taken back' };

/** A turn is the same news for as long as its player has not moved in it. */
export function topicOfTurn({ game, actor, entries }: Change, seat: Seat): Topic {
  if (seat === actor && entries.some(({ events }) => events[0]?.type === 'game.undone')) return TURN_TAKEN_BACK;
  const { wait, actedSeq } = attendanceOf(game, seat);
  const hasStoppedPlan = Boolean(planOf(game, seat)?.stopped);
  const state = JSON.stringify([requireHolder(game, seat).number, wait?.go, actedSeq, hasStoppedPlan]);
  return { name: TURN_TAKEN_BACK.name, state, isUrgent: true };
}

const isSeating = ({ type }: LoggedEvent) =>
  ['game.joined', 'game.left', 'game.replaced', 'game.removed'].includes(type);

/** Where the one person that the events are about now sits, or if they are about bots, who has the seat. */
function topicOfSeating(game: GameModel, events: LoggedEvent[]): Topic | undefined {
  const tenures = events.flatMap((event) => ('tenure' in event && game.tenures[event.tenure]) || []);
  const [player, another] = tenures.flatMap((tenure) => tenure.player ?? []);
  if (another) return undefined;
  if (!player) {
    const seat = tenures[0]?.seat ?? 0;
    return { name: `seat ${seat}`, state: holderOf(game, seat)?.bot ?? 'open' };
  }
  const name = `player ${game.tenures.findIndex((tenure) => tenure.player?.id === player.id)}`;
  if (events.some(({ type }) => type === 'game.removed')) return { name, state: 'removed', isUrgent: true };
  return { name, state: `seat ${tenureOf(game, player)?.seat ?? 'none'}` };
}

function topicOfEvent(game: GameModel, event: LoggedEvent): Topic | undefined {
  switch (event.type) {
    case 'game.undone':
      return TURN_TAKEN_BACK;
    case 'game.changed':
      return {
        name: `settings ${event.settings}`,
        state: sha256(JSON.stringify([game.name, game.visibility, game.clock])),
      };
    case 'game.deadline-moved':
      return { name: `deadline ${event.tenure}`, state: formatUtc(event.deadline) };
    case 'game.replacement-asked':
    case 'game.replacement-withdrawn':
      return { name: `vote ${event.tenure} ${event.against}`, state: event.type };
    case 'game.rewind-asked':
      return { name: 'rewind', state: JSON.stringify(game.attendance.map(({ rewindTo }) => rewindTo)), isUrgent: true };
    case 'game.rewind-declined':
    case 'game.rewind-withdrawn':
      return { name: 'rewind', state: 'no votes' };
    default:
      return undefined;
  }
}

/** An update that tells of more than one thing has no topic, so it is always sent. */
export function topicOfUpdate({ game }: Change, events: LoggedEvent[]): Topic | undefined {
  if (events.every(isSeating)) return topicOfSeating(game, events);
  const [only, another] = events;
  return only && !another ? topicOfEvent(game, only) : undefined;
}
