/** Portraits of the adventurers. Each has its own headgear, so that its outline alone tells it apart. */

import { BLOOD, BONE, GOLD, INK, IRON, PAPER, STEEL, WHITE, WOOD } from '../shared/palette.js';
import { disc, dot, group, limb, line, mirrored, oval, patch, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';

const SKIN = { pale: '#f7d3b0', tan: '#dfa674', brown: '#a96b42' };
const SMILE = line('M-8 23q8 6 16 0', INK, 3);

const head = (skin: string): Content => [oval(0, 10, 25, 27, skin), mirrored(dot(-10, 8, 3.8))];

const KNIGHT = [
  shape('M-5-28Q-8-54 22-49Q38-44 38-24Q26-38 7-28z', GOLD),
  shape('M-27-8Q-27-33 0-33T27-8V30L0 40L-27 30z', STEEL),
  patch('M0-31Q25-31 25-8V29L0 38z', '#9aa7b8'),
  patch('M-22-6h44v10h-17v24h-10v-24h-17z', INK),
  mirrored(dot(-15, 16, 2), dot(-15, 24, 2)),
];

const BERSERKER = [
  mirrored(shape('M-20-8Q-50-12-42-46Q-36-28-16-26z', BONE)),
  head(SKIN.pale),
  shape('M-26 8q8 12 26 8q18 4 26-8l3 24l-11-2l-4 13l-8-5l-6 11l-6-11l-8 5l-4-13l-11 2z', '#f07d23'),
  oval(0, 26, 8, 5.5, INK),
  shape('M-27-2Q-27-32 0-32T27-2L0 3z', IRON),
  line('M0-30v30', GOLD, 5),
];

const SCOUT = [
  shape('M-26-2h52l5 32h-62z', '#5a3418'),
  head(SKIN.tan),
  SMILE,
  shape('M10-20Q14-46 44-49Q38-24 10-20z', PAPER),
  shape('M-42 2L-10-34Q18-36 34 2Q0-8-42 2z', '#4d6b21'),
  line('M-26-9Q2-16 27-8', '#c9e06b', 4),
];

const MASON = [
  limb('M26 38L36-16', WOOD, 5),
  shape('M22-36l30 6l-4 18l-30-6z', STEEL),
  head(SKIN.brown),
  shape('M0 16q-16-4-22 12q14 4 22-4q8 8 22 4q-6-16-22-12z', PAPER, { 'stroke-width': 2.5 }),
  shape('M-26-6Q-26-32 0-32T26-6z', '#f2a93b'),
  shape('M-33-8h66v8h-66z', '#c47d17'),
];

const CLERIC = [
  shape('M-26-4h52l7 38h-66z', PAPER),
  head(SKIN.brown),
  SMILE,
  shape('M-24-4Q-30-30 0-51Q30-30 24-4z', WHITE),
  disc(0, -25, 8, GOLD, { 'stroke-width': 2.5 }),
  shape('M-25-10h50v8h-50z', GOLD, { 'stroke-width': 2.5 }),
];

const THIEF = [
  shape('M0-44Q36-26 35 20Q26 40 0 41Q-26 40-35 20Q-36-26 0-44z', '#3d3654'),
  oval(0, 7, 23, 24, SKIN.pale),
  patch('M-24-6q24-5 48 0v15q-12 4-24-2q-12 6-24 2z', INK),
  mirrored(patch('M-18-2l13 3q-8 7-13-3z', WHITE)),
  line('M-8 20q10 5 18-4', INK, 3),
];

const GEOMANCER = [
  head(SKIN.tan),
  shape('M-24 14q10 8 24 3q14 5 24-3q-4 26-24 36q-20-10-24-36z', WHITE),
  line('M-5 25h10', INK, 3),
  shape('M-22-8L2-50L26-44L14-36L23-8z', '#1d6f78'),
  oval(0, -6, 40, 8, '#1d6f78'),
  shape('M0-32l7 9l-7 9l-7-9z', GOLD, { 'stroke-width': 2 }),
];

const CAPTAIN = [
  mirrored(disc(-26, 16, 10, '#7a2f16')),
  head(SKIN.pale),
  SMILE,
  shape('M4-28Q10-54 38-44Q24-38 20-24z', WHITE),
  shape('M-46-2Q-30-14-22-28Q0-42 22-28Q30-14 46-2Q0-10-46-2z', '#23305e'),
  line('M-36-7Q0-15 36-7', GOLD, 3.5),
  disc(0, -23, 5.5, BLOOD, { stroke: GOLD, 'stroke-width': 2.5 }),
];

const PORTRAITS = new Map<string, Content>([
  ['knight', KNIGHT],
  ['berserker', BERSERKER],
  ['scout', SCOUT],
  ['mason', MASON],
  ['cleric', CLERIC],
  ['thief', THIEF],
  ['geomancer', GEOMANCER],
  ['captain', CAPTAIN],
]);

/** An adventurer from a custom pack has its initial on its hat, unless `name` is empty. */
function fallbackPortrait(name: string): Content {
  const [initial] = name;
  const textStyle = { size: 32, weight: 'bold', anchor: 'middle', width: 44 } as const;
  return [
    head(SKIN.tan),
    SMILE,
    shape('M-38 0l13-8l3-34h44l3 34l13 8z', '#4a3322'),
    initial && group({ stroke: 'none' }, label(initial, { x: 0, y: -21 }, textStyle)),
  ];
}

export const adventurerPortrait = (id: string, name: string): Content => PORTRAITS.get(id) ?? fallbackPortrait(name);
