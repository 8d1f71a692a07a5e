/** The API's schemas for sessions and sign-in links. */
import { type Static, Type } from 'typebox';
import { nullable, strictObject } from '../domain/engine/schema.js';
import { LIMITS, OPTIONAL_BODY, singleLine, Time, visibleName } from './common.js';

const code = 'Rk3Vx8Mq1Tz6Bn4Wc9Hd2J';
const session = { id: 'Gp5Lc8Yn2Xw7Kd1Vr4Sb9T', label: 'Firefox on Android' };

export const NewSignInLink = strictObject(
  { gameId: Type.Optional(singleLine(LIMITS.label, 'The game that the link opens. Default: the list of games.')) },
  { title: 'NewSignInLink', ...OPTIONAL_BODY, examples: [{}] },
);
export type NewSignInLink = Static<typeof NewSignInLink>;

export const SignInLink = strictObject(
  {
    url: Type.String({ description: 'A page of the web table. Fetching it does not use the code.' }),
    code: Type.String({ description: 'For `POST /v1/sessions`. It works once.' }),
    expiresAt: Time,
  },
  {
    title: 'SignInLink',
    examples: [{ url: `https://example.com/play/#/sign-in/${code}`, code, expiresAt: '2026-01-02T20:00:00.000Z' }],
  },
);
export type SignInLink = Static<typeof SignInLink>;

export const NewSession = strictObject(
  {
    code: singleLine(LIMITS.label, "A sign-in link's code."),
    label: Type.Optional(visibleName(LIMITS.playerName, 'A name for the device, shown in the list of sessions.')),
  },
  { title: 'NewSession', examples: [{ code, label: session.label }] },
);
export type NewSession = Static<typeof NewSession>;

export const OpenedSession = strictObject(
  {
    id: Type.String({ description: "The session's id." }),
    token: Type.String({ description: 'Shown once. Send it as `Authorization: Bearer`.' }),
    playerId: Type.String(),
    name: Type.String({ description: "The player's name." }),
  },
  {
    title: 'OpenedSession',
    examples: [{ id: session.id, token: 'tk_example', playerId: 'q3Zk8mW1xT5bN7cV2hJ9dL', name: 'Ada' }],
  },
);
export type OpenedSession = Static<typeof OpenedSession>;

const Session = strictObject(
  {
    id: Type.String(),
    label: nullable(Type.String(), 'The name that the device gave itself.'),
    first: Type.Boolean({ description: 'True for the session that the player was created with.' }),
    current: Type.Boolean({ description: "True if it is this request's session." }),
    createdAt: Time,
  },
  { title: 'Session' },
);

export const SessionList = strictObject(
  { sessions: Type.Array(Session) },
  {
    title: 'SessionList',
    examples: [{ sessions: [{ ...session, first: false, current: true, createdAt: '2026-01-02T19:00:00.000Z' }] }],
  },
);
export type SessionList = Static<typeof SessionList>;
