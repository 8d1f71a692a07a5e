/** What each seat chooses before it plays: its adventurer, and how its starting room lies (D6, D7, D37). */
import { call, done, wait } from '../../engine/next.js';
import type { Seat } from '../../engine/ruleset.js';
import { removeOne } from '../../shared/deck.js';
import { requireRoom, startingTurnings } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { adventurerText } from '../pack/text.js';
import { cellOf, memberAt } from '../party.js';
import type { Next, Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { turnRoom } from './rooms.js';
import { beginPlay, dealLines, gateOf, newHero } from './setup.js';
import { buildWording, turningWording } from './wording.js';

function adventurerPrompt(
  pack: Pack,
  seat: Seat,
  taken: (string | null)[],
  keep: (adventurer: string) => void,
): Prompt {
  const offers = pack.adventurers
    .filter(({ id }) => !taken.includes(id))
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
          keep(adventurer.id);
          context.emit({ type: 'dungeon.chosen', seat, adventurer: adventurer.id });
          return call();
        },
      }),
    );
  function explain(words: string[]): string | undefined {
    const typed = ` ${words.join(' ')} `;
    const wanted = pack.adventurers.find(({ id, nickname }) => taken.includes(id) && typed.includes(` ${nickname} `));
    return wanted && `Another seat has chosen the ${wanted.name}.`;
  }
  return { seat, blocking: true, text: () => 'Choose your adventurer', offers, explain };
}

function afterChoosing(context: RuleContext): Next {
  const { world } = context;
  dealLines(context);
  if (world.orientsLate) return done(beginPlay(context));
  const choosers = world.party.filter((hero) => startingTurnings(context, cellOf(hero)).length > 1);
  return done({ kind: 'orient', waiting: choosers.map(({ seat }) => seat) });
}

export const choose: RulesOf<'choose'> = {
  advance({ preset }, context) {
    const { world } = context;
    for (const [seat, adventurer] of preset.entries()) {
      world.party.push(newHero(seat, adventurer));
      context.emit({ type: 'dungeon.chosen', seat, adventurer });
    }
    return world.party.length < world.seats ? wait : afterChoosing(context);
  },

  prompts(_frame, { pack, world: { party } }) {
    const seat = party.length;
    const taken = party.map(({ adventurer }) => adventurer);
    return [adventurerPrompt(pack, seat, taken, (adventurer) => party.push(newHero(seat, adventurer)))];
  },
};

/** The party is listed by seat, so it is formed only when every seat has chosen. */
export const chooseAtOnce: RulesOf<'choose-at-once'> = {
  simultaneous: true,
  advance({ chosen }, context) {
    if (!chosen.every((adventurer) => adventurer !== null)) return wait;
    context.world.party.push(...chosen.map((adventurer, seat) => newHero(seat, adventurer)));
    return afterChoosing(context);
  },

  prompts({ chosen }, { pack }) {
    const undecided = [...chosen.keys()].filter((seat) => chosen[seat] === null);
    return undecided.map((seat) =>
      adventurerPrompt(pack, seat, chosen, (adventurer) => {
        chosen[seat] = adventurer;
      }),
    );
  },
};

function orientPrompt(waiting: Seat[], position: Position, seat: Seat): Prompt {
  const { pack, world } = position;
  const { card, cell } = requireRoom(world, cellOf(memberAt(world, seat)));
  const offers = startingTurnings(position, cell).map(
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

/** Asks everyone before the first round or, in a simultaneous set-up, one seat as its first turn begins. */
export const orient: RulesOf<'orient'> = {
  simultaneous: true,
  advance({ waiting }, context) {
    if (waiting.length > 0) return wait;
    return context.world.orientsLate ? done() : done(beginPlay(context));
  },
  prompts: ({ waiting }, position) => waiting.map((seat) => orientPrompt(waiting, position, seat)),
};
