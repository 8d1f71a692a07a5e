/** Pictures of the board, drawn from a view alone, and their alt text. */
import type { CardEntry } from '../domain/engine/explainer.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Types } from '../domain/engine/ruleset.js';
import { dungeonDrawing } from './dungeon/picture.js';
import { escapeDrawing } from './escape/picture.js';
import { svgDocument } from './shared/document.js';
import { framed } from './shared/frame.js';
import { lobbyDrawing } from './shared/lobby.js';
import { framedMap } from './shared/map-part.js';
import type { Drawing, Scene } from './shared/scene.js';
import { centreOf, placed } from './shared/shapes.js';
import { xmlOf } from './shared/svg.js';
import { cleanText } from './shared/text-layout.js';

export type { Preview, Scene } from './shared/scene.js';

const MAX_ALT_TEXT_LENGTH = 1000;
/** Long names are truncated, so that the alt text has space to describe the position. */
const MAX_LENGTH = { name: 32, title: 60, status: 200 };

const CARD_BOUNDS = { x: 0, y: 0, width: 104, height: 104 };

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

/** The map with no heading, panels or legend, for a client that pans and zooms. */
export function mapSvg(scene: Scene): string {
  return xmlOf(framedMap(drawingOf(scene.view).map(scene), scene.title, altText(scene)));
}

/** A small square picture of one entry of a pack's `cardList`. */
export function cardSvg({ ruleset, pack }: Rules, entry: CardEntry): string {
  const art = (DRAWINGS[ruleset.id] ?? lobbyDrawing).card(pack, entry);
  const heading = { bounds: CARD_BOUNDS, title: entry.name, description: cleanText(entry.text) };
  return xmlOf(svgDocument(heading, placed(centreOf(CARD_BOUNDS), 100, art)));
}
