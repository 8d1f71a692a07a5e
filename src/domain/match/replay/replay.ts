/** Plays a record's entries again from its seed, and insists that each comes out as it was written. */

import { isDeepStrictEqual } from 'node:util';
import type { GameRecord, RecordedMove } from '../../../contract/record.js';
import type { Rules } from '../../engine/kernel.js';
import type { State } from '../../engine/ruleset.js';
import { firstSnapshot, type Played, playMove, type Snapshot } from '../../engine/snapshot.js';
import { forked, rewound, undone } from '../../engine/undo.js';
import { isTableEvent, type TableEvent } from '../events.js';
import type { Undoable } from '../model.js';
import { undoableAfter } from '../undoable.js';
import { assertValidRecord, followTable } from './seat-check.js';

export interface Replay {
  match: Snapshot | null;
  step(move: RecordedMove): void;
  checkEnd(): void;
}

const versionsGoneBackTo = ({ moves }: GameRecord) =>
  new Set(moves.flatMap(({ events: [first] }) => (first && 'toVersion' in first ? [first.toVersion] : [])));

/** A fork cannot be replayed from a set-up, so `forkStart` gives its first position. */
export function replayOf(record: GameRecord, rules: Rules, forkStart: () => State): Replay {
  const { seed, seatCount, options } = record;
  const table = followTable(record);
  const wanted = versionsGoneBackTo(record);
  const states = new Map<number, State>();
  let undoable: Undoable | null = null;
  let isOver = false;

  function running(): Snapshot {
    assertValidRecord(replay.match && !replay.match.state.outcome && !isOver, 'The game is not running here.');
    return replay.match;
  }

  function stateAt(version: number): State {
    const state = states.get(version);
    assertValidRecord(state, 'It goes back to a version that was never reached.');
    return state;
  }

  function replayMove(move: RecordedMove): Played {
    const [before, seat] = [running(), move.seat ?? -1];
    table.checkMover(move);
    const played = playMove(rules, before, seed, seat, move.action);
    assertValidRecord(!('refused' in played), 'The action is not legal there.');
    undoable = undoableAfter(undoable, rules, before, { seat, by: move.by, played });
    return played;
  }

  function replayTableEvent(event: TableEvent): Played | undefined {
    switch (event.type) {
      case 'game.started':
      case 'game.forked':
        assertValidRecord(!replay.match && !isOver, 'The game begins twice.');
        assertValidRecord(event.type === 'game.started' || record.practice, 'A fork is a practice game.');
        return event.type === 'game.started'
          ? firstSnapshot(rules, options, seatCount, seed)
          : forked(rules, forkStart(), seatCount, seed, event.keptFor);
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
        return replay.match
          ? { match: { ...running(), version: running().version + 1 }, events: [], drawn: [] }
          : undefined;
      case 'game.abandoned':
        assertValidRecord(
          !replay.match || !table.seatsAnyone(),
          'The game is abandoned while people are still seated.',
        );
        isOver = true;
        return undefined;
      default:
        return undefined;
    }
  }

  const replay: Replay = {
    match: null,
    step(move) {
      assertValidRecord(Date.parse(move.at) > 0, 'Its time is not a real one.');
      const [first, ...rest] = move.events;
      const news = first && isTableEvent(first) ? first : undefined;
      if (news) {
        assertValidRecord(
          move.action === null && move.seat === null && move.by === null,
          'It is both a move and not one.',
        );
        table.hear(news, move.version);
      }
      const {
        match = replay.match,
        events = [],
        drawn = [],
      } = (news ? replayTableEvent(news) : replayMove(move)) ?? {};
      assertValidRecord(isDeepStrictEqual(move.drawn, drawn), 'The numbers drawn are not those that the seed gives.');
      assertValidRecord(
        isDeepStrictEqual(news ? rest : move.events, events),
        'The events are not what the action and the seed give.',
      );
      assertValidRecord(move.version === (match?.version ?? 0), 'Its version is out of step.');
      replay.match = match;
      if (match && wanted.has(match.version)) states.set(match.version, match.state);
    },
    checkEnd() {
      table.checkEnd();
      const winners = replay.match?.state.outcome?.winners;
      assertValidRecord(
        record.status === 'finished' ? winners && !isOver : isOver,
        'The log stops before the game ends.',
      );
      assertValidRecord(isDeepStrictEqual(record.winners, winners ?? null), 'The result is not what the moves give.');
    },
  };
  return replay;
}
