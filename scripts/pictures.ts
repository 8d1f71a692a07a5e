/** Draws the README's pictures from seeded games. Usage: npm run pictures */
import { mkdirSync, writeFileSync } from 'node:fs';
import { constants } from 'node:zlib';
import { boardSvg } from '../src/render/picture.js';
import { boardPng } from '../src/render/png.js';
import { required } from './support/required.js';
import { playedScenes } from './support/scenes.js';

const FOLDER = new URL('../docs/images/', import.meta.url);

const POSITIONS = {
  escape: { title: 'Friday night in the sewer', seed: 'readme-10', seats: 3, move: 131 },
  dungeon: { title: 'The lunchtime crawl', seed: 'readme-4', seats: 2, move: 186 },
};

mkdirSync(FOLDER, { recursive: true });
for (const [id, { title, move, ...settings }] of Object.entries(POSITIONS)) {
  const { scene } = required(playedScenes(id, settings)[move], `move ${move} of ${id}`);
  const png = boardPng(boardSvg({ ...scene, title }), constants.Z_BEST_COMPRESSION);
  writeFileSync(new URL(`${id}.png`, FOLDER), png);
  console.log(`docs/images/${id}.png: ${Math.round(png.length / 1000)} KB`);
}
