/** Pictures of the board, drawn from a view alone, and the words that stand in for them. */
import type { Types } from '../domain/engine/ruleset.js';
import { dungeonDrawing } from './dungeon/picture.js';
import { escapeDrawing } from './escape/picture.js';
import { framed } from './shared/frame.js';
import { tidied } from './shared/text-layout.js';
import { lobbyDrawing } from './shared/lobby.js';
import type { Drawing, Scene } from './shared/scene.js';
import { xmlOf } from './shared/svg.js';

export type { Scene } from './shared/scene.js';

const ALT_TEXT_LENGTH = 1000;
/** So that long names cannot crowd the position out of the alt text. */
const SPOKEN_LENGTH = { name: 32, title: 60, status: 200 };

const DRAWINGS: Record<string, Drawing | undefined> = { escape: escapeDrawing, dungeon: dungeonDrawing };

const drawingOf = (view: Types['view']): Drawing => DRAWINGS[view.type] ?? lobbyDrawing;

function cut(text: string, length: number): string {
  const whole = tidied(text);
  return whole.length <= length ? whole : `${whole.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** Sentences that do not fit are left out whole. */
export function altText(scene: Scene): string {
  const names = scene.names.map((name) => cut(name, SPOKEN_LENGTH.name));
  const opening = `${cut(scene.title, SPOKEN_LENGTH.title)}: ${cut(scene.status, SPOKEN_LENGTH.status)}`;
  return drawingOf(scene.view)
    .describe({ ...scene, names })
    .map(tidied)
    .reduce((text, next) => (text.length + next.length < ALT_TEXT_LENGTH ? `${text} ${next}` : text), opening);
}

export function boardSvg(scene: Scene): string {
  return xmlOf(framed(scene, drawingOf(scene.view).board(scene), altText(scene)));
}
