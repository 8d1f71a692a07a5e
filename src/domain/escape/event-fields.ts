/** The fields that several of Escape!'s events share. An optional field is missing from events of earlier revisions. */
import { Type } from 'typebox';
import { countField, stringEnum } from '../engine/schema.js';
import { figureField, STEP_PAYMENTS, squareField } from './actions.js';
import { Face } from './pack/schema.js';

const { Optional } = Type;

export const faces = (description: string) => Type.Array(Face, { description });
export const flag = (description: string) => Type.Boolean({ description });
export const cardId = (description: string) => Type.String({ description });

export const journey = {
  from: squareField('The square that it leaves.'),
  to: squareField('The square that it enters.'),
};

export const aim = {
  from: Optional(squareField('Where the boggart stands.')),
  to: Optional(squareField('The square that it aims at.')),
};

export const standsOn = Optional(squareField('Where it stands.'));
export const diceLeft = Optional(faces('The dice that the boggart has still to spend. Empty outside its own round.'));
export const shieldsLeft = Optional(countField('The shield tokens that the boggart has left.'));
export const byCard = Optional(cardId('The id of the action card or tile card that caused it, if one did.'));
export const oozeSeat = Optional(countField("The Ooze's player, if the Ooze did it and has one."));

export const stepsLeft = Optional(countField('The steps that the Ooze has left once this move is over.'));

export const stepDie = Optional(
  stringEnum([...STEP_PAYMENTS, 'boost'], {
    description:
      'What paid for the step: a hit, a critical, the `second-step` of a critical, two `shields`, ' +
      "a card's `free` step or a `boost`. Every event of one step repeats it.",
  }),
);

export const boggart = figureField('The boggart that acts.');
export const affected = figureField('The boggart that it happens to.');
export const figure = figureField('A boggart, or `ooze`.');
export const gang = countField("The gang's seat.");
