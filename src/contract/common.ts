/** The API's limits, and the small schemas that requests share. */
import { type Static, type TObject, Type } from 'typebox';

export const LIMITS = {
  bodyBytes: 64 * 1024,
  nesting: 16,
  chain: 20,
  commandText: 2000,
  playerName: 64,
  gameName: 100,
  /** A `ref`, a seed, a sub-player's key or an idempotency key. */
  label: 255,
  gamesPage: 100,
  eventsPage: 1000,
  message: 2000,
  /** Characters of chat for one seat of one game, so that chat cannot make a record too large to import. */
  talk: 200_000,
  recapEvents: 1000,
  clockSeconds: 90 * 86_400,
  holidayDays: 30,
  holidays: 50,
  /** For a player's own hooks, and separately for its hooks on each game. */
  hooks: 10,
  hookUrl: 2000,
  /** For each player. One more ends the oldest that a link opened. */
  sessions: 100,
  /** One incoming mail, with its attachments. Some clients send the quoted picture back. */
  mailBytes: 2 * 1024 * 1024,
  /** The body of an import. It holds the largest log, together with a pack and the rest of the record. */
  recordBytes: 32 * 1024 * 1024,
  /** Past this, a log takes only moves. Never raise it: `verify` uses it to accept a game abandoned for its size. */
  logSoftBytes: 16 * 1024 * 1024,
  /** Past this, the game is abandoned. */
  logHardBytes: 28 * 1024 * 1024,
  /** Tenures in one game, so that repeated joining and leaving cannot make a record too large to import. */
  seatings: 500,
  /** A lobby in which nothing has happened for this long is closed. */
  idleLobbyDays: 30,
  lobbyNoticeDays: 3,
  seriesGames: 500,
  accountSeries: 10_000,
  subPlayers: 100_000,
  // An account's limit is shared by its sub-players. Each also has a lower limit, so that none can exhaust it alone.
  playerGames: 1000,
  accountGames: 50_000,
  playerImportsADay: 100,
  accountImportsADay: 1000,
  subPlayerStreams: 100,
  accountStreams: 2000,
  addressStreams: 2000,
  instanceStreams: 20_000,
} as const;

/** Each rate limit, as a multiple of the `RATE_LIMIT` setting. */
export const RATES = {
  caller: { times: 1, per: 'minute' },
  token: { times: 50, per: 'minute' },
  costlyByCaller: { times: 0.1, per: 'minute' },
  costlyByToken: { times: 0.3, per: 'minute' },
  refusedTokens: { times: 1, per: 'minute' },
  untriedTokens: { times: 50, per: 'minute' },
  newTokens: { times: 1, per: 'hour' },
  requestedMails: { times: 0.1, per: 'hour' },
} as const;

/** One line of visible text. `x-rule` is the error message for a value that does not match the pattern. */
export function singleLine(maxLength: number, description: string) {
  return Type.String({
    description,
    minLength: 1,
    maxLength,
    pattern:
      '^(?![\\s\\u115f\\u1160\\u200b-\\u200f\\u2060\\u2800\\u3164\\uffa0]*$)[^\\u0000-\\u001f\\u007f-\\u009f\\u2028-\\u202e\\u2066-\\u2069]*$',
    'x-rule': 'must be one line of text that is not blank, with no control characters',
  });
}

/**
 * A name in a request: one line that draws something. The validator checks `x-visible`, because a pattern for it would
 * need Unicode properties, which many generated clients cannot compile. A stored name may predate it: use `singleLine`.
 */
export function visibleName(maxLength: number, description: string) {
  return { ...singleLine(maxLength, description), 'x-visible': true };
}

export const HeaderKey = Type.String({
  minLength: 1,
  maxLength: LIMITS.label,
  pattern: '^[!-~]([ -~]*[!-~])?$',
  'x-rule': 'must be printable ASCII with no space at either end, so that it fits in a header',
});

export const Time = Type.String({
  format: 'date-time',
  'x-rule': 'must be an ISO 8601 time with a zone, such as 2027-01-31T18:00:00Z',
});

/** A time in a request. The validator rewrites any notation that `readTime` takes as RFC 3339, or reports why it cannot. */
export function writtenTime(description: string) {
  return Type.String({
    description: `${description} Besides RFC 3339, any common notation with a date, a time of day and a zone is accepted.`,
    format: 'date-time',
    'x-any-notation': true,
  });
}

export function localTime(description: string) {
  return Type.String({
    description,
    pattern: '^([01]?\\d|2[0-3]):[0-5]\\d(:00)?$',
    'x-rule': 'must be a time of day on the 24-hour clock, such as 07:30',
  });
}

/** Fits a PostgreSQL integer. */
export function wholeNumber(description: string) {
  return Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1, description });
}

/** A union with a discriminator field, which gives precise validation errors and better generated clients. */
export function discriminatedUnion<const Members extends readonly TObject[]>(
  field: string,
  members: Members,
  options: object = {},
) {
  return Type.Unsafe<Static<Members[number]>>({
    type: 'object',
    oneOf: members,
    discriminator: { propertyName: field },
    ...options,
  });
}

/**
 * A value whose schema depends on the ruleset. Routes validate only this outline, and the ruleset validates the
 * rest. The OpenAPI document has the concrete schemas under the same title (`per-ruleset.ts`).
 */
export function perRuleset<Value>(title: 'Action' | 'View' | 'Event' | 'Options' | 'Pack', outline: object = {}) {
  return Type.Unsafe<Value>({ title, type: 'object', ...outline });
}

/** Marks a request body as not required in the OpenAPI document. */
export const OPTIONAL_BODY = { 'x-optional': true };
