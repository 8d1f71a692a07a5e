/** The position in which a combination is tried: one adventurer at the edge of the boss's area, with the worst of luck. */
import type { Chance } from '../../engine/chance.js';
import { type Rules, resume } from '../../engine/kernel.js';
import type { State } from '../../engine/ruleset.js';
import { leaders } from '../../shared/ranking.js';
import { passiveAmount } from '../foes.js';
import { areaAround, beyond, CENTRE, type Cell } from '../grid.js';
import type { Boss, Card, Pack, RoomSide } from '../pack/schema.js';
import { newHero, setup } from '../rules/setup.js';
import type { Dungeon } from '../types.js';
import type { Part } from './combos.js';

export interface Trial {
  rules: Rules<Dungeon>;
  state: State<Dungeon>;
}

/** The trial's die has one face, so nothing is left to chance. */
export const NO_CHANCE: Chance = {
  roll: <Face>(faces: readonly Face[]) => faces[0] as Face,
  shuffle: (items) => [...items],
};

/** Enough that the boss outlasts the trial. */
const BOSS_HEALTH = 1000;
const CROSSROADS: RoomSide = { kind: 'corridor', name: 'Crossroads', doors: 'NESW' };

const plainCard = (id: string): Card => ({
  id,
  nickname: id,
  item: { kind: 'snack', name: id, effects: [] },
  room: CROSSROADS,
});

function cardFor(part: Part, index: number): Card {
  const card = plainCard(`part-${index}`);
  if (part.place === 'room') return { ...card, room: { ...part.room, doors: CROSSROADS.doors } };
  if (part.place === 'snack') return { ...card, item: { kind: 'snack', name: part.name, effects: part.effects } };
  return 'powers' in part ? { ...card, item: { kind: part.place, name: part.name, powers: part.powers } } : card;
}

/** The adventurer rolls the lowest face and the boss the highest: the die keeps only the lowest, and the boss adds the difference. */
function withWorstDice({ die }: Pack, boss: Boss): Pick<Pack, 'die' | 'bosses'> {
  const [lowest, highest] = [Math.min(...die), Math.max(...die)];
  const dice = 1 + passiveAmount({ passives: boss.passives ?? [] }, 'extra-dice');
  const attack = boss.attack.map((value) => value + dice * (highest - lowest));
  return { die: [lowest], bosses: [{ ...boss, attack, health: boss.health.map(() => BOSS_HEALTH) }] };
}

/** The combination's own adventurer, or else the fastest of the pack, without its talent. */
function adventurersFor({ adventurers }: Pack, combo: Part[]): Pack['adventurers'] {
  const own = combo.flatMap((part) => (part.place === 'adventurer' ? [part.adventurer] : []));
  const fastest = leaders(adventurers, ({ speed }) => speed).map((adventurer) => ({ ...adventurer, powers: {} }));
  return [...own, ...fastest].slice(0, 1);
}

/** The last cell of the boss's area to the south, and the safe one beyond it. */
function edgeOf({ area }: Boss): [inside: Cell, outside: Cell] {
  const cells = areaAround(area, CENTRE, 0);
  let inside = beyond(CENTRE, 'south');
  while (cells.includes(beyond(inside, 'south'))) inside = beyond(inside, 'south');
  return [inside, beyond(inside, 'south')];
}

export function trialOf(rules: Rules<Dungeon>, combo: Part[], boss: Boss, deckSize: number): Trial {
  const parts = combo.map((part, index) => ({ place: part.place, card: cardFor(part, index) }));
  const idsIn = (place: Part['place']) => parts.filter((part) => part.place === place).map(({ card }) => card.id);
  const spares = ['inside', 'outside', ...Array.from({ length: deckSize }, (_, index) => `spare-${index}`)];
  const pack: Pack = {
    ...rules.pack,
    ...withWorstDice(rules.pack, boss),
    adventurers: adventurersFor(rules.pack, combo),
    cards: [...parts.map(({ card }) => card), ...spares.map(plainCard)],
    monsters: [],
  };
  const trialRules = { ...rules, pack };
  const { world } = setup(rules.ruleset.defaults, 1, pack, NO_CHANCE);

  const [inside, outside] = edgeOf(boss);
  const [innerRoom = 'inside', outerRoom = 'outside'] = idsIn('room');
  const worn = (slot: Part['place']) => idsIn(slot)[0] ?? null;
  world.rooms = [
    { cell: inside, card: innerRoom, quarterTurns: 0, under: [] },
    { cell: outside, card: outerRoom, quarterTurns: 0, under: [] },
  ];
  world.party = pack.adventurers.map(({ id }) => ({
    ...newHero(0, id),
    cell: outside,
    hand: [...idsIn('snack'), ...idsIn('armor').slice(1)],
    gear: { weapon: worn('weapon'), armor: worn('armor'), spell: worn('spell') },
  }));
  world.deck = spares.slice(2);
  world.order = [0];
  world.round = 1;
  world.boss.awake = true;
  const opening: State<Dungeon> = { world, stack: [{ kind: 'round', turnsTaken: 0 }], outcome: null };
  return { rules: trialRules, state: resume(trialRules, opening, NO_CHANCE).state };
}
