/** The options of a game of Escape!, and who plays the Ooze (E1). */
import { type Static, Type } from 'typebox';
import { strictObject, stringEnum } from '../engine/schema.js';

export const defaults = { oozePlayer: false, middleTiles: 3, turnLimit: 50, turnOrder: 'alternate' } as const;

export const Options = strictObject(
  {
    oozePlayer: Type.Boolean({
      default: defaults.oozePlayer,
      description: 'The last seat plays the Ooze. With four seats it always does.',
    }),
    middleTiles: Type.Integer({
      minimum: 3,
      maximum: 7,
      default: defaults.middleTiles,
      description: 'Tiles between the starter and the exit.',
    }),
    turnLimit: Type.Integer({
      minimum: 1,
      maximum: 200,
      default: defaults.turnLimit,
      description: 'After this many turns, whoever is still in the sewer is lost.',
    }),
    turnOrder: stringEnum(['alternate', 'gang'], {
      default: defaults.turnOrder,
      description:
        'With "alternate", gangs move one boggart each in turn, as printed. "gang" is a house rule: ' +
        "a gang's boggarts all go in a row, so a game by post has fewer waits.",
    }),
  },
  { title: 'EscapeOptions' },
);
export type Options = Static<typeof Options>;

export const GANG_COLOURS = ['red', 'green', 'blue'] as const;

export function gangCount(options: Options, seats: number): number {
  return options.oozePlayer || seats > GANG_COLOURS.length ? seats - 1 : seats;
}

export function checkOptions(options: Options, seats: number) {
  if (gangCount(options, seats) > 0) return undefined;
  return { option: 'oozePlayer', detail: 'needs at least two seats, so that one is left to play a gang' };
}
