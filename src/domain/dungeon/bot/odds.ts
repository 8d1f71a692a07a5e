/** The odds of the attack that an adventurer would have to make if its turn ended in a given room (D17). */
import { sum } from '../../shared/ranking.js';
import { isPrice } from '../effects/registry.js';
import { type Foe, foesOf, isBoss, oddsOf, oddsOfRoll, passiveAmount, possibleHelpers, sidesOf } from '../foes.js';
import type { Cell } from '../grid.js';
import { isBlocked } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { abilitiesOf, cellOf } from '../party.js';
import type { Member } from '../state.js';
import type { PublicPosition } from '../types.js';
import type { MemberView } from '../view-schema.js';

/** An attack with a smaller chance than this, before snacks, is hopeless. */
export const HOPELESS_ODDS = 0.02;
/** With these odds the bot fights whatever the others do. */
export const GOOD_ODDS = 0.4;
/** Below this it is better to go around a monster than to fight it. */
const POOR_ODDS = 0.12;

const attackBoost = (effect: Effect) => (effect.kind === 'boost' && effect.stat === 'attack' ? effect.amount : 0);
const isFree = (effect: Effect) => !isPrice(effect) || effect.kind === 'halt';

/** The attack that the adventurer can still add this turn, at no price. Rooms count only within the foe's reach. */
function unusedBoost(position: PublicPosition, member: Member, foe: Foe): number {
  const { turn } = position.world;
  const used = turn?.seat === member.seat ? turn.used : [];
  const isInReach = foe.area.includes(cellOf(member));
  const abilities = abilitiesOf(position, member).filter(
    ({ source, effects }) =>
      !used.includes(source) && effects.every(isFree) && (isInReach || !source.endsWith('-room')),
  );
  return sum(abilities.flatMap(({ effects }) => effects.map(attackBoost)));
}

function boostedOdds(position: PublicPosition, attacker: Member, foe: Foe, helpers: Member[], dice?: number): number {
  const { bonus, foeBonus, foeDice } = sidesOf(position, attacker, foe, helpers);
  const oddsWith = (boost: number) =>
    oddsOfRoll(position.pack.die, 1 + helpers.length, bonus + boost - foeBonus, dice ?? foeDice);
  const odds = oddsWith(0);
  // Looking for abilities is slow, and no decision depends on how far above `GOOD_ODDS` an attack is.
  return odds >= GOOD_ODDS ? odds : oddsWith(unusedBoost(position, attacker, foe));
}

/** The chance of beating a foe from a cell, with the help of all whom it reaches and any free boosts. */
export function oddsFrom(position: PublicPosition, member: Member, cell: Cell, foe: Foe): number {
  const attacker = { ...member, cell };
  return boostedOdds(position, attacker, foe, possibleHelpers(position, attacker, foe));
}

/**
 * The chance of beating the boss with these allies' help and any free boosts. It leaves out the dice of other monsters,
 * so that it does not fall as the adventurer steps in, which would send it back out.
 */
export function bossOdds(position: PublicPosition, member: Member, boss: Foe, allies: Member[]): number {
  const helpers = passiveAmount(boss, 'no-assist') > 0 ? [] : allies;
  return boostedOdds(position, member, boss, helpers, 1 + passiveAmount(boss, 'extra-dice'));
}

/** Which foe to attack. A monster's die would count against every attack on the boss, so it is cleared away first. */
export function targetValue(position: PublicPosition, attacker: Member, foe: Foe): number {
  const odds = oddsOf(position, attacker, foe, possibleHelpers(position, attacker, foe));
  return isBoss(foe) ? odds : 2 * odds;
}

/** The cells within a monster's reach in which even the best attack would have poor odds, and those where it is hopeless. */
export function outmatchedCells(position: PublicPosition, member: MemberView): { poor: Cell[]; hopeless: Cell[] } {
  const foes = foesOf(position);
  function isBelow(limit: number, cell: Cell): boolean {
    const over = foes.filter(({ area }) => area.includes(cell));
    const diceOf = (foe: Foe) => over.length + passiveAmount(foe, 'extra-dice');
    // Help and boosts only raise the odds, so most cells are settled by the quick estimate without them.
    const unaided = (foe: Foe) => oddsOfRoll(position.pack.die, 1, member.stats.attack - foe.attack, diceOf(foe));
    return (
      over.every((foe) => unaided(foe) < limit) && over.every((foe) => oddsFrom(position, member, cell, foe) < limit)
    );
  }
  const isPoor = (cell: Cell) => isBelow(POOR_ODDS, cell) && !isBlocked(position.world, cell);
  const poor: Cell[] = [];
  for (const foe of foes) if (!isBoss(foe)) poor.push(...foe.area.filter(isPoor));
  return { poor, hopeless: poor.filter((cell) => isBelow(HOPELESS_ODDS, cell)) };
}
