/**
 * Replaces a game's damaged bookkeeping as it is read, so that it can still be listed, played and left. A seat whose
 * attendance is lost starts a fresh wait, and a lost undo only means that the last move stands.
 */
import { Ajv } from 'ajv';
import { type TProperties, type TSchema, Type } from 'typebox';
import type { GameHeader, GameModel } from '../domain/match/model.js';

const ajv = new Ajv();
const someOf = (fields: TProperties) => Type.Partial(Type.Object(fields));
const orNull = (schema: TSchema) => Type.Union([Type.Null(), schema]);

const Count = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });
/** Bounded, so that a deadline worked out from it is still a date. */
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
  someOf({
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

/** Changes the game in place. */
export function repairHeader<Game extends GameHeader>(game: Game): Game {
  const { attendance, seatCount } = game;
  const stored = Array.isArray(attendance) ? attendance : [];
  if (stored.length !== seatCount || !stored.every((seat) => isAttendance(seat))) {
    game.attendance = Array.from(
      { length: seatCount },
      (_, seat) => (isAttendance(stored[seat]) && stored[seat]) || {},
    );
  }
  // Nothing would ever answer a bot's alarm, so the game would stay due.
  for (const { seat, player, toVersion } of game.tenures) {
    const held = game.attendance[seat];
    if (held?.wait && !player && toVersion === null) held.wait = undefined;
  }
  if (!isSeats(game.waitingOn)) game.waitingOn = [];
  if (!isResult(game.result)) game.result = null;
  if (!isClock(game.clock)) game.clock = null;
  if (!isFork(game.forkOf)) game.forkOf = null;
  if (!isObject(game.options)) game.options = {};
  return game;
}

/** A state is never mended. One that is not even an object is wrapped in one, so that it can be written back. */
export function repairGame(game: GameModel): GameModel {
  if (!isUndo(game.undo)) game.undo = null;
  if (!isSeats(game.askedAt)) game.askedAt = [];
  if (game.state !== null && !isObject(game.state)) game.state = { unreadable: game.state };
  return repairHeader(game);
}
