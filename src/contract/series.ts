/** The API's schemas for a series: a group's games and standings. */
import { type Static, Type } from 'typebox';
import { strictObject } from '../domain/engine/schema.js';
import { GameSummary } from './games.js';
import { GameName } from './requests.js';

export const SeriesId = strictObject({ id: Type.String({ description: "The series' id." }) });

export const NewSeries = strictObject(
  { name: { ...GameName, description: 'Shown above the standings.' } },
  { title: 'NewSeries', examples: [{ name: 'Friday league' }] },
);
export type NewSeries = Static<typeof NewSeries>;

const Standing = strictObject(
  {
    playerId: Type.String(),
    name: Type.String({ description: 'Numbered if another in the list looks the same.' }),
    played: Type.Integer({
      description: 'The games that have ended. One that the player left, or was replaced in, counts as a loss.',
    }),
    won: Type.Integer({ description: 'A shared or co-operative win counts for each winner.' }),
    points: Type.Integer({ description: '2 for a win, and 1 for each seat that was placed lower.' }),
  },
  { title: 'Standing' },
);
export type Standing = Static<typeof Standing>;

export const Series = strictObject(
  {
    id: Type.String({ description: 'Anyone who knows it can read the standings and add games.' }),
    name: Type.String(),
    games: Type.Array(GameSummary, {
      description: 'Oldest first. Practice games, and private games that the caller may not watch, are left out.',
    }),
    standings: Type.Array(Standing, { description: 'By points, then wins, then fewest games. Bots are left out.' }),
  },
  { title: 'Series' },
);
export type Series = Static<typeof Series>;
