/** Every action that Escape! can offer. */
import { type Static, Type } from 'typebox';
import { stringEnum, tagged } from '../engine/schema.js';
import { Face } from './pack/schema.js';

const SQUARE_PATTERN = '^[A-Z][0-9]+$';

export const SquareName = Type.String({
  title: 'EscapeSquare',
  pattern: SQUARE_PATTERN,
  description: "A row letter and a column number. Columns count leftward from the starter's back wall.",
  examples: ['C7'],
});

export const FigureId = Type.String({
  title: 'EscapeFigureId',
  description: "A gang's colour and a kind of boggart, or `ooze`.",
  examples: ['red-brute'],
});

// A titled schema has one description for all its uses, so a field that needs its own is built by one of these.
export const squareField = (description: string) => Type.String({ pattern: SQUARE_PATTERN, description });
export const figureField = (description: string) => Type.String({ description, examples: ['red-brute'] });

export const STEP_PAYMENTS = ['free', 'hit', 'critical', 'shields', 'second-step'] as const;

const StepPayment = stringEnum(STEP_PAYMENTS, {
  description: "What pays for the step: a card's free step, a die, a pair of shield dice, or the rest of a critical.",
});
export type StepPayment = Static<typeof StepPayment>;

export const actions = [
  tagged('escape.activate', "Starts a boggart's round and rolls its dice.", { boggart: FigureId }),
  tagged('escape.move', 'Steps one square, pushing any boggart there.', { die: StepPayment, to: SquareName }),
  tagged('escape.stop', 'Gives up the second step of a critical.', {}),
  tagged('escape.attack', 'Attacks the foe on a square.', {
    die: stringEnum(['hit', 'critical'], { description: 'The die that pays.' }),
    square: SquareName,
  }),
  tagged('escape.shield', 'Turns a shield die into a shield token.', {}),
  tagged('escape.shove', 'Pushes a neighbour without moving.', {
    pay: stringEnum(['die', 'token'], { description: 'What pays: a shield die or a shield token.' }),
    square: SquareName,
  }),
  tagged('escape.reroll', 'Rolls an unspent die again.', { die: Face }),
  tagged('escape.play', 'Plays an action card for a boggart.', {
    card: Type.String({ description: 'The id of a card in the hand.' }),
    boggart: FigureId,
  }),
  tagged('escape.end', 'Ends the round.', {}),
  tagged('escape.push', 'Chooses where a pushed boggart goes.', { to: SquareName }),
  tagged('escape.lay', 'Lays a sewer tile with this face up.', {
    tile: Type.String({ description: "The id of a face in the pack's `tiles`." }),
  }),
  tagged('escape.block', 'Spends a shield token to stop 1 damage.', {}),
  tagged('escape.pass', 'Declines to answer, to take a boost or to take the Ooze.', {}),
  tagged('escape.swap', 'Chooses the boggart that an amulet swaps with.', { boggart: FigureId }),
  tagged('escape.teleport', 'Chooses the square that an amulet teleports to.', { to: SquareName }),
  tagged('escape.decoy', 'Chooses where a Decoy sends the Ooze.', { to: SquareName }),
  tagged('escape.boost', 'Takes the step that a boost gives.', { to: SquareName }),
  tagged('escape.ooze-move', 'Moves the Ooze one square.', { to: SquareName }),
  tagged('escape.take-ooze', 'Takes over the Ooze.', {}),
] as const;

export type Action = Static<(typeof actions)[number]>;
