/** Checks a record's table events: who held which seat, and what was said. */

import { discriminatedUnion } from '../../../contract/common.js';
import { tableEvents } from '../../../contract/events.js';
import type { GameRecord, RecordedMove } from '../../../contract/record.js';
import { RecordedMessageText } from '../../../contract/requests.js';
import { checkerFor } from '../../../contract/validation.js';
import type { Seat } from '../../engine/ruleset.js';
import type { Tenure } from '../model.js';
import { tenuresOf } from '../record.js';
import { DEPARTURES, narrateTableEvent, type TableEvent } from '../table-events.js';
import { assertValidRecord } from './assert.js';

const eventFaults = checkerFor(discriminatedUnion('type', tableEvents));
const textFaults = checkerFor(RecordedMessageText);

/** Tracks who holds each seat through a record, one entry at a time. */
export function seatCheckerFor(record: GameRecord) {
  const tenures = tenuresOf(record);
  const holders = new Map<Seat, Tenure>();
  let joined = 0;

  function checkSeating(event: TableEvent & { tenure: number }, version: number): void {
    const tenure = tenures[event.tenure];
    assertValidRecord(tenure, 'It names a player that the record does not have.');
    if (event.type === 'game.joined') {
      // A game that was started with those present had more seats in its lobby.
      const exists = tenure.seat < record.seatCount || tenure.toVersion === 0;
      const isOpen = exists && !holders.has(tenure.seat);
      assertValidRecord(
        isOpen && tenure.number === joined++ && tenure.fromVersion === version,
        'That seat could not be taken.',
      );
      assertValidRecord(
        (tenure.name === null) !== (tenure.bot === null),
        'A seat is held by either a person or a bot.',
      );
      holders.set(tenure.seat, tenure);
    }
    if ('hadLeft' in event) {
      assertValidRecord(tenure.number < joined && holders.get(tenure.seat) !== tenure, 'That player had not left.');
      return;
    }
    assertValidRecord(holders.get(tenure.seat) === tenure, 'It names a player who has no seat.');
    if (!DEPARTURES.some((type) => type === event.type)) return;
    assertValidRecord(tenure.toVersion === version, 'That seat was not given up here.');
    holders.delete(tenure.seat);
  }

  return {
    checkEvent(event: TableEvent, version: number): void {
      if ('tenure' in event) checkSeating(event, version);
      assertValidRecord(!('text' in event) || textFaults(event.text).length === 0, 'The message is not plain text.');
      const { data } = narrateTableEvent({ tenures }, event, version);
      assertValidRecord(
        !('seat' in event) && eventFaults(data).length === 0,
        'Its event is not one that Turnkeep writes.',
      );
    },
    checkMover({ seat, by }: RecordedMove): void {
      const holder = holders.get(seat ?? -1);
      assertValidRecord(holders.size === record.seatCount, 'A move is made with a seat empty.');
      assertValidRecord(
        holder && by && (by === 'bot') === (holder.bot !== null),
        "The mover is not the seat's holder.",
      );
    },
    hasPeople: () => [...holders.values()].some(({ bot }) => bot === null),
    checkEnd(): void {
      const staying = tenures.filter(({ toVersion }) => toVersion === null);
      assertValidRecord(
        joined === tenures.length && staying.length === holders.size,
        'The list of players does not fit the log.',
      );
    },
  };
}
