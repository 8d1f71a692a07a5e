/** Replays a record's entries from its seed, each under its own rule revision, and checks each against the record. */

import { isDeepStrictEqual } from 'node:util';
import type { GameRecord, RecordedMove } from '../../../contract/record.js';
import type { Rules } from '../../engine/kernel.js';
import { FIRST_REVISION, latestRevision } from '../../engine/revisions.js';
import type { State } from '../../engine/ruleset.js';
import { firstSnapshot, type Played, playMove, type Snapshot } from '../../engine/snapshot.js';
import { forked, rewound, undone } from '../../engine/undo.js';
import { isLogNearlyFull, totalBytesOf } from '../log-size.js';
import type { Undoable } from '../model.js';
import { entriesOf, revisionOfMove } from '../record.js';
import { isTableEvent, type TableEvent } from '../table-events.js';
import { undoableAfter } from '../undoable.js';
import { assertValidRecord } from './assert.js';
import { seatCheckerFor } from './seat-check.js';

export interface Replay {
  /** Null until the game starts. */
  snapshot: Snapshot | null;
  step(move: RecordedMove): void;
  checkEnd(): void;
}

const isTooLarge = (record: GameRecord) => isLogNearlyFull({ logBytes: totalBytesOf(entriesOf(record)) });

function restoredVersions({ moves }: GameRecord): Set<unknown> {
  return new Set(moves.flatMap(({ events: [first] }) => (first && 'toVersion' in first ? [first.toVersion] : [])));
}

/** A fork cannot be replayed from a set-up, so `forkStart` gives its first position, checked under the fork's revision. */
export function replayOf(record: GameRecord, latestRules: Rules, forkStart: (rules: Rules) => State): Replay {
  const { seed, seatCount, options } = record;
  const seats = seatCheckerFor(record);
  const versionsToKeep = restoredVersions(record);
  const states = new Map<number, State>();
  let rules = { ...latestRules, revision: FIRST_REVISION };
  let undoable: Undoable | null = null;
  let isAbandoned = false;
  let isCancelled = false;

  /** A game only ever moves to a later revision, so a forger cannot pick the most useful one for each move. */
  function useRevision(revision: number): void {
    const isKnown = revision <= latestRevision(rules.ruleset);
    assertValidRecord(isKnown, `It was played under revision ${revision} of the rules, which needs a newer Turnkeep.`);
    assertValidRecord(revision >= rules.revision, 'It goes back to an earlier revision of the rules.');
    rules = { ...rules, revision };
  }

  function running(): Snapshot {
    const { snapshot } = replay;
    assertValidRecord(
      snapshot && !snapshot.state.outcome && !isAbandoned && !isCancelled,
      'The game is not running here.',
    );
    return snapshot;
  }

  function stateAt(version: number): State {
    const state = states.get(version);
    assertValidRecord(state, 'It goes back to a version that was never reached.');
    return state;
  }

  function replayMove(move: RecordedMove): Played {
    const before = running();
    const seat = move.seat ?? -1;
    seats.checkMover(move);
    const played = playMove(rules, before, seed, seat, move.action);
    assertValidRecord(!('refused' in played), 'The action is not legal there.');
    undoable = undoableAfter(undoable, rules, before, { seat, by: move.by, played });
    return played;
  }

  /** Returns nothing for an event that leaves the snapshot as it is. */
  function replayTableEvent(event: TableEvent): Played | undefined {
    switch (event.type) {
      case 'game.started':
      case 'game.forked':
        assertValidRecord(!replay.snapshot && !isAbandoned, 'The game begins twice.');
        if (event.type === 'game.started') return firstSnapshot(rules, options, seatCount, seed);
        assertValidRecord(record.practice, 'A fork is a practice game.');
        return forked(rules, forkStart(rules), seatCount, seed, event.keptFor);
      case 'game.undone':
        assertValidRecord(
          undoable?.steps.pop()?.version === event.toVersion,
          'The undo crosses a roll, a reveal or another seat.',
        );
        return undone(running(), stateAt(event.toVersion), event.toVersion);
      case 'game.rewound':
        assertValidRecord(record.practice, 'A game that was rewound is a practice game.');
        undoable = null;
        return rewound(rules, running(), seed, stateAt(event.toVersion));
      case 'game.left':
      case 'game.replaced':
      case 'game.removed':
        if (!replay.snapshot || 'hadLeft' in event) return undefined;
        return { snapshot: { ...running(), version: running().version + 1 }, events: [], drawn: [] };
      case 'game.moved':
        assertValidRecord(!replay.snapshot, 'A player changes seats after the start.');
        return undefined;
      case 'game.cancelled':
        isCancelled = true;
        return undefined;
      case 'game.abandoned':
        assertValidRecord(!isAbandoned, 'The game is abandoned twice.');
        assertValidRecord(
          !replay.snapshot || isCancelled || !seats.hasPeople() || isTooLarge(record),
          'The game is abandoned while people are still seated.',
        );
        isAbandoned = true;
        return undefined;
      default:
        return undefined;
    }
  }

  function step(move: RecordedMove): void {
    assertValidRecord(Date.parse(move.at) > 0, 'Its time is not a real one.');
    useRevision(revisionOfMove(move));
    const [first, ...rest] = move.events;
    const tableEvent = first && isTableEvent(first) ? first : undefined;
    if (tableEvent) {
      const hasMover = move.action !== null || move.seat !== null || move.by !== null;
      assertValidRecord(!hasMover, 'It is both a move and a table event.');
      seats.checkEvent(tableEvent, move.version);
    }

    const played = tableEvent ? replayTableEvent(tableEvent) : replayMove(move);
    const { snapshot = replay.snapshot, events = [], drawn = [] } = played ?? {};
    assertValidRecord(isDeepStrictEqual(move.drawn, drawn), 'The numbers drawn are not those that the seed gives.');
    assertValidRecord(
      isDeepStrictEqual(tableEvent ? rest : move.events, events),
      'The events are not what the action and the seed give.',
    );
    assertValidRecord(move.version === (snapshot?.version ?? 0), 'Its version is out of step.');
    replay.snapshot = snapshot;
    if (snapshot && versionsToKeep.has(snapshot.version)) states.set(snapshot.version, snapshot.state);
  }

  function checkEnd(): void {
    seats.checkEnd();
    const winners = replay.snapshot?.state.outcome?.winners;
    const hasEnded = record.status === 'finished' ? winners && !isAbandoned : isAbandoned;
    assertValidRecord(hasEnded, 'The log stops before the game ends.');
    assertValidRecord(isDeepStrictEqual(record.winners, winners ?? null), 'The result is not what the moves give.');
  }

  const replay: Replay = { snapshot: null, step, checkEnd };
  return replay;
}
