/** Explains what an adventurer can do in its turn, apart from building and attacking. */

import { byId } from '../../shared/deck.js';
import { counted, listed } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { fitted } from '../../shared/short-labels.js';
import { isWon } from '../foes.js';
import { beyond, SIDES } from '../grid.js';
import { openSides, requireRoom } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { cardOf, equipmentOf, itemName, itemOf, roomSideOf } from '../pack/lookup.js';
import { adventurerText, effectsText, itemText, sentences } from '../pack/text.js';
import { type Ability, abilitiesOf, cellOf, memberAt, stepsLeft } from '../party.js';
import { dependsOnEater } from '../rules/equal-snacks.js';
import { percent } from '../rules/wording.js';
import { isUpgraded } from '../upgrades.js';
import { type ActionOf, nameUnlessReader, type OfferContext, type OfferDraft } from './context.js';
import { enteringShorts, enteringText, paragraph, roomAndCell } from './entering.js';
import { chanceAfter } from './stakes.js';

const readerOf = ({ view, seat }: OfferContext) => memberAt(view, seat);

export function explainChoice({ pack }: OfferContext, { adventurer }: ActionOf<'choose'>): OfferDraft {
  const chosen = byId(pack.adventurers, adventurer);
  return { shorts: [chosen.name], group: 'Adventurers', detail: adventurerText(chosen), cards: [adventurer] };
}

function drawCount(context: OfferContext): number {
  const { turn, deck } = context.view;
  return turn?.hasDrawn ? 0 : Math.min(openSides(context, cellOf(readerOf(context))).length, deck);
}

export function explainDraw(context: OfferContext): OfferDraft {
  const { deck, boss } = context.view;
  const count = drawCount(context);
  const emptied = `That empties the deck: ${boss.awake ? '' : 'the boss wakes, and '}every knock-out is then for good.`;
  return {
    shorts: [`Draw ${counted(count, 'card')}`],
    group: 'Draw',
    detail: sentences(
      `draw ${counted(count, 'card')}, one for each open door of your room, leaving ${deck - count} in the deck`,
      'you draw only once a turn',
      'a monster that you draw appears at the nearest open door',
    ),
    ...(count === deck && { warning: emptied }),
  };
}

export function explainMove(context: OfferContext, { to }: ActionOf<'move'>): OfferDraft {
  const hero = readerOf(context);
  const side = SIDES.find((way) => beyond(cellOf(hero), way) === to);
  const steps = counted(stepsLeft(context, hero) - 1, 'step');
  return {
    shorts: enteringShorts(context, hero, to, `Go ${side}`),
    group: 'Move',
    detail: paragraph(
      `Walk ${side} into ${roomAndCell(context, to)}, leaving ${steps}.`,
      enteringText(context, hero, to),
    ),
    cards: [requireRoom(context.view, to).card],
  };
}

export function explainEquip(context: OfferContext, { card }: ActionOf<'equip'>): OfferDraft {
  const { pack } = context;
  const equipment = equipmentOf(pack, card);
  if (!equipment) throw new Error(`${card} is not equipment`);
  const worn = readerOf(context).gear[equipment.kind];
  const replaced = worn === null ? undefined : equipmentOf(pack, worn);
  return {
    shorts: [fitted('Equip ', equipment.name)],
    group: 'Equip',
    detail: paragraph(
      `Make the ${equipment.name} your ${equipment.kind}, instead of building the ${roomSideOf(pack, card).name}.`,
      itemText(equipment),
      isUpgraded(context, card) && 'Its upgrade applies now.',
      replaced && `Your ${replaced.name} burns to make way. ${itemText(replaced)}`,
    ),
    cards: worn === null ? [card] : [card, worn],
  };
}

/** What the effects would make of the roll that is waiting, if there is one. */
function rollForecast({ pack, view }: OfferContext, seat: number, effects: Effect[]): string | undefined {
  const roll = view.pending?.roll;
  if (!roll) return undefined;
  const chance = percent(chanceAfter(pack.die, roll, seat, effects));
  const certainties: Record<string, string> = {
    '0%': 'The roll would then be lost.',
    '100%': 'The roll would then be won.',
  };
  return certainties[chance] ?? `The chance of winning the roll would then be ${chance}.`;
}

