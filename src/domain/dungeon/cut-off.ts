/** Whether an adventurer has anything left to walk to, and if not, what might open a way. */
import type { NameOf } from '../engine/ruleset.js';
import { distinct } from '../shared/deck.js';
import { listed } from '../shared/phrases.js';
import { foesOf } from './foes.js';
import { type Cell, SIDES } from './grid.js';
import { openSides, walkFrom, wardArea } from './map.js';
import type { Effect } from './pack/effects.js';
import { cardOf, isMonster, itemOf, roomSideOf } from './pack/lookup.js';
import { abilitiesOf, cellOf, membersIn, powersOf, standing } from './party.js';
import { jumpsFrom } from './reach.js';
import type { Board, Member } from './state.js';
import type { PublicPosition } from './types.js';

/** A position with the number of cards in its deck, and its burn pile. */
interface SupplyPosition extends PublicPosition {
  world: Board & { burnPile: string[] };
  deckSize: number;
}

interface CutOff {
  /** True if there is an open door, but no card to build there. */
  lacksCards: boolean;
  /** The abilities, cards and rooms that might open a way. */
  remedies: string[];
}

interface Source {
  name: string;
  effects: Effect[];
}

/** Everything with an effect that the adventurer could set off without leaving `cells`. */
function sourcesWithin(position: PublicPosition, member: Member, cells: Cell[]): Source[] {
  const { pack, world } = position;
  const inHands = standing(world).flatMap((holder) =>
    holder.hand.flatMap((card): Source[] => {
      const item = itemOf(pack, card);
      if (item?.kind === 'snack') return [{ name: `the ${item.name}`, effects: item.effects }];
      const isAtHand = item && cells.includes(cellOf(holder));
      return isAtHand ? [{ name: `the ${item.name}`, effects: powersOf(position, card).ability ?? [] }] : [];
    }),
  );
  const onMap = world.rooms.flatMap((room): Source[] => {
    const side = roomSideOf(pack, room.card);
    if (side.kind === 'corridor' || ![room.cell, ...wardArea(pack, room)].some((cell) => cells.includes(cell)))
      return [];
    const effects = side.kind === 'trap' ? [...side.success, ...side.failure] : side.ability;
    return [{ name: `the ${side.name} at ${room.cell}`, effects }];
  });
  const own = abilitiesOf(position, member).filter(({ source }) => !source.endsWith('-room'));
  return [...own, ...inHands, ...onMap];
}

function remediesFor(position: SupplyPosition, member: Member, cells: Cell[], hasOpenDoor: boolean): string[] {
  const { world, deckSize } = position;
  const outsiders = standing(world).filter((other) => !cells.includes(cellOf(other)));
  function mayHelp(effect: Effect): boolean {
    switch (effect.kind) {
      case 'jump':
        return cells.some((cell) =>
          jumpsFrom(position, cell, effect.distance, SIDES).some(({ to }) => !cells.includes(to)),
        );
      case 'join':
        return outsiders.length > 0;
      case 'build':
      case 'loot':
        if (effect.from === 'deck') return deckSize > 0;
        return effect.from === 'burn' && world.burnPile.length > 0 && (hasOpenDoor || effect.kind === 'loot');
      default:
        return ['shift', 'twist', 'burn-room', 'shuffle-room'].includes(effect.kind);
    }
  }
  const summons = outsiders
    .flatMap((other) => abilitiesOf(position, other))
    .filter(({ effects }) => effects.some(({ kind }) => kind === 'summon'));
  const own = sourcesWithin(position, member, cells).filter(({ effects }) => effects.some(mayHelp));
  return distinct([...own, ...summons].map(({ name }) => name));
}

/** Nothing while the adventurer can walk into a foe's area, or to an open door with a card to draw or build there. */
function cutOffOf(position: SupplyPosition, member: Member): CutOff | undefined {
  const { pack, world, deckSize } = position;
  const cells = [...walkFrom(position, cellOf(member)).keys()];
  const hasOpenDoor = cells.some((cell) => openSides(position, cell).length > 0);
  const cards = membersIn(world, cells).flatMap(({ hand }) => hand.map((card) => cardOf(pack, card)));
  if (hasOpenDoor && (deckSize > 0 || !cards.every(isMonster))) return undefined;
  if (foesOf(position).some(({ area }) => area.some((cell) => cells.includes(cell)))) return undefined;
  // A killed monster leaves a room.
  const releases = cards.filter(isMonster).map(({ name }) => `releasing and killing the ${name}`);
  return { lacksCards: hasOpenDoor, remedies: [...remediesFor(position, member, cells, hasOpenDoor), ...releases] };
}

function adviceFor(position: SupplyPosition, member: Member, { remedies }: CutOff, nameOf: NameOf): string {
  if (remedies.length > 0) return `${remedies.length > 1 ? 'These' : 'This'} may open a way: ${listed(remedies)}`;
  const others = standing(position.world).filter(({ seat }) => seat !== member.seat);
  const helpers = others.filter((other) => cutOffOf(position, other)?.remedies.length !== 0);
  return helpers.length > 0
    ? `Only ${listed(helpers.map(({ seat }) => nameOf(seat)))} can still open a way or kill the boss`
    : 'Nothing that the party has can open a way. You can end turns until the round limit loses the game, or leave it';
}

/** Why the adventurer is cut off and what can be done, with no final full stop. Nothing if it is not. */
export function cutOffText(position: SupplyPosition, member: Member, nameOf: NameOf): string | undefined {
  const cutOff = cutOffOf(position, member);
  if (!cutOff) return undefined;
  const reason = cutOff.lacksCards ? 'no room to build and no way to a foe' : 'no way to an open door or a foe';
  return `${nameOf(member.seat)} is cut off, with ${reason}. ${adviceFor(position, member, cutOff, nameOf)}`;
}
