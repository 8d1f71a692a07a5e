/** Effects on monsters, and those that a monster has on itself. */
import { byId } from '../../shared/deck.js';
import { foesOf, foesOver } from '../foes.js';
import { turned } from '../grid.js';
import { cellOf } from '../party.js';
import { quarterTurned } from '../reach.js';
import { offTheDeck } from '../rules/deck.js';
import { cardDamageTo, healFoe, isCardDamageTemporary, woundsOf } from '../rules/foe-health.js';
import { upkeep } from '../rules/upkeep.js';
import { buildWording, foePhrases } from '../rules/wording.js';
import { pickingFrom } from './cards.js';
import { type EffectRules, type Outcome, outcomeIf, withoutFrames } from './outcomes.js';
import { twistOffer } from './rooms.js';

/** If it kills, all the loot goes to the striker (D22). */
export const strike: EffectRules<'strike'> = (position, { amount }, { hero }) =>
  foesOver(position, cellOf(hero)).flatMap((foe): Outcome[] => {
    const damage = cardDamageTo(position, foe, amount);
    if (damage === 0) return [];
    const say = () => {
      const isTemporary = damage < foe.health && isCardDamageTemporary(position);
      const note = isTemporary ? '; it heals again unless attacked this turn' : '';
      const label = `Deal ${damage} damage to the ${foe.name} (${foe.health} health${note})`;
      return buildWording(label, ['attack', ''], foePhrases(position, foe));
    };
    return [
      {
        offer: { action: { type: 'dungeon.pick-cell', cell: foe.cell }, say },
        apply: () => [{ kind: 'blow', amount, byCard: true, foe: foe.id, attacker: hero.seat, fighters: [hero.seat] }],
      },
    ];
  });

export const twistMonster: EffectRules<'twist-monster'> = (position, _effect, { hero }) => {
  const inReach = foesOver(position, cellOf(hero)).map(({ id }) => id);
  return position.world.monsters
    .filter(({ card }) => inReach.includes(card))
    .flatMap((monster) =>
      quarterTurned(monster).map((twisted) => {
        const facing = turned('south', twisted.quarterTurns);
        return {
          offer: twistOffer(monster, twisted, () => `it faces ${facing}`),
          apply: withoutFrames((context) => {
            monster.quarterTurns = twisted.quarterTurns;
            const { card, cell } = monster;
            context.emit({
              type: 'dungeon.monster-turned',
              card,
              facing,
              cell,
              area: [...byId(foesOf(context), card).area],
            });
          }),
        };
      }),
    );
};

export const monsterHeal: EffectRules<'monster-heal'> = (position, { amount }, { foe }) => {
  const healer = foesOf(position).find(({ id }) => id === foe);
  if (!healer) return [];
  return outcomeIf(woundsOf(position.world, healer).damage > 0, (context) =>
    healFoe(context, healer, amount, 'ability'),
  );
};

export const monsterLoot: EffectRules<'monster-loot'> = (position, { from }, { foe, hero }) => {
  const { world } = position;
  const monster = world.monsters.find(({ card }) => card === foe);
  if (!monster) return [];
  if (from === 'hand') {
    return pickingFrom(position, hero.hand, hero.hand, ['lose', 'Lose'], (context, card) => {
      monster.loot.push(card);
      context.emit({ type: 'dungeon.monster-looted', foe: monster.card, card, seat: hero.seat });
    });
  }
  return outcomeIf(world.deck.length > 0, (context) => {
    monster.loot.push(...offTheDeck(world, 1));
    context.emit({ type: 'dungeon.monster-looted', foe: monster.card, card: null, seat: null });
    upkeep(context);
  });
};
