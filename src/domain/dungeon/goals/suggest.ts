/** The plan that one click accepts: what to equip, trade or eat, and then two turns of exploring or fighting. */
import { leaders } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { PRIORITY } from '../bot/effects.js';
import { type Plan, planFor } from '../bot/plan.js';
import { MUCH_BETTER, tradeGain } from '../bot/trades.js';
import { attackValue, snackEffects, turnValue } from '../bot/turn.js';
import { awakeBoss, type Foe, foesOver, isBoss, passiveAmount } from '../foes.js';
import { requireRoom } from '../map.js';
import { type Effect, SLOTS } from '../pack/effects.js';
import { equipmentOf, roomSideOf } from '../pack/lookup.js';
import { membersIn } from '../party.js';
import { cardPhrases } from '../rules/wording.js';
import { hasChanceFrom } from './attacks.js';
import { mayAttackInPassing } from './explore.js';
import { type Actor, type Context, type DungeonGoal, hasChosenAdventurer, isSettingUp } from './goal.js';
import { fightGoal } from './offers.js';
import { describe, survey } from './wording.js';

/** Whether the seat's next prompt will offer the actions of a turn, and not ask about a roll or a room. */
function opensWithCommands({ observation, me, here }: Actor): boolean {
  const { pack, world } = observation;
  if (world.turn?.seat === me.seat) return world.pending?.kind === 'turn';
  // In the first round, a turn may open with the starting room (D37).
  return world.round > 1 && roomSideOf(pack, requireRoom(world, here).card).kind !== 'trap';
}

/** The card that the steady bot would most like to play in this way before it ends its turn. */
function bestCard(plan: Plan, cards: string[], actionOf: (card: string) => Action): string[] {
  const priorityOf = (card: string) => turnValue(plan, actionOf(card));
  return leaders(
    cards.filter((card) => priorityOf(card) > PRIORITY.last),
    priorityOf,
  ).slice(0, 1);
}

/** Goals fill empty slots themselves, but replace only what is plainly worse. */
function upgrades(plan: Plan): string[] {
  const { observation, me } = plan;
  return SLOTS.filter((slot) => me.gear[slot] !== null).flatMap((slot) => {
    const cards = me.hand.filter((card) => equipmentOf(observation.pack, card)?.kind === slot);
    return bestCard(plan, cards, (card) => ({ type: 'dungeon.equip', card }));
  });
}

/** Whether an effect can be counted on to do something when the turn comes. `foe` is in reach, and about to be attacked. */
function willWork({ observation, me }: Plan, effect: Effect, foe: Foe | undefined): boolean {
  switch (effect.kind) {
    case 'heal':
      return me.damage + me.armorDamage > 0;
    case 'loot':
      return effect.from === 'deck' && observation.world.deck > 0;
    case 'boost':
      return effect.stat !== 'speed' && foe !== undefined;
    case 'strike':
      return foe !== undefined && passiveAmount(foe, 'immune-to-cards') === 0 && (!isBoss(foe) || foe.health > 1);
    default:
      return false;
  }
}

/** At most one, since it may ask a question, which only the goal after it can answer. */
function snacks(plan: Plan, foe: Foe | undefined): string[] {
  const { observation, me } = plan;
  const cards = me.hand.filter((card) => {
    const effects = snackEffects(observation.pack, card);
    return effects.length > 0 && effects.every((effect) => willWork(plan, effect, foe));
  });
  return bestCard(plan, cards, (card) => ({ type: 'dungeon.snack', card, on: me.seat }));
}

/** A card that is much better with another adventurer in the room, who is unlikely to leave before the turn comes. */
function trade({ observation, me, here }: Actor): string[] {
  const { pack, world } = observation;
  const isOwnTurn = world.turn?.seat === me.seat;
  if (!isOwnTurn && !world.boss.area.includes(here)) return [];
  const traded = (isOwnTurn && world.turn?.traded) || [];
  const friends = membersIn(world, [here]).filter(({ seat }) => seat !== me.seat);
  const deals = friends.flatMap((friend) =>
    [
      { verb: 'ask', owner: friend, receiver: me },
      { verb: 'give', owner: me, receiver: friend },
    ].flatMap(({ verb, owner, receiver }) =>
      owner.hand
        .filter((card) => !traded.includes(card))
        .map((card) => ({
          commands: [`${verb} ${friend.adventurer}`, `${verb} ${cardPhrases(pack, owner.hand, card)[0]}`],
          gain: tradeGain(observation, owner, receiver, card),
        })),
    ),
  );
  const [best] = leaders(deals, ({ gain }) => gain);
  return best && best.gain >= MUCH_BETTER ? best.commands : [];
}

function openingCommands(actor: Actor, plan: Plan, foe: Foe | undefined): string[] {
  const { observation, me, here } = actor;
  if (!opensWithCommands(actor)) return [];
  const commandFor = (verb: string) => (card: string) => `${verb} ${cardPhrases(observation.pack, me.hand, card)[0]}`;
  const equipping = upgrades(plan).map(commandFor('equip'));
  // New armor may leave a snack with nothing to heal.
  if (equipping.length > 0) return equipping;
  const eating = snacks(plan, foe?.area.includes(here) ? foe : undefined).map(commandFor('snack'));
  return [...trade(actor), ...eating];
}

/** The foe that the steady bot would fight next, if exploring would not. */
function foeToFight(actor: Actor, plan: Plan): Foe | undefined {
  const { observation, here } = actor;
  const targets = foesOver(observation, here).filter((foe) => hasChanceFrom(actor, foe, here));
  const [near] = plan.keepOutOf.includes(here) ? [] : leaders(targets, ({ id }) => attackValue(plan, id));
  if (near && !mayAttackInPassing(actor)(near, here)) return near;
  const boss = awakeBoss(observation);
  const isEngaging = boss !== undefined && !boss.area.every((cell) => plan.keepOutOf.includes(cell));
  return isEngaging && !near ? boss : undefined;
}

export function suggest(context: Context): string[] {
  const actor = survey(context);
  const commandOf = (goal: DungeonGoal) => describe(goal, context, actor).command;
  const explore = commandOf({ type: 'explore' });
  if (!actor) return isSettingUp(context) && hasChosenAdventurer(context) ? [`${explore} for 2 turns`] : [];
  const plan = planFor(actor.observation, actor.me);
  const foe = foeToFight(actor, plan);
  const commands = openingCommands(actor, plan, foe);
  if (!foe) return [...commands, `${explore} for 2 turns`];
  const fight = commandOf(fightGoal(actor, foe));
  return [...commands, ...(isBoss(foe) ? [`${fight} for 2 turns`] : [`${fight} for 1 turn`, explore])];
}
