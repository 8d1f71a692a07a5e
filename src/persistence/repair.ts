/**
 * Replaces a game's damaged fields as it is read, so that it can still be listed, played and left, and reports them.
 * A seat whose attendance is lost starts a new wait, and a lost undo only means that the last move stands.
 */
import { Ajv } from 'ajv';
import { type TProperties, type TSchema, Type } from 'typebox';
import { findRuleset } from '../domain/catalog.js';
import { upgradeState } from '../domain/engine/upgrade.js';
import type { GameTiming } from '../domain/match/deadline-order.js';
import type { GameHeader, GameModel, Tenure } from '../domain/match/model.js';
import { placesOf } from '../domain/match/places.js';
import type { Database } from './database.js';

const ajv = new Ajv();
const partialObject = (fields: TProperties) => Type.Partial(Type.Object(fields));
const orNull = (schema: TSchema) => Type.Union([Type.Null(), schema]);

const Count = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });
/** Bounded, so that a deadline computed from it is still a valid date. */
const Time = Type.Number({ minimum: 0, maximum: 1e14 });
const Wait = Type.Object({
  go: Type.String(),
  since: Time,
  used: Type.Optional(Time),
  weekendZone: Type.Optional(Type.String()),
  announcedDelay: Type.Optional(Time),
});

const isObject = ajv.compile(Type.Object({}));
const isSeats = ajv.compile(Type.Array(Count));
const isResult = ajv.compile(orNull(Type.Object({ winners: Type.Array(Count), summary: Type.String() })));
const isPlaces = ajv.compile(Type.Array(Type.Object({ seat: Count, place: Count, score: Count })));
const isFork = ajv.compile(orNull(Type.Object({ gameId: Type.String(), version: Count })));
const isClock = ajv.compile(
  orNull(
    Type.Object({
      seconds: orNull(Count),
      remindAfterSeconds: orNull(Count),
      onTimeout: Type.Enum(['caretaker', 'wait']),
      weekends: Type.Optional(Type.Enum(['run', 'pause'])),
    }),
  ),
);
const isAttendance = ajv.compile(
  partialObject({
    wait: Wait,
    silentSince: Time,
    timeouts: Count,
    coveredGo: Type.String(),
    actedSeq: Count,
    talk: Count,
    offer: Type.Object({ invite: Type.String(), byHolder: Type.Boolean() }),
    rewindTo: Count,
    votesToReplace: Type.Array(Count),
  }),
);
const isUndo = ajv.compile(
  orNull(Type.Object({ seat: Count, steps: Type.Array(Type.Object({ version: Count, wait: Type.Optional(Wait) })) })),
);

const isPlan = ajv.compile(
  orNull(
    Type.Object({
      steps: Type.Array(
        Type.Union([
          Type.Object({ command: Type.String(), label: Type.String() }),
          Type.Object({ goal: Type.Object({ type: Type.String() }), turnsLeft: orNull(Count) }),
        ]),
      ),
      stopOn: Type.Array(Type.String()),
      stopped: orNull(Type.Object({ command: Type.String(), detail: Type.String() })),
    }),
  ),
);

/** For each field, a check of its stored value and the value that replaces a damaged one. */
type Fallbacks<Game> = { [Field in keyof Game]?: [isValid: (value: unknown) => boolean, empty: () => Game[Field]] };

const HEADER_FALLBACKS: Fallbacks<GameHeader> = {
  waitingOn: [isSeats, () => []],
  result: [isResult, () => null],
  clock: [isClock, () => null],
  forkOf: [isFork, () => null],
  options: [isObject, () => ({})],
};

const DETAIL_FALLBACKS: Fallbacks<GameModel> = {
  undo: [isUndo, () => null],
  askedAt: [isSeats, () => []],
};

const TENURE_FALLBACKS: Fallbacks<Tenure> = { plan: [isPlan, () => null] };

/** Returns the names of the fields that it replaced. */
function replaceInvalid<Game>(game: Game, fallbacks: Fallbacks<Game>): string[] {
  const replaced: string[] = [];
  for (const field in fallbacks) {
    const [isValid, empty] = fallbacks[field] ?? [];
    if (!empty || isValid?.(game[field])) continue;
    game[field] = empty();
    replaced.push(field);
  }
  return replaced;
}

/** Returns whether anything was damaged. */
function repairAttendance(game: GameHeader): boolean {
  const { attendance, seatCount } = game;
  const stored = Array.isArray(attendance) ? attendance : [];
  let isDamaged = stored.length !== seatCount || !stored.every((seat) => isAttendance(seat));
  if (isDamaged) {
    game.attendance = Array.from(
      { length: seatCount },
      (_, seat) => (isAttendance(stored[seat]) && stored[seat]) || {},
    );
  }
  // Nothing ever ends a wait on a bot's seat, so the game would stay due.
  for (const { seat, player, toVersion } of game.tenures) {
    const held = game.attendance[seat];
    if (!held?.wait || player || toVersion !== null) continue;
    held.wait = undefined;
    isDamaged = true;
  }
  return isDamaged;
}

/** Derives the places of a result that was stored without them. Returns false if its state is damaged. */
function addPlaces(game: GameHeader & { finalState?: { state: unknown; format: number } | null }): boolean {
  const { result, finalState, seatCount } = game;
  if (!result || isPlaces(result.places)) return true;
  const ruleset = findRuleset(game.ruleset);
  result.places = [];
  try {
    if (ruleset && finalState)
      result.places = placesOf(ruleset, upgradeState(ruleset, finalState.state, finalState.format), seatCount);
  } catch {
    return false;
  }
  return result.places.length > 0;
}

function repairHeaderFields(game: GameHeader): string[] {
  const fields = replaceInvalid(game, HEADER_FALLBACKS);
  if (!addPlaces(game)) fields.push('places');
  if (repairAttendance(game)) fields.push('attendance');
  return fields;
}

/** Changes the game in place. */
export function repairHeader({ onRepair }: Database, game: GameHeader): GameHeader {
  const fields = repairHeaderFields(game);
  if (fields.length > 0) onRepair?.(game.id, fields);
  return game;
}

/** Changes the game in place. It reports nothing, because the damage is reported when the header is read. */
export function repairTiming(game: GameTiming): GameTiming {
  if (!isClock(game.clock)) game.clock = null;
  const stored = Array.isArray(game.attendance) ? game.attendance : [];
  game.attendance = stored.map((seat) => (isAttendance(seat) ? seat : {}));
  return game;
}

/** Changes the game in place. A state is never repaired, but a non-object is wrapped so that a write preserves it. */
export function repairGame({ onRepair }: Database, game: GameModel): GameModel {
  const fields = [...repairHeaderFields(game), ...replaceInvalid(game, DETAIL_FALLBACKS)];
  for (const tenure of game.tenures) fields.push(...replaceInvalid(tenure, TENURE_FALLBACKS));
  if (game.state !== null && !isObject(game.state)) {
    game.state = { unreadable: game.state };
    fields.push('state');
  }
  if (fields.length > 0) onRepair?.(game.id, fields);
  return game;
}
