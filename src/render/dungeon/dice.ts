/** The strip under the map: the last roll of the dice, and the deck. */
import { foeName, roomSideOf } from '../../domain/dungeon/pack/lookup.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { counted } from '../../domain/shared/phrases.js';
import { sum } from '../../domain/shared/ranking.js';
import { GAP, INNER_WIDTH, MARGIN, panel, type Section } from '../shared/frame.js';
import { CARD, DIE } from '../shared/icons.js';
import { GOLD, INK, MUTED } from '../shared/palette.js';
import type { SceneOf } from '../shared/scene.js';
import { type Box, dot, group, type Point, placed, rectangle } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label, widthOf } from '../shared/text-layout.js';
import { memberToken } from './pieces.js';
import type { DiceRoll } from './recent-events.js';

const HEIGHT = 52;
const DECK_WIDTH = 124;
const NOTE = { size: 11, fill: MUTED };
const TOTAL = { size: 13, weight: 'bold' } as const;
/** The pips of each face, as places on a grid of three by three, numbered in reading order from 0. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function dieFace(value: number, isFoes: boolean): Content {
  const ink = isFoes ? '#ffffff' : INK;
  const pips = PIPS[value]?.map((place) => dot(((place % 3) - 1) * 24, (Math.floor(place / 3) - 1) * 24, 9.5, ink));
  const number = { size: 54, weight: 'bold', fill: ink, anchor: 'middle', width: 84 } as const;
  return [
    DIE,
    isFoes && rectangle({ x: -46, y: -46, width: 92, height: 92 }, '#b8323c', { rx: 16 }),
    pips ?? group({ stroke: 'none' }, label(value, { x: 0, y: 0 }, number)),
  ];
}

/** One side's dice, what is added to them, and their total. */
function side(dice: number[], total: number, isFoes: boolean, { x, y }: Point, room: number) {
  const bonus = total - sum(dice);
  const words = dice.length === 0 ? `${total}` : `${bonus < 0 ? '−' : '+'}${Math.abs(bonus)} = ${total}`;
  const pitch = Math.min(25, (room - widthOf(words, TOTAL) - 3) / Math.max(1, dice.length));
  const wordsStart = x + dice.length * pitch + 3;
  const content = [
    dice.map((value, index) => placed({ x: x + (index + 0.5) * pitch, y }, pitch - 1, dieFace(value, isFoes))),
    label(words, { x: wordsStart, y }, TOTAL),
  ];
  return { content, end: wordsStart + widthOf(words, TOTAL) };
}

function rollPanel({ view, pack }: SceneOf<View, Pack>, thrown: DiceRoll | undefined, box: Box): Content {
  const member = view.party.find(({ seat }) => seat === thrown?.seat);
  if (!thrown || !member) return label('No fight or trap lately', { x: box.x + 14, y: 26 }, { ...NOTE, size: 12 });
  const isTrap = pack.cards.some(({ id }) => id === thrown.against);
  const against = isTrap ? roomSideOf(pack, thrown.against).name : foeName(pack, thrown.against);
  const [left, right] = [box.x + 52, box.x + box.width - 10];
  const ours = side(thrown.dice, thrown.total, false, { x: left, y: 35 }, 165);
  const theirs = side(thrown.foeDice, thrown.toBeat, true, { x: ours.end + 26, y: 35 }, right - ours.end - 26);
  const outcome = thrown.won === undefined ? 'rolling' : thrown.won ? 'won' : 'lost';
  return [
    placed({ x: box.x + 26, y: 26 }, 36, memberToken(pack, member)),
    label(`Last roll, against the ${against}`, { x: left, y: 12 }, { ...NOTE, width: right - left - 56 }),
    label(outcome, { x: right, y: 12 }, { ...TOTAL, fill: GOLD, anchor: 'end' }),
    ours.content,
    label('vs', { x: ours.end + 13, y: 35 }, { ...NOTE, anchor: 'middle' }),
    theirs.content,
  ];
}

export function diceAndDeck(scene: SceneOf<View, Pack>, thrown: DiceRoll | undefined): Section {
  const roll = { x: MARGIN, y: 0, width: INNER_WIDTH - DECK_WIDTH - GAP, height: HEIGHT };
  const deck = { ...roll, x: roll.x + roll.width + GAP, width: DECK_WIDTH };
  const width = DECK_WIDTH - 48;
  const content = [
    panel(roll),
    rollPanel(scene, thrown, roll),
    panel(deck),
    [20, 24].map((across) => placed({ x: deck.x + across, y: 26 }, 34, CARD)),
    label(counted(scene.view.deck, 'card'), { x: deck.x + 44, y: 18 }, { ...TOTAL, width }),
    label(`${scene.view.burnPile.length} burned`, { x: deck.x + 44, y: 35 }, { ...NOTE, width }),
  ];
  return { height: HEIGHT, content };
}
