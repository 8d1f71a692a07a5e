/** The shape of what one viewer sees of a game of Escape!. */
import { type Static, Type } from 'typebox';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../engine/schema.js';
import { FigureId, SquareName } from './actions.js';
import { GANG_COLOURS } from './options.js';
import { Face } from './pack/schema.js';

const Card = strictObject({ id: Type.String(), name: Type.String(), text: Type.String() }, { title: 'EscapeCard' });

const Boggart = strictObject(
  {
    id: FigureId,
    seat: SeatNumber,
    kind: Type.String(),
    status: stringEnum(['running', 'escaped', 'swallowed', 'killed', 'lost']),
    square: nullable(SquareName, 'null once it has left the sewer.'),
    health: Count,
    shields: Count,
    goods: Count,
    hasGone: Type.Boolean({ description: 'Whether it has had its round this turn.' }),
    stuck: Type.Boolean({ description: 'It cannot step for the rest of this round.' }),
    slowed: Type.Boolean({ description: 'It rolls one die fewer this turn.' }),
    slowedNext: Type.Boolean({ description: 'It rolls one die fewer next turn.' }),
  },
  { title: 'EscapeBoggart' },
);
export type BoggartView = Static<typeof Boggart>;

const Gang = strictObject(
  { seat: SeatNumber, colour: stringEnum([...GANG_COLOURS]), cards: Count, goodsOut: Count, boggartsOut: Count },
  { title: 'EscapeGang' },
);

const Round = strictObject(
  {
    boggart: FigureId,
    dice: Type.Array(Face, { description: 'Not yet spent.' }),
    midStride: Type.Boolean({ description: 'The second step of a critical is still to come.' }),
    freeSteps: Count,
    diagonals: Count,
    extraDamage: Count,
    reach: Count,
  },
  { title: 'EscapeRound' },
);

const Pending = strictObject(
  {
    kind: stringEnum(['damage', 'push', 'swallow', 'boost', 'swap', 'teleport', 'decoy', 'reroll']),
    boggart: FigureId,
    damage: nullable(Count),
    to: nullable(SquareName, 'Where a push is aimed, once chosen.'),
  },
  {
    title: 'EscapePending',
    description: 'The unresolved action that the game is asking about, and the boggart that it affects.',
  },
);

export const View = strictObject(
  {
    type: Type.Literal('escape'),
    turn: Count,
    turnLimit: Count,
    turnOrder: stringEnum(['alternate', 'gang'], { description: "The game's option. `gang` is a house rule." }),
    order: Type.Array(SeatNumber, { description: "The gangs' seats in playing order." }),
    tiles: Type.Array(Type.String(), { description: 'The laid faces, starter first.' }),
    tilesToLay: Count,
    rows: Type.Array(Type.String(), {
      description: 'The terrain from row A down, with column 1 at the right: `.` floor, `#` wall, `E` exit.',
    }),
    rubble: Type.Array(strictObject({ square: SquareName, card: nullable(Card, 'null until it is turned over.') })),
    goods: Type.Array(strictObject({ square: SquareName, count: Count })),
    goodsSupply: Count,
    boggarts: Type.Array(Boggart),
    gangs: Type.Array(Gang),
    ooze: strictObject({
      square: nullable(SquareName, 'null once dead.'),
      health: Count,
      seat: nullable(SeatNumber),
      swallowed: Type.Integer({ minimum: 0, description: 'The boggarts that it has swallowed: its score.' }),
    }),
    round: nullable(Round),
    oozeRound: nullable(strictObject({ dice: Type.Array(Face), stepsLeft: Count })),
    pending: nullable(Pending),
    hand: Type.Array(Card, { description: "The viewer's own action cards." }),
    actionDeck: Count,
    played: Type.Array(Type.String(), { description: 'Action cards played since the last shuffle.' }),
    tileDeck: Count,
  },
  { title: 'EscapeView' },
);
export type View = Static<typeof View>;
