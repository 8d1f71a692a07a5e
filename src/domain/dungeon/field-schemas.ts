/** The kinds of field that views and events are made of. Each takes the description of one field. */
import { type Static, type TSchema, Type } from 'typebox';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../engine/schema.js';
import { CellName, QuarterTurns, SideName } from './actions.js';

/** A named schema has one description wherever it is used, so this makes an unnamed copy. */
function described<Schema extends TSchema>(schema: Schema, description: string) {
  const { title: _title, ...untitled } = schema as Schema & { title?: string };
  return Type.Unsafe<Static<Schema>>({ ...untitled, description });
}

export const seat = (description: string) => described(SeatNumber, description);
export const seats = (description: string) => Type.Array(SeatNumber, { description });
export const cell = (description: string) => described(CellName, description);
export const cells = (description: string) => Type.Array(CellName, { description });
export const side = (description: string) => described(SideName, description);
export const sides = (description: string) => Type.Array(SideName, { description });
export const count = (description: string) => described(Count, description);
export const counts = (description: string) => Type.Array(Count, { description });
export const integer = (description: string) => Type.Integer({ description });
export const flag = (description: string) => Type.Boolean({ description });
export const text = (description: string) => Type.String({ description });
export const texts = (description: string) => Type.Array(Type.String(), { description });
export const textOrNull = (description: string) => nullable(Type.String(), description);
export const quarterTurns = described(QuarterTurns, 'How the card lies: quarter turns clockwise from upright.');

export const Cause = strictObject(
  {
    kind: stringEnum(['talent', 'item', 'room', 'foe-ability', 'burn-pip', 'lost-fight', 'knock-out'], {
      description: 'What sort of thing it is. `item` and `room` are the two sides of a card.',
    }),
    id: text("The adventurer's id for `talent` and `knock-out`, the card's for `item` and `room`, or else the foe's."),
  },
  {
    title: 'DungeonCause',
    description:
      'The card, talent or foe that makes this happen. Absent for a plain action, and before revision 3 of the rules.',
  },
);
export type Cause = Static<typeof Cause>;
