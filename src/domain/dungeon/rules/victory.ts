/** Damage to a monster or the boss, and sharing out loot (D22, D31). */

import { call, done, wait } from '../../engine/next.js';
import type { Seat } from '../../engine/ruleset.js';
import { byId, removeOne } from '../../shared/deck.js';
import { withCause } from '../causes.js';
import { foesOf } from '../foes.js';
import { cardName } from '../pack/lookup.js';
import { memberAt } from '../party.js';
import type { Offer, RulesOf } from '../types.js';
import { takeIntoHand } from './deck.js';
import { endGame } from './ending.js';
import { cardDamageTo, damageAfterResistance, isCardDamageTemporary, noteCardDamage } from './foe-health.js';
import { upkeep } from './upkeep.js';
import { buildWording, memberPhrases } from './wording.js';

/** The one frame that lowers a foe's health, whether by a won roll or by a card. */
export const blow: RulesOf<'blow'> = {
  advance(frame, context) {
    const { foe, amount: dealt, byCard, attacker, fighters } = frame;
    const { world } = context;
    const target = byId(foesOf(context), foe);
    const amount = byCard ? cardDamageTo(context, target, dealt) : damageAfterResistance(target, dealt);
    const health = Math.max(0, target.health - amount);
    const monster = world.monsters.find(({ card }) => card === foe);
    (monster ?? world.boss).damage += amount;
    const temporary = health > 0 && byCard === true && isCardDamageTemporary(context);
    const facts = { foe, amount, health, cell: target.cell, seat: attacker, temporary };
    withCause(context, frame).emit({ type: 'dungeon.foe-damaged', ...facts });
    if (temporary) noteCardDamage(world, foe, amount);
    if (health > 0) return done();
    if (!monster) return endGame(context, 'won');

    const { card, cell, loot } = monster;
    removeOne(world.monsters, monster);
    world.rooms.push({ card, cell, quarterTurns: 0, under: [] });
    context.emit({ type: 'dungeon.monster-defeated', card, cell, loot });
    upkeep(context);
    const source = context.inForce.tracksCardSource && { foe };
    return done({ kind: 'spoils', cards: loot, chooser: attacker, among: fighters, ...source });
  },
};

export const spoils: RulesOf<'spoils'> = {
  advance({ cards, chooser, among, foe }, context) {
    if (among.length > 1 && cards.length > 0) return wait;
    takeIntoHand(context, memberAt(context.world, chooser), cards, 'spoils', foe);
    return done();
  },

  prompts({ cards, chooser, among, foe }, { pack, world }) {
    const [next = '', ...later] = cards.map((card) => cardName(pack, card));
    const shareOffer = (seat: Seat): Offer => ({
      action: { type: 'dungeon.pick-seat', seat },
      say(nameOf) {
        const whom = [...memberPhrases(nameOf, memberAt(world, seat)), ...(seat === chooser ? ['me'] : [])];
        return buildWording(seat === chooser ? 'Keep it' : `Give it to ${nameOf(seat)}`, ['share', 'give', ''], whom);
      },
      take(context) {
        takeIntoHand(context, memberAt(world, seat), cards.splice(0, 1), 'spoils', foe);
        return call();
      },
    });
    const text = () => `Choose who gets ${next}${later.length > 0 ? ` (still to come: ${later.join(', ')})` : ''}`;
    return [{ seat: chooser, blocking: true, text, offers: among.map(shareOffer) }];
  },
};
