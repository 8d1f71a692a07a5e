/** The API's schemas for looking things up: the pieces on a table, and a ruleset's cards, terms and guide. */
import { type Static, Type } from 'typebox';
import { SeatNumber, strictObject } from '../domain/engine/schema.js';

const Stat = strictObject(
  {
    label: Type.String({ examples: ['Health'] }),
    value: Type.Integer(),
    max: Type.Optional(Type.Integer({ description: 'Its full value, if it can be used up.' })),
  },
  { title: 'Stat' },
);

const Piece = strictObject(
  {
    id: Type.String({ description: 'Unique in the list, and the same for as long as the piece is on the table.' }),
    kind: Type.String({ description: "The ruleset's word for what it is, such as `room` or `boggart`." }),
    name: Type.String(),
    text: Type.String({ description: 'What it is and does, with its present numbers, in sentences.' }),
    group: Type.String({ description: 'A heading to list it under.' }),
    spot: Type.Optional(Type.String({ description: 'Its place: the `data-spot` of a shape in `board.svg`.' })),
    seat: Type.Optional({ ...SeatNumber, description: 'The seat that it belongs to.' }),
    card: Type.Optional(Type.String({ description: "Its id in the pack's `cards`." })),
    area: Type.Optional(Type.Array(Type.String(), { description: 'The spots that it threatens or affects.' })),
    stats: Type.Optional(Type.Array(Stat, { description: 'Its numbers, for a panel.' })),
    pinned: Type.Optional(
      Type.Literal(true, { description: 'Set on the few pieces to keep in view, such as the party and its foes.' }),
    ),
  },
  { title: 'Piece' },
);

export const PieceList = strictObject({ pieces: Type.Array(Piece) }, { title: 'PieceList' });
export type PieceList = Static<typeof PieceList>;

export const Cards = Type.Array(
  strictObject(
    {
      id: Type.String(),
      name: Type.String(),
      text: Type.String(),
      kind: Type.String({ description: "The ruleset's word for what it is, such as `weapon` or `tile`." }),
    },
    { title: 'CardText' },
  ),
  { description: 'Every card of the pack, in a form that is the same for all rulesets.' },
);

export const Guide = Type.Array(
  strictObject({ title: Type.String(), paragraphs: Type.Array(Type.String()) }, { title: 'GuideSection' }),
  { description: "How to play, in full, with the pack's numbers." },
);

export const Glossary = Type.Array(
  strictObject(
    {
      term: Type.String(),
      text: Type.String(),
      forms: Type.Optional(
        Type.Array(Type.String(), { description: 'Other forms of the term that texts use, such as its plural.' }),
      ),
    },
    { title: 'GlossaryEntry' },
  ),
  { description: "The game's terms, as its cards, prompts and events use them." },
);

export const Tips = Type.Array(strictObject({ kind: Type.String(), text: Type.String() }, { title: 'Tip' }), {
  description: "A short tip for each `kind` of prompt, for a player's first game.",
});
