/** Checks a record's table events: who held which seat, and what was said. */

import { discriminatedUnion } from '../../../contract/common.js';
import { tableEvents } from '../../../contract/events.js';
import type { GameRecord, RecordedMove } from '../../../contract/record.js';
import { MessageText } from '../../../contract/requests.js';
import { checkerFor } from '../../../contract/validation.js';
import type { Seat } from '../../engine/ruleset.js';
import { narrateTableEvent, type TableEvent } from '../events.js';
import type { Tenure } from '../model.js';
import { tenuresOf } from '../record.js';
import { assertValidRecord } from './assert.js';

const eventFaults = checkerFor(discriminatedUnion('type', tableEvents));
const textFaults = checkerFor(MessageText);

/** Tracks who holds each seat through a record, one entry at a time. */
export function seatCheckerFor(record: GameRecord) {
  const tenures = tenuresOf(record);
  const holders = new Map<Seat, Tenure>();
  let joined = 0;

  function checkSeating(event: TableEvent & { tenure: number }, version: number): void {
    const tenure = tenures[event.tenure];
    assertValidRecord(tenure, 'It names a player that the record does not have.');
    if (event.type === 'game.joined') {
      const isOpen = tenure.seat < record.seatCount && !holders.has(tenure.seat);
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
    assertValidRecord(holders.get(tenure.seat) === tenure, 'It names a player who has no seat.');
    if (event.type !== 'game.left' && event.type !== 'game.replaced') return;
    assertValidRecord(tenure.toVersion === version, 'That seat was not given up here.');
    holders.delete(tenure.seat);
  }

  return {
    checkEvent(event: TableEvent, version: number): void {
      if ('tenure' in event) checkSeating(event, version);
      assertValidRecord(
        event.type !== 'game.message' || textFaults(event.text).length === 0,
        'The message is not plain text.',
      );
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
