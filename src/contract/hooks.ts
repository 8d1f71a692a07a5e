/** Hooks, their delivery logs, and the payload of a `standard` hook. */
import { type Static, Type } from 'typebox';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../domain/engine/schema.js';
import { LIMITS, singleLine, Time } from './common.js';
import { Events } from './events.js';
import { Result, Status } from './games.js';
import { PlanStop } from './plans.js';
import { paging } from './requests.js';

export const HOOK_TYPES = ['turn.waiting', 'turn.reminder', 'game.updated', 'game.finished'] as const;

/** The default for the formats that reach one person. */
export const PERSONAL_HOOK_TYPES = HOOK_TYPES.filter((type) => type !== 'game.updated');

const HookType = stringEnum([...HOOK_TYPES], { title: 'HookType' });
const HookFormat = stringEnum(['standard', 'discord', 'slack', 'email', 'push', 'ntfy'], {
  title: 'HookFormat',
  description:
    '`standard`: signed Standard Webhooks JSON. `discord`, `slack`: a message for an incoming webhook. ' +
    '`email`: a mail that can be answered with a move. `push`: Web Push. `ntfy`: a message to an ntfy topic. ' +
    '`email` and `push` are for player hooks only.',
});
export type HookFormat = Static<typeof HookFormat>;

const PushKeys = strictObject(
  {
    p256dh: singleLine(LIMITS.label, "The browser's public key, in base64url."),
    auth: singleLine(LIMITS.label, "The browser's authentication secret, in base64url."),
  },
  { title: 'PushKeys', description: 'For `push`: the `keys` of `PushSubscription.toJSON()`.' },
);
export type PushKeys = Static<typeof PushKeys>;

const Attempt = strictObject(
  {
    at: Time,
    status: nullable(Count, 'The HTTP status, or for email the SMTP reply code.'),
    error: nullable(Type.String(), 'Why there was no reply.'),
    reason: Type.Optional(
      Type.String({
        description:
          'Why the receiver rejected the message, if it said: one line of at most 200 characters. ' +
          'It comes from the receiver, so escape it before showing it.',
      }),
    ),
  },
  { title: 'Attempt' },
);

const url = 'https://example.com/turnkeep';

export const NewHook = strictObject(
  {
    url: singleLine(
      LIMITS.hookUrl,
      "A public HTTPS address. For `push`, the subscription's `endpoint`. For `email`, `mailto:` and an address.",
    ),
    format: Type.Optional(HookFormat),
    types: Type.Optional(Type.Array(HookType, { minItems: 1, maxItems: HOOK_TYPES.length })),
    keys: Type.Optional(PushKeys),
  },
  {
    title: 'NewHook',
    description:
      'Defaults: the `standard` format, and every type. `email`, `push` and `ntfy` leave out `game.updated` by default. ' +
      'In any format but `standard`, a hook with the other three types still gets it for announcements, such as the start of a game.',
    examples: [{ url }, { url: 'mailto:ada@example.com', format: 'email' }],
  },
);
export type NewHook = Static<typeof NewHook>;

const hookFields = {
  id: Type.String(),
  gameId: nullable(Type.String(), "Null for a player's hook."),
  url: Type.String(),
  format: HookFormat,
  types: Type.Array(HookType),
  active: Type.Boolean({
    description:
      'False if the hook was switched off after failures, which a test or a redelivery undoes, ' +
      'or while its `health` is `unconfirmed`.',
  }),
  offBecause: nullable(Type.String()),
  health: stringEnum(['unconfirmed', 'untested', 'working', 'failing', 'off'], {
    title: 'HookHealth',
    description:
      '`unconfirmed`: the owner of the email address has not confirmed it, or has unsubscribed; add it again to ask ' +
      'again. `untested`: nothing has been sent. `working`, `failing`: the result of `lastAttempt`. `off`: see `offBecause`.',
  }),
  lastAttempt: nullable(Attempt, 'The latest attempt of any delivery.'),
  createdAt: Time,
};

const hook = {
  id: 'Vb6Nw2Qk8Ds4Hy1Lm7Zt3C',
  gameId: null,
  url,
  format: 'standard',
  types: HOOK_TYPES,
  active: true,
  offBecause: null,
  health: 'untested',
  lastAttempt: null,
  createdAt: '2026-01-02T19:00:00.000Z',
};

