/** HTML made with the pictures' escaping builder, so that a pack's text can never become markup. */
import { type Attributes, type Content, element, type Markup, xmlOf } from '../../render/shared/svg.js';

/** An empty element would be written `<td/>`, which HTML reads as still open. */
export function html(name: string, attributes: Attributes, ...children: Content[]): Markup {
  return element(name, attributes, xmlOf(children) === '' ? ' ' : children);
}

export function panel(heading: string, note: string, content: Content, isWide = false): Markup {
  return html(
    'section',
    { class: isWide ? 'panel wide' : 'panel' },
    html('h3', {}, heading),
    html('p', { class: 'note' }, note),
    content,
  );
}
