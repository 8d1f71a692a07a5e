/** The root element of every picture, and the layer of spots that lies on top of a board. */
import { FONT_NAME } from './font.js';
import { TABLE } from './palette.js';
import type { Spot } from './scene.js';
import { type Box, group, rectangle } from './shapes.js';
import { type Attributes, type Content, element, type Markup, rounded } from './svg.js';
import { cleanText } from './text-layout.js';

interface Heading {
  bounds: Box;
  title: string;
  description: string;
  attributes?: Attributes;
}

/** In the form of a `viewBox`. */
export const boxAttribute = ({ x, y, width, height }: Box): string => [x, y, width, height].map(rounded).join(' ');

export function svgDocument({ bounds, title, description, attributes }: Heading, ...content: Content[]): Markup {
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: boxAttribute(bounds),
      role: 'img',
      'font-family': `${FONT_NAME}, Verdana, sans-serif`,
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
      ...attributes,
    },
    element('title', {}, cleanText(title)),
    element('desc', {}, description),
    rectangle(bounds, TABLE),
    content,
  );
}

export function spotLayer(spots: Spot[]): Markup {
  return group(
    {},
    spots.map(({ name, ...box }) => element('rect', { 'data-spot': name, fill: 'none', ...box })),
  );
}
