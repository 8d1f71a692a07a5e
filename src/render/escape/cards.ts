/** Small pictures of Escape!'s cards: a sewer tile as a plan, and any other card as a symbol of its first effect. */
import type { CardEntry } from '../../domain/engine/explainer.js';
import { boggartCardId, OOZE_CARD_ID, tileOfCard } from '../../domain/escape/pack/card-list.js';
import type { Effect, Pack, TileFace } from '../../domain/escape/pack/schema.js';
import { TERRAIN } from '../../domain/escape/sewer.js';
import { BOOT, CARD, CIRCLING_ARROW, DIE, SHIELD, SPARK, SWORD, star, TARGET } from '../shared/icons.js';
import { BLOOD, GOLD, PAPER } from '../shared/palette.js';
import { centreOf, limb, patch, placed, rectangle, rotated, shape } from '../shared/shapes.js';
import type { Content } from '../shared/svg.js';
import { boggartPortrait, OOZE_PORTRAIT } from './figures.js';
import { BOOST, findSymbol, GOODS, RUBBLE } from './items.js';

const ARROW = shape('M-44-10h50v-20l40 30l-40 30v-20h-50z', PAPER);
const CENTRE = { x: 0, y: 0 };

const ACTION_SYMBOLS: Partial<Record<Effect['kind'], Content>> = {
  'prevent-damage': SHIELD,
  'cancel-push': [placed({ x: -12, y: 0 }, 76, ARROW), limb('M36-36v72', BLOOD, 14)],
  'divert-ooze': [placed({ x: -12, y: 12 }, 72, OOZE_PORTRAIT), placed({ x: 28, y: -28 }, 52, rotated(-45, ARROW))],
  'extra-steps': BOOT,
  'diagonal-step': rotated(-135, ARROW),
  'extra-damage': SWORD,
  reach: [placed(CENTRE, 84, TARGET), placed(CENTRE, 64, SWORD)],
  reroll: [DIE, CIRCLING_ARROW],
  'change-die': [DIE, placed(CENTRE, 72, star(5, 22, GOLD))],
  swap: [placed({ x: 4, y: -24 }, 76, ARROW), placed({ x: -4, y: 24 }, 76, rotated(180, ARROW))],
  teleport: SPARK,
  'gain-goods': GOODS,
  boost: BOOST,
};

const FLOOR_COLOUR = '#8a948c';
const GROUND_COLOURS: Record<string, string | undefined> = { [TERRAIN.wall]: '#5f2c22', [TERRAIN.exit]: '#ffdf8a' };
const TILE_SYMBOLS: Record<string, Content> = {
  [TERRAIN.rubble]: RUBBLE,
  [TERRAIN.goods]: GOODS,
  [TERRAIN.oozeStart]: OOZE_PORTRAIT,
  [TERRAIN.exit]: patch('M-40 0l40-32v18h38v28h-38v18z', '#7a4a14'),
};

function tilePlan({ rows }: TileFace): Content {
  const columns = rows[0]?.length ?? 1;
  const side = 100 / Math.max(rows.length, columns);
  return rows.map((marks, row) =>
    [...marks].map((mark, column) => {
      const box = { x: (column - columns / 2) * side, y: (row - rows.length / 2) * side, width: side, height: side };
      return [
        rectangle(box, GROUND_COLOURS[mark] ?? FLOOR_COLOUR, { 'stroke-width': 1 }),
        TILE_SYMBOLS[mark] && placed(centreOf(box), side, TILE_SYMBOLS[mark]),
      ];
    }),
  );
}

function symbolOf(pack: Pack, id: string): Content {
  if (pack.tileCards.some((card) => card.id === id)) return findSymbol(pack, id);
  const [effect] = pack.actionCards.find((card) => card.id === id)?.effects ?? [];
  if (effect) return ACTION_SYMBOLS[effect.kind] ?? CARD;
  const boggart = pack.boggarts.find((kind) => boggartCardId(kind.id) === id);
  if (boggart) return boggartPortrait(boggart);
  return id === OOZE_CARD_ID ? OOZE_PORTRAIT : CARD;
}

export function cardArt(pack: Pack, { id }: CardEntry): Content {
  const face = tileOfCard(pack, id);
  return face ? tilePlan(face) : placed(CENTRE, 80, symbolOf(pack, id));
}
