/** The panels around the sewer: the dice, the Ooze, and each gang with its boggarts. */
import { partsOf } from '../../domain/escape/names.js';
import type { Face, Pack } from '../../domain/escape/pack/schema.js';
import type { BoggartView, View } from '../../domain/escape/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { capitalised, counted } from '../../domain/shared/phrases.js';
import { GAP, gridBox, INNER_WIDTH, MARGIN, nameplate, panel, type Section } from '../shared/frame.js';
import { CARD, DIE, HEART, SHIELD, SKULL, SWORD, star } from '../shared/icons.js';
import { BLOOD, EDGE, GOLD, INK, MUTED, SLIME } from '../shared/palette.js';
import type { SceneOf } from '../shared/scene.js';
import { seatColour, seatMark } from '../shared/seats.js';
import { type Box, group, line, placed, rectangle } from '../shared/shapes.js';
import { hearts, statCounter } from '../shared/stats.js';
import type { Content } from '../shared/svg.js';
import { label } from '../shared/text-layout.js';
import { OOZE_PORTRAIT } from './figures.js';
import { GOODS } from './items.js';
import { boggartToken } from './pieces.js';
import type { DiceRoll } from './recent-events.js';

type Scene = SceneOf<View, Pack>;

const STRIP_HEIGHT = 52;
const GANG_HEADING = 42;
const BOGGART_ROW = 34;
const NOTE = { size: 10.5, fill: MUTED };
const ORIGIN = { x: 0, y: 0 };

const FACES: Record<Face, { word: string; symbol: Content }> = {
  hit: { word: 'hit', symbol: placed(ORIGIN, 70, SWORD) },
  critical: { word: 'crit', symbol: [placed(ORIGIN, 86, star(8, 27, BLOOD)), placed(ORIGIN, 42, star(8, 27, GOLD))] },
  shield: { word: 'shield', symbol: placed(ORIGIN, 68, SHIELD) },
  blank: { word: 'blank', symbol: line('M-14 0h28', '#c9bfa6', 8) },
};

function rollNote({ round, oozeRound }: View, { dice, isLive }: DiceRoll): string {
  if (!isLive) return 'Last roll';
  if (oozeRound) return `${counted(oozeRound.stepsLeft, 'step')} left`;
  if (round?.midStride) return 'Second step due';
  if (round?.freeSteps) return counted(round.freeSteps, 'free step');
  return `${counted(dice.filter(({ isSpent }) => !isSpent).length, 'die', 'dice')} left`;
}

function dicePanel({ view, pack }: Scene, thrown: DiceRoll | undefined, box: Box): Content {
  if (!thrown) return [panel(box), label('No dice rolled yet', { x: box.x + 14, y: 26 }, { ...NOTE, size: 12 })];
  const boggart = view.boggarts.find(({ id }) => id === thrown.figure);
  const parts = boggart && partsOf(pack, boggart.id);
  const name = parts ? capitalised(`${parts.colour} ${parts.kind.name}`) : 'The Ooze';
  const pitch = Math.min(39, 130 / thrown.dice.length);
  const diceStart = box.x + box.width - 6 - pitch * thrown.dice.length;
  const width = diceStart - box.x - 52;
  return [
    panel(box),
    placed({ x: box.x + 26, y: 26 }, 36, boggart ? boggartToken(pack, boggart) : OOZE_PORTRAIT),
    label(name, { x: box.x + 51, y: 18 }, { size: 13, weight: 'bold', width }),
    label(rollNote(view, thrown), { x: box.x + 51, y: 36 }, { ...NOTE, size: 12, width }),
    thrown.dice.map(({ face, isSpent }, index) => {
      const at = { x: diceStart + (index + 0.5) * pitch, y: 21 };
      const die = placed(at, pitch * 0.84, DIE, FACES[face].symbol);
      return [
        isSpent ? group({ opacity: 0.3 }, die) : die,
        label(
          isSpent ? 'used' : FACES[face].word,
          { ...at, y: 43 },
          { ...NOTE, size: 10, anchor: 'middle', width: pitch },
        ),
      ];
    }),
  ];
}

