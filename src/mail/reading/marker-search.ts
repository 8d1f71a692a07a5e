// Finds the marker lines of our mail in a reply, however they have been re-wrapped.

import type { Line } from './lines.js';

export interface MarkerMatch {
  /** The indexes of the first and last line that the marker is on. */
  first: number;
  last: number;
  startsLine: boolean;
  endsLine: boolean;
}

/** Every occurrence, in order. White space and line breaks are ignored. */
export function findMarker(lines: Line[], marker: string): MarkerMatch[] {
  const wanted = withoutSpaces(marker);
  const rows = lines.map(({ text }) => withoutSpaces(text));
  const body = rows.join('');
  const matches: MarkerMatch[] = [];

  let index = 0;
  let lineStart = 0;
  const lineEnd = () => lineStart + (rows[index]?.length ?? 0);
  function advanceTo(offset: number): number {
    for (; lineEnd() <= offset; index++) lineStart = lineEnd();
    return index;
  }

  for (let offset = body.indexOf(wanted); offset >= 0; offset = body.indexOf(wanted, offset + wanted.length)) {
    const first = advanceTo(offset);
    const startsLine = offset === lineStart;
    const last = advanceTo(offset + wanted.length - 1);
    matches.push({ first, last, startsLine, endsLine: offset + wanted.length === lineEnd() });
  }
  return matches;
}

function withoutSpaces(text: string): string {
  return text.replaceAll(' ', '');
}
