/** Creating a finished game from a record. */

import type { GameRecord } from '../../../contract/record.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf, draftOf } from '../draft.js';
import { resultOf } from '../events.js';
import { totalBytesOf } from '../log-size.js';
import type { GameModel } from '../model.js';
import { entriesOf, tenuresOf } from '../record.js';
import { verifyRecord } from '../replay/verify.js';
import { namesAt } from '../seats.js';
import type { Task } from '../task.js';
import { emptyGame, type Origin } from './create.js';

/** Verifies the record first. `context.rules` must hold the record's pack. */
export function* importRecord(record: GameRecord, { rules, now }: MatchContext, origin: Origin): Task<Change> {
  const snapshot = yield* verifyRecord(record, rules);
  const { name, options, packId, seatCount, status, practice, seed, seedHash, state, stateFormat } = record;
  const draft = draftOf(emptyGame(rules.ruleset, { name, options, packId, seatCount }, origin, now), now);
  draft.entries = entriesOf(record);

  const game: GameModel = {
    ...draft.game,
    ...snapshot,
    ...{ status, practice, seed, seedHash, state, stateFormat },
    imported: true,
    logBytes: totalBytesOf(draft.entries),
    tenures: tenuresOf(record),
    lastSeq: draft.entries.at(-1)?.lastSeq ?? 0,
  };
  game.result = snapshot && resultOf(rules, snapshot.state, seatCount, namesAt(game));
  return changeOf({ ...draft, game, changedTenures: new Set(game.tenures) });
}
