/** Explains attacking, assisting, keeping a roll, and taking or healing damage. */
import { byId } from '../../shared/deck.js';
import { counted, listed } from '../../shared/phrases.js';
import { fitted } from '../../shared/short-labels.js';
import { type Foe, isBoss, isWon, oddsOf, possibleHelpers, totalsOf } from '../foes.js';
import { itemName, roomSideOf } from '../pack/lookup.js';
import { sentences } from '../pack/text.js';
import { memberAt } from '../party.js';
import { isTrap, rollerOf } from '../rules/dice.js';
import { percent } from '../rules/wording.js';
import { KNOCK_OUT_BURN } from '../rules/wounds.js';
import type { Member, Roll } from '../state.js';
import { type ActionOf, type OfferContext, type OfferDraft, subjectOf } from './context.js';
import { paragraph } from './entering.js';
import { bothOutcomes, fightOdds, fightOutcomes, trapOutcomes } from './stakes.js';

function attackOdds(context: OfferContext, attacker: Member, foe: Foe, helpers: Member[]): string {
  const odds = (fighters: Member[]) => fightOdds(context, attacker, foe, fighters);
  const names = listed(helpers.map(({ seat }) => context.nameOf(seat)));
  if (helpers.length === 0) return `You roll ${odds([])}.`;
  if (isBoss(foe)) return `${names} must assist, so you roll ${odds(helpers)}.`;
  return `Alone, you roll ${odds([])}. With help from ${names}, you roll ${odds(helpers)}.`;
}

export function explainAttack(context: OfferContext, { target }: ActionOf<'attack'>): OfferDraft {
  const attacker = memberAt(context.view, context.seat);
  const foe = byId(context.foes, target);
  const helpers = possibleHelpers(context, attacker, foe);
  const chance = ` (${percent(oddsOf(context, attacker, foe, isBoss(foe) ? helpers : []))})`;
  const excess = attacker.hand.length - attacker.stats.handSize;
  const isHopeless = oddsOf(context, attacker, foe, helpers) === 0;
  return {
    shorts: [`Attack ${foe.name}${chance}`, fitted('Attack ', foe.nickname, chance), `Attack ${foe.cell}${chance}`],
    group: 'Finish the turn',
    detail: paragraph(
      `Attack the ${foe.name}, which ends your turn.`,
      attackOdds(context, attacker, foe, helpers),
      bothOutcomes(fightOutcomes(context, attacker, foe)),
      excess > 0 && `Afterwards you burn ${counted(excess, 'card')}, as your hand size is ${attacker.stats.handSize}.`,
    ),
    cards: [target],
    ...(isHopeless && { warning: 'No roll of the dice can win this attack.' }),
  };
}

export function explainAssist(context: OfferContext, assists: boolean): OfferDraft {
  const { view, seat, foes } = context;
  const attacker = subjectOf(context);
  const foe = byId(foes, view.pending?.card ?? '');
  const joined = (view.pending?.helpers ?? []).map((helper) => memberAt(view, helper));
  const helpers = assists ? [...joined, memberAt(view, seat)] : joined;
  const chance = percent(oddsOf(context, attacker, foe, helpers));
  return {
    shorts: [`${assists ? 'Assist' : 'Stay out'} (${chance} to win)`],
    group: `The fight with the ${foe.name}`,
    detail: paragraph(
      assists ? 'Add your die, and become one of the fighters.' : 'You add no die, and are not one of the fighters.',
      `The roll is then ${fightOdds(context, attacker, foe, helpers)}.`,
      bothOutcomes(fightOutcomes(context, attacker, foe)),
    ),
    cards: [foe.id],
  };
}

export function explainKeptRoll(context: OfferContext, roll: Roll): OfferDraft {
  const { total, toBeat } = totalsOf(roll);
  const roller = memberAt(context.view, rollerOf(roll));
  const room = isTrap(roll) ? roomSideOf(context.pack, roll.against) : undefined;
  const { win, loss } =
    room?.kind === 'trap'
      ? trapOutcomes(context, roller, room)
      : fightOutcomes(context, roller, byId(context.foes, roll.against));
  return {
    shorts: [isWon(roll) ? 'Keep the winning roll' : 'Accept the losing roll'],
    group: 'Pass',
    detail: paragraph(
      `Leave the roll at ${total} against ${toBeat}, which ${isWon(roll) ? 'wins' : 'loses'} unless someone else changes it.`,
      isWon(roll) ? win : loss,
    ),
    cards: [roll.against],
  };
}

export function knockOutText({ view }: OfferContext): string {
  return view.deck === 0
    ? 'with the deck empty, a knock-out is for good'
    : `a knock-out burns all worn equipment and ${KNOCK_OUT_BURN} cards of the deck, and then heals fully`;
}

export function explainUnhealedDamage(context: OfferContext): OfferDraft {
  const { seat, stats } = subjectOf(context);
  const amount = context.view.pending?.amount ?? 0;
  const isKnockOut = amount >= stats.health + stats.armor;
  return {
    shorts: ['Play no snack'],
    group: 'Pass',
    detail: sentences(
      `keep your snacks, and let the ${amount} damage to ${context.nameOf(seat)} land`,
      isKnockOut && `that is a knock-out: ${knockOutText(context)}`,
    ),
  };
}

export function explainAbsorb(context: OfferContext, { on }: ActionOf<'absorb'>): OfferDraft {
  const { stats, gear } = subjectOf(context);
  const left = stats[on] - 1;
  const armor = gear.armor === null ? 'armor' : itemName(context.pack, gear.armor);
  const atZero = on === 'armor' ? 'it breaks, and burns' : `you are knocked out: ${knockOutText(context)}`;
  return {
    shorts: [`On ${on} (${stats[on]} to ${left})`],
    group: 'Where 1 damage goes',
    detail: sentences(
      `your ${on === 'armor' ? armor : 'health'} goes from ${stats[on]} to ${left}`,
      left === 0 && atZero,
    ),
    ...(on === 'armor' && gear.armor !== null && { cards: [gear.armor] }),
    ...(on === 'health' && left === 0 && { warning: 'This knocks you out.' }),
  };
}

export function explainHealing(context: OfferContext, { health, armor }: ActionOf<'heal'>): OfferDraft {
  const { seat, stats } = subjectOf(context);
  return {
    shorts: [`+${health} health, +${armor} armor`],
    group: 'Divide the healing',
    detail: `${context.nameOf(seat)} will have ${stats.health + health} health, and ${counted(stats.armor + armor, 'point')} of armor.`,
  };
}