export function abilityFrom(context: OfferContext, source: string): Ability {
  const ability = abilitiesOf(context, readerOf(context)).find((held) => held.source === source);
  if (!ability) throw new Error(`There is no ability from ${source}`);
  return ability;
}

export function explainUse(context: OfferContext, { source }: ActionOf<'use'>): OfferDraft {
  const { name, card, effects } = abilityFrom(context, source);
  return {
    shorts: [fitted('Use ', name.replace(/^the /, ''))],
    group: context.view.pending?.roll ? 'Change the roll' : 'Use an ability',
    detail: paragraph(
      sentences(effectsText(effects), 'you can do this once a turn'),
      rollForecast(context, context.seat, effects),
    ),
    cards: [card ?? source],
  };
}

export function snackEffects({ pack }: OfferContext, card: string): Effect[] {
  const item = itemOf(pack, card);
  return item?.kind === 'snack' ? item.effects : [];
}

export function explainSnack(context: OfferContext, { card, on }: ActionOf<'snack'>): OfferDraft {
  const { pack } = context;
  const [name, room] = [itemName(pack, card), roomSideOf(pack, card).name];
  const effects = snackEffects(context, card);
  const eater = dependsOnEater(effects) ? nameUnlessReader(context, on) : undefined;
  const { nickname } = cardOf(pack, card);
  const text = effectsText(effects, eater);
  const roll = context.view.pending?.roll;
  return {
    shorts: eater
      ? [`${name} on ${eater}`, `${name}: ${eater}`, `${nickname} on ${eater}`, `${nickname}/${room}: ${eater}`]
      : [`Eat ${name}`, name, `Eat ${nickname} (${room})`, `${nickname} (${room})`],
    group: 'Play a snack',
    detail: paragraph(
      sentences(eater && !text.includes(eater) ? `for ${eater}, ${text}` : text),
      rollForecast(context, on, effects),
      `The ${name} then burns, with the ${room} on its other side.`,
    ),
    cards: [card],
    ...(roll && isWon(roll) && { warning: 'The roll is already winning.' }),
  };
}

export function explainGive({ nameOf }: OfferContext, { to }: ActionOf<'give'>): OfferDraft {
  const detail = `Hand one of your cards to ${nameOf(to)}. You choose the card next.`;
  return { shorts: [fitted('Give ', nameOf(to), ' a card')], group: 'Trade', detail };
}

export function explainAsk({ view, nameOf }: OfferContext, { from }: ActionOf<'ask'>): OfferDraft {
  return {
    shorts: [fitted('Ask ', nameOf(from), ' for a card')],
    group: 'Trade',
    detail: `Ask for one of ${nameOf(from)}'s cards. You choose the card next, and ${nameOf(from)} may refuse.`,
    cards: memberAt(view, from).hand,
  };
}

export function explainEnd(context: OfferContext): OfferDraft {
  const { view, foes } = context;
  const hero = readerOf(context);
  const excess = hero.hand.length - hero.stats.handSize;
  const steps = stepsLeft(context, hero);
  const recoveries = foes.flatMap(({ id, name }) => {
    const amount = sum((view.turn?.struck ?? []).map((strike) => (strike.foe === id ? strike.amount : 0)));
    return amount > 0 ? [`the ${name} will heal ${amount}`] : [];
  });
  const draws = view.boss.awake ? 0 : drawCount(context);
  const warning = sentences(
    recoveries.length > 0 && `with no attack, ${listed(recoveries)}`,
    excess > 0 && `you will have to burn ${counted(excess, 'card')}, as your hand size is ${hero.stats.handSize}`,
    draws > 0 && `you can still draw ${counted(draws, 'card')}`,
  );
  const isInTrap = requireRoom(view, cellOf(hero)).kind === 'trap';
  return {
    shorts: ['End my turn'],
    group: 'Finish the turn',
    detail: paragraph(
      `End your turn${steps > 0 ? ` with ${counted(steps, 'step')} unused` : ''}.`,
      warning,
      isInTrap && 'You are in a trap, so you will roll against it again as your next turn begins.',
    ),
    ...(warning && { warning }),
  };
}
