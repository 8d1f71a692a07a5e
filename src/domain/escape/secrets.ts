/** What is hidden in Escape!: both decks, and each hand from the other seats. */
import type { Chance } from '../engine/chance.js';
import { copyJson } from '../engine/json.js';
import type { Seat, State } from '../engine/ruleset.js';
import type { Escape, Position } from './types.js';

export const secrets = ({ world }: Position) => [world.actionDeck, world.tileDeck, world.hands];

export function redeal(state: State<Escape>, seats: Seat[], chance: Chance): State<Escape> {
  const dealt = copyJson(state);
  const { world } = dealt;
  const hidden = world.hands.filter((_, seat) => !seats.includes(seat)).flat();

  // Sorting first makes the result independent of where each card was.
  const unseen = chance.shuffle([...world.actionDeck, ...hidden].sort());
  world.hands = world.hands.map((hand, seat) => (seats.includes(seat) ? hand : unseen.splice(0, hand.length)));
  world.actionDeck = unseen;
  world.tileDeck = chance.shuffle(world.tileDeck.toSorted());
  return dealt;
}
