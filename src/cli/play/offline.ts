/** A table in this process: the service's own referee, on a draft that is never stored. */
import type { Stopped } from '../../contract/problems.js';
import type { NewGame } from '../../contract/requests.js';
import { findRuleset } from '../../domain/catalog.js';
import type { State } from '../../domain/engine/ruleset.js';
import { undone } from '../../domain/engine/take-back.js';
import { splitChain } from '../../domain/engine/words.js';
import { boardLines, fitted } from '../../render/text.js';
import { type Answer, applyAnswer } from '../../service/answer.js';
import { newLobby } from '../../service/create-game.js';
import { announce, draftOf, logPosition, seatHolder, startIfFull } from '../../service/draft.js';
import { settle } from '../../service/play.js';
import { matchOf, presentGame } from '../../service/present.js';
import { Problem } from '../../service/problem.js';
import { statusOf } from '../../service/read-game.js';
import { namesAt, requireTenure } from '../../service/seats.js';
import { eventsFor } from '../../service/story.js';
import { Refusal, type Table } from './table.js';

const CANNOT_UNDO =
  'There is no move to take back. One that rolled, revealed a card or let another seat answer always stands.';

export async function offlineTable(request: NewGame, name: string): Promise<Table> {
  const ruleset = findRuleset(request.ruleset);
  if (!ruleset) throw new Error(`There is no ruleset ${request.ruleset}`);
  const rules = { ruleset, pack: ruleset.pack };
  const player = { id: 'local', accountId: 'local', name: name.trim(), key: null, holidays: [] };
  const now = new Date();
  const draft = draftOf(newLobby(rules, request, player, now), now);
  const { game } = draft;
  const letBotsMove = () => settle(draft, rules, Number.POSITIVE_INFINITY);

  for (const [seat, wanted] of request.seats.entries())
    seatHolder(draft, seat, wanted.kind === 'bot' ? { bot: wanted.level ?? 'steady' } : { player });
  startIfFull(draft, rules);
  await letBotsMove();

  const { seat, number: tenure } = requireTenure(game, player);
  /** By version, the positions that the player has moved from. */
  const earlier = new Map<number, State>();

  async function move(answer: Answer): Promise<void> {
    if (!game.undo?.steps.length) earlier.clear();
    earlier.set(game.version, matchOf(game, rules).state);
    applyAnswer(draft, rules, seat, answer);
    await letBotsMove();
  }

  async function act(typed: Answer): Promise<Stopped | undefined> {
    const answers = 'command' in typed ? splitChain(typed.command).map((command) => ({ command })) : [typed];
    for (const [index, answer] of answers.entries()) {
      try {
        await move(answer);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (index === 0 || !('command' in answer)) throw new Refusal(error.body);
        return { command: answer.command, code: error.body.code, detail: error.body.detail };
      }
    }
    return undefined;
  }

  async function undo(): Promise<void> {
    const toVersion = game.undo?.steps.pop()?.version ?? 0;
    const state = earlier.get(toVersion);
    if (!state) throw new Refusal({ code: 'undo-blocked', detail: CANNOT_UNDO });
    logPosition(draft, rules, undone(matchOf(game, rules), state, toVersion), {
      type: 'game.undone',
      tenure,
      toVersion,
    });
    await letBotsMove();
  }

  return {
    act,
    undo,
    look: async () => presentGame(game, rules, player, now),
    board: async (seen) => fitted([seen.name, statusOf(seen), ...boardLines(seen.view, rules.pack, namesAt(game))]),
    say: async (text) => announce(draft, { type: 'game.message', tenure, text }),
    async eventsAfter(seq) {
      const entries = draft.moves.filter(({ lastSeq }) => lastSeq > seq);
      return eventsFor(game, rules, entries, seat);
    },
  };
}
