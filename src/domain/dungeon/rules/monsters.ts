/** Drawing, and placing a monster at the nearest open door (D10, D11). */

import { call, done, wait } from '../../engine/next.js';
import { byId } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { answerableByOrders } from '../../shared/prompts.js';
import { leaders } from '../../shared/ranking.js';
import { withCause } from '../causes.js';
import { foesOf } from '../foes.js';
import { beyond, type Cell, gridDistance, opposite, type Side, turnsToFace } from '../grid.js';
import { type Door, openSides, walkFrom } from '../map.js';
import { cardOf, isMonster, monsterOf } from '../pack/lookup.js';
import { cellOf, currentTurn, memberAt } from '../party.js';
import type { FrameOf, Hero } from '../state.js';
import type { Next, Offer, Position, PublicPosition, RuleContext, RulesOf } from '../types.js';
import { offTheDeck, takeIntoHand, takenFrom } from './deck.js';
import { burnCards, upkeep } from './upkeep.js';
import { buildWording } from './wording.js';

export function nearestDoors(position: PublicPosition, from: Cell): Door[] {
  const doors = position.world.rooms.flatMap(({ cell }) => openSides(position, cell).map((side) => ({ cell, side })));
  const steps = walkFrom(position, from);
  const walkable = doors.filter(({ cell }) => steps.has(cell));
  if (walkable.length > 0) return leaders(walkable, ({ cell }) => -(steps.get(cell) ?? 0));
  return leaders(doors, ({ cell }) => -gridDistance(from, cell));
}

/** Makes a monster active, with its loot beneath it. */
export function activate(
  context: RuleContext,
  card: string,
  cell: Cell,
  facing: Side,
  source?: FrameOf<'monster'>['source'],
): void {
  const loot = offTheDeck(context.world, monsterOf(context.pack, card).loot);
  context.world.monsters.push({ card, cell, quarterTurns: turnsToFace(facing), damage: 0, loot });
  const { attack, health, area } = byId(foesOf(context), card);
  const numbers = { loot: loot.length, attack, health, area: [...area] };
  context.emit({ type: 'dungeon.monster-placed', card, cell, facing, ...numbers, ...(source && { source }) });
}

function placeAt(context: RuleContext, frame: FrameOf<'monster'>, door: Door | undefined): Next {
  const { card, source } = frame;
  const caused = withCause(context, frame);
  if (door) activate(caused, card, beyond(door.cell, door.side), opposite(door.side), source);
  else burnCards(caused, [card], 'no-door');
  upkeep(context);
  return done();
}

export const monster: RulesOf<'monster'> = {
  advance(frame, context) {
    const { card, from, chooser, source } = frame;
    const doors = nearestDoors(context, from);
    if (doors.length <= 1) return placeAt(context, frame, doors[0]);
    withCause(context, frame).emit({ type: 'dungeon.building', seat: chooser, card, ...(source && { source }) });
    upkeep(context);
    return wait;
  },

  prompts(frame, position) {
    const { card, from, chooser, unasked = false } = frame;
    const offers = nearestDoors(position, from).map(({ cell, side }): Offer => {
      const phrases = cell === from ? [side, `${cell} ${side}`] : [`${cell} ${side}`];
      return {
        action: { type: 'dungeon.pick-side', cell, side },
        say: () =>
          buildWording(
            `Put it ${side} of ${cell}, at ${beyond(cell, side)}`,
            ['place'],
            [...phrases, beyond(cell, side)],
          ),
        take: (context) => placeAt(context, frame, { cell, side }),
      };
    });
    const { name } = monsterOf(position.pack, card);
    const text = () => `Choose the door where the ${name} appears`;
    const explain = () => `First place the ${name}.`;
    return [answerableByOrders({ seat: chooser, blocking: true, text, offers, explain }, unasked)];
  },
};

export function drawOffers(position: Position, hero: Hero): Offer[] {
  const { world } = position;
  const count = Math.min(openSides(position, cellOf(hero)).length, world.deck.length);
  if (count === 0 || currentTurn(world).hasDrawn) return [];
  return [
    {
      action: { type: 'dungeon.draw' },
      say: () => ({ command: 'draw', label: `Draw ${counted(count, 'card')}` }),
      take() {
        currentTurn(world).hasDrawn = true;
        world.stirred = true;
        return call({ kind: 'draw', left: count });
      },
    },
  ];
}

export const draw: RulesOf<'draw'> = {
  advance(frame, context) {
    const { world, pack } = context;
    const hero = memberAt(world, currentTurn(world).seat);
    const coming = world.deck.toReversed().slice(0, frame.left);
    const monsterAt = coming.findIndex((card) => isMonster(cardOf(pack, card)));
    takeIntoHand(context, hero, offTheDeck(world, monsterAt < 0 ? coming.length : monsterAt), 'draw');

    const card = monsterAt < 0 ? undefined : world.deck.pop();
    if (!card) return done();
    frame.left -= monsterAt + 1;
    return call({ kind: 'monster', card, from: cellOf(hero), chooser: hero.seat, ...takenFrom(context, 'deck') });
  },
};
