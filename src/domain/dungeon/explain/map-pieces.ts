/** The pieces on the map: the boss, monsters, rooms and open doors. */
import type { Piece } from '../../engine/explainer.js';
import { capitalised, counted, listed } from '../../shared/phrases.js';
import { type Foe, isBoss } from '../foes.js';
import { beyond, CENTRE, SIDES } from '../grid.js';
import { openSides } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import { foeClauses, lootText, roomClauses, sentences } from '../pack/text.js';
import { isIn } from '../party.js';
import { doorsText } from '../rules/wording.js';
import { doorName } from '../spots.js';
import type { View } from '../view-schema.js';
import type { ExplainContext } from './context.js';
import { paragraph } from './entering.js';
import { chanceText, fightOdds, trapOdds } from './stakes.js';

const readerOf = ({ view, seat }: ExplainContext) => view.party.find((member) => member.seat === seat && isIn(member));

const SLEEPING_BOSS: Piece = {
  id: 'boss',
  kind: 'boss',
  name: 'The sleeping boss',
  group: 'Foes',
  text: sentences(
    'kill the boss to win',
    'nobody knows which boss it is until it wakes, and until then nothing can hurt it',
    `it wakes when an adventurer could walk to a door that faces it from ${listed(SIDES.map((side) => beyond(CENTRE, side))).replace(' and ', ' or ')}, or when the deck runs out`,
  ),
  pinned: true,
};

function foePiece(context: ExplainContext, foe: Foe): Piece {
  const { id, name, cell, attack, health, pips, area } = foe;
  const monster = context.view.monsters.find(({ card }) => card === id);
  const fullHealth = health + (monster ?? context.view.boss).damage;
  const reader = readerOf(context);
  const attacker = reader && { ...reader, cell: area.find((near) => near === reader.cell) ?? area[0] ?? cell };
  return {
    id: isBoss(foe) ? 'boss' : `monster:${id}`,
    kind: isBoss(foe) ? 'boss' : 'monster',
    name,
    group: 'Foes',
    text: sentences(
      `it has attack ${attack}, and ${health} of ${fullHealth} health`,
      monster ? `it blocks ${cell}, and holds ${lootText(monster.loot)}` : 'kill it to win the game',
      `whoever ends a turn in its area of ${counted(area.length, 'cell')} must attack`,
      attacker && `alone, you would roll ${fightOdds(context, attacker, foe, [])}`,
      `when it wins, each fighter takes 1 damage${pips > 0 ? `, and it has ${counted(pips, 'burn pip')}` : ''}`,
      ...foeClauses(foe),
    ),
    spot: cell,
    card: id,
    area: [...area],
    stats: [
      { label: 'Health', value: health, max: fullHealth },
      { label: 'Attack', value: attack },
      ...(monster ? [{ label: 'Loot', value: monster.loot }] : []),
    ],
    pinned: true,
  };
}

function roomPiece(context: ExplainContext, room: View['rooms'][number]): Piece {
  const { pack, foes } = context;
  const { cell, card, name, kind, doors, area, covers } = room;
  const side = roomSideOf(pack, card);
  const reader = readerOf(context);
  const chance = reader && side.kind === 'trap' && chanceText(context, trapOdds(context, reader, side).chance, 1);
  const threats = foes.filter((foe) => foe.area.includes(cell)).map((foe) => `the ${foe.name}`);
  return {
    id: `room:${card}`,
    kind: 'room',
    name,
    group: 'Rooms',
    text: paragraph(
      `This ${kind} at ${cell} has ${doorsText(doors)}.`,
      sentences(
        ...roomClauses(side),
        chance && `your chance of a success is ${chance}`,
        threats.length > 0 && `it is in the area of ${listed(threats)}`,
        covers.length > 0 && `it covers ${listed(covers.map((covered) => `the ${roomSideOf(pack, covered).name}`))}`,
      ),
    ),
    spot: cell,
    card,
    area: area.length > 0 ? area : [cell],
    ...(side.kind === 'trap' && { stats: [{ label: 'Roll needed', value: side.challenge + 1 }] }),
  };
}

function doorPieces(context: ExplainContext, { cell, name }: View['rooms'][number]): Piece[] {
  return openSides(context, cell).map((side) => ({
    id: `door:${doorName({ cell, side })}`,
    kind: 'door',
    name: `${capitalised(side)} door of ${cell}`,
    group: 'Open doors',
    text: `This open door leads to the empty cell ${beyond(cell, side)}. From the ${name}, you draw a card for it and can build a room beyond it.`,
    spot: doorName({ cell, side }),
  }));
}

export function foePieces(context: ExplainContext): Piece[] {
  const { view, foes } = context;
  const bossFirst = [...foes.filter(isBoss), ...foes.filter((foe) => !isBoss(foe))];
  // While adventurers are being chosen, the picture has no map.
  const sleeping = view.pending?.kind === 'adventurer' ? SLEEPING_BOSS : { ...SLEEPING_BOSS, spot: CENTRE };
  return [...(view.boss.awake ? [] : [sleeping]), ...bossFirst.map((foe) => foePiece(context, foe))];
}

export function roomPieces(context: ExplainContext): Piece[] {
  const { rooms } = context.view;
  return [...rooms.map((room) => roomPiece(context, room)), ...rooms.flatMap((room) => doorPieces(context, room))];
}
