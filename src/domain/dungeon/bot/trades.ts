/** When the steady bot gives a card, asks for one, or hands one over (D14). */
import { itemOf } from '../pack/lookup.js';
import { currentTurn } from '../party.js';
import type { MemberView } from '../view-schema.js';
import { gearGain, holdingValue } from './card-values.js';
import type { Observation } from './plan.js';

/** By this much, a card is "much better" with another adventurer: about one point of attack. */
export const MUCH_BETTER = 1.5;
/** A card that is worth no more than this as an item is held only to build with. */
const SPARE_VALUE = 0.5;

/** How much more the receiver would gain by equipping a card than its owner would. */
export function tradeGain(observation: Observation, owner: MemberView, receiver: MemberView, card: string): number {
  return gearGain(observation, receiver, card) - Math.max(0, gearGain(observation, owner, card));
}

/** The gain from the best card that can still change hands this turn. */
export function bestTradeGain(observation: Observation, owner: MemberView, receiver: MemberView): number {
  const { traded } = currentTurn(observation.world);
  const cards = owner.hand.filter((card) => !traded.includes(card));
  return Math.max(0, ...cards.map((card) => tradeGain(observation, owner, receiver, card)));
}

/** A card that the owner would have to burn anyway, or one of little use that is not its last to build with. */
function canSpare(observation: Observation, owner: MemberView, card: string): boolean {
  const value = holdingValue(observation, owner, card);
  const others = owner.hand.filter((other) => other !== card);
  const better = others.filter((other) => holdingValue(observation, owner, other) >= value);
  if (better.length >= owner.stats.handSize) return true;
  return value <= SPARE_VALUE && (value < 0 || others.some((other) => itemOf(observation.pack, other)));
}

export function wouldHandOver(observation: Observation, owner: MemberView, asker: MemberView, card: string): boolean {
  return tradeGain(observation, owner, asker, card) >= MUCH_BETTER || canSpare(observation, owner, card);
}
