/** A table in this process: the service's own referee, on a draft that is never stored. */

import jsonPatch from 'fast-json-patch';
import type { Stopped } from '../../contract/problems.js';
import type { NewGame } from '../../contract/requests.js';
import { findRuleset } from '../../domain/catalog.js';
import { copyJson } from '../../domain/engine/json.js';
import { strongChoice } from '../../domain/engine/search.js';
import { undone } from '../../domain/engine/take-back.js';
import { splitChain } from '../../domain/engine/words.js';
import { type Answer, applyChain } from '../../service/answer.js';
import { textBoardOf } from '../../service/boards.js';
import { newLobby } from '../../service/create-game.js';
import { announce, draftOf, logPosition, seatHolder, startIfFull } from '../../service/draft.js';
import { play, settle, thinkerIn } from '../../service/play.js';
import { matchOf, presentGame } from '../../service/present.js';
import { Problem } from '../../service/problem.js';
import { requireTenure } from '../../service/seats.js';
import { eventsFor } from '../../service/story.js';
import { Refusal, type Table } from './table.js';

const EVERY_BOT_MOVE = Number.POSITIVE_INFINITY;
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

  async function letBotsMove(): Promise<void> {
    await settle(draft, rules, EVERY_BOT_MOVE);
    const thinker = thinkerIn(game, rules);
    if (thinker === undefined) return;
    play(draft, rules, { seat: thinker, action: strongChoice(rules, matchOf(game, rules).state, thinker), by: 'bot' });
    await letBotsMove();
  }

  for (const [seat, wanted] of request.seats.entries())
    seatHolder(draft, seat, wanted.kind === 'bot' ? { bot: wanted.level ?? 'steady' } : { player });
  startIfFull(draft, rules);
  await letBotsMove();

  const { seat, number: tenure } = requireTenure(game, player);

  async function act(typed: Answer): Promise<Stopped | undefined> {
    const answers = 'command' in typed ? splitChain(typed.command).map((command) => ({ command })) : [typed];
    const stopped = await applyChain(draft, rules, seat, answers, EVERY_BOT_MOVE).catch((error) => {
      throw error instanceof Problem ? new Refusal(error.body) : error;
    });
    await letBotsMove();
    return stopped;
  }

  async function undo(): Promise<void> {
    const toVersion = game.undo?.steps.pop()?.version;
    if (toVersion === undefined) throw new Refusal({ code: 'undo-blocked', detail: CANNOT_UNDO });
    const since = draft.moves.filter(({ version }) => version > toVersion).reverse();
    const wayBack = copyJson(since.flatMap(({ back }) => back));
    const state = jsonPatch.applyPatch(copyJson(matchOf(game, rules).state), wayBack).newDocument;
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
    board: async (seen) => textBoardOf(seen, rules),
    say: async (text) => announce(draft, { type: 'game.message', tenure, text }),
    async eventsAfter(seq) {
      const entries = draft.moves.filter(({ lastSeq }) => lastSeq > seq);
      return eventsFor(game, rules, entries, seat);
    },
  };
}
