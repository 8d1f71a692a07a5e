/** The data of every event in Escape!. Who sees each, and its sentence, are in `narration.ts`. */
import { type Static, Type } from 'typebox';
import { Count, nullable, SeatNumber, strictObject, stringEnum, tagged } from '../engine/schema.js';
import { FigureId, SquareName, STEP_PAYMENTS } from './actions.js';
import { Face } from './pack/schema.js';

const seat = SeatNumber;
const boggart = FigureId;
const figure = FigureId;
const square = SquareName;
const dice = Type.Array(Face);
const card = Type.String();
const journey = { from: square, to: square };

// The optional fields came with revision 2, so events that were stored earlier lack them.
const { Optional } = Type;
const count = (description: string) => Type.Integer({ minimum: 0, description });
const squareOf = (description: string) => Type.String({ pattern: '^[A-Z][0-9]+$', description });
const aim = {
  from: Optional(squareOf('Where the boggart stands.')),
  to: Optional(squareOf('The square that it aims at.')),
};
const diceLeft = Optional(
  Type.Array(Face, { description: 'The dice that the boggart has still to spend. Empty outside its own round.' }),
);
const stepDie = Optional(
  stringEnum([...STEP_PAYMENTS, 'boost'], {
    description:
      'What paid for the step: a hit, a critical, the `second-step` of a critical, two `shields`, ' +
      "a card's `free` step or a `boost`. Every event of one step repeats it.",
  }),
);
const shieldsLeft = Optional(count('The shield tokens that the boggart has left.'));

