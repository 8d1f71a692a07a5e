/** The API's schemas for plans and goals. */
import { type Static, Type } from 'typebox';
import { nullable, strictObject } from '../domain/engine/schema.js';
import { LIMITS, wholeNumber } from './common.js';

const stepFields = {
  command: Type.String({ description: 'The typed form. Join several with `;` to make a plan.' }),
  label: Type.String({ description: 'The text for a button or a list.' }),
  spot: Type.Optional(
    Type.String({ description: 'Its place on the board: the `data-spot` of a shape in `board.svg`.' }),
  ),
  route: Type.Optional(
    Type.Array(Type.String(), {
      description: 'The spots that the figure would pass if nothing changed, starting with its own.',
    }),
  ),
};

const PlanStep = strictObject(stepFields, { title: 'PlanStep', description: 'A goal or an ordinary command.' });

const Goal = strictObject(
  {
    ...stepFields,
    group: Type.String({ description: 'A heading to list it under.' }),
    boardOnly: Type.Optional(
      Type.Boolean({ description: 'True for goals that are too many for a menu. Offer them by their `spot`.' }),
    ),
    playable: Type.Optional(
      Type.Boolean({ description: 'True if it can be sent as a move now. Any other goal can only be planned.' }),
    ),
  },
  { title: 'Goal', description: 'What to achieve, whatever the dice show. It can be a step of a plan, or a move.' },
);

export const PlanStop = strictObject(
  {
    command: Type.String({ description: 'The step at which it stopped.' }),
    detail: Type.String({ description: 'Why, as a sentence that can be shown to the player.' }),
  },
  { title: 'PlanStop', description: "Why a plan stopped. Notifications carry it only to its owner's player hooks." },
);
export type PlanStop = Static<typeof PlanStop>;

const PlanAlert = strictObject(
  { id: Type.String({ description: 'Its name in `stopOn`.' }), label: Type.String() },
  { title: 'PlanAlert', description: 'Something that can happen in the game and stop a plan.' },
);

const runBrute = { command: 'run brute to exit', label: 'Run the Brute for the exit', spot: 'B2' };

export const Plan = strictObject(
  {
    steps: Type.Array(PlanStep, { description: 'What remains to be played, in order.' }),
    goals: Type.Array(Goal, { description: 'The goals that the seat can set now.' }),
    suggested: nullable(Type.String(), 'A `command` for a short plan. Null if nothing can be planned.'),
    suggestedSteps: Type.Array(PlanStep, { description: 'The steps of `suggested`.' }),
    stopped: nullable(PlanStop, 'Why the last plan stopped. It is cleared by the next plan or the next move.'),
    stopOn: Type.Array(Type.String(), { description: 'The alerts that stop this plan.' }),
    alerts: Type.Array(PlanAlert, { description: "All of the game's alerts." }),
  },
  {
    title: 'Plan',
    description: 'Secret: only the holder of the seat gets it.',
    examples: [
      {
        steps: [runBrute],
        goals: [{ ...runBrute, group: 'Brute' }],
        suggested: runBrute.command,
        suggestedSteps: [runBrute],
        stopped: null,
        stopOn: ['wounded'],
        alerts: [{ id: 'wounded', label: 'One of my boggarts is wounded' }],
      },
    ],
  },
);
export type Plan = Static<typeof Plan>;

export const NewPlan = strictObject(
  {
    command: Type.String({
      maxLength: LIMITS.commandText,
      description: `Up to ${LIMITS.chain} goals and commands, separated by \`;\` or new lines, or listed as in a chain.`,
    }),
    stopOn: Type.Optional(
      Type.Array(Type.String({ maxLength: LIMITS.label }), {
        maxItems: LIMITS.chain,
        description: "The ids of the `alerts` that stop the plan. Default: all of the game's.",
      }),
    ),
    version: Type.Optional(
      wholeNumber('The version that the client saw, so that a double click does not plan a second turn.'),
    ),
  },
  { title: 'NewPlan', examples: [{ command: runBrute.command }] },
);
export type NewPlan = Static<typeof NewPlan>;
