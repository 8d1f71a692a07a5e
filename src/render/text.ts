/** Text boards, drawn from a view alone and narrow enough for a chat window on a phone. */
import type { NameOf, Types } from '../domain/engine/ruleset.js';
import { dungeonText } from './dungeon/text.js';
import { escapeText } from './escape/text.js';

/** A drawing gets only the views and packs of its own ruleset, so each may name its own types. */
interface Drawing {
  lines(view: Types['view'], pack: Types['pack'], nameOf: NameOf): string[];
}

const TEXT_WIDTH = 40;

const DRAWINGS: Record<string, Drawing | undefined> = {
  escape: { lines: escapeText },
  dungeon: { lines: dungeonText },
};

export function boardLines(view: Types['view'], pack: Types['pack'], nameOf: NameOf): string[] {
  return DRAWINGS[view.type]?.lines(view, pack, nameOf) ?? [];
}

/** Wraps long lines at spaces, with a hanging indent. Lines that fit are unchanged. */
export function fitted(lines: string[]): string {
  const fit = (line: string): string[] => {
    const characters = [...line];
    if (characters.length <= TEXT_WIDTH) return [line];
    const space = characters.lastIndexOf(' ', TEXT_WIDTH);
    const cut = space > 4 ? space : TEXT_WIDTH;
    return [characters.slice(0, cut).join(''), ...fit(`    ${characters.slice(cut).join('').trimStart()}`)];
  };
  return `${lines.flatMap(fit).join('\n')}\n`;
}
