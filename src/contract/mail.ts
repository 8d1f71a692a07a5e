/** The API's schemas for email, and for what the server has been set up to do. */
import { type Static, Type } from 'typebox';
import { strictObject } from '../domain/engine/schema.js';
import { LIMITS, singleLine } from './common.js';

const address = 'ada@example.com';

export const ServerInfo = strictObject(
  {
    email: Type.Boolean({
      description: 'Whether it sends email. If not, do not offer `email` hooks or sign-in mails.',
    }),
    pushKey: Type.String({ description: 'The `applicationServerKey` for a push subscription, in base64url.' }),
  },
  { title: 'ServerInfo', examples: [{ email: true, pushKey: 'BExampleKey' }] },
);
export type ServerInfo = Static<typeof ServerInfo>;

export const MailCode = singleLine(LIMITS.label, 'The last part of the link in the mail.');

export const NewConfirmation = strictObject(
  { code: MailCode },
  { title: 'NewConfirmation', examples: [{ code: '5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f7a9c1e3b5d7f9a1c' }] },
);

export const Subscription = strictObject(
  { address: Type.String(), name: Type.String({ description: 'The player whose mails go to it.' }) },
  { title: 'Subscription', examples: [{ address, name: 'Ada' }] },
);
export type Subscription = Static<typeof Subscription>;

export const NewSignInMail = strictObject(
  { address: singleLine(LIMITS.label, 'An email address.') },
  { title: 'NewSignInMail', examples: [{ address }] },
);

export const Accepted = strictObject(
  { detail: Type.String({ description: 'A message that can be shown to a person.' }) },
  { title: 'Accepted', examples: [{ detail: 'The request has been dealt with.' }] },
);
export type Accepted = Static<typeof Accepted>;
