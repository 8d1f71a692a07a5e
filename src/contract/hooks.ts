/** Hooks, their delivery logs, and the payload of a `standard` hook. */
import { type Static, Type } from 'typebox';
import { Count, nullable, SeatNumber, strictObject, stringEnum } from '../domain/engine/schema.js';
import { LIMITS, singleLine, Time } from './common.js';
import { Events } from './events.js';
import { Result, Status } from './games.js';
import { PlanStop } from './plans.js';
import { paging } from './requests.js';

export const HOOK_TYPES = ['turn.waiting', 'turn.reminder', 'game.updated', 'game.finished'] as const;

const HookType = stringEnum([...HOOK_TYPES], { title: 'HookType' });
const HookFormat = stringEnum(['standard', 'discord', 'slack'], {
  title: 'HookFormat',
  description: 'Signed Standard Webhooks JSON, or a formatted message for a Discord or Slack incoming webhook.',
});

const url = 'https://example.com/turnkeep';

export const NewHook = strictObject(
  {
    url: singleLine(LIMITS.hookUrl, 'A public HTTPS address.'),
    format: Type.Optional(HookFormat),
    types: Type.Optional(Type.Array(HookType, { minItems: 1, maxItems: HOOK_TYPES.length })),
  },
  { title: 'NewHook', description: 'Defaults: the `standard` format, and every type.', examples: [{ url }] },
);
export type NewHook = Static<typeof NewHook>;

const hookFields = {
  id: Type.String(),
  gameId: nullable(Type.String(), "Null for a player's hook."),
  url: Type.String(),
  format: HookFormat,
  types: Type.Array(HookType),
  active: Type.Boolean({
    description: 'False if the hook was switched off after failures. A test or a redelivery switches it back on.',
  }),
  offBecause: nullable(Type.String()),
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

const DeliveryType = stringEnum([...HOOK_TYPES, 'hook.test'], { title: 'DeliveryType' });

const delivery = {
  id: 'msg_5f0c1d7e9a2b4c3d8e6f7a1b2c3d4e5f',
  type: 'hook.test',
  gameId: null,
  status: 'pending',
  attempts: [{ at: hook.createdAt, status: 503, error: null }],
  nextAttemptAt: '2026-01-02T19:00:02.000Z',
  createdAt: hook.createdAt,
};

export const Delivery = strictObject(
  {
    id: Type.String({ description: 'Sent as `webhook-id`.' }),
    type: DeliveryType,
    gameId: nullable(Type.String()),
    status: stringEnum(['pending', 'delivered', 'failed']),
    attempts: Type.Array(
      strictObject(
        {
          at: Time,
          status: nullable(Count, 'The HTTP status.'),
          error: nullable(Type.String(), 'Why there was no HTTP reply.'),
          reason: Type.Optional(
            Type.String({
              description:
                'Why Discord or Slack rejected the message: one line of at most 200 characters. ' +
                'It comes from the receiver, so escape it before showing it.',
            }),
          ),
        },
        { title: 'Attempt' },
      ),
    ),
    nextAttemptAt: nullable(Time),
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
