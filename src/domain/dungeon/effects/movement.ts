/** Effects that move adventurers (D28). */
import { distinct } from '../../shared/deck.js';
import { foesOf } from '../foes.js';
import { CENTRE, SIDES, type Side, sidesAway } from '../grid.js';
import type { EffectOf } from '../pack/effects.js';
import { cellOf, membersIn, standing } from '../party.js';
import { jumpsFrom, slideEnd, slideLimit } from '../reach.js';
import { moveInto } from '../rules/movement.js';
import { buildWording, memberPhrases, roomNote } from '../rules/wording.js';
import type { Position } from '../types.js';
import type { Cast, EffectRules, Outcome } from './outcomes.js';

export function sidesFor(position: Position, way: 'chosen' | 'away', { foe, hero }: Cast): readonly Side[] {
  if (way === 'chosen') return SIDES;
  // A monster can die in the middle of its own ability, by a trap that it drove someone into.
  const from = foe === null ? CENTRE : foesOf(position).find(({ id }) => id === foe)?.cell;
  return from === undefined ? [] : sidesAway(from, cellOf(hero));
}

export const jump: EffectRules<'jump'> = (position, { distance, way }, cast) =>
  jumpsFrom(position, cellOf(cast.hero), distance, sidesFor(position, way, cast)).map(({ side, to }) => ({
    offer: {
      action: { type: 'dungeon.pick-cell', cell: to },
      say: () => buildWording(`Jump ${side} to ${roomNote(position, to)}`, ['jump', ''], [side, to]),
    },
    apply: (context) => [moveInto(context, cast.hero, to, 'jump')],
  }));

export function slide(position: Position, effect: EffectOf<'slide' | 'short-slide'>, cast: Cast): Outcome[] {
  const distance = slideLimit(effect);
  const { seat, upsets } = cast.hero;
  const cell = cellOf(cast.hero);
  return sidesFor(position, effect.way, cast)
    .filter((side) => slideEnd(position, cell, side) !== cell)
    .map((side) => ({
      offer: {
        action: { type: 'dungeon.pick-side', cell, side },
        say: () =>
          buildWording(
            `Slide ${side} as far as ${roomNote(position, slideEnd(position, cell, side, distance))}`,
            ['slide', ''],
            [side],
          ),
      },
      apply: () => [{ kind: 'slide', seat, side, upsets, ...(distance && { roomsLeft: distance }) }],
    }));
}

export const join: EffectRules<'join'> = (position, _effect, { hero }) =>
  distinct(standing(position.world).map(cellOf))
    .filter((cell) => cell !== hero.cell)
    .map((cell) => ({
      offer: {
        action: { type: 'dungeon.pick-cell', cell },
        say(nameOf) {
          const hosts = membersIn(position.world, [cell]).flatMap((member) => memberPhrases(nameOf, member));
          return buildWording(`Go to ${roomNote(position, cell)}`, ['join', ''], [cell, ...hosts]);
        },
      },
      apply: (context) => [moveInto(context, hero, cell, 'magic')],
    }));

export const summon: EffectRules<'summon'> = ({ world }, _effect, { hero }) =>
  standing(world)
    .filter((other) => other.cell !== hero.cell)
    .map((other) => ({
      offer: {
        action: { type: 'dungeon.pick-seat', seat: other.seat },
        say: (nameOf) =>
          buildWording(`Bring ${nameOf(other.seat)} from ${other.cell}`, ['bring', ''], memberPhrases(nameOf, other)),
      },
      apply: (context) => [moveInto(context, other, cellOf(hero), 'magic')],
    }));
