/** Carries the cause of an effect to every event that follows from it, and names that cause. */
import { byId } from '../shared/deck.js';
import type { Event } from './events.js';
import type { Cause } from './field-schemas.js';
import { cardOf, foeName, itemName, roomSideOf } from './pack/lookup.js';
import type { Pack } from './pack/schema.js';
import type { Caused, Frame } from './state.js';
import type { Position, RuleContext } from './types.js';

/** The field of a frame that names its cause. */
export function causeField({ inForce }: Position, kind: Cause['kind'], id: string): Caused {
  return inForce.namesCauses ? { causedBy: { kind, id } } : {};
}

/** The events that an effect can bring about directly. Others, such as the boss waking, only follow from those. */
const CAUSED_EVENTS = new Set<Event['type']>([
  'dungeon.moved',
  'dungeon.took',
  'dungeon.building',
  'dungeon.built',
  'dungeon.room-turned',
  'dungeon.shifted',
  'dungeon.monster-placed',
  'dungeon.monster-turned',
  'dungeon.monster-looted',
  'dungeon.boosted',
  'dungeon.halted',
  'dungeon.burned',
  'dungeon.shuffled',
  'dungeon.roll-changed',
  'dungeon.foe-damaged',
  'dungeon.foe-healed',
  'dungeon.hit',
  'dungeon.healed',
]);

function takesCause(event: Event): boolean {
  return CAUSED_EVENTS.has(event.type) && !(event.type === 'dungeon.burned' && event.from === 'broken');
}

/** A context whose events name the cause, if there is one. */
export function withCause(context: RuleContext, { causedBy }: Caused): RuleContext {
  if (!causedBy) return context;
  return { ...context, emit: (event) => context.emit(takesCause(event) ? Object.assign(event, { causedBy }) : event) };
}

const CAUSED_FRAMES = new Set<Frame['kind']>(['effects', 'hit', 'slide', 'blow', 'build', 'monster']);

/** Passes a cause on to a frame that carries out its effect. A trap that is entered has a cause of its own. */
export function inheritCause(frame: Frame, { causedBy }: Caused): Frame {
  return causedBy && CAUSED_FRAMES.has(frame.kind) ? Object.assign(frame, { causedBy: { ...causedBy } }) : frame;
}

function foeAbilityName(pack: Pack, id: string): string {
  const foe = pack.bosses.find((boss) => boss.id === id) ?? cardOf(pack, id);
  return ('ability' in foe && foe.ability?.name) || 'ability';
}

/** Such as `the Ember Wyrm's breath`, or `the Spike Pit`. */
export function causeName(pack: Pack, { kind, id }: Cause): string {
  switch (kind) {
    case 'talent': {
      const { name, talent } = byId(pack.adventurers, id);
      return `the ${name}'s ${talent}`;
    }
    case 'knock-out':
      return `the ${byId(pack.adventurers, id).name}'s knock-out`;
    case 'item':
      return itemName(pack, id);
    case 'room':
      return `the ${roomSideOf(pack, id).name}`;
    case 'foe-ability':
      return `the ${foeName(pack, id)}'s ${foeAbilityName(pack, id)}`;
    case 'burn-pip':
      return `the ${foeName(pack, id)}'s burn pip`;
    case 'lost-fight':
      return `the ${foeName(pack, id)}`;
  }
}
