/** The odds of the attack that an adventurer would have to make if its turn ended in a given room (D17). */
import { sum } from '../../shared/ranking.js';
import { type Foe, foesOf, isBoss, oddsOfRoll, possibleHelpers, sidesOf } from '../foes.js';
import type { Cell } from '../grid.js';
import { isBlocked } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { abilitiesOf } from '../party.js';
import type { Member } from '../state.js';
import type { PublicPosition } from '../types.js';

/** An attack with a smaller chance than this, before snacks, is hopeless. */
export const HOPELESS_ODDS = 0.02;
/** With these odds the bot fights whatever the others do. */
export const GOOD_ODDS = 0.4;
/** Below this it is better to go around a monster than to fight it. */
const POOR_ODDS = 0.12;

const attackBoost = (effect: Effect) => (effect.kind === 'boost' && effect.stat === 'attack' ? effect.amount : 0);
const isFree = ({ kind }: Effect) => kind === 'boost' || kind === 'halt';

/** The attack that the adventurer can still add this turn, at no price. */
function unusedBoost(position: PublicPosition, member: Member): number {
  const { turn } = position.world;
  const used = turn?.seat === member.seat ? turn.used : [];
  const abilities = abilitiesOf(position, member).filter(
    ({ source, effects }) => !used.includes(source) && effects.every(isFree),
  );
  return sum(abilities.flatMap(({ effects }) => effects.map(attackBoost)));
}

/** The chance of beating a foe from a cell, with the adventurer's free boosts. Default `helpers`: all whom it reaches. */
export function oddsFrom(position: PublicPosition, member: Member, cell: Cell, foe: Foe, helpers?: Member[]): number {
  const attacker = { ...member, cell };
  const party = helpers ?? possibleHelpers(position, attacker, foe);
  const { bonus, foeBonus, foeDice } = sidesOf(position, attacker, foe, party);
  const oddsWith = (boost: number) =>
    oddsOfRoll(position.pack.die, 1 + party.length, bonus + boost - foeBonus, foeDice);
  const odds = oddsWith(0);
  // Looking for abilities is slow, and no decision depends on how far above `GOOD_ODDS` an attack is.
  return odds >= GOOD_ODDS ? odds : oddsWith(unusedBoost(position, attacker));
}

/** The cells within a monster's reach in which even the best attack would have poor odds, and those where it is hopeless. */
export function outmatchedCells(position: PublicPosition, member: Member): { poor: Cell[]; hopeless: Cell[] } {
  const foes = foesOf(position);
  const reached = foes
    .flatMap((foe) => (isBoss(foe) ? [] : foe.area))
    .filter((cell) => !isBlocked(position.world, cell));
  const below = (limit: number) => (cell: Cell) =>
    foes.every((foe) => !foe.area.includes(cell) || oddsFrom(position, member, cell, foe) < limit);
  const poor = reached.filter(below(POOR_ODDS));
  return { poor, hopeless: poor.filter(below(HOPELESS_ODDS)) };
}
