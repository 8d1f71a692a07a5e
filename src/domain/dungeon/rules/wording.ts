/** Commands and labels that several rules share. */
import type { NameOf, Wording } from '../../engine/ruleset.js';
import { wordsOf } from '../../engine/words.js';
import { isTypable } from '../../shared/pack-checks.js';
import { listed } from '../../shared/phrases.js';
import { type Foe, foesOf, foesOver, isBoss } from '../foes.js';
import { type Cell, initialOf, type Side } from '../grid.js';
import { doorsOf, roomAt, wardArea } from '../map.js';
import { cardName, cardOf, itemName, roomSideOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import type { Member, Placed } from '../state.js';
import type { PublicPosition } from '../types.js';

/** Builds every combination of one phrase from each part. The first is the command, and the rest are aliases. */
export function buildWording(label: string, first: string[], ...parts: string[][]): Wording {
  let phrases = first;
  for (const part of parts) {
    const longer: string[] = [];
    for (const start of phrases) for (const end of part) longer.push(start && end ? `${start} ${end}` : start || end);
    phrases = longer;
  }
  return { command: phrases[0] ?? '', label, aliases: phrases.slice(1) };
}

/** Chances are sums of fractions, so one this near to 0 or 1 is exactly that. */
const ROUNDING_ERROR = 1e-12;

/** Only a certainty is shown as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > ROUNDING_ERROR) return '<1%';
  return rounded === 100 && chance < 1 - ROUNDING_ERROR ? '>99%' : `${rounded}%`;
}

/** A card among others: its nickname (numbered from the second of that name), its place in the list, and its name. */
export function cardPhrases(pack: Pack, among: string[], card: string): string[] {
  const { nickname } = cardOf(pack, card);
  const index = among.indexOf(card);
  const earlier = among.slice(0, index).filter((other) => cardOf(pack, other).nickname === nickname).length;
  return [earlier > 0 ? `${nickname} ${earlier + 1}` : nickname, `${index + 1}`, itemName(pack, card)];
}

export function pickCardWording(pack: Pack, among: string[], card: string, verb: string, labelStart: string): Wording {
  return buildWording(`${labelStart} ${cardName(pack, card)}`, [verb, ''], cardPhrases(pack, among, card));
}

/** The adventurer's id comes first, because it is short and unique and a player's name may be neither. */
export function memberPhrases(nameOf: NameOf, member: Member): string[] {
  const name = wordsOf(nameOf(member.seat));
  return [member.adventurer, ...(name.length > 0 ? [name.join(' ')] : [])];
}

/** A talent has no nickname, so its name is typed, if it can be. */
export const talentPhrase = (talent: string): string =>
  isTypable(talent.toLowerCase()) ? talent.toLowerCase() : 'ability';

/** A foe that shares its nickname with another on the map is named by its cell. */
export function foePhrases(position: PublicPosition, foe: Foe): string[] {
  const place = isBoss(foe) ? 'boss' : foe.cell;
  const hasTwin = foesOf(position).some(({ id, nickname }) => id !== foe.id && nickname === foe.nickname);
  return hasTwin ? [place, foe.nickname, foe.name] : [foe.nickname, foe.name, place];
}

/** `the Spike Pit at S3 (trap 5; in reach of the Moss Troll)`. */
export function roomNote(position: PublicPosition, cell: Cell): string {
  const room = roomAt(position.world, cell);
  if (!room) return cell;
  const side = roomSideOf(position.pack, room.card);
  const foes = foesOver(position, cell).map((foe) => `the ${foe.name}`);
  const notes = [
    side.kind === 'trap' && `trap ${side.challenge}`,
    foes.length > 0 && `in reach of ${listed(foes)}`,
  ].filter(Boolean);
  return `the ${side.name} at ${cell}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

const doorLetters = (pack: Pack, room: Placed): string => doorsOf(pack, room).map(initialOf).join('');

export const doorsText = (doors: readonly Side[]): string =>
  `${doors.length > 1 ? 'doors' : 'a door'} ${listed(doors)}`;

export function turningText(pack: Pack, room: Placed): string {
  const [, ...area] = wardArea(pack, room);
  return `${doorsText(doorsOf(pack, room))}${area.length > 0 ? `, with its area over ${listed(area)}` : ''}`;
}

/** By doors, counting north as 1, east as 2, south as 4 and west as 8. */
const DOOR_GLYPHS = '□╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';

/** The room's passages as one character, so that a label shows its shape in any client. */
function doorGlyph(doors: Side[]): string {
  const bits = { north: 1, east: 2, south: 4, west: 8 };
  return DOOR_GLYPHS.charAt(doors.reduce((sum, door) => sum + bits[door], 0));
}

/** `turn 2`, also typed as `2` or `doors ES`. */
export function turningWording(pack: Pack, room: Placed, index: number): Wording {
  const doors = [doorLetters(pack, room), doorsOf(pack, room).join(' ')];
  return {
    command: `turn ${index + 1}`,
    label: `${doorGlyph(doorsOf(pack, room))} Turn it to have ${turningText(pack, room)}`,
    aliases: [`${index + 1}`, ...doors.map((sides) => `doors ${sides}`)],
  };
}
