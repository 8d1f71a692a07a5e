/** The picture of a game that has not started: a table, and a panel for each seat. */
import { counted, listed } from '../../domain/shared/phrases.js';
import { gridBox, gridHeight, INNER_WIDTH, MARGIN, nameplate, panel, type Section, stacked, WIDTH } from './frame.js';
import { CARD, DIE } from './icons.js';
import { INK, MUTED, PAPER, WOOD } from './palette.js';
import type { Drawing, Scene } from './scene.js';
import { token } from './seats.js';
import { dot, placed, rectangle, rotated, shape } from './shapes.js';
import { label } from './text-layout.js';

const SEAT_HEIGHT = 56;
const PAWN = shape('M-22 28q2-16 14-28a16 16 0 1 1 16 0q12 12 14 28z', PAPER);

function table(): Section {
  const middle = WIDTH / 2;
  const pips = (places: number[][]) => places.map(([x = 0, y = 0]) => dot(x * 24, y * 24, 9));
  // biome-ignore format: two faces
  const [three, four] = [pips([[-1, 1], [0, 0], [1, -1]]), pips([[-1, -1], [1, -1], [-1, 1], [1, 1]])];
  const content = [
    rectangle({ x: MARGIN, y: 2, width: INNER_WIDTH, height: 146 }, WOOD, { rx: 40, stroke: INK, 'stroke-width': 2 }),
    rectangle({ x: MARGIN + 10, y: 12, width: INNER_WIDTH - 20, height: 126 }, '#1f5c4a', { rx: 31, stroke: INK }),
    [-34, -10, 14].map((degrees, index) =>
      placed({ x: middle - 84 + index * 24, y: index === 1 ? 57 : 61 }, 68, rotated(degrees, CARD)),
    ),
    placed({ x: middle + 36, y: 54 }, 44, rotated(-14, DIE, three)),
    placed({ x: middle + 86, y: 68 }, 44, rotated(18, DIE, four)),
    label('The table is set', { x: middle, y: 117 }, { size: 16, weight: 'bold', anchor: 'middle' }),
  ];
  return { height: 150, content };
}

function seats(scene: Scene): Section {
  const columns = Math.min(2, scene.names.length);
  const content = scene.names.map((_, seat) => {
    const box = gridBox(seat, columns, SEAT_HEIGHT);
    return [
      panel(box, scene.waitingOn.includes(seat)),
      placed({ x: box.x + 30, y: box.y + SEAT_HEIGHT / 2 }, 38, token(seat, PAWN)),
      nameplate(scene, seat, { x: box.x + 58, y: box.y + 20 }, box.width - 66, 15),
      label(`Seat ${seat + 1}`, { x: box.x + 58, y: box.y + 39 }, { size: 11, fill: MUTED }),
    ];
  });
  return { height: gridHeight(scene.names.length, 2, SEAT_HEIGHT), content };
}

export const lobbyDrawing: Drawing = {
  board: (scene) => ({ progress: 'Lobby', ...stacked([table(), seats(scene)]) }),
  map() {
    const { height, content } = table();
    const bounds = { x: 0, y: 0, width: WIDTH, height };
    return { bounds, focus: bounds, content, spots: [] };
  },
  card: () => CARD,
  describe: ({ names }) => [`There is no board yet. The game has ${counted(names.length, 'seat')}: ${listed(names)}.`],
};
