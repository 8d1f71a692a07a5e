/** The shape of what one viewer sees of a game of Escape!. */
import { type Static, Type } from 'typebox';
import { Count, countField, nullable, SeatNumber, strictObject, stringEnum } from '../engine/schema.js';
import { FigureId, figureField, SquareName, squareField } from './actions.js';
import { GANG_COLOURS } from './options.js';
import { Face } from './pack/schema.js';

const Card = strictObject(
  {
    id: Type.String({ description: "Its id in the pack's `cards`. Copies share it." }),
    name: Type.String({ description: 'The name printed on it.' }),
    text: Type.String({ description: 'What it does, in sentences.' }),
  },
  { title: 'EscapeCard', description: 'An action card or a tile card.' },
);

const Boggart = strictObject(
  {
    id: FigureId,
    seat: countField("Its gang's seat."),
    kind: Type.String({ description: "Its id in the pack's `boggarts`." }),
    status: stringEnum(['running', 'escaped', 'swallowed', 'killed', 'lost'], {
      description: '`running` while it is in the sewer. `lost` if it was still there at the turn limit.',
    }),
    square: nullable(SquareName, 'null once it has left the sewer.'),
    health: countField('The health that it has left.'),
    shields: countField('Its shield tokens.'),
    goods: countField('The goods tokens that it carries, or escaped with.'),
    hasGone: Type.Boolean({ description: 'Whether it has had its round this turn.' }),
    stuck: Type.Boolean({ description: 'It cannot step for the rest of this round.' }),
    slowed: Type.Boolean({ description: 'It rolls one die fewer this turn.' }),
    slowedNext: Type.Boolean({ description: 'It rolls one die fewer next turn.' }),
  },
  { title: 'EscapeBoggart' },
);
export type BoggartView = Static<typeof Boggart>;

const Gang = strictObject(
  {
    seat: countField('The seat that plays it.'),
    colour: stringEnum([...GANG_COLOURS], { description: "Its colour, which begins its boggarts' ids." }),
    cards: countField('The action cards in its hand.'),
    goodsOut: countField('The goods tokens that it has carried out: its score.'),
    boggartsOut: countField('Its boggarts that have escaped.'),
  },
  { title: 'EscapeGang' },
);

const Round = strictObject(
  {
    boggart: figureField('The boggart whose round it is.'),
    dice: Type.Array(Face, { description: 'Not yet spent.' }),
    midStride: Type.Boolean({ description: 'The second step of a critical is still to come.' }),
    freeSteps: countField('Steps from cards, which cost no die.'),
    diagonals: countField('How many of its steps may still be diagonal.'),
    extraDamage: countField('Added to its next attack.'),
    reach: countField('How many squares away it can attack.'),
  },
  { title: 'EscapeRound' },
);

const Pending = strictObject(
  {
    kind: stringEnum(['damage', 'push', 'swallow', 'boost', 'swap', 'teleport', 'decoy', 'reroll'], {
      description: 'A threat to answer, or the choice that a push or a card needs.',
    }),
    boggart: figureField('The boggart that is threatened, or that the card is for.'),
    damage: nullable(Count, 'The damage that has not been stopped yet. Null for other kinds.'),
    to: nullable(SquareName, 'Where a push is aimed, once chosen.'),
  },
  {
    title: 'EscapePending',
    description: 'The unresolved action that the game is asking about, and the boggart that it affects.',
  },
);

/** The settings and piles, which `escape.figures-placed` also reports. */
export const tableFields = {
  turnLimit: countField('The last turn to be played.'),
  turnOrder: stringEnum(['alternate', 'gang'], { description: "The game's option. `gang` is a house rule." }),
  tilesToLay: countField('The tiles still to be laid, counting the exit.'),
  goodsSupply: countField('The spare goods tokens.'),
  actionDeck: countField('The cards left in the action deck.'),
  tileDeck: countField('The tile cards that have not been turned over.'),
};

export const View = strictObject(
  {
    type: Type.Literal('escape', { description: 'The ruleset.' }),
    turn: countField('The turn in progress, from 1. Every figure has one round in it.'),
    ...tableFields,
    order: Type.Array(SeatNumber, { description: "The gangs' seats in playing order." }),
    tiles: Type.Array(Type.String(), { description: 'The laid faces, starter first.' }),
    rows: Type.Array(Type.String(), {
      description: 'The terrain from row A down, with column 1 at the right: `.` floor, `#` wall, `E` exit.',
    }),
    rubble: Type.Array(
      strictObject({ square: squareField('Where it lies.'), card: nullable(Card, 'null until it is turned over.') }),
      { description: 'The rubble that the Ooze has not eaten.' },
    ),
    goods: Type.Array(strictObject({ square: squareField('Where they lie.'), count: countField('How many tokens.') }), {
      description: 'The goods on the floor.',
    }),
    boggarts: Type.Array(Boggart, { description: 'Every boggart, including those that have left the sewer.' }),
    gangs: Type.Array(Gang, { description: 'By seat. A seat that began as the Ooze has none.' }),
    ooze: strictObject(
      {
        square: nullable(SquareName, 'null once dead.'),
        health: countField('The health that it has left.'),
        seat: nullable(SeatNumber, 'Its player, or null if it is mindless.'),
        swallowed: countField('The boggarts that it has swallowed: its score.'),
      },
      { description: 'The Ooze.' },
    ),
    round: nullable(Round, "The boggart's round that is in progress, if any."),
    oozeRound: nullable(
      strictObject({
        dice: Type.Array(Face, { description: 'Its whole roll. Steps do not remove dice from it.' }),
        stepsLeft: countField('The steps that it may still take.'),
      }),
      "The Ooze's round, while it is in progress.",
    ),
    pending: nullable(Pending, 'Null unless the game is asking about a threat, a push or the effect of a card.'),
    hand: Type.Array(Card, { description: "The viewer's own action cards." }),
    played: Type.Array(Type.String(), { description: 'Action cards played since the last shuffle.' }),
    tileCardsEaten: Type.Array(Type.String(), {
      description: 'The ids of face-up tile cards that the Ooze has eaten.',
    }),
  },
  { title: 'EscapeView' },
);
export type View = Static<typeof View>;
