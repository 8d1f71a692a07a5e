/** Portraits of the bosses, and of a boss that is not yet revealed. */

import { BLOOD, BONE, GOLD, INK, IRON, PAPER, SLIME, STEEL, WHITE } from '../shared/palette.js';
import { disc, dot, line, mirrored, oval, patch, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { fallbackFoePortrait, glare } from './monsters.js';

const CROWN = [shape('M-26-20l-5-26l17 12l14-17l14 17l17-12l-5 26z', GOLD), dot(0, -29, 4.5, BLOOD)];

const WYRM = [
  mirrored(
    shape('M-22-8l-28-8l12 16l-10 10l16 2l-4 12l18-6z', '#ff9d2e'),
    shape('M-24-14Q-42-28-34-51Q-26-32-8-28z', BONE),
  ),
  shape('M0-32Q30-30 30-2L18 18Q22 44 0 45Q-22 44-18 18L-30-2Q-30-30 0-32z', '#dd3b2a'),
  patch('M0-31l6 10l-6 22l-6-22z', '#ff9d2e'),
  glare(16, -6),
  mirrored(dot(-7, 22, 3), shape('M-14 33l3 14l6-12z', WHITE, { 'stroke-width': 2 })),
  line('M-17 31q17 8 34 0'),
];

const COLOSSUS = [
  mirrored(shape('M-46-14h14v34h-14z', IRON), shape('M-26-48h12v14h-12z', IRON)),
  shape('M-26-36h52l9 10v46h-70v-46z', '#c4703a'),
  patch('M8-34h17l8 9v10q-20 2-25-19zM-33 4q14 0 16 14h-16z', '#5aa38f'),
  shape('M-27-14l27 6l27-6v14l-27 4l-27-4z', INK),
  mirrored(dot(-14, -4, 4.5, GOLD), dot(-24, -25, 2.5)),
  shape('M-30 18h60l-4 25h-52z', IRON),
  line('M-15 24v13M-5 24v13M5 24v13M15 24v13'),
];

const LICH = [
  shape('M-48-14l24 14h48l24-14l-12 56h-72z', '#5b35a3'),
  shape('M-15 40v-15q-14-6-14-24q0-28 29-28t29 28q0 18-14 24v15z', BONE),
  mirrored(dot(-13, 1, 9.5), dot(-13, 1, 4, '#6fe6ff'), line('M-5 29v10')),
  patch('M0 11l5 10h-10z', INK),
  CROWN,
];

const ROC = [
  mirrored(shape('M-14 20Q-52 14-50-36l12 14l0-22l14 20l14 6z', '#5a86d6')),
  shape('M0-48l8 16l12-8q12 30 8 56l-10 20l-18 8l-18-8l-10-20q-4-26 8-56l12 8z', '#e3ecfa'),
  glare(14, -8),
  shape('M0-2q16 6 13 18L0 40L-13 16q-3-12 13-18z', GOLD),
  shape('M40 12l-12 18h9l-6 18l19-24h-9l7-12z', GOLD, { 'stroke-width': 2.5 }),
];

const GLUTTON = [
  shape('M0-28Q28-28 32-6Q48 4 45 22Q38 45 0 45T-45 22Q-48 4-32-6Q-28-28 0-28z', '#eda793'),
  glare(14, -10, WHITE),
  mirrored(dot(-33, 12, 6, '#dd7570')),
  shape('M-25 8q25 6 50 0q-2 28-25 28t-25-28z', '#300a1c'),
  patch('M-21 10l6 10l5-8l5 8l5-8l5 8l5-8l5 8l6-10z', WHITE),
  oval(0, 30, 11, 5, '#ef6a8a', { stroke: 'none' }),
  CROWN,
];

const MATRON = [
  shape('M-26-14h52l16 56h-84z', '#4b6b3c'),
  oval(0, 2, 25, 24, BONE),
  mirrored(disc(-13, -2, 8.5, SLIME), dot(-13, -2, 3)),
  shape('M-10 8q10-8 20 0q4 24-16 41q0-22-4-41z', '#d6bd85'),
  shape('M-20-20l4-26h32l4 26z', '#59506b'),
  oval(0, -18, 44, 7, '#59506b'),
  line('M-16-29h32', SLIME, 4),
];

const WARDEN = [
  mirrored(shape('M-22-8Q-58-14-44-48Q-40-26-16-25z', BONE), shape('M-26-4l-18 6q8 12 20 6z', '#8a5a3a')),
  shape('M0-32Q30-32 28 0L20 26h-40L-28 0Q-30-32 0-32z', '#8a5a3a'),
  line('M-7-14v-11h14v11h-7v-4', GOLD, 2.5),
  glare(14, -2, BLOOD),
  oval(0, 25, 22, 14, '#d1a583'),
  mirrored(dot(-8, 23, 3.5)),
  disc(0, 38, 9, 'none', { stroke: STEEL, 'stroke-width': 4.5 }),
];

const PORTRAITS = new Map<string, Content>([
  ['ember-wyrm', WYRM],
  ['rust-colossus', COLOSSUS],
  ['lich-regent', LICH],
  ['storm-roc', ROC],
  ['glutton-king', GLUTTON],
  ['plague-matron', MATRON],
  ['maze-warden', WARDEN],
]);

const SLEEPER = [
  mirrored(shape('M-24-2Q-48-10-40-38Q-32-20-12-16z', '#8d7fb3')),
  shape('M-38 36Q-42-20 0-20T38 36z', '#5d4c8c'),
  mirrored(line('M-24 8q8 8 16 0', GOLD, 4), patch('M-14 24l4 9l4-9z', WHITE)),
  line('M-17 24h34'),
  line('M-8-38h10l-10 11h10M10-50h15l-15 16h15', PAPER, 3.5),
];

export function bossPortrait(id: string | null): Content {
  return id === null ? SLEEPER : (PORTRAITS.get(id) ?? [fallbackFoePortrait(id), CROWN]);
}
