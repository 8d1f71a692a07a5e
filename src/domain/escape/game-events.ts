/** The data of the events that set up and end a game of Escape!. */
import { Type } from 'typebox';
import { countField, nullable, SeatNumber, strictObject, stringEnum, tagged } from '../engine/schema.js';
import { FigureId, SquareName, squareField } from './actions.js';
import { byCard, faces, gang } from './event-fields.js';
import { tableFields } from './view-schema.js';

const { Optional } = Type;

export const setUpEvents = [
  tagged('escape.tile-laid', 'A sewer tile is laid.', {
    tile: Type.String({ description: "The id of a face in the pack's `tiles`." }),
    seat: nullable(SeatNumber, 'The seat that chose it, or null during set-up.'),
    rows: Optional(
      Type.Array(Type.String(), {
        description: "The face from row A down, in the marks of a pack's tile. Its lowest column is at the right.",
      }),
    ),
    offset: Optional(countField('The columns laid before it. The last mark of each row is in column `offset` + 1.')),
    goods: Optional(
      Type.Array(SquareName, { description: 'The `$` squares that got a token. The supply can run out first.' }),
    ),
  }),
  tagged('escape.figures-placed', 'The boggarts and the Ooze take their starting squares.', {
    boggarts: Type.Array(
      strictObject({
        id: FigureId,
        seat: gang,
        kind: Type.String({ description: "Its id in the pack's `boggarts`." }),
        square: squareField('Where it starts.'),
        health: countField('Its full health.'),
        goods: countField('The goods tokens that it starts with.'),
      }),
      { description: "Every gang's boggarts, in seat order." },
    ),
    ooze: strictObject(
      {
        square: squareField('Where it starts.'),
        health: countField('Its full health.'),
        seat: nullable(SeatNumber, 'Its player, or null if it is mindless.'),
      },
      { description: 'The Ooze.' },
    ),
    table: Optional(
      strictObject(tableFields, {
        description: 'These fields of the view at this moment: only the starter is laid, and no card is dealt.',
      }),
    ),
  }),
  tagged('escape.cards-drawn', 'A gang draws action cards.', {
    seat: gang,
    count: countField('How many it drew. 0 if none was left.'),
    cards: nullable(Type.Array(Type.String()), 'Their ids. Null for all but the seat that drew them.'),
    byCard,
  }),
  tagged('escape.reshuffled', 'The cards played before this round become a new deck.', {
    count: countField('The size of the new deck.'),
  }),
  tagged('escape.initiative-rolled', 'A gang rolls for initiative.', {
    seat: gang,
    dice: faces('The roll. A hit counts 1, and a critical 2.'),
  }),
  tagged('escape.initiative-won', 'The playing order is settled.', {
    seat: countField('The seat that leads every turn.'),
    order: Optional(Type.Array(SeatNumber, { description: "The gangs' seats in playing order." })),
  }),
] as const;

export const finished = tagged('escape.finished', 'The game ends.', {
  ending: stringEnum(['gang', 'ooze', 'nobody'], { description: 'Who has won.' }),
  winners: Type.Array(SeatNumber, { description: 'The winning seats. Empty if nobody or a mindless Ooze has won.' }),
  scores: Type.Array(
    strictObject({
      seat: gang,
      goods: countField('The goods tokens that it carried out.'),
      boggarts: countField('Its boggarts that escaped, which break a tie.'),
    }),
    { description: 'What each gang brought out.' },
  ),
  ooze: Optional(
    strictObject(
      {
        seat: nullable(SeatNumber, 'Its player, or null if it was mindless.'),
        swallowed: countField('The boggarts that it swallowed.'),
      },
      { description: "The Ooze's score. It does not decide who wins." },
    ),
  ),
});
