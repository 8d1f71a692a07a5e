/** Equipping cards, and using abilities (D13). */

import { call } from '../../engine/next.js';
import { removeOne } from '../../shared/deck.js';
import { causeField } from '../causes.js';
import { fromCard } from '../effects/outcomes.js';
import { canDoAnything } from '../effects/registry.js';
import { equipmentOf, itemName } from '../pack/lookup.js';
import { effectsText, powerClauses } from '../pack/text.js';
import { abilitiesOf, currentTurn, powersOf } from '../party.js';
import type { Casting, Hero, Moment } from '../state.js';
import type { Offer, Position } from '../types.js';
import { burnGear, checkGear } from './upkeep.js';
import { buildWording, cardPhrases, talentPhrase } from './wording.js';

export function equipOffers(position: Position, hero: Hero): Offer[] {
  const { pack } = position;
  return hero.hand.flatMap((card): Offer[] => {
    const equipment = equipmentOf(pack, card);
    if (!equipment) return [];
    const { kind: slot, name } = equipment;
    const say = () => {
      const worn = hero.gear[slot];
      const label = `Equip ${name}${worn ? `, burning ${itemName(pack, worn)}` : ''}: ${powerClauses(powersOf(position, card)).join(', and ')}`;
      return buildWording(label, ['equip', 'wear', 'wield'], cardPhrases(pack, hero.hand, card));
    };
    const take: Offer['take'] = (context) => {
      removeOne(hero.hand, card);
      burnGear(context, hero, [slot]);
      hero.gear[slot] = card;
      context.emit({ type: 'dungeon.equipped', seat: hero.seat, card, slot });
      checkGear(context);
      return call();
    };
    return [{ action: { type: 'dungeon.equip', card }, say, take }];
  });
}

function causeKindOf(source: string, card: string | null): 'talent' | 'item' | 'room' {
  if (card === null) return 'talent';
  return source === card ? 'item' : 'room';
}

export function abilityOffers(position: Position, hero: Hero, moment: Moment): Offer[] {
  const { seat } = hero;
  const { used } = currentTurn(position.world);
  const castingOf = (card: string | null): Casting => ({
    subject: seat,
    chooser: seat,
    moment,
    forced: false,
    foe: null,
    ...fromCard(position, card),
  });
  return abilitiesOf(position, hero)
    .filter(({ source, card, effects }) => !used.includes(source) && canDoAnything(position, effects, castingOf(card)))
    .map(({ source, card, name, nickname, effects }) => ({
      action: { type: 'dungeon.use', source },
      say: () =>
        buildWording(
          `Use ${name}: ${effectsText(effects)}`,
          ['use', 'cast'],
          source === hero.adventurer ? [talentPhrase(name), name, 'ability'] : [nickname, name],
        ),
      take(context) {
        used.push(source);
        context.emit({ type: 'dungeon.ability-used', seat, name, source });
        const cause = causeField(context, causeKindOf(source, card), card ?? source);
        return call({ kind: 'effects', effects: [...effects], ...castingOf(card), ...cause });
      },
    }));
}
