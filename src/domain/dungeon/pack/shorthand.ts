/** Short ways to write the built-in pack. Each returns plain data. */
import type { Condition, Effect, EffectOf } from './effects.js';
import type { Card, Equipment, Powers, RoomKind, RoomSide } from './schema.js';

export const [DEAD_END, STRAIGHT, BEND, TEE, CROSS] = ['S', 'NS', 'ES', 'ESW', 'NESW'] as const;

export const heal = (amount: number, who: EffectOf<'heal'>['who'] = 'self'): Effect => ({ kind: 'heal', amount, who });
export const damage = (amount: number): Effect => ({ kind: 'damage', amount });
export const boost = (stat: EffectOf<'boost'>['stat'], amount: number): Effect => ({ kind: 'boost', stat, amount });
export const jump = (distance: number, way: 'chosen' | 'away' = 'chosen'): Effect => ({ kind: 'jump', distance, way });
export const slide = (way: 'chosen' | 'away' = 'chosen', distance?: number): Effect =>
  distance === undefined ? { kind: 'slide', way } : { kind: 'short-slide', distance, way };
export const reroll = (whose: EffectOf<'reroll'>['whose']): Effect => ({ kind: 'reroll', whose });
export const build = (from: EffectOf<'build'>['from']): Effect => ({ kind: 'build', from });
export const shift = (reach: 'here' | 'near', way: 'chosen' | 'away' = 'chosen'): Effect => ({
  kind: 'shift',
  reach,
  way,
});
export const twist = (reach: 'here' | 'near'): Effect => ({ kind: 'twist', reach });
export const loot = (from: EffectOf<'loot'>['from']): Effect => ({ kind: 'loot', from });
export const burnDeck = (amount: number): Effect => ({ kind: 'burn-deck', amount });
export const burnGear = (slot: EffectOf<'burn-gear'>['slot']): Effect => ({ kind: 'burn-gear', slot });
export const strike = (amount: number): Effect => ({ kind: 'strike', amount });
export const halt: Effect = { kind: 'halt' };
export const burnCard: Effect = { kind: 'burn-card' };
export const burnRoom: Effect = { kind: 'burn-room' };
export const shuffleHand: Effect = { kind: 'shuffle-hand' };

export function listing(name: string, nickname: string) {
  return { id: name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'), nickname };
}

export const upgrade = (count: number, rooms: RoomKind, powers: Powers) => ({ rooms, count, powers });
export const upgradeWhen = (condition: Condition, powers: Powers) => ({ condition, powers });

export function gear(
  kind: Equipment['kind'],
  name: string,
  nickname: string,
  room: RoomSide,
  powers: Powers,
  better?: Equipment['upgrade'] | Equipment['upgradeWhen'],
): Card {
  const upgrades = better && ('condition' in better ? { upgradeWhen: better } : { upgrade: better });
  return { ...listing(name, nickname), item: { kind, name, powers, ...upgrades }, room };
}
