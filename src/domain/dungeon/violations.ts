/** The invariants that must hold between moves in a game of Shuffle Dungeons. */
import { distinct, miscounted } from '../shared/deck.js';
import { foesOf, isBoss } from './foes.js';
import { CENTRE } from './grid.js';
import { roomAt } from './map.js';
import { SLOTS } from './pack/effects.js';
import { deckCards, equipmentOf } from './pack/lookup.js';
import { statsOf } from './party.js';
import { isArmorBroken, reasonToWake } from './rules/upkeep.js';
import type { Frame, Member } from './state.js';
import type { Position } from './types.js';

/** Cards that are between places while a frame waits. */
function heldBy(frame: Frame): string[] {
  if (frame.kind === 'spoils') return frame.cards;
  return frame.kind === 'monster' || frame.kind === 'build' || frame.kind === 'discard' ? [frame.card] : [];
}

function everyCard({ world, stack }: Position): string[] {
  return [
    ...world.deck,
    ...world.burnPile,
    ...world.gone,
    ...world.rooms.flatMap((room) => [room.card, ...room.under]),
    ...world.monsters.flatMap((monster) => [monster.card, ...monster.loot]),
    ...world.party.flatMap(({ hand, gear }) => [...hand, ...SLOTS.flatMap((slot) => gear[slot] ?? [])]),
    ...stack.flatMap(heldBy),
  ];
}

function memberViolations(position: Position, member: Member): string[] {
  const { cell, gear, damage, armorDamage } = member;
  const faults = [
    cell !== null && !roomAt(position.world, cell) && 'stands outside any room',
    cell !== null && statsOf(position, member).health <= 0 && 'stands with no health',
    (damage < 0 || armorDamage < 0) && 'has negative damage',
    (isArmorBroken(position, member) || (gear.armor === null && armorDamage > 0)) && 'has broken armor',
    SLOTS.some((slot) => gear[slot] && equipmentOf(position.pack, gear[slot])?.kind !== slot) &&
      'has a card in the wrong slot',
  ];
  return faults.filter(Boolean).map((fault) => `seat ${member.seat} ${fault}`);
}

export function violations(position: Position): string[] {
  const { world, pack } = position;
  const cells = [CENTRE, ...[...world.rooms, ...world.monsters].map(({ cell }) => cell)];
  return [
    ...miscounted(
      deckCards(pack).map(({ id }) => id),
      everyCard(position),
    ),
    ...world.party.flatMap((member) => memberViolations(position, member)),
    ...foesOf(position).flatMap((foe) => (foe.health > 0 || isBoss(foe) ? [] : [`${foe.id} is active with no health`])),
    ...(distinct(cells).length < cells.length ? ['two things share a cell'] : []),
    ...(reasonToWake(position) ? ['the boss should be awake'] : []),
    ...(world.round > world.roundLimit ? ['the round limit has passed'] : []),
  ];
}
