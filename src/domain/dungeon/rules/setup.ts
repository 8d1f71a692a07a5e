/** The opening state, the starting lines and who goes first (D7, D8). The seats' choices are in `setup-choices.ts`. */
import type { Chance } from '../../engine/chance.js';
import type { Seat, State } from '../../engine/ruleset.js';
import { removeOne } from '../../shared/deck.js';
import { clockwiseFrom, rollOff } from '../../shared/ranking.js';
import { beyond, CENTRE, type Side } from '../grid.js';
import { doorsOf, wardArea } from '../map.js';
import type { Options } from '../options.js';
import { cardOf, deckCards, isMonster } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import type { Frame, Hero } from '../state.js';
import type { Dungeon, RuleContext } from '../types.js';
import { offTheDeck, shuffleIn, takeIntoHand } from './deck.js';
import { activate } from './monsters.js';
import { beginRound } from './turn.js';
import { upkeep } from './upkeep.js';

export const LINE_LENGTH = 4;

/** Clockwise from the south, except that two seats sit opposite each other. */
export function gateOf(seat: Seat, seats: number): Side {
  const gates: Side[] = seats === 2 ? ['south', 'north'] : ['south', 'west', 'north', 'east'];
  return gates[seat] ?? 'south';
}

export function newHero(seat: Seat, adventurer: string): Hero {
  return {
    seat,
    adventurer,
    cell: null,
    damage: 0,
    armorDamage: 0,
    hand: [],
    gear: { weapon: null, armor: null, spell: null },
    upsets: 0,
  };
}

export function setup(options: Options, seats: number, pack: Pack, chance: Chance): Omit<State<Dungeon>, 'outcome'> {
  const everyone = pack.adventurers.map(({ id }) => id);
  const preset = options.randomAdventurers ? chance.shuffle(everyone).slice(0, seats) : options.adventurers;
  const isSimultaneous = options.setup === 'simultaneous';
  const choosing: Frame =
    isSimultaneous && preset.length === 0
      ? { kind: 'choose-at-once', chosen: Array(seats).fill(null) }
      : { kind: 'choose', preset };
  return {
    stack: [choosing],
    world: {
      seats,
      roundLimit: options.roundLimit,
      ...(options.difficulty !== 'normal' && { difficulty: options.difficulty }),
      ...(isSimultaneous && { orientsLate: true }),
      round: 0,
      idleRounds: 0,
      stirred: false,
      order: [],
      turn: null,
      rooms: [],
      monsters: [],
      party: [],
      boss: { id: chance.roll(pack.bosses).id, awake: false, damage: 0 },
      deck: chance.shuffle(deckCards(pack).map(({ id }) => id)),
      burnPile: [],
      gone: [],
    },
  };
}

/** A monster cannot be a starting room: it is shuffled back, and the topmost card that is not one is taken. */
function startingRoom(context: RuleContext): string {
  const { world, pack } = context;
  const isRoom = (card: string) => !isMonster(cardOf(pack, card));
  if (!isRoom(world.deck.at(-1) ?? '')) shuffleIn(context, offTheDeck(world, 1), 'line');
  const card = world.deck.findLast(isRoom);
  if (!card) throw new Error('The deck has too few rooms to set up');
  removeOne(world.deck, card);
  return card;
}

/** Every line is dealt before any monster takes its loot. */
export function dealLines(context: RuleContext): void {
  const { world, pack } = context;
  const lines = world.party.map((hero) => {
    const gate = gateOf(hero.seat, world.seats);
    const line = offTheDeck(world, LINE_LENGTH - 1);
    const room = { card: startingRoom(context), cell: beyond(CENTRE, gate, LINE_LENGTH) };
    const upright = { ...room, quarterTurns: 0, under: [] };
    world.rooms.push(upright);
    hero.cell = room.cell;
    context.emit({
      type: 'dungeon.arrived',
      seat: hero.seat,
      ...room,
      doors: doorsOf(pack, upright),
      area: wardArea(pack, upright),
    });
    return { hero, gate, line };
  });
  for (const { hero, gate, line } of lines) {
    const monsters = line.filter((card) => isMonster(cardOf(pack, card)));
    for (const card of monsters) activate(context, card, beyond(CENTRE, gate, line.indexOf(card) + 1), gate, 'deck');
    takeIntoHand(
      context,
      hero,
      line.filter((card) => !monsters.includes(card)),
      'line',
    );
  }
  upkeep(context);
}

/** Rolls for the first turn, and returns the first round's frame (D8). */
export function beginPlay(context: RuleContext): Frame {
  const seats = context.world.party.map(({ seat }) => seat);
  const first = rollOff(seats, (seat) => {
    const die = context.chance.roll(context.pack.die);
    context.emit({ type: 'dungeon.first-rolled', seat, die });
    return die;
  });
  context.world.order = clockwiseFrom(seats, first);
  return beginRound(context);
}
