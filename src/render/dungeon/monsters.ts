/** Portraits of the monsters. */

import { BLOOD, BONE, GOLD, INK, PAPER, SLIME, WHITE, WOOD } from '../shared/palette.js';
import { disc, dot, limb, line, mirrored, oval, patch, placed, scatter, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';

const FINE = { 'stroke-width': 2.5 };

/** A pair of scowling eyes, `apart` from the middle. */
export const glare = (apart: number, y: number, colour = GOLD): Content =>
  mirrored(shape(`M${-apart - 9} ${y - 6}l17 7q-3 7-10 6t-7-13z`, colour, FINE), dot(-apart, y + 2, 2.6));

const grin = (y: number): Content => [
  shape(`M-18 ${y}q18 6 36 0q-4 16-18 16t-18-16z`, '#300a1c', FINE),
  patch(`M-15 ${y + 1}l5 9l5-7l5 7l5-7l5 7l5-9q-15 4-30 0z`, WHITE),
];

const RAT = [
  mirrored(disc(-27, -24, 17, '#a39a94'), dot(-27, -24, 10, '#f0a7ae')),
  shape('M-7 28h14v16h-14z', WHITE, FINE),
  shape('M0-26Q32-24 29 2Q18 28 0 33Q-18 28-29 2Q-32-24 0-26z', '#a39a94'),
  glare(13, -2, BLOOD),
  mirrored(line('M-12 20l-30-5M-12 24l-28 7', PAPER, 2)),
  disc(0, 24, 6, '#f0a7ae', FINE),
];

const BAT = [
  mirrored(shape('M-8-4Q-24-30-50-14Q-40-6-42 8Q-30 0-26 16Q-16 6-8 16z', '#9a7fd1')),
  shape('M-13-26l9 10h8l9-10q6 44-13 48q-19-4-13-48z', '#6f58a8'),
  mirrored(dot(-6, -4, 3.8, GOLD), patch('M-6 6l2 8l3-8z', WHITE)),
];
const BATS = [
  placed({ x: -24, y: -28 }, 48, BAT),
  placed({ x: 26, y: -32 }, 42, BAT),
  placed({ x: 0, y: 10 }, 98, BAT),
];

const GOBLIN = [
  mirrored(shape('M-22-6L-51-18Q-46 14-22 16z', '#86b84a')),
  oval(0, 5, 29, 32, '#86b84a'),
  shape('M-28-10Q-24-36 0-36T28-10Q0-20-28-10z', '#b23a48'),
  glare(13, -1),
  grin(15),
  disc(37, 16, 5.5, 'none', { stroke: GOLD }),
];

const IMP = [
  shape('M-16-20q-6-14 6-20q2 6 6 6q0-10 8-16q0 14 10 18q4 6 0 12z', GOLD),
  mirrored(shape('M-26-8Q-46-20-36-44Q-30-26-14-22z', BONE)),
  shape('M0-26Q32-26 31 4Q24 32 0 42Q-24 32-31 4Q-32-26 0-26z', '#f2612e'),
  glare(14, -2),
  grin(14),
];

const ARCHER = [
  limb('M26-42Q62 0 26 42', WOOD, 5),
  line('M26-42v84', PAPER, 2),
  shape('M-24 34v-16q-16-6-16-24q2-30 32-30t32 30q0 18-16 24v16z', BONE),
  [-21, 5].map((x) => [dot(x, -4, 9), dot(x, -4, 3, BLOOD)]),
  line('M-14 23v10M-2 23v10M-8 9v4'),
];

const POLTERGEIST = [
  shape(
    'M-28-4l-18-14q-4 22 16 30l-3 32l13-10l10 12l10-12l10 12l10-12l13 10l-3-32q20-8 16-30l-18 14q0-40-28-40t-28 40z',
    '#e6f1ff',
  ),
  mirrored(oval(-11, -15, 5, 8, INK)),
  oval(0, 10, 7, 10, INK),
];

const ACID_SLIME = [
  shape('M-44 34q-6-14 8-20q0-34 26-40q4-14 14-16q-2 10 4 16q28 8 28 40q14 6 8 20q-44 10-88 0z', SLIME),
  line('M-25-2q4-12 14-16', '#eeffb8', 4),
  glare(13, 6, WHITE),
  line('M-12 25l6-4l6 4l6-4l6 4'),
  disc(32, -28, 6, SLIME, FINE),
];

const SPRITE = [
  shape('M-42-28Q0-52 42-28Q40 0 16 18Q2 30 14 45Q-18 36-16 16Q-40 0-42-28z', '#a8ecf5'),
  line('M-32-28Q0-16 32-28M-14 13q14 5 26 0M-8 26q6 3 12 1', '#3b98b3', 3),
  glare(13, -8, WHITE),
];

const MOTH = [
  mirrored(
    shape('M-4 4Q-44 4-36 34Q-14 46-4 14z', '#b8946a'),
    shape('M-4-6Q-26-40-48-28Q-52 8-4 10z', '#ead7ae'),
    disc(-30, -12, 8, GOLD, FINE),
    dot(-30, -12, 3.5),
    line('M-3-24q-2-14-14-19', PAPER, 3),
  ),
  oval(0, 8, 8, 25, '#6e4e30'),
  disc(0, -17, 10, '#6e4e30'),
  mirrored(dot(-4.5, -18, 3.2, BLOOD)),
];

const WORM = [
  oval(8, 36, 36, 9, '#5c3d22'),
  limb('M10 24Q22-4-2-12', '#e59aa0', 30),
  line('M0 16q14 8 28 2', '#a85560', 3),
  disc(-6, -16, 29, '#e59aa0'),
  disc(-6, -16, 20, '#300a1c'),
  patch('M-12-35l6 13l6-13zM-12 3l6-13l6 13zM-25-22l13 6l-13 6zM13-22l-13 6l13 6z', WHITE),
];

const MIMIC = [
  shape('M-36-16h72v34h-72z', '#300a1c'),
  shape('M-40-14q0-28 20-28h40q20 0 20 28zM-40 14h80v26h-80z', WOOD),
  patch('M-36-13l7 13l7-13l7 13l7-13l8 13l8-13l7 13l7-13l7 13l7-13zM-34 13l6-10l6 10zM22 13l6-10l6 10z', WHITE),
  mirrored(line('M-31 17v20', GOLD, 6)),
  glare(15, -27),
  shape('M-10 8h22q4 30-10 30t-12-30z', '#ef6a8a', FINE),
];

const TROLL = [
  mirrored(disc(-35, 2, 10, '#7fa38f')),
  shape('M-26-24h52l11 44q-4 22-37 22t-37-22z', '#7fa38f'),
  shape('M-32-14q-8-20 10-22q8-12 20-6q14-8 22 4q20 2 12 24q-8 2-12-4q-8 8-18 0q-10 8-20 0q-6 6-14 4z', '#4d7a24'),
  glare(15, -4),
  line('M-22 28q22-6 44 0'),
  mirrored(shape('M-25 29l0-16l10 14z', WHITE, FINE)),
  oval(0, 11, 9, 11, '#a3c2b0', FINE),
];

const HULK = [
  shape('M-22-6h44l12 46h-68z', '#e0d2b4'),
  shape('M-48 0Q-44-44 0-44T48 0Q0-10-48 0z', '#b04fc4'),
  [dot(-24, -20, 7, PAPER), dot(2, -29, 8, PAPER), dot(27, -17, 6, PAPER)],
  glare(12, 8, SLIME),
  line('M-13 30q13-10 26 0', INK, 4.5),
];

const OGRE = [
  shape('M-8-28l8-22l8 22z', BONE),
  mirrored(disc(-35, -2, 8, '#d9a066')),
  shape('M0-33Q30-33 32-4L39 20Q34 42 0 42T-39 20L-32-4Q-30-33 0-33z', '#d9a066'),
  disc(0, -7, 13, WHITE),
  dot(0, -6, 6, BLOOD),
  line('M-18-22l18 7l18-7', INK, 6),
  grin(16),
];

const PORTRAITS = new Map<string, Content>([
  ['cellar-rat', RAT],
  ['bat-swarm', BATS],
  ['goblin-cutpurse', GOBLIN],
  ['cinder-imp', IMP],
  ['bone-archer', ARCHER],
  ['poltergeist', POLTERGEIST],
  ['acid-slime', ACID_SLIME],
  ['gust-sprite', SPRITE],
  ['book-moth', MOTH],
  ['tunnel-worm', WORM],
  ['chest-mimic', MIMIC],
  ['moss-troll', TROLL],
  ['spore-hulk', HULK],
  ['door-ogre', OGRE],
]);

const SKIN_COLOURS = ['#c9725a', '#7f9fd1', '#a98ad1', '#8fb56a', '#d1ad5a'];
const CRESTS = [
  'M-26-10Q-50-18-40-46Q-32-28-14-24z',
  'M-28 4L-50-22L-22-16L-24-44L-2-24z',
  'M-14-20q-34 4-30-16t24-6q8 6 6 22z',
  'M0-26v-24l-10 18l-12-14l-2 30z',
];

/** A foe from a custom pack gets a skin colour and a crest that depend on its id. */
export function fallbackFoePortrait(id: string): Content {
  return [
    mirrored(shape(CRESTS[scatter(`${id} crest`, CRESTS.length)] ?? '', BONE)),
    oval(0, 6, 35, 34, SKIN_COLOURS[scatter(id, SKIN_COLOURS.length)] ?? BONE),
    glare(15, -3),
    grin(15),
  ];
}

export const monsterPortrait = (id: string): Content => PORTRAITS.get(id) ?? fallbackFoePortrait(id);
