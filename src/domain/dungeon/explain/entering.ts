/** What awaits an adventurer in a room that it is about to enter. */
import { listed } from '../../shared/phrases.js';
import { oddsOf } from '../foes.js';
import type { Cell } from '../grid.js';
import { openSides, requireRoom } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import { roomClauses, sentences } from '../pack/text.js';
import { percent } from '../rules/wording.js';
import type { Member } from '../state.js';
import type { ExplainContext } from './context.js';
import { armedTrapAt, trapOdds, trapStakes } from './stakes.js';

export const roomAndCell = ({ view }: ExplainContext, cell: Cell): string =>
  `the ${requireRoom(view, cell).name} at ${cell}`;

export function enteringText(context: ExplainContext, member: Member, cell: Cell): string {
  const side = roomSideOf(context.pack, requireRoom(context.view, cell).card);
  const trap = armedTrapAt(context, member, cell);
  const open = openSides(context, cell);
  const threats = context.foes
    .filter(({ area }) => area.includes(cell))
    .map((foe) => `the ${foe.name} (${percent(oddsOf(context, { ...member, cell }, foe, []))} to win alone)`);
  const notes = sentences(
    ...(side.kind === 'trap' ? [!trap && 'its trap has already sprung this turn'] : roomClauses(side)),
    open.length > 0 && `it has ${open.length > 1 ? 'open doors' : 'an open door'} ${listed(open)}`,
    threats.length > 0 && `a turn that ends there ends with an attack on ${threats.join(' or ')}`,
  );
  return [trap && trapStakes(context, member, trap), notes].filter(Boolean).join(' ');
}

/** Short labels for going to a cell, such as `Go north (trap, 67%)`. */
export function enteringShorts(context: ExplainContext, member: Member, cell: Cell, going: string): string[] {
  const trap = armedTrapAt(context, member, cell);
  if (trap) return [`${going} (trap, ${percent(trapOdds(context, member, trap).chance)})`, `${going} (trap)`, going];
  const isThreatened = context.foes.some(({ area }) => area.includes(cell));
  return isThreatened ? [`${going} (foe's area)`, `${going} (foe)`, going] : [going];
}

/** Joins texts that are already whole sentences, leaving out any that is empty. */
export const paragraph = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join(' ');
