/** Setting up a game, as far as the first round (D6 to D8). */
import type { Chance } from '../../engine/chance.js';
import { call, done, wait } from '../../engine/next.js';
import type { Seat, State } from '../../engine/ruleset.js';
import { removeOne } from '../../shared/deck.js';
import { clockwiseFrom, rollOff } from '../../shared/ranking.js';
import { beyond, CENTRE, type Side } from '../grid.js';
import { requireRoom, turningsOf } from '../map.js';
import type { Options } from '../options.js';
import { cardOf, deckCards, isMonster, roomSideOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { adventurerText } from '../pack/text.js';
import { cellOf, memberAt } from '../party.js';
import type { Hero, Placed } from '../state.js';
import type { Dungeon, Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { offTheDeck, shuffleIn, takeIntoHand } from './deck.js';
import { activate } from './monsters.js';
import { turnRoom } from './rooms.js';
import { beginRound } from './turn.js';
import { upkeep } from './upkeep.js';
import { buildWording, turningWording } from './wording.js';

export const LINE_LENGTH = 4;

/** Clockwise from the south, except that two seats sit opposite each other. */
function gateOf(seat: Seat, seats: number): Side {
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
  return {
    stack: [{ kind: 'choose', preset }],
    world: {
      seats,
      roundLimit: options.roundLimit,
      ...(options.difficulty !== 'normal' && { difficulty: options.difficulty }),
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

function recruit(context: RuleContext, adventurer: string): void {
  const seat = context.world.party.length;
  context.world.party.push(newHero(seat, adventurer));
  context.emit({ type: 'dungeon.chosen', seat, adventurer });
}

/** A monster cannot be a starting room: it is shuffled back, and the topmost card that is not one is taken. */
function startingRoom(context: RuleContext): string {
  const { world, pack } = context;
  const isRoom = (card: string) => !isMonster(cardOf(pack, card));
  if (!isRoom(world.deck.at(-1) ?? '')) shuffleIn(context, offTheDeck(world, 1));
  const card = world.deck.findLast(isRoom);
  if (!card) throw new Error('The deck has too few rooms to set up');
  removeOne(world.deck, card);
  return card;
}

/** Every line is dealt before any monster takes its loot. */
function dealLines(context: RuleContext): void {
  const { world, pack } = context;
  const lines = world.party.map((hero) => {
    const gate = gateOf(hero.seat, world.seats);
    const line = offTheDeck(world, LINE_LENGTH - 1);
    const room = { card: startingRoom(context), cell: beyond(CENTRE, gate, LINE_LENGTH) };
    world.rooms.push({ ...room, quarterTurns: 0, under: [] });
    hero.cell = room.cell;
    context.emit({ type: 'dungeon.arrived', seat: hero.seat, ...room });
    return { hero, gate, line };
  });
  for (const { hero, gate, line } of lines) {
    const monsters = line.filter((card) => isMonster(cardOf(pack, card)));
    for (const card of monsters) activate(context, card, beyond(CENTRE, gate, line.indexOf(card) + 1), gate);
    takeIntoHand(
      context,
      hero,
      line.filter((card) => !monsters.includes(card)),
      'line',
    );
  }
  upkeep(context);
}

function startingTurnings({ pack, world }: Position, seat: Seat): Placed[] {
  const { card, cell } = requireRoom(world, cellOf(memberAt(world, seat)));
  return turningsOf(pack, card, cell);
}

export const choose: RulesOf<'choose'> = {
  advance({ preset }, context) {
    const { world } = context;
    for (const adventurer of preset) recruit(context, adventurer);
    if (world.party.length < world.seats) return wait;
    dealLines(context);
    const waiting = world.party.map(({ seat }) => seat).filter((seat) => startingTurnings(context, seat).length > 1);
    return done({ kind: 'orient', waiting });
  },

  prompts(_frame, { pack, world }) {
    const offers = pack.adventurers
      .filter(({ id }) => !world.party.some(({ adventurer }) => adventurer === id))
      .map(
        (adventurer): Offer => ({
          action: { type: 'dungeon.choose', adventurer: adventurer.id },
          say: () =>
            buildWording(
              `${adventurer.name}. ${adventurerText(adventurer)}`,
              ['choose', 'pick', ''],
              [adventurer.nickname],
            ),
          take(context) {
            recruit(context, adventurer.id);
            return call();
          },
        }),
      );
    return [{ seat: world.party.length, blocking: true, text: () => 'Choose your adventurer', offers }];
  },
};

function orientPrompt(waiting: Seat[], position: Position, seat: Seat): Prompt {
  const { pack, world } = position;
  const { card, cell } = requireRoom(world, cellOf(memberAt(world, seat)));
  const offers = startingTurnings(position, seat).map(
    (room, index): Offer => ({
      action: { type: 'dungeon.turn', cell, quarterTurns: room.quarterTurns },
      say: () => turningWording(pack, room, index),
      take(context) {
        removeOne(waiting, seat);
        turnRoom(context, room);
        return call();
      },
    }),
  );
  const text = () =>
    `Choose how your starting room lies: the ${roomSideOf(pack, card).name} at ${cell}, ${gateOf(seat, world.seats)} of the boss`;
  return { seat, blocking: true, text, offers };
}

export const orient: RulesOf<'orient'> = {
  simultaneous: true,
  advance({ waiting }, context) {
    if (waiting.length > 0) return wait;
    const seats = context.world.party.map(({ seat }) => seat);
    const first = rollOff(seats, (seat) => {
      const die = context.chance.roll(context.pack.die);
      context.emit({ type: 'dungeon.first-rolled', seat, die });
      return die;
    });
    context.world.order = clockwiseFrom(seats, first);
    return done(beginRound(context));
  },
  prompts: ({ waiting }, position) => waiting.map((seat) => orientPrompt(waiting, position, seat)),
};
