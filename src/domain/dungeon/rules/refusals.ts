/** Why something that a player tried on their turn is not on offer. */
import { wordsOf } from '../../engine/words.js';
import { listed, ONE_STEP_AT_A_TIME } from '../../shared/phrases.js';
import { foesOver } from '../foes.js';
import { beyond, SIDES, type Side } from '../grid.js';
import { connectedSides, doorsOf, isBlocked, isEmpty, openSides, requireRoom } from '../map.js';
import { changesRoll } from '../pack/effects.js';
import { abilitiesOf, cellOf, currentTurn, membersIn, stepsLeft } from '../party.js';
import type { Hero } from '../state.js';
import type { Position } from '../types.js';

function whyNoStep(position: Position, hero: Hero, side: Side | undefined): string {
  const { pack, world } = position;
  const cell = cellOf(hero);
  if (stepsLeft(position, hero) === 0) return 'You have no speed left this turn.';
  if (!side) return `A step goes through a door of ${cell}.`;
  if (connectedSides(position, cell).includes(side)) return ONE_STEP_AT_A_TIME;
  if (!doorsOf(pack, requireRoom(world, cell)).includes(side)) return `Your room has no door to the ${side}.`;
  if (isBlocked(world, beyond(cell, side))) return 'Nobody enters a monster or the boss.';
  return isEmpty(world, beyond(cell, side))
    ? `Nothing is built to the ${side} yet.`
    : `The room to the ${side} has a wall on this side.`;
}

function whyNoDraw({ world }: Position): string {
  if (currentTurn(world).hasDrawn) return 'You have already drawn this turn.';
  return world.deck.length === 0 ? 'The deck is empty.' : 'Your room has no open door.';
}

function whyNoAbility(position: Position, hero: Hero, [, ...named]: string[]): string {
  const isNamed = (phrase: string) => named.length > 0 && named.every((word) => wordsOf(phrase).includes(word));
  const ability = abilitiesOf(position, hero).find(({ name, nickname }) => isNamed(name) || isNamed(nickname));
  return ability?.effects.some(changesRoll) && !currentTurn(position.world).used.includes(ability.source)
    ? 'That ability changes a roll, so it is offered just after a roll that you are losing.'
    : 'Each ability works once a turn, and only when it would do something.';
}

export function whyNot(position: Position, hero: Hero, words: string[]): string | undefined {
  const { world } = position;
  const cell = cellOf(hero);
  const [verb] = words;
  const side = SIDES.find((way) => words.includes(way) || words.includes(beyond(cell, way).toLowerCase()));
  const foes = listed(foesOver(position, cell).map((foe) => `the ${foe.name}`));
  const open = openSides(position, cell);

  switch (verb === side ? 'move' : verb) {
    case 'move':
      return whyNoStep(position, hero, side);
    case 'draw':
      return whyNoDraw(position);
    case 'build':
      if (open.length === 0) return 'Your room has no open door.';
      return side && !open.includes(side)
        ? `There is no open door to the ${side}.`
        : 'Name a card in your hand, then a side.';
    case 'equip':
    case 'wear':
    case 'wield':
      return 'Name a weapon, armor or spell in your hand.';
    case 'snack':
    case 'eat':
      return 'Name a snack in your hand that would do something now, and whom it is for.';
    case 'play':
    case 'cast':
      return whyNoAbility(position, hero, words);
    case 'give':
    case 'ask':
      return membersIn(world, [cell]).length > 1
        ? 'Name the other adventurer first; the card comes next.'
        : 'Nobody else is in your room.';
    case 'attack':
      return foes ? `You can reach only ${foes}.` : "You are in no monster's area.";
    case 'end':
      return foes ? `You are in reach of ${foes}, so your turn ends with an attack.` : undefined;
    default:
      return undefined;
  }
}
