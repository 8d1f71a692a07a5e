/** Moves and goals as things to choose among: how they are grouped, and which must be confirmed. */
import type { Goal, LegalAction } from '../api/types.js';
import type { Input } from '../parts/clicks.js';
import type { Piece } from '../pieces/piece.js';

/** What choosing a goal does: play it now, start a plan with it, or add it to the plan that is being edited. */
export type GoalUse = 'play' | 'plan' | 'draft';

export interface GoalOffer extends Goal, Pick<LegalAction, 'short' | 'detail' | 'final' | 'cards' | 'warning'> {
  use: GoalUse;
}

export type Offer = LegalAction | GoalOffer;

export const isGoal = (offer: Offer): offer is GoalOffer => 'use' in offer;

export function goalOffer(goal: Goal, use: GoalUse): GoalOffer {
  const detail =
    use === 'play' ? 'It makes this turn’s moves for you.' : 'A plan is secret, and plays when your turn comes.';
  return { ...goal, use, short: goal.label, detail, final: use === 'play' };
}

/** Whether two moves put the same card in the same place, so that they differ at most in how it is turned. */
function isSameOption(one: Offer, other: Offer): boolean {
  if (one.command === other.command) return true;
  const card = one.cards?.[0];
  if (card === undefined || one.spot === undefined) return false;
  return one.spot === other.spot && card === other.cards?.[0] && one.group === other.group;
}

export const turningsOf = (offer: Offer, offers: Offer[]): Offer[] =>
  offers.filter((other) => isSameOption(offer, other));

/** The first turning of each. */
export const optionsOf = <Entry extends Offer>(offers: Entry[]): Entry[] =>
  offers.filter((offer) => offers.find((other) => isSameOption(offer, other)) === offer);

export function groupsOf<Entry extends { group: string }>(entries: Entry[]): { title: string; entries: Entry[] }[] {
  const titles = [...new Set(entries.map(({ group }) => group))];
  return titles.map((title) => ({ title, entries: entries.filter(({ group }) => group === title) }));
}

interface Circumstances {
  input: Input;
  isOnBoard: boolean;
  hasTurnings: boolean;
  /** The pieces at the offer's spot. */
  pieces: Piece[];
}

/** Whether the first press only selects. A mouse or a keyboard has already shown the offer by pointing at it. */
export function needsConfirming(offer: Offer, { input, isOnBoard, hasTurnings, pieces }: Circumstances): boolean {
  if (offer.warning || hasTurnings) return true;
  if (isGoal(offer) && offer.use === 'plan') return true;
  const target = pieces.find(({ card }) => card !== undefined && offer.cards?.includes(card));
  if (input === 'touch') {
    const showsNewCard = offer.cards !== undefined && !target;
    return offer.final || showsNewCard || (isOnBoard && pieces.length > 0);
  }
  // A click on the board may be meant to look something up, and a roll against a foe or a trap has odds to read.
  return offer.final && (isOnBoard || (target !== undefined && target.seat === undefined));
}
