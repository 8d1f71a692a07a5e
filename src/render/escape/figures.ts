/** Portraits of the boggarts and the Ooze. */
import type { BoggartKind } from '../../domain/escape/pack/schema.js';
import { BLOOD, BONE, GOLD, INK, IRON, SLIME, STEEL, WHITE } from '../shared/palette.js';
import { disc, dot, group, line, mirrored, oval, patch, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';

const SKIN = { scavenger: '#ecc995', brute: '#c3b7d9', sprinter: '#fbe9a6', other: '#e3cdb8' };

const SCAVENGER = [
  mirrored(shape('M-22-6Q-40-14-54-4Q-44 16-22 18z', SKIN.scavenger)),
  shape('M14-49Q8-40 16-32Q36-14 33 16Q28 39 0 40Q-28 39-33 16Q-36-34 14-49z', '#6e4526'),
  shape('M0-19Q25-12 25 12Q22 33 0 34Q-22 33-25 12Q-25-12 0-19z', SKIN.scavenger),
  patch('M-24 8Q-22-12 0-18Q22-12 24 8Q12 14 0 7Q-12 14-24 8z', INK),
  mirrored(dot(-10, 0, 6.5, GOLD), dot(-11, 0, 2.8)),
  line('M-12 20q12 9 24-2'),
  shape('M2 23l3 7l4-9z', WHITE, { 'stroke-width': 1.5 }),
];

const BRUTE = [
  mirrored(shape('M-24-10Q-52-14-43-47Q-38-30-18-28z', BONE)),
  shape('M-30-8h60l7 28q-2 20-37 20t-37-20z', SKIN.brute),
  shape('M-32-5Q-32-38 0-38T32-5L0 2z', IRON),
  patch('M-5-36h10v35l-5 1l-5-1z', STEEL),
  mirrored(shape('M-23 0l17 4q-10 11-17-4z', WHITE, { 'stroke-width': 2 }), dot(-13, 5, 3)),
  line('M-22 28q22-9 44 0', INK, 4),
  mirrored(shape('M-24 28l1-16l10 13z', WHITE, { 'stroke-width': 2.5 })),
];

const SPRINTER = [
  mirrored(
    shape('M-20-8Q-30-30-47-39Q-49-4-24 12z', SKIN.sprinter),
    patch('M-28-4q-6-14-14-22q2 16 14 22z', '#ec9a7c'),
  ),
  shape('M-14-20q-6-18 6-30q0 10 6 12q4-10 16-10q-6 14 0 28z', '#ff8a2b'),
  shape('M0-26Q28-26 28 2Q24 30 0 41Q-24 30-28 2Q-28-26 0-26z', SKIN.sprinter),
  line('M-28-2h56', INK, 7),
  mirrored(disc(-13, -2, 11.5, '#bff3ff', { 'stroke-width': 4.5 })),
  dot(-16, -2, 4),
  dot(10, -2, 4),
  shape('M-12 18q12 4 24 0q-3 13-12 13t-12-13z', '#7c1f2b', { 'stroke-width': 2.5 }),
];

const PORTRAITS = new Map<string, Content>([
  ['scavenger', SCAVENGER],
  ['brute', BRUTE],
  ['sprinter', SPRINTER],
]);

/** A boggart from a custom pack has its letter on its cap. */
function fallbackPortrait(letter: string): Content {
  return [
    mirrored(shape('M-24 0l-28-8q4 24 28 28z', SKIN.other)),
    oval(0, 10, 29, 29, SKIN.other),
    shape('M-31 4q-2-48 31-48t31 48z', INK),
    mirrored(dot(-11, 14, 4.5)),
    line('M-10 26q10 7 20 0'),
    group(
      { stroke: 'none' },
      label(letter, { x: 0, y: -17 }, { size: 38, weight: 'bold', anchor: 'middle', width: 46 }),
    ),
  ];
}

export const boggartPortrait = ({ id, letter }: BoggartKind): Content => PORTRAITS.get(id) ?? fallbackPortrait(letter);

export const OOZE_PORTRAIT = [
  shape(
    'M-44 44q-12-4-4-14q6-6 3-20q-10-8-7-22q4-7 9 2q3-36 36-39q10-1 16 2q28 2 34 34q6-9 9 0q2 14-6 24' +
      'q-2 12 3 19q8 12-8 14q-8 8-18 2q-10 8-22 1q-12 7-22-1q-12 6-23-2z',
    SLIME,
    { 'stroke-width': 4 },
  ),
  patch(
    'M-44 41q-7-3-1-9q20 10 45 8q36 0 38-30q0-30-14-50q22 14 20 50' +
      'q-2 14 3 21q6 9-7 11q-8 7-17 1q-10 8-22 1q-12 7-22-1q-12 6-23-2z',
    '#5da51c',
  ),
  line('M-31-24q6-15 20-18', '#eeffb8', 4.5),
  shape('M-34 2q17 7 34 3t33-3q0 33-33 33t-34-33z', '#300a1c'),
  oval(0, 29, 14, 5, '#c2355a', { stroke: 'none' }),
  patch(
    'M-31 4l7 14l5-11l7 15l5-15l8 13l6-15l7 14l5-16l6 12l6-13q-16-1-31 4t-31-2zM-23 27l5-8l4 13zM22 27l-5-9l-4 14z',
    WHITE,
  ),
  mirrored(
    shape('M-29-20l24 10q-4 9-14 7t-10-17z', '#fff06a', { 'stroke-width': 3 }),
    dot(-16, -9, 4.2, BLOOD),
    line('M-31-22l27 12', INK, 4.5),
  ),
  disc(5, -29, 7, '#fff06a', { 'stroke-width': 3 }),
  dot(4, -28, 3.2, BLOOD),
  disc(36, -44, 4.5, SLIME, { 'stroke-width': 2.5 }),
  disc(-40, -40, 3.5, SLIME, { 'stroke-width': 2.5 }),
];
