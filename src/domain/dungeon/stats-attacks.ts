/** What the lab counts about the odds at which attacks are made. */
import {
  type Counter,
  countShares,
  type FinishedGame,
  named,
  SHARE,
  type TableSpec,
} from '../engine/stats-collector.js';
import { sum } from '../shared/ranking.js';
import { HOPELESS_ODDS } from './bot/odds.js';
import type { EventOf } from './events.js';
import { oddsOfRoll } from './foes.js';
import type { Pack } from './pack/schema.js';
import type { Dungeon } from './types.js';

const EVEN_ODDS = 0.5;

const KINDS = {
  favoured: 'Even odds or better',
  uphill: 'Less than even odds',
  hopeless: 'Hopeless',
  'last-stand': 'A last stand',
};
type Kind = keyof typeof KINDS;

export const ATTACK_TABLE: TableSpec = {
  id: 'attack',
  name: 'Attacks by their odds',
  note: `Of all attacks. One with under ${100 * HOPELESS_ODDS}% to win before snacks is hopeless, or a last stand if someone is out for good and all the others are in it.`,
  columns: [SHARE],
  rows: named(KINDS),
};

function oddsBefore({ die }: Pack, { dice, total, foeDice, toBeat }: EventOf<'dungeon.rolled'>): number {
  const lead = total - sum(dice) - (toBeat - sum(foeDice));
  return oddsOfRoll(die, dice.length, lead, foeDice.length);
}

export function countAttacks({ pack, world, events }: FinishedGame<Dungeon>, counter: Counter): void {
  const kinds: Kind[] = [];
  let fallen = 0;
  for (const event of events) {
    if (event.type === 'dungeon.knocked-out' && event.forGood) fallen += 1;
    if (event.type !== 'dungeon.rolled' || event.foeDice.length === 0) continue;
    const odds = oddsBefore(pack, event);
    const isLastStand = fallen > 0 && fallen + event.dice.length === world.party.length;
    if (odds < HOPELESS_ODDS) kinds.push(isLastStand ? 'last-stand' : 'hopeless');
    else kinds.push(odds < EVEN_ODDS ? 'uphill' : 'favoured');
  }
  countShares(counter, ATTACK_TABLE.id, KINDS, kinds);
}
