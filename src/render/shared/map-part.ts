/** What both games share in the picture of the map alone: its scale, its frame and the marks on figures. */
import { boxAttribute, spotLayer, svgDocument } from './document.js';
import { WHITE } from './palette.js';
import type { MapPart } from './scene.js';
import { group, padded, shape } from './shapes.js';
import type { Content, Markup } from './svg.js';

export const MAP_CELL = 56;
/** Clients are promised that no text is smaller than a quarter of a cell. */
export const MAP_TEXT = 14.5;
/** Figures and walls overhang their cells a little. */
const MARGIN = 10;

/** A pointer above each of the viewer's own figures. */
export const YOURS = shape('M-19-72h38l-19 27z', WHITE, { 'stroke-width': 6 });

/** The group has no transform of its own, so that a client can give it one. Nothing, if the figure is not shown. */
export const figure = (id: string, art: Content): Content => art && group({ 'data-figure': id }, art);

export function framedMap({ bounds, focus, content, spots }: MapPart, title: string, description: string): Markup {
  const attributes = { 'data-cell': MAP_CELL, 'data-focus': boxAttribute(focus) };
  return svgDocument({ bounds: padded(bounds, MARGIN), title, description, attributes }, content, spotLayer(spots));
}
