/** The API's schemas for players and holidays. */
import { type Static, Type } from 'typebox';
import { nullable, strictObject, stringEnum } from '../domain/engine/schema.js';
import { LIMITS, localTime, singleLine, Time, visibleName, writtenTime } from './common.js';

export const PlayerName = visibleName(LIMITS.playerName, 'Shown to other players.');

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

const QuietHours = strictObject(
  { from: localTime('When they start.'), until: localTime('When they end, which may be on the next day.') },
  { title: 'QuietHours', description: "Local times between which the player's notifications are delayed." },
);
export type QuietHours = Static<typeof QuietHours>;

const timingFields = {
  timeZone: nullable(
    singleLine(LIMITS.label, 'An IANA name, such as `Europe/Berlin`.'),
    'For times in mails, quiet hours, the digest and weekends. Null means UTC.',
  ),
  quietHours: nullable(QuietHours),
  digest: nullable(
    localTime('A local time.'),
    'When to send one daily message for all games, in place of a message for each turn.',
  ),
};

const timing = { timeZone: 'Europe/Berlin', quietHours: { from: '22:00', until: '07:30' }, digest: null };

export const ProfileChange = strictObject(
  {
    name: Type.Optional(PlayerName),
    timeZone: Type.Optional(timingFields.timeZone),
    quietHours: Type.Optional(timingFields.quietHours),
    digest: Type.Optional(timingFields.digest),
  },
  {
    title: 'ProfileChange',
    description: 'At least one field. Omitted fields keep their values, and null clears one.',
    examples: [{ name: 'Ada L.' }, timing],
  },
);
export type ProfileChange = Static<typeof ProfileChange>;

export const Credentials = strictObject(
  { id: Type.String(), name: Type.String(), token },
  { title: 'Credentials', examples: [{ ...example, token: 'tk_example' }] },
);
export type Credentials = Static<typeof Credentials>;

export const Profile = strictObject(
  { id: Type.String(), name: Type.String(), as: nullable(Type.String(), "A sub-player's key."), ...timingFields },
  { title: 'Profile', examples: [{ ...example, as: null, ...timing }] },
);
export type Profile = Static<typeof Profile>;

export const DeleteMeQuery = strictObject({
  withSubPlayers: Type.Optional(
    Type.Boolean({ description: 'Must be true to delete an account that has sub-players. They are all deleted too.' }),
  ),
});
export type DeleteMeQuery = Static<typeof DeleteMeQuery>;

const holiday = { from: '2027-01-24T08:00:00.000Z', until: '2027-01-31T18:00:00.000Z' };

export const AwayRequest = strictObject(
  {
    from: Type.Optional(writtenTime('A future time books the holiday. Default, or if it is past: now.')),
    until: writtenTime('When the holiday ends.'),
  },
  { title: 'AwayRequest', examples: [{ until: '2027-01-31T18:00:00Z' }, holiday] },
);
export type AwayRequest = Static<typeof AwayRequest>;

export const EndAwayQuery = strictObject({
  holiday: Type.Optional(
    stringEnum(['current', 'booked'], {
      description: 'Which one to remove. Default: the current holiday, or if there is none the booked one.',
    }),
  ),
});
export type EndAwayQuery = Static<typeof EndAwayQuery>;

export const Away = strictObject(
  {
    from: nullable(Time, 'The start of the current holiday. Null if the player is not away.'),
    until: nullable(Time, 'Its end. Null if the player is not away.'),
    booked: nullable(
      strictObject({ from: Time, until: Time }, { title: 'BookedHoliday' }),
      'The holiday that has not started yet, whether or not there is a current one.',
    ),
    daysLeft: Type.Number({
      description: `The days that will remain after these holidays, of the ${LIMITS.holidayDays} allowed in any year.`,
    }),
  },
  { title: 'Away', examples: [{ from: null, until: null, booked: holiday, daysLeft: 22.5 }] },
);
export type Away = Static<typeof Away>;
