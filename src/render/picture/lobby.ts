/** The picture of a game that has not begun: its seats. */
import { counted, listed } from '../../domain/shared/phrases.js';
import { gridBox, gridHeight, nameplate, panel, stacked } from './frame.js';
import type { Drawing } from './scene.js';

export const lobbyDrawing: Drawing = {
  board(scene) {
    const content = scene.names.map((_, seat) => {
      const box = gridBox(seat, 1, 40);
      return [panel(box), nameplate(scene, seat, { x: 20, y: box.y + 20 }, 500)];
    });
    return { progress: 'Lobby', ...stacked([{ height: gridHeight(scene.names.length, 1, 40), content }]) };
  },
  describe: ({ names }) => [`The game has not begun. It has ${counted(names.length, 'seat')}: ${listed(names)}.`],
  spotOf: () => null,
};
