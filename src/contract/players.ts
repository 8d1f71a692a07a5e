/** The API's schemas for players and holidays. */
import { type Static, Type } from 'typebox';
import { nullable, strictObject } from '../domain/engine/schema.js';
import { LIMITS, singleLine, Time } from './common.js';

export const PlayerName = singleLine(LIMITS.playerName, 'Shown to other players.');

const example = { id: 'q3Zk8mW1xT5bN7cV2hJ9dL', name: 'Ada' };
const token = Type.String({ description: 'Shown once. Send it as `Authorization: Bearer`.' });

export const NewPlayer = strictObject(
  {
    name: PlayerName,
    registrationKey: Type.Optional(
      singleLine(
        LIMITS.label,
        'Required if the server has a registration key. It may be sent as the bearer token instead.',
      ),
    ),
  },
  { title: 'NewPlayer', examples: [{ name: example.name }] },
);
export type NewPlayer = Static<typeof NewPlayer>;

export const ProfileChange = strictObject(
  { name: PlayerName },
  { title: 'ProfileChange', examples: [{ name: 'Ada L.' }] },
);

export const Credentials = strictObject(
  { id: Type.String(), name: Type.String(), token },
  { title: 'Credentials', examples: [{ ...example, token: 'tk_example' }] },
);
export type Credentials = Static<typeof Credentials>;

export const Profile = strictObject(
  { id: Type.String(), name: Type.String(), as: nullable(Type.String(), "A sub-player's key.") },
  { title: 'Profile', examples: [{ ...example, as: null }] },
);
export type Profile = Static<typeof Profile>;

export const AwayRequest = strictObject(
  { until: Time },
  { title: 'AwayRequest', examples: [{ until: '2027-01-31T18:00:00Z' }] },
);

export const Away = strictObject(
  {
    until: nullable(Time, 'Null if the player is not away.'),
    daysLeft: Type.Number({
      description: `The days that will remain after this holiday, of the ${LIMITS.holidayDays} allowed in any year.`,
    }),
  },
  { title: 'Away', examples: [{ until: '2027-01-31T18:00:00.000Z', daysLeft: 22.5 }] },
);
export type Away = Static<typeof Away>;
