/** Queries about monsters and the boss, and the odds against them (D19 to D21). */

import { memoize } from '../engine/memoize.js';
import { byId } from '../shared/deck.js';
import { sum } from '../shared/ranking.js';
import { bossAt, monsterAt } from './difficulty.js';
import { areaAround, CENTRE, type Cell } from './grid.js';
import type { Passive } from './pack/effects.js';
import { monsterOf } from './pack/lookup.js';
import type { AttackAbility } from './pack/schema.js';
import { cellOf, membersIn, statsOf } from './party.js';
import type { Member, Roll } from './state.js';
import type { PublicPosition } from './types.js';

export interface Foe {
  id: string;
  name: string;
  nickname: string;
  cell: Cell;
  area: readonly Cell[];
  attack: number;
  /** Remaining health. */
  health: number;
  pips: number;
  ability: AttackAbility | undefined;
  passives: Passive[];
}

/** The total of a foe's passive abilities of one kind, where one with no amount counts as 1. */
export function passiveAmount({ passives }: Pick<Foe, 'passives'>, kind: Passive['kind']): number {
  const matching = passives.filter((passive) => passive.kind === kind);
  return sum(matching.map((passive) => ('amount' in passive ? passive.amount : 1)));
}

export const isBoss = (foe: Foe): boolean => foe.cell === CENTRE;

export function awakeBoss({ pack, world }: PublicPosition): Foe | undefined {
  if (!world.boss.awake || world.boss.id === null) return undefined;
  const boss = bossAt(world.difficulty, pack, byId(pack.bosses, world.boss.id));
  const { id, name, nickname, attack, health, area, pips, ability, passives = [] } = boss;
  const forParty = (bySize: number[]) => bySize[world.party.length - 1] ?? 0;
  const left = Math.max(0, forParty(health) - world.boss.damage);
  return {
    id,
    name,
    nickname,
    cell: CENTRE,
    area: areaAround(area, CENTRE, 0),
    attack: forParty(attack),
    health: left,
    pips,
    ability,
    passives,
  };
}

/** The active monsters, and the boss once it is awake. */
export function foesOf(position: PublicPosition): Foe[] {
  const { pack, world } = position;
  const monsters = world.monsters.map(({ card, cell, quarterTurns, damage }) => {
    const monster = monsterAt(world.difficulty, pack, monsterOf(pack, card));
    const { id, name, nickname, attack, health, area, pips, ability, passives = [] } = monster;
    return {
      id,
      name,
      nickname,
      cell,
      area: areaAround(area, cell, quarterTurns),
      attack,
      health: health - damage,
      pips,
      ability,
      passives,
    };
  });
  const boss = awakeBoss(position);
  return boss ? [...monsters, boss] : monsters;
}

export const foesOver = (position: PublicPosition, cell: Cell): Foe[] =>
  foesOf(position).filter((foe) => foe.area.includes(cell));

export function possibleHelpers(position: PublicPosition, attacker: Member, foe: Foe): Member[] {
  if (passiveAmount(foe, 'no-assist') > 0) return [];
  return membersIn(position.world, foe.area).filter((member) => member.seat !== attacker.seat);
}

/** What each side adds to its dice, and how many dice the monsters roll: one for each whose area covers the attacker. */
export function sidesOf(position: PublicPosition, attacker: Member, foe: Foe, helpers: Member[]) {
  return {
    bonus: statsOf(position, attacker).attack + sum(helpers.map((helper) => statsOf(position, helper).assist)),
    foeBonus: foe.attack,
    foeDice: Math.max(1, foesOver(position, cellOf(attacker)).length) + passiveAmount(foe, 'extra-dice'),
  };
}

const distributionsOf = memoize((_die: number[]): number[][] => [[1]]);

/** The chance of each total of `count` dice. */
function distribution(die: number[], count: number): number[] {
  const known = distributionsOf(die)[count];
  if (known) return known;
  const totals: number[] = Array(Math.max(...die) * count + 1).fill(0);
  distribution(die, count - 1).forEach((chance, total) => {
    for (const face of die) totals[total + face] = (totals[total + face] ?? 0) + chance / die.length;
  });
  distributionsOf(die)[count] = totals;
  return totals;
}

/** The chance that `dice` dice and a `lead` beat the foes' dice. */
export function oddsOfRoll(die: number[], dice: number, lead: number, foeDice: number): number {
  const theirs = distribution(die, foeDice);
  let odds = 0;
  let beaten = 0;
  let theirTotal = 0;
  distribution(die, dice).forEach((chance, total) => {
    while (theirTotal < Math.min(total + lead, theirs.length)) beaten += theirs[theirTotal++] ?? 0;
    odds += chance * beaten;
  });
  return odds;
}

/** The chance, from 0 to 1, of winning the roll before any snack. */
export function oddsOf(position: PublicPosition, attacker: Member, foe: Foe, helpers: Member[]): number {
  const { bonus, foeBonus, foeDice } = sidesOf(position, attacker, foe, helpers);
  return oddsOfRoll(position.pack.die, 1 + helpers.length, bonus - foeBonus, foeDice);
}

export function totalsOf({ dice, bonus, foeDice, foeBonus }: Roll) {
  const values = dice.map(({ value }) => value);
  return { total: sum(values) + bonus, toBeat: sum(foeDice) + foeBonus, dice: values, foeDice: [...foeDice] };
}

/** A tie goes to the monster or the trap. */
export function isWon(roll: Roll): boolean {
  const { total, toBeat } = totalsOf(roll);
  return total > toBeat;
}
