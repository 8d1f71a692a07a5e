/** The text board of Shuffle Dungeons. A cell is three marks: what it is, who is there, and whose area it lies in. */
import { CENTRE, type Cell, cellAt, opposite, type Side } from '../../domain/dungeon/grid.js';
import { SLOTS } from '../../domain/dungeon/pack/effects.js';
import { cardName, itemName, monsterOf, roomSideOf } from '../../domain/dungeon/pack/lookup.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import { effectsText, foeAbilitiesText, passiveText } from '../../domain/dungeon/pack/text.js';
import type { MemberView, View } from '../../domain/dungeon/view-schema.js';
import type { NameOf } from '../../domain/engine/ruleset.js';
import { byId } from '../../domain/shared/deck.js';
import { counted } from '../../domain/shared/phrases.js';
import { notices } from './notices.js';
import { viewportFor } from './viewport.js';

const BAND_CELLS = 9;
const ROOM_MARKS = { corridor: 'o', trap: 'T', ward: 'W', shrine: 'S' };
const LEGEND = [
  'o corridor  T trap  W ward  S shrine',
  '1-4 who (+ several)  Ma monster',
  '- | way  < > ^ v one-sided door',
  '! foe area  ~ ward area  * both',
];

const monsterMark = (index: number) => `M${String.fromCharCode('a'.charCodeAt(0) + index)}`;
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function cellMarks(view: View, cell: Cell): string {
  if (cell === CENTRE) return view.boss.awake ? 'BOS' : 'zzz';
  const inDanger = [view.boss, ...view.monsters].some(({ area }) => area.includes(cell));
  const inWard = view.rooms.some(({ area }) => area.includes(cell));
  const areaMark = inDanger ? (inWard ? '*' : '!') : inWard ? '~' : ' ';

  const monster = view.monsters.findIndex((candidate) => candidate.cell === cell);
  if (monster >= 0) return monsterMark(monster) + areaMark;
  const room = view.rooms.find((candidate) => candidate.cell === cell);
  if (!room) return ` .${areaMark}`;
  const [first, ...others] = view.party.filter((member) => member.cell === cell);
  const who = first ? (others.length > 0 ? '+' : `${first.seat + 1}`) : ROOM_MARKS[room.kind];
  return ROOM_MARKS[room.kind] + who + (areaMark === ' ' ? ROOM_MARKS[room.kind] : areaMark);
}

/** The mark between a cell and the one on its `side`: `marks` is for both doors, only the first's, only the second's. */
function doorMark(view: View, first: Cell, second: Cell, side: Side, marks: string): string {
  const hasDoor = (cell: Cell, way: Side) => view.rooms.some((room) => room.cell === cell && room.doors.includes(way));
  const [out, back] = [hasDoor(first, side), hasDoor(second, opposite(side))];
  if (!out && !back) return ' ';
  return marks.charAt(out && back ? 0 : out ? 1 : 2);
}

function band(view: View, columns: number[], rows: number[]): string[] {
  const at = (east: number, south: number) => cellAt({ east, south });
  const label = (name: string) => (name === CENTRE ? '0' : name);
  const [westmost = 0] = columns;
  const across = (east: number, south: number) => doorMark(view, at(east, south), at(east + 1, south), 'east', '-><');
  const between = (south: number) =>
    `    ${columns.map((east) => ` ${doorMark(view, at(east, south), at(east, south + 1), 'south', '|v^')}  `).join('')}`;
  const cells = (south: number) =>
    label(at(0, south)).padEnd(3) +
    across(westmost - 1, south) +
    columns.map((east) => cellMarks(view, at(east, south)) + across(east, south)).join('');

  const header = `    ${columns.map((east) => label(at(east, 0)).padStart(2).padEnd(4)).join('')}`;
  const lines = [header, between((rows[0] ?? 0) - 1), ...rows.flatMap((south) => [cells(south), between(south)])];
  return [...lines.map((line) => line.trimEnd()).filter((line) => line !== ''), ''];
}

function mapLines(view: View): string[] {
  const { columns, rows, isCropped } = viewportFor(view, [
    CENTRE,
    ...[...view.rooms, ...view.monsters].map(({ cell }) => cell),
  ]);
  const bands = range(0, Math.ceil(columns.length / BAND_CELLS) - 1);
  const lines = bands.flatMap((index) => band(view, columns.slice(index * BAND_CELLS, (index + 1) * BAND_CELLS), rows));
  return isCropped ? [...lines, 'The far rooms are not shown.', ''] : lines;
}

function foeLines({ boss, monsters }: View, pack: Pack): string[] {
  const bossLines = () => {
    const card = byId(pack.bosses, boss.id ?? '');
    return [
      `BOS ${boss.name} atk${boss.attack} hp${boss.health}`,
      `    ${counted(card.pips, 'burn pip')}; ${foeAbilitiesText(card)}`,
    ];
  };
  return [
    ...(boss.awake ? bossLines() : ['zzz The boss sleeps.']),
    ...monsters.flatMap(({ card, name, cell, attack, health, loot }, index) => [
      `${monsterMark(index)} ${name} ${cell} atk${attack} hp${health} loot${loot}`,
      ...(monsterOf(pack, card).passives ?? []).map((passive) => `    ${passiveText(passive)}`),
    ]),
  ];
}

function roomLines({ rooms }: View, pack: Pack): string[] {
  return rooms.flatMap(({ card, cell }) => {
    const room = roomSideOf(pack, card);
    if (room.kind === 'corridor') return [];
    const what =
      room.kind === 'trap' ? `${room.challenge} or less: ${effectsText(room.failure)}` : effectsText(room.ability);
    return [`${ROOM_MARKS[room.kind]} ${cell}: ${what}`];
  });
}

const titleOf = (pack: Pack, nameOf: NameOf, seat: number, adventurer: string) =>
  `${seat + 1} ${nameOf(seat)}, ${byId(pack.adventurers, adventurer).name}`;

function memberLines(view: View, pack: Pack, nameOf: NameOf, member: MemberView): string[] {
  const { seat, cell, stats, gear, upgraded, hand } = member;
  const title = titleOf(pack, nameOf, seat, member.adventurer);
  if (cell === null) return ['', view.round > 0 ? `${title}: out` : title];
  const worn = SLOTS.flatMap((slot) => gear[slot] ?? []).map(
    (card) => itemName(pack, card) + (upgraded.includes(card) ? ' (upgraded)' : ''),
  );
  return [
    '',
    `${title}, at ${cell}`,
    `  hp${stats.health} armor${stats.armor} atk${stats.attack} speed${stats.speed}`,
    ...(worn.length > 0 ? [`  ${worn.join(', ')}`] : []),
    ...hand.map((card, index) => `  ${index + 1}) ${cardName(pack, card)}`),
  ];
}

export function dungeonText(view: View, pack: Pack, nameOf: NameOf): string[] {
  return [
    `Round ${view.round} of ${view.roundLimit}. Deck ${view.deck}, burned ${view.burnPile.length}.`,
    ...notices(view),
    '',
    ...mapLines(view),
    ...LEGEND,
    '',
    ...foeLines(view, pack),
    ...roomLines(view, pack),
    ...view.party.flatMap((member) => memberLines(view, pack, nameOf, member)),
    ...(view.pending?.chosen ?? []).flatMap((id, seat) => (id === null ? [] : ['', titleOf(pack, nameOf, seat, id)])),
  ];
}
