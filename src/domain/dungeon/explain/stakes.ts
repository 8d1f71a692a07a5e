/** The odds of a trap or a fight, and what winning and losing it do. */
import { counted, listed } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { type Foe, isBoss, isWon, oddsOf, sidesOf } from '../foes.js';
import type { Cell } from '../grid.js';
import { roomAt } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { roomSideOf } from '../pack/lookup.js';
import type { RoomSide } from '../pack/schema.js';
import { effectsText, sentences } from '../pack/text.js';
import { allPowers, statsOf } from '../party.js';
import { damageAfterResistance } from '../rules/foe-health.js';
import { percent } from '../rules/wording.js';
import type { Member, Roll } from '../state.js';
import { type ExplainContext, nameUnlessReader } from './context.js';

type Trap = Extract<RoomSide, { kind: 'trap' }>;

/** A fraction with more outcomes than this is harder to read than its percentage. */
const MAX_OUTCOMES_SHOWN = 1296;

/** `58% (21 in 36)`. */
export function chanceText({ pack }: ExplainContext, chance: number, dice: number): string {
  const outcomes = pack.die.length ** dice;
  if (outcomes > MAX_OUTCOMES_SHOWN) return percent(chance);
  return `${percent(chance)} (${Math.round(chance * outcomes)} in ${outcomes})`;
}

/** The trap at a cell, unless it has already tested this adventurer in this turn (D16). */
export function armedTrapAt({ pack, view }: ExplainContext, { seat }: Member, cell: Cell): Trap | undefined {
  const room = roomAt(view, cell);
  if (room?.kind !== 'trap') return undefined;
  const side = roomSideOf(pack, room.card);
  const isSprung = view.turn?.sprung.some((sprung) => sprung.seat === seat && sprung.card === room.card);
  return side.kind === 'trap' && !isSprung ? side : undefined;
}

export function trapOdds(context: ExplainContext, member: Member, { challenge }: Trap) {
  const { die } = context.pack;
  const { speed, traps } = statsOf(context, member);
  const bonus = speed + traps;
  return { bonus, chance: die.filter((face) => face + bonus > challenge).length / die.length };
}

const signed = (bonus: number) => `${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`;
const diceText = (count: number, bonus: number) => `${counted(count, 'die', 'dice')} ${signed(bonus)}`;

/** What each result of a roll does, in sentences. */
interface Outcomes {
  win: string;
  loss: string;
}

export const bothOutcomes = ({ win, loss }: Outcomes): string => `${win} ${loss}`;

export function trapOutcomes(context: ExplainContext, member: Member, { success, failure }: Trap): Outcomes {
  const name = nameUnlessReader(context, member.seat);
  return { win: `On a success, ${effectsText(success, name)}.`, loss: `On a failure, ${effectsText(failure, name)}.` };
}

export function trapStakes(context: ExplainContext, member: Member, trap: Trap): string {
  const { bonus, chance } = trapOdds(context, member, trap);
  const needed = `${diceText(1, bonus)} must reach ${trap.challenge + 1}`;
  const odds = `The ${trap.name} is a trap: ${needed}, a chance of ${chanceText(context, chance, 1)}.`;
  return `${odds} ${bothOutcomes(trapOutcomes(context, member, trap))}`;
}

/** `1 die + 4 against 1 die + 2: a chance of 72% (26 in 36)`. */
export function fightOdds(context: ExplainContext, attacker: Member, foe: Foe, helpers: Member[]): string {
  const { bonus, foeBonus, foeDice } = sidesOf(context, attacker, foe, helpers);
  const dice = 1 + helpers.length;
  const chance = chanceText(context, oddsOf(context, attacker, foe, helpers), dice + foeDice);
  return `${diceText(dice, bonus)} against its ${diceText(foeDice, foeBonus)}, a chance of ${chance}`;
}

export function defeatText({ view }: ExplainContext, foe: Foe): string {
  if (isBoss(foe)) return 'kills it and wins the game';
  const loot = view.monsters.find(({ card }) => card === foe.id)?.loot ?? 0;
  return `kills it, leaving a room with four doors${loot > 0 ? ` and ${counted(loot, 'card')} of loot` : ''}`;
}

export function fightOutcomes(context: ExplainContext, attacker: Member, foe: Foe): Outcomes {
  const name = nameUnlessReader(context, attacker.seat);
  const damage = damageAfterResistance(foe, statsOf(context, attacker).damage);
  const result = damage >= foe.health ? defeatText(context, foe) : `leaves it ${foe.health - damage} health`;
  const powers = allPowers(context, attacker);
  const [onWin, onLoss] = [powers.flatMap((held) => held.onWin ?? []), powers.flatMap((held) => held.onLoss ?? [])];
  const pips = `its ${counted(foe.pips, 'burn pip')} will burn empty rooms in its area, or else hurt those in it`;
  const { ability } = foe;
  const abilityText = ability && effectsText(ability.effects, ability.on === 'attacker' ? name : undefined);
  const win = sentences(
    `a win deals ${damage} damage, which ${result}`,
    onWin.length > 0 && `after a win, ${effectsText(onWin, name)}`,
  );
  const loss = sentences(
    `on a loss or a tie, ${listed(['each fighter takes 1 damage', ...(foe.pips > 0 ? [pips] : [])])}`,
    ability &&
      `then its ${ability.name ?? 'ability'} takes effect${ability.on === 'fighters' ? ' on each fighter' : ''}: ${abilityText}`,
    onLoss.length > 0 && `after a loss, ${effectsText(onLoss, name)}`,
  );
  return { win, loss };
}

/** Every roll, all equally likely, that an effect on one adventurer's die can make of a roll. */
function rollsAfter(die: number[], roll: Roll, seat: number, effect: Effect): Roll[] {
  const showing = (value: number) => ({
    ...roll,
    dice: roll.dice.map((own) => (own.seat === seat ? { seat, value } : own)),
  });
  if (effect.kind === 'add-to-roll') return [{ ...roll, bonus: roll.bonus + effect.amount }];
  if (effect.kind === 'set-die') return [showing(effect.to)];
  if (effect.kind !== 'reroll') return [roll];
  if (effect.whose === 'own') return die.map(showing);
  const highest = roll.foeDice.indexOf(Math.max(...roll.foeDice));
  return highest < 0 ? [roll] : die.map((face) => ({ ...roll, foeDice: roll.foeDice.with(highest, face) }));
}

/** The chance that a roll is won once the effects have changed it. */
export function chanceAfter(die: number[], roll: Roll, seat: number, effects: Effect[]): number {
  // A long list of rerolls reaches the same few rolls many times, so equal ones are counted together.
  let likelihoods = new Map([[JSON.stringify(roll), { roll, chance: 1 }]]);
  for (const effect of effects) {
    const next: typeof likelihoods = new Map();
    for (const before of likelihoods.values()) {
      const rolls = rollsAfter(die, before.roll, seat, effect);
      for (const after of rolls) {
        const key = JSON.stringify(after);
        next.set(key, { roll: after, chance: (next.get(key)?.chance ?? 0) + before.chance / rolls.length });
      }
    }
    likelihoods = next;
  }
  return sum([...likelihoods.values()].map((outcome) => (isWon(outcome.roll) ? outcome.chance : 0)));
}