export const events = [
  tagged('escape.tile-laid', 'A sewer tile is laid.', {
    tile: Type.String(),
    seat: nullable(seat, 'The seat that chose it, or null during set-up.'),
    rows: Optional(
      Type.Array(Type.String(), {
        description: "The face from row A down, in the marks of a pack's tile. Its lowest column is at the right.",
      }),
    ),
    offset: Optional(count('The columns laid before it. The last mark of each row is in column `offset` + 1.')),
    goods: Optional(
      Type.Array(square, { description: 'The `$` squares that got a token. The supply can run out first.' }),
    ),
  }),
  tagged('escape.figures-placed', 'The boggarts and the Ooze take their starting squares.', {
    boggarts: Type.Array(strictObject({ id: boggart, seat, kind: Type.String(), square, health: Count, goods: Count })),
    ooze: strictObject({ square, health: Count, seat: nullable(seat, 'Its player, or null if it is mindless.') }),
  }),
  tagged('escape.cards-drawn', 'A gang draws action cards.', {
    seat,
    count: Count,
    cards: nullable(Type.Array(card), 'Only the seat that drew them sees them.'),
  }),
  tagged('escape.reshuffled', 'The played cards become a new deck.', { count: Count }),
  tagged('escape.initiative-rolled', 'A gang rolls for initiative.', { seat, dice }),
  tagged('escape.initiative-won', 'The playing order is settled.', {
    seat,
    order: Optional(Type.Array(seat, { description: "The gangs' seats in playing order." })),
  }),
  tagged('escape.turn-began', 'A new turn begins.', { turn: Count }),
  tagged('escape.rolled', "A figure's round begins.", { figure, dice, slowed: Type.Boolean() }),
  tagged('escape.die-changed', 'A die is rerolled, or changed by a card.', {
    figure,
    from: Face,
    to: Face,
    rolled: Type.Boolean(),
  }),
  tagged('escape.round-ended', 'A player ends a round.', { figure }),
  tagged('escape.moved', 'A boggart steps.', { boggart, ...journey, die: stepDie, diceLeft }),
  tagged('escape.stayed', 'A boggart gives up a step.', { boggart, square }),
  tagged('escape.edge-reached', 'A boggart steps off the far edge.', { boggart, ...aim, die: stepDie, diceLeft }),
  tagged('escape.shield-taken', 'A boggart gains a shield token.', { boggart, shields: Count, diceLeft }),
  tagged('escape.push-began', 'A boggart starts to push another.', {
    boggart,
    target: boggart,
    enters: Type.Boolean(),
    ...aim,
    die: stepDie,
    pay: Optional(
      stringEnum(['die', 'token'], { description: 'In place of `die`, for a shove: a shield die or a shield token.' }),
    ),
    diceLeft,
    shields: shieldsLeft,
  }),
  tagged('escape.push-aimed', 'A push waits for an answer.', { boggart, target: boggart, to: square }),
  tagged('escape.pushed', 'A push is completed. `square` is where the pusher stood.', {
    boggart,
    square,
    target: boggart,
    ...journey,
    enters: Type.Boolean({ description: 'Whether the pusher takes the emptied square.' }),
    ontoRubble: Type.Boolean(),
  }),
  tagged('escape.wasted', 'A push or an attack has no effect.', { boggart, what: stringEnum(['push', 'attack']) }),
  tagged('escape.attacked', 'An attack is declared.', {
    boggart,
    target: figure,
    damage: Count,
    ...aim,
    die: Optional(
      stringEnum(['hit', 'critical'], {
        description: 'The die that paid. It is repeated if an amulet gives the attack a new target.',
      }),
    ),
    diceLeft,
  }),
  tagged('escape.blocked', 'A shield token stops 1 damage.', { boggart, shields: shieldsLeft }),
  tagged('escape.wounded', 'A figure takes damage. `damage` is 0 if all of it was stopped.', {
    figure,
    damage: Count,
    health: Count,
    attacker: Optional(nullable(boggart, 'null if the damage came from a card, such as a trap.')),
  }),
  tagged('escape.bogged-down', 'A boggart can take no more steps this round, and has a die fewer next turn.', {
    boggart,
  }),
  tagged('escape.died', 'A figure leaves the game.', {
    figure,
    cause: stringEnum(['wounds', 'fall', 'swallowed', 'time']),
    square,
    goods: Count,
  }),
  tagged('escape.goods-taken', 'A boggart gains goods. `count` is 0 if it is full or the tokens have run out.', {
    boggart,
    count: Count,
    goods: Count,
    source: Optional(
      stringEnum(['floor', 'supply'], { description: "The boggart's own square, or the spare tokens." }),
    ),
  }),
  tagged('escape.rubble-searched', 'A tile card is resolved.', { boggart, square, card, fresh: Type.Boolean() }),
  tagged('escape.card-played', 'An action card is played.', { seat, card, boggart }),
  tagged('escape.swapped', 'Two boggarts trade squares.', { boggart, target: boggart, ...journey }),
  tagged('escape.teleported', 'A boggart teleports.', { boggart, ...journey }),
  tagged('escape.escaped', 'A boggart reaches the Warrens.', { boggart, goods: Count }),
  tagged('escape.prey-rolled', 'A die settles a tie between prey.', { boggart, die: Face }),
  tagged('escape.prey-chosen', 'The mindless Ooze picks its prey.', { boggart }),
  tagged('escape.ooze-moved', 'The Ooze moves.', { from: square, path: Type.Array(square) }),
  tagged('escape.ooze-ate', 'The Ooze eats what lies on a square.', { square, goods: Count, rubble: Type.Boolean() }),
  tagged('escape.ooze-lunged', 'The Ooze is about to swallow a boggart.', { boggart, square }),
  tagged('escape.ooze-decoyed', 'A Decoy turns the Ooze aside.', { to: square }),
  tagged('escape.ooze-offered', 'A seat with no boggarts takes or declines the Ooze.', { seat, taken: Type.Boolean() }),
  tagged('escape.finished', 'The game ends.', {
    ending: stringEnum(['gang', 'ooze', 'nobody']),
    winners: Type.Array(seat),
    scores: Type.Array(strictObject({ seat, goods: Count, boggarts: Count }), {
      description: 'What each gang brought out.',
    }),
    ooze: Optional(
      strictObject(
        {
          seat: nullable(seat, 'Its player, or null if it was mindless.'),
          swallowed: count('The boggarts that it swallowed.'),
        },
        { description: "The Ooze's score. It does not decide who wins." },
      ),
    ),
  }),
] as const;

export type Event = Static<(typeof events)[number]>;
export type EventOf<Tag extends Event['type']> = Extract<Event, { type: Tag }>;
