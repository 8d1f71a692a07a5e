/**
 * Replaces a game's damaged fields as it is read, so that it can still be listed, played and left, and reports them.
 * A seat whose attendance is lost starts a new wait, and a lost undo only means that the last move stands.
 */
import { Ajv } from 'ajv';
import { type TProperties, type TSchema, Type } from 'typebox';
import type { GameHeader, GameModel, Tenure } from '../domain/match/model.js';
import type { Database } from './database.js';

const ajv = new Ajv();
const partialObject = (fields: TProperties) => Type.Partial(Type.Object(fields));
const orNull = (schema: TSchema) => Type.Union([Type.Null(), schema]);

const Count = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });
/** Bounded, so that a deadline computed from it is still a valid date. */
const Time = Type.Number({ minimum: 0, maximum: 1e14 });
const Wait = Type.Object({ go: Type.String(), since: Time });

const isObject = ajv.compile(Type.Object({}));
const isSeats = ajv.compile(Type.Array(Count));
const isResult = ajv.compile(orNull(Type.Object({ winners: Type.Array(Count), summary: Type.String() })));
const isFork = ajv.compile(orNull(Type.Object({ gameId: Type.String(), version: Count })));
const isClock = ajv.compile(
  orNull(
    Type.Object({
      seconds: orNull(Count),
      remindAfterSeconds: orNull(Count),
      onTimeout: Type.Enum(['caretaker', 'wait']),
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

function repairHeaderFields(game: GameHeader): string[] {
  const fields = replaceInvalid(game, HEADER_FALLBACKS);
  if (repairAttendance(game)) fields.push('attendance');
  return fields;
}

/** Changes the game in place. */
export function repairHeader({ onRepair }: Database, game: GameHeader): GameHeader {
  const fields = repairHeaderFields(game);
  if (fields.length > 0) onRepair?.(game.id, fields);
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