export const Hook = strictObject(hookFields, { title: 'Hook' });
export type Hook = Static<typeof Hook>;

export const CreatedHook = strictObject(
  { ...hookFields, secret: Type.String({ description: 'Shown only once. Use it to verify `webhook-signature`.' }) },
  { title: 'CreatedHook', examples: [{ ...hook, secret: 'whsec_ZXhhbXBsZQ==' }] },
);
export type CreatedHook = Static<typeof CreatedHook>;

export const HookList = strictObject({ hooks: Type.Array(Hook) }, { title: 'HookList', examples: [{ hooks: [hook] }] });
export type HookList = Static<typeof HookList>;

const DeliveryType = stringEnum([...HOOK_TYPES, 'hook.test', 'mail.confirmation', 'mail.sign-in', 'mail.answer'], {
  title: 'DeliveryType',
  description: 'Those that start with `mail.` go only to `email` hooks.',
});

const delivery = {
  id: 'msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f',
  type: 'hook.test',
  gameId: null,
  status: 'pending',
  attempts: [{ at: hook.createdAt, status: 503, error: null }],
  nextAttemptAt: '2026-01-02T19:00:02.000Z',
  heldFor: null,
  createdAt: hook.createdAt,
};

export const Delivery = strictObject(
  {
    id: Type.String({ description: 'Sent as `webhook-id`.' }),
    type: DeliveryType,
    gameId: nullable(Type.String()),
    status: stringEnum(['pending', 'delivered', 'failed', 'skipped'], {
      description:
        '`skipped`: it was out of date by the time it could be sent, its address already had the same news, ' +
        "or the hook's owner may no longer watch the game.",
    }),
    attempts: Type.Array(Attempt),
    nextAttemptAt: nullable(Time),
    heldFor: nullable(stringEnum(['quiet-hours', 'digest']), 'Why it is, or was, delayed on purpose.'),
    createdAt: Time,
  },
  { title: 'Delivery', examples: [delivery] },
);
export type Delivery = Static<typeof Delivery>;

export const DeliveryList = strictObject(
  {
    deliveries: Type.Array(Delivery),
    next: nullable(Type.String(), 'The `cursor` of the next page, if there is one.'),
  },
  { title: 'DeliveryList', examples: [{ deliveries: [delivery], next: null }] },
);
export type DeliveryList = Static<typeof DeliveryList>;

export const DeliveriesQuery = strictObject({ cursor: paging.cursor, limit: paging.limit });
export type DeliveriesQuery = Static<typeof DeliveriesQuery>;

const News = strictObject(
  {
    gameId: Type.String(),
    name: Type.String(),
    ruleset: Type.String(),
    ref: nullable(Type.String(), "Sent only to the player hooks of the game's host and its owner."),
    status: Status,
    version: Count,
    waitingOn: Type.Array(SeatNumber),
    result: nullable(Result),
    seat: nullable(SeatNumber, 'Whose turn it is, in `turn.waiting` and `turn.reminder`.'),
    player: nullable(strictObject({ id: Type.String(), name: Type.String() }, { title: 'Addressee' })),
    as: nullable(Type.String(), "That player's key, sent only to its own and its owner's player hooks."),
    deadline: nullable(Time),
    afterSeq: Type.Integer({ description: 'The notification covers the events after this `seq`, up to `lastSeq`.' }),
    lastSeq: Count,
    events: Type.Optional({
      ...Events,
      description: 'In `game.updated`: the last 50 at most, as a spectator sees them.',
    }),
    recap: Type.String({ description: 'Plain text, with public facts only.' }),
    link: Type.String(),
    planStopped: Type.Optional(PlanStop),
  },
  { title: 'News' },
);
export type News = Static<typeof News>;

export const Notification = strictObject(
  {
    type: DeliveryType,
    timestamp: Time,
    data: Type.Union([News, strictObject({ hookId: Type.String() }, { title: 'HookTest' })]),
  },
  { title: 'Notification' },
);
export type Notification = Static<typeof Notification>;