/** A player's Ooze shows its score in place of the health bar. */
function oozePanel(scene: Scene, box: Box): Content {
  const { square, health, seat, swallowed } = scene.view.ooze;
  const [left, right] = [box.x + 52, box.x + box.width - 8];
  const bar = { x: left, y: 31, width: right - left - 62, height: 10 };
  const share = Math.min(1, health / scene.pack.ooze.health);
  return [
    panel(box, seat !== null && scene.waitingOn.includes(seat)),
    placed({ x: box.x + 26, y: 26 }, square ? 40 : 30, square ? OOZE_PORTRAIT : SKULL),
    seat === null
      ? label('The Ooze', { x: left, y: 17 }, { size: 13, weight: 'bold', fill: SLIME })
      : [
          seatMark(seat, { x: left + 6, y: 17 }, 12),
          nameplate(scene, seat, { x: left + 17, y: 17 }, right - left - 50),
        ],
    label(square ?? 'dead', { x: right, y: 17 }, { ...NOTE, size: 12, anchor: 'end' }),
    seat === null
      ? [
          rectangle(bar, INK, { rx: 5, stroke: EDGE }),
          share > 0 && rectangle({ ...bar, width: bar.width * share }, SLIME, { rx: 5 }),
        ]
      : label(
          `${swallowed} swallowed`,
          { x: left, y: 36 },
          { size: 12, weight: 'bold', fill: SLIME, width: bar.width },
        ),
    statCounter(HEART, `${health}/${scene.pack.ooze.health}`, { x: right - 56, y: 36 }, 46),
  ];
}

export function diceAndOoze(scene: Scene, thrown: DiceRoll | undefined): Section {
  const dice = { x: MARGIN, y: 0, width: 310, height: STRIP_HEIGHT };
  const ooze = { ...dice, x: dice.x + dice.width + GAP, width: INNER_WIDTH - dice.width - GAP };
  return { height: STRIP_HEIGHT, content: [dicePanel(scene, thrown, dice), oozePanel(scene, ooze)] };
}

function boggartRow({ view, pack }: Scene, boggart: BoggartView, { x, y, width }: Box): Content {
  const kind = byId(pack.boggarts, boggart.kind);
  const isActive = view.round?.boggart === boggart.id;
  const isLost = boggart.square === null && boggart.status !== 'escaped';
  const [left, right, first, second] = [x + 39, x + width - 7, y + 9, y + 24];
  const figure = placed({ x: x + 20, y: y + 16 }, 27, boggartToken(pack, boggart, isActive));
  const isSlow = boggart.slowed || boggart.slowedNext;
  const progress = isActive ? 'now' : isSlow ? 'slow' : boggart.hasGone ? 'done' : '';
  return [
    isLost ? [group({ opacity: 0.35 }, figure), placed({ x: x + 28, y: y + 24 }, 15, SKULL)] : figure,
    label(kind.name, { x: left, y: first }, { size: 11.5, fill: isLost ? MUTED : undefined, width: width - 78 }),
    boggart.status === 'escaped' && [
      label('escaped', { x: left, y: second }, { size: 11, weight: 'bold', fill: GOLD }),
      statCounter(GOODS, boggart.goods, { x: left + 68, y: second }),
    ],
    isLost && label(boggart.status, { x: left, y: second }, NOTE),
    boggart.square !== null && [
      label(boggart.square, { x: right, y: first }, { size: 11.5, weight: 'bold', anchor: 'end' }),
      hearts(boggart.health, kind.health, { x: left, y: second }, 40),
      statCounter(SHIELD, boggart.shields, { x: left + 42, y: second }),
      statCounter(GOODS, boggart.goods, { x: left + 68, y: second }),
      progress && label(progress, { x: right, y: second }, { size: 10, fill: isActive ? GOLD : MUTED, anchor: 'end' }),
    ],
  ];
}

/** One gang's boggarts stand side by side. With more gangs, each has a column. */
export function gangs(scene: Scene): Section {
  const { view, pack } = scene;
  const across = view.gangs.length === 1 ? 3 : 1;
  const height = GANG_HEADING + Math.ceil(pack.boggarts.length / across) * BOGGART_ROW + 3;
  const content = view.gangs.map(({ seat, colour, cards, goodsOut }, index) => {
    const box = gridBox(index, view.gangs.length, height);
    const width = box.width / across;
    const rowBox = (place: number) => ({
      x: box.x + (place % across) * width,
      y: GANG_HEADING + Math.floor(place / across) * BOGGART_ROW,
      width,
      height: BOGGART_ROW,
    });
    return [
      panel(box, scene.waitingOn.includes(seat)),
      seatMark(seat, { x: box.x + 16, y: 14 }, 15),
      nameplate(scene, seat, { x: box.x + 29, y: 14 }, box.width - 35),
      label(`${colour} · ${goodsOut} goods out`, { x: box.x + 8, y: 30 }, { ...NOTE, width: box.width - 46 }),
      statCounter(CARD, cards, { x: box.x + box.width - 35, y: 30 }),
      line(`M${box.x + 8} ${GANG_HEADING - 2}h${box.width - 16}`, seatColour(seat), 1.5),
      view.boggarts
        .filter((boggart) => boggart.seat === seat)
        .map((boggart, place) => boggartRow(scene, boggart, rowBox(place))),
    ];
  });
  return { height, content };
}
