/** The data of the Ooze's events. */
import { Type } from 'typebox';
import { countField, tagged } from '../engine/schema.js';
import { figureField, SquareName, squareField } from './actions.js';
import { affected, byCard, flag, gang, journey, oozeSeat, stepsLeft } from './event-fields.js';
import { Face } from './pack/schema.js';

export const oozeEvents = [
  tagged('escape.prey-rolled', 'A die settles a tie between prey. The highest is chased.', {
    boggart: figureField('The boggart that the die is rolled for.'),
    die: Face,
  }),
  tagged('escape.prey-chosen', 'The mindless Ooze picks its prey.', { boggart: figureField('The prey.') }),
  tagged('escape.ooze-moved', 'The Ooze moves.', {
    from: journey.from,
    path: Type.Array(SquareName, { description: 'The squares that it enters, in order. It stops on the last.' }),
    stepsLeft,
    oozeSeat,
  }),
  tagged('escape.ooze-ate', 'The Ooze eats what lies on a square.', {
    square: squareField('The square, which is now bare.'),
    goods: countField('The goods tokens that it ate.'),
    rubble: flag('Whether it ate rubble, with any tile card on it.'),
    oozeSeat,
  }),
  tagged('escape.ooze-lunged', 'The Ooze is about to swallow a boggart. It has not moved yet.', {
    boggart: affected,
    square: squareField('Where the boggart stands.'),
    stepsLeft,
    oozeSeat,
  }),
  tagged('escape.ooze-decoyed', 'A Decoy turns the Ooze aside, and ends its round there.', {
    to: squareField('The square that it now makes for. It has not moved yet.'),
    byCard,
  }),
  tagged('escape.ooze-offered', 'A seat with no boggarts takes or declines the Ooze.', {
    seat: gang,
    taken: flag('Whether the seat now steers the Ooze.'),
  }),
] as const;
