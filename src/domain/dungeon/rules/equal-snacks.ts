/** Finds the plays of snacks that come to the same thing, so that each is listed only once (D15). */
import { sameJson } from '../../engine/json.js';
import type { Effect } from '../pack/effects.js';
import { cardOf, isMonster } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import type { Member } from '../state.js';

const ROOM_EFFECTS: Effect['kind'][] = [
  'build',
  'shift',
  'twist',
  'twist-monster',
  'burn-room',
  'shuffle-room',
  'summon',
];

function ignoresEater(effect: Effect): boolean {
  if (effect.kind === 'reroll') return effect.whose === 'monster';
  return effect.kind === 'heal' ? effect.who === 'party' : effect.kind === 'burn-deck';
}

const needsOnlyRoom = (effect: Effect) =>
  ignoresEater(effect) || ROOM_EFFECTS.includes(effect.kind) || (effect.kind === 'heal' && effect.who === 'room');

/** Whether it makes any difference on whom the effects are played. */
export const dependsOnEater = (effects: Effect[]): boolean => !effects.every(ignoresEater);

/** Equal for two eaters on whom the effects do the same. */
export function eaterKey(effects: Effect[], eater: Member): string {
  if (!dependsOnEater(effects)) return 'anyone';
  return effects.every(needsOnlyRoom) ? `room ${eater.cell}` : `seat ${eater.seat}`;
}

/** The first card of the hand that is the same as this one on both sides. */
export function firstCopy(pack: Pack, hand: string[], card: string): string {
  const printed = cardOf(pack, card);
  if (isMonster(printed)) return card;
  const isCopy = (id: string) => {
    const other = cardOf(pack, id);
    return !isMonster(other) && sameJson(other.item, printed.item) && sameJson(other.room, printed.room);
  };
  return hand.find((id) => id === card || isCopy(id)) ?? card;
}
