import { expect, it } from 'vitest';
import { botGame } from '../../scripts/support/self-play.js';
import { catalog } from '../../src/domain/catalog.js';
import { positionOf } from '../../src/domain/engine/kernel.js';
import { narrate } from '../../src/domain/engine/narrate.js';
import { boardLines, fitted } from '../../src/render/text.js';
import { nameOf } from '../support/table.js';

const MOVES_BETWEEN_BOARDS = 60;

// After a deliberate change of rules, bot or wording, read the diff and keep it with: npx vitest run --update
it.each(catalog.map((ruleset) => [ruleset.id, ruleset]))(
  'tells a whole game of %s as recorded',
  async (id, ruleset) => {
    const { rules, moves } = botGame(ruleset, { seed: 'transcript', levels: ['steady', 'steady'] });
    const board = (state) => `\n${fitted(boardLines(ruleset.view(positionOf(rules, state), 0), rules.pack, nameOf))}`;

    const lines = moves.flatMap(({ events, state }, index) => [
      ...events.map((event) => narrate(rules, event, 0, nameOf).text),
      ...(index % MOVES_BETWEEN_BOARDS === 0 || state.outcome ? [board(state)] : []),
    ]);

    await expect(lines.join('\n')).toMatchFileSnapshot(`../fixtures/${id}-transcript.txt`);
  },
);
