/** Symbols for the items in the sewer: goods, rubble, and the tile cards found under rubble. */
import type { Effect, Pack } from '../../domain/escape/pack/schema.js';
import { CARD, SKULL, SPIKES, star } from '../shared/icons.js';
import { BLOOD, GOLD, INK, STEEL, WOOD } from '../shared/palette.js';
import { disc, group, limb, line, moved, oval, patch, placed, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';

export const GOODS = [
  shape('M-11-22l-11-20q12 4 22-2q10 6 22 2l-11 20q30 18 29 44q-2 20-40 20t-40-20q-1-26 29-44z', '#f2b632'),
  patch('M14-16q24 16 24 38q-2 18-38 18q34-12 14-56z', '#c9861a'),
  line('M-14-21h28', '#6e3b12', 7),
  disc(-2, 14, 14, '#fff0a8', { stroke: '#8a5410' }),
  patch('M-2 6l6 8l-6 8l-6-8z', '#c9861a'),
];

export const RUBBLE = [
  oval(0, 30, 47, 12, INK, { 'fill-opacity': 0.35, stroke: 'none' }),
  limb('M12-4l24-28', WOOD, 7),
  shape('M-24 4l4-28l20-12l21 14l5 28z', '#b9b4ab'),
  patch('M0-33l19 12l4 25h-20z', '#8d8880'),
  shape('M-45 30l3-22l20-9l17 14l-2 20z', '#d2cdc2'),
  shape('M8 33l-3-24l24-8l16 14l-2 16z', '#a19c94'),
  shape('M-17 22l32-5l3 17l-32 5z', '#b5573a'),
];

const CHEST = [
  shape('M-38-4q0-30 22-30h32q22 0 22 30v38h-76z', WOOD),
  line('M-24-30v62M24-30v62', GOLD, 7),
  line('M-38-2h76'),
  shape('M-8-10h16v22h-16z', GOLD),
];

const SPEARS = [-18, 18].map((x) =>
  moved({ x, y: 0 }, limb('M0-8v48', WOOD, 7), shape('M0-48l15 30l-15 14l-15-14z', STEEL), line('M-6 2h12', BLOOD, 6)),
);

export const BOOST = shape('M-44 0l32-34h22l-32 34l32 34h-22zM-6 0l32-34h22l-32 34l32 34h-22z', '#6fe6ff');

const MUD = [
  shape('M-44 6q-4-22 20-22q14-14 34-4q32-4 34 20q6 26-26 26q-18 12-36 0q-24 2-26-20z', '#5c3d22'),
  line('M-28 8q8 7 16 0M6 14q8 7 16 0', '#b08454', 4),
  disc(-6, -10, 9, '#b08454'),
  disc(20, -6, 6, '#b08454'),
];

const PIT = [
  oval(0, 0, 45, 42, '#060509', { stroke: '#4a4540', 'stroke-width': 7 }),
  placed({ x: 0, y: 0 }, 56, SKULL),
];

const FINDS: Partial<Record<Effect['kind'], Content>> = {
  'gain-goods': CHEST,
  'draw-card': group({ transform: 'scale(.85)' }, CARD),
  damage: SPIKES,
  boost: BOOST,
  'bog-down': MUD,
  die: PIT,
};

/** A tile card is drawn by its first effect, so that cards from any pack have a picture. */
export function findSymbol(pack: Pack, card: string): Content {
  const [effect] = pack.tileCards.find(({ id }) => id === card)?.effects ?? [];
  if (effect?.kind === 'damage' && effect.amount > 1) return SPEARS;
  return (effect && FINDS[effect.kind]) ?? star(5, 22, GOLD);
}
