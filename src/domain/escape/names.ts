/** What figures are called, in sentences and in typed commands. */
import type { NameOf, Seat } from '../engine/ruleset.js';
import { wordsOf } from '../engine/words.js';
import { byId } from '../shared/deck.js';
import { GANG_COLOURS } from './options.js';
import type { Pack } from './pack/schema.js';

export const OOZE = 'ooze';

export function boggartId(seat: Seat, kind: string): string {
  return `${GANG_COLOURS[seat]}-${kind}`;
}

export function partsOf(pack: Pack, id: string) {
  const seat = GANG_COLOURS.findIndex((colour) => id.startsWith(`${colour}-`));
  return { seat, colour: GANG_COLOURS[seat], kind: byId(pack.boggarts, id.slice(id.indexOf('-') + 1)) };
}

/** `Ada's Brute`, or `the Ooze`. */
export function figureName(pack: Pack, nameOf: NameOf, id: string): string {
  if (id === OOZE) return 'the Ooze';
  const { seat, kind } = partsOf(pack, id);
  return `${nameOf(seat)}'s ${kind.name}`;
}

/** The ways in which a person might type a figure: `brute`, `red brute`, `ada`, `ada brute`. */
export function figurePhrases(pack: Pack, nameOf: NameOf, id: string): string[] {
  if (id === OOZE) return [OOZE];
  const { seat, colour, kind } = partsOf(pack, id);
  const owners = [`${colour}`, nameOf(seat)].filter((owner) => wordsOf(owner).length > 0);
  return [kind.id, ...owners.flatMap((owner) => [owner, `${owner} ${kind.id}`])];
}
