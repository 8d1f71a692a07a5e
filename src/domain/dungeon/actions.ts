/** Every action that Shuffle Dungeons can offer. The view's `pending` says what a `pick` action is for. */
import { type Static, Type } from 'typebox';
import { Count, nullable, SeatNumber, stringEnum, tagged } from '../engine/schema.js';
import { SIDES } from './grid.js';

export const CellName = Type.String({
  title: 'DungeonCell',
  pattern: '^(C|([NS][0-9]+)?([EW][0-9]+)?)$',
  description: "Steps north or south, then east or west, from the boss. The boss's own cell is `C`.",
  examples: ['S2E1'],
});
export const SideName = stringEnum([...SIDES], { title: 'DungeonSide' });
export const QuarterTurns = Type.Integer({ minimum: 0, maximum: 3, description: 'Clockwise from upright.' });

const card = Type.String();
const cell = CellName;
const seat = SeatNumber;

export const actions = [
  tagged('dungeon.choose', 'Chooses an adventurer.', { adventurer: Type.String() }),
  tagged('dungeon.turn', 'Chooses the orientation of a room or monster that is being placed or twisted.', {
    cell,
    quarterTurns: QuarterTurns,
  }),
  tagged('dungeon.move', 'Steps into a connected room.', { to: cell }),
  tagged('dungeon.draw', 'Draws a card for each open door of the room.', {}),
  tagged('dungeon.build', 'Builds a card from the hand.', { card, side: nullable(SideName, 'null for a monster.') }),
  tagged('dungeon.equip', 'Equips a card from the hand.', { card }),
  tagged('dungeon.snack', 'Plays a snack on an adventurer.', { card, on: seat }),
  tagged('dungeon.use', 'Uses the ability of an adventurer, equipment or room.', { source: Type.String() }),
  tagged('dungeon.give', 'Starts to give a card.', { to: seat }),
  tagged('dungeon.ask', 'Starts to ask for a card.', { from: seat }),
  tagged('dungeon.attack', 'Attacks a monster or the boss, which ends the turn.', { target: Type.String() }),
  tagged('dungeon.end', 'Ends the turn.', {}),
  tagged('dungeon.agree', 'Assists in a fight, or hands over a card that was asked for.', {}),
  tagged(
    'dungeon.pass',
    'Declines to assist, to change a roll, to play a snack, to use a shrine or to hand over a card.',
    {},
  ),
  tagged('dungeon.absorb', 'Assigns one point of damage to armor or health.', { on: stringEnum(['armor', 'health']) }),
  tagged('dungeon.heal', 'Divides healing between health and armor.', { health: Count, armor: Count }),
  tagged('dungeon.pick-card', 'Picks a card.', { card }),
  tagged('dungeon.pick-cell', 'Picks a cell.', { cell }),
  tagged('dungeon.pick-side', 'Picks a door, or a direction from a cell.', { cell, side: SideName }),
  tagged('dungeon.pick-seat', 'Picks an adventurer.', { seat }),
] as const;

export type Action = Static<(typeof actions)[number]>;
