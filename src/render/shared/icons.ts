/** Small symbols that both games use. */
import { BLOOD, BONE, GOLD, INK, PAPER, STEEL, WHITE, WOOD } from './palette.js';
import { disc, dot, line, mirrored, patch, range, rotated, shape } from './shapes.js';

const HEART_OUTLINE = 'M0 43C-28 22-46 4-46-16C-46-44-10-50 0-24C10-50 46-44 46-16C46 4 28 22 0 43z';
const SHIELD_OUTLINE = 'M0-46Q20-34 39-34Q42 26 0 47Q-42 26-39-34Q-20-34 0-46z';

export const HEART = [shape(HEART_OUTLINE, BLOOD), line('M-33-14q0-14 12-15', '#ffc4c4', 7)];
export const LOST_HEART = line(HEART_OUTLINE, '#7d8898', 8, { transform: 'scale(.9)' });

export const SHIELD = [
  shape(SHIELD_OUTLINE, '#8fc4f5', { 'stroke-width': 6 }),
  patch('M0-41Q18-31 35-31Q37 23 0 43z', '#4d8fd6'),
];

export const SWORD = rotated(
  45,
  shape('M0-62l13 16v62h-26v-62z', STEEL, { 'stroke-width': 5 }),
  patch('M0-57l-10 12v59h10z', WHITE),
  shape('M-7 26h14v26h-14z', WOOD),
  shape('M-26 14h52v13h-52z', GOLD, { 'stroke-width': 5 }),
  disc(0, 53, 9, GOLD),
);

export const BOOT = [
  shape('M-30-42h42v40q32 8 33 30v12h-75z', '#c98b4e'),
  patch('M-28 28h71v10h-71zM-28-40h38v14h-38z', '#7a4a24'),
];

export const CARD = rotated(
  10,
  shape('M-25-43h50q7 0 7 7v72q0 7-7 7h-50q-7 0-7-7v-72q0-7 7-7z', PAPER),
  patch('M-23-34h46v68h-46z', '#6a54b8'),
  patch('M0-22l15 22l-15 22l-15-22z', GOLD),
);

export const SKULL = [
  shape('M-20 42v-17q-20-8-20-32q2-36 40-36t40 36q0 24-20 32v17z', BONE),
  mirrored(dot(-17, -3, 11), line('M-7 30v11')),
  patch('M0 9l6 12h-12z', INK),
];

export function star(points: number, inner: number, fill: string) {
  const corners = range(points * 2).map((index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 === 0 ? 48 : inner];
    return `${Math.round(Math.sin(angle) * radius)} ${Math.round(-Math.cos(angle) * radius)}`;
  });
  return shape(`M${corners.join('L')}z`, fill);
}

export const SPARK = star(4, 16, '#d9b3ff');

export const SPIKES = [
  shape('M-43 28l13-48l14 48zM16 28l14-48l13 48zM-17 28l17-70l17 70z', STEEL),
  patch('M0-38l-6 24q6 6 12 0z', BLOOD),
  shape('M-46 26h92v13h-92z', '#565d6b'),
];

export const DIE = shape('M-30-46h60q16 0 16 16v60q0 16-16 16h-60q-16 0-16-16v-60q0-16 16-16z', PAPER);

const SIGHTS = 'M-52-26v-26h26M26-52h26v26M52 26v26h-26M-26 52h-26v-26';
/** Four corners around whatever is being attacked. */
export const TARGET = [line(SIGHTS, WHITE, 14), line(SIGHTS, BLOOD, 8)];

export const CIRCLING_ARROW = [line('M22 14a26 26 0 1 1-2-31', INK, 10), patch('M35-31v30h-30z', INK)];
