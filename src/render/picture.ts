/** Pictures of the board, drawn from a view alone, and their alt text. */
import type { Types } from '../domain/engine/ruleset.js';
import { dungeonDrawing } from './dungeon/picture.js';
import { escapeDrawing } from './escape/picture.js';
import { framed } from './shared/frame.js';
import { lobbyDrawing } from './shared/lobby.js';
import type { Drawing, Scene } from './shared/scene.js';
import { xmlOf } from './shared/svg.js';
import { cleanText } from './shared/text-layout.js';

export type { Scene } from './shared/scene.js';

const MAX_ALT_TEXT_LENGTH = 1000;
/** Long names are truncated, so that the alt text has space to describe the position. */
const MAX_LENGTH = { name: 32, title: 60, status: 200 };

const DRAWINGS: Record<string, Drawing | undefined> = { escape: escapeDrawing, dungeon: dungeonDrawing };

const drawingOf = (view: Types['view']): Drawing => DRAWINGS[view.type] ?? lobbyDrawing;

function truncate(text: string, length: number): string {
  const whole = cleanText(text);
  return whole.length <= length ? whole : `${whole.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** Sentences that do not fit are left out whole. */
export function altText(scene: Scene): string {
  const names = scene.names.map((name) => truncate(name, MAX_LENGTH.name));
  const heading = `${truncate(scene.title, MAX_LENGTH.title)}: ${truncate(scene.status, MAX_LENGTH.status)}`;
  return drawingOf(scene.view)
    .describe({ ...scene, names })
    .map(cleanText)
    .reduce((text, next) => (text.length + next.length < MAX_ALT_TEXT_LENGTH ? `${text} ${next}` : text), heading);
}

export function boardSvg(scene: Scene): string {
  return xmlOf(framed(scene, drawingOf(scene.view).board(scene), altText(scene)));
}
