/** Queries about adventurers. Stats and upgrades are never stored, so they always follow the current map (D18). */
import type { Seat } from '../engine/ruleset.js';
import { byId } from '../shared/deck.js';
import type { Cell } from './grid.js';
import { wardArea } from './map.js';
import { type Effect, SLOTS } from './pack/effects.js';
import { cardOf, equipmentOf, roomSideOf, upgradedPowers } from './pack/lookup.js';
import type { Adventurer, Powers } from './pack/schema.js';
import type { Board, Member, Turn } from './state.js';
import type { PublicPosition } from './types.js';
import { isUpgraded } from './upgrades.js';

export function memberAt<Who extends Member>({ party }: { party: Who[] }, seat: Seat): Who {
  const member = party[seat];
  if (!member) throw new Error(`Seat ${seat} has no adventurer`);
  return member;
}

export function cellOf({ cell, seat }: Member): Cell {
  if (cell === null) throw new Error(`Seat ${seat} is not in the dungeon`);
  return cell;
}

export function currentTurn({ turn }: Board): Turn {
  if (!turn) throw new Error('No turn is under way');
  return turn;
}

export const isIn = (member: Member): boolean => member.cell !== null;
export const standing = <Who extends Member>({ party }: { party: Who[] }): Who[] => party.filter(isIn);
export const adventurerOf = ({ pack }: PublicPosition, member: Member): Adventurer =>
  byId(pack.adventurers, member.adventurer);

export function membersIn<Who extends Member>(world: { party: Who[] }, cells: readonly Cell[]): Who[] {
  return standing(world).filter((member) => cells.includes(cellOf(member)));
}

export const wornBy = ({ gear }: Member): string[] => SLOTS.map((slot) => gear[slot]).filter((card) => card !== null);

const NO_POWERS: Powers = {};

/** What a piece of equipment gives as the dungeon now stands. */
export function powersOf(position: PublicPosition, card: string | null): Powers {
  const equipment = card === null ? undefined : equipmentOf(position.pack, card);
  if (card === null || !equipment) return NO_POWERS;
  const better = upgradedPowers(equipment);
  return better && isUpgraded(position, card) ? better : equipment.powers;
}

export function allPowers(position: PublicPosition, member: Member): Powers[] {
  return [adventurerOf(position, member).powers, ...SLOTS.map((slot) => powersOf(position, member.gear[slot]))];
}

export const armorOf = (position: PublicPosition, { gear, armorDamage }: Member): number =>
  (powersOf(position, gear.armor).health ?? 0) - armorDamage;

export function statsOf(position: PublicPosition, member: Member) {
  const adventurer = adventurerOf(position, member);
  const bonus = { speed: 0, attack: 0, damage: 0, hand: 0, traps: 0, assist: 0 };
  for (const { speed = 0, attack = 0, damage = 0, hand = 0, traps = 0, assist = 0 } of allPowers(position, member)) {
    bonus.speed += speed;
    bonus.attack += attack;
    bonus.damage += damage;
    bonus.hand += hand;
    bonus.traps += traps;
    bonus.assist += assist;
  }
  const { turn } = position.world;
  const boosts = turn?.seat === member.seat ? turn.boosts : { speed: 0, attack: 0, damage: 0 };
  return {
    speed: Math.max(0, adventurer.speed + bonus.speed + boosts.speed),
    attack: adventurer.attack + bonus.attack + boosts.attack,
    damage: 1 + bonus.damage + boosts.damage,
    handSize: Math.max(0, adventurer.hand + bonus.hand),
    traps: bonus.traps,
    assist: bonus.assist,
    health: adventurer.health - member.damage,
    armor: armorOf(position, member),
  };
}

export function stepsLeft(position: PublicPosition, member: Member): number {
  return Math.max(0, statsOf(position, member).speed - currentTurn(position.world).stepsTaken);
}

export interface Ability {
  /** An adventurer's or a card's id; for a room, with `-room` added. */
  source: string;
  /** The equipment's or room's card; null for a talent. */
  card: string | null;
  name: string;
  nickname: string;
  effects: Effect[];
}

/** The adventurer's own ability, its equipment's, the shrine's that it stands in, and each ward's that covers it (D13). */
export function abilitiesOf(position: PublicPosition, member: Member): Ability[] {
  const { pack, world } = position;
  const cell = cellOf(member);
  const { id, talent, powers } = adventurerOf(position, member);
  const own = { source: id, card: null, name: talent, nickname: talent.toLowerCase(), effects: powers.ability };
  const worn = wornBy(member).map((card) => ({
    source: card,
    card,
    name: equipmentOf(pack, card)?.name ?? card,
    nickname: cardOf(pack, card).nickname,
    effects: powersOf(position, card).ability,
  }));
  const around = world.rooms
    .filter((room) => room.cell === cell || wardArea(pack, room).includes(cell))
    .map((room) => {
      const side = roomSideOf(pack, room.card);
      const nickname = side.kind === 'ward' ? `ward ${room.cell}` : 'shrine';
      return {
        source: `${room.card}-room`,
        card: room.card,
        name: `the ${side.name}`,
        nickname,
        effects: 'ability' in side ? side.ability : undefined,
      };
    });
  return [own, ...worn, ...around].filter((ability): ability is Ability => ability.effects !== undefined);
}
