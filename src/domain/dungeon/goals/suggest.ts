/** The plan that one click accepts: what to equip or eat, and then two turns of exploring or fighting. */
import { leaders } from '../../shared/ranking.js';
import { gearGain } from '../bot/card-values.js';
import { planFor } from '../bot/plan.js';
import { attackValue } from '../bot/turn.js';
import { awakeBoss, type Foe, foesOver, isBoss } from '../foes.js';
import { requireRoom } from '../map.js';
import { SLOTS } from '../pack/effects.js';
import { equipmentOf, roomSideOf } from '../pack/lookup.js';
import { cardPhrases } from '../rules/wording.js';
import { isHopeless, oddsAt } from './attacks.js';
import { mayAttackInPassing } from './explore.js';
import type { Actor, Context, DungeonGoal } from './goal.js';
import { fightGoal } from './offers.js';
import { describe, survey } from './wording.js';

/** Whether the seat's next prompt will offer the actions of a turn, and not ask about a roll or a room. */
function opensWithCommands({ observation, me, here }: Actor): boolean {
  const { pack, world } = observation;
  if (world.turn?.seat === me.seat) return world.pending?.kind === 'turn';
  return world.turn !== null && roomSideOf(pack, requireRoom(world, here).card).kind !== 'trap';
}

/** Goals fill empty slots themselves, but replace nothing. */
function upgrades({ observation, me }: Actor): string[] {
  const { pack } = observation;
  return SLOTS.filter((slot) => me.gear[slot] !== null).flatMap((slot) => {
    const cards = me.hand.filter((card) => equipmentOf(pack, card)?.kind === slot);
    const [best] = leaders(cards, (card) => gearGain(observation, me, card));
    return best && gearGain(observation, me, best) > 0.5 ? [`equip ${cardPhrases(pack, me.hand, best)[0]}`] : [];
  });
}

/** The foe that the steady bot would fight next, if exploring would not. */
function foeToFight(actor: Actor): Foe | undefined {
  const { observation, me, here } = actor;
  const plan = planFor(observation, me);
  const targets = foesOver(observation, here).filter((foe) => !isHopeless(oddsAt(actor, foe, here)));
  const [near] = plan.keepOutOf.includes(here) ? [] : leaders(targets, ({ id }) => attackValue(plan, id));
  if (near && !mayAttackInPassing(actor)(near, here)) return near;
  const boss = awakeBoss(observation);
  return boss && !near && !boss.area.some((cell) => plan.keepOutOf.includes(cell)) ? boss : undefined;
}

export function suggest(context: Context): string[] {
  const actor = survey(context);
  if (!actor) return [];
  const commandOf = (goal: DungeonGoal) => describe(goal, context, actor).command;
  const explore = commandOf({ type: 'explore' });
  const commands = opensWithCommands(actor) ? upgrades(actor) : [];
  const foe = foeToFight(actor);
  if (!foe) return [...commands, `${explore} for 2 turns`];
  const fight = commandOf(fightGoal(actor, foe));
  return [...commands, ...(isBoss(foe) ? [`${fight} for 2 turns`] : [`${fight} for 1 turn`, explore])];
}
