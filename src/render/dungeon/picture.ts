/** Assembles the picture of Shuffle Dungeons. */
import type { Event } from '../../domain/dungeon/events.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import { counted } from '../../domain/shared/phrases.js';
import { GAP, gridBox, gridHeight, MARGIN, type Section, stacked, WIDTH } from '../shared/frame.js';
import { BOOT, CARD, HEART, SHIELD, SWORD } from '../shared/icons.js';
import { type Board, type Drawing, recentEvents, type SceneOf } from '../shared/scene.js';
import { legendSection } from '../shared/stats.js';
import { TRAIL_SYMBOL } from '../shared/trail.js';
import { cardArt } from './cards.js';
import { describe } from './description.js';
import { diceAndDeck } from './dice.js';
import { layoutOf, SIDEBAR_WIDTH } from './layout.js';
import { map } from './map.js';
import { mapPart } from './map-part.js';
import { FOE_HEIGHT, foePanel, foesOf, MEMBER_HEIGHT, memberPanel } from './panels.js';
import { pieces } from './pieces.js';
import { drawPreview } from './preview.js';
import { markedCells, previewMarks } from './preview-marks.js';
import { lastDice, lastMoves } from './recent-events.js';
import { areaSymbol, DOOR_SYMBOL, ROOM_SIGNS } from './rooms.js';
import { roster } from './roster.js';
import { spots } from './spots.js';

type Scene = SceneOf<View, Pack>;

const STATS_LEGEND = [
  { symbol: HEART, meaning: 'Health' },
  { symbol: SWORD, meaning: 'Attack' },
  { symbol: BOOT, meaning: 'Speed' },
];

const LEGEND = [
  { symbol: ROOM_SIGNS.trap, meaning: 'Trap' },
  { symbol: ROOM_SIGNS.ward, meaning: 'Ward' },
  { symbol: ROOM_SIGNS.shrine, meaning: 'Shrine' },
  { symbol: DOOR_SYMBOL, meaning: 'Door' },
  { symbol: areaSymbol('foe'), meaning: "Foe's area" },
  { symbol: areaSymbol('ward'), meaning: "Ward's area" },
  { symbol: TRAIL_SYMBOL, meaning: 'Last path' },
  ...STATS_LEGEND,
  { symbol: SHIELD, meaning: 'Armor' },
  { symbol: CARD, meaning: 'Cards held' },
];

function withSidebar(scene: Scene, dungeon: Section): Section {
  const foes = foesOf(scene.view);
  const box = (y: number, height: number) => ({ x: WIDTH - MARGIN - SIDEBAR_WIDTH, y, width: SIDEBAR_WIDTH, height });
  const foesTop = scene.view.party.length * (MEMBER_HEIGHT + GAP);
  return {
    ...dungeon,
    height: Math.max(dungeon.height, foesTop + gridHeight(foes.length, 1, FOE_HEIGHT)),
    content: [
      dungeon.content,
      scene.view.party.map((member) =>
        memberPanel(scene, member, box(member.seat * (MEMBER_HEIGHT + GAP), MEMBER_HEIGHT)),
      ),
      foes.map((foe, index) => foePanel(foe, box(foesTop + index * (FOE_HEIGHT + GAP), FOE_HEIGHT))),
    ],
  };
}

function panelsBelow(scene: Scene): Section[] {
  const foes = foesOf(scene.view);
  return [
    {
      height: gridHeight(scene.view.party.length, 2, MEMBER_HEIGHT),
      content: scene.view.party.map((member) => memberPanel(scene, member, gridBox(member.seat, 2, MEMBER_HEIGHT))),
    },
    {
      height: gridHeight(foes.length, 3, FOE_HEIGHT),
      content: foes.map((foe, index) => foePanel(foe, gridBox(index, 3, FOE_HEIGHT))),
    },
  ];
}

function progressOf({ round, roundLimit, difficulty, turn, party, pending }: View): string {
  if (round === 0) return 'Setting up';
  const speed = party.find(({ seat }) => seat === turn?.seat)?.stats.speed ?? 0;
  const steps =
    turn && pending?.kind === 'turn' ? ` · ${counted(Math.max(0, speed - turn.stepsTaken), 'step')} left` : '';
  return `Round ${round} of ${roundLimit}${difficulty === 'normal' ? '' : ` · ${difficulty}`}${steps}`;
}

function board(scene: Scene): Board {
  const { view } = scene;
  if (view.pending?.kind === 'adventurer') {
    return { progress: 'Choosing adventurers', ...stacked([roster(scene), legendSection(STATS_LEGEND)]) };
  }
  const marks = previewMarks(scene);
  const events = recentEvents<Event>(scene);
  const layout = layoutOf(view, markedCells(marks));
  const preview = drawPreview(scene, layout, marks);
  const dungeon = {
    height: layout.frame.height,
    content: [map(view, layout), pieces(scene, layout, lastMoves(events)), preview.content],
    focus: preview.focus,
    spots: spots(view, layout),
  };
  const dice = diceAndDeck(scene, lastDice(events));
  const sections = layout.hasSidebar ? [withSidebar(scene, dungeon), dice] : [dungeon, dice, ...panelsBelow(scene)];
  const cropped = layout.isCropped ? [{ symbol: null, meaning: 'The far rooms are not shown' }] : [];
  return { progress: progressOf(view), ...stacked([...sections, legendSection([...LEGEND, ...cropped])]) };
}

export const dungeonDrawing: Drawing = { board, map: mapPart, card: cardArt, describe };
