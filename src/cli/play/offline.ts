/** A table in this process: the service's own referee, on a draft that is never stored. */
import jsonPatch from 'fast-json-patch';
import type { LegalAction } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { Stopped } from '../../contract/problems.js';
import { problemBody } from '../../contract/problems.js';
import { copyJson, sameJson } from '../../domain/engine/json.js';
import { strongChoice } from '../../domain/engine/search.js';
import { undone } from '../../domain/engine/undo.js';
import { splitChain } from '../../domain/engine/words.js';
import { type Answer, applyChain } from '../../domain/match/act.js';
import { play, settle, thinkerIn } from '../../domain/match/automatic-moves.js';
import { announce, draftOf, logPosition, seatHolder, startIfFull } from '../../domain/match/draft.js';
import { eventsFor } from '../../domain/match/events.js';
import { matchOf, presentGame } from '../../domain/match/present.js';
import { requireTenure } from '../../domain/match/seats.js';
import { textBoardOf } from '../../service/games/boards.js';
import { newLobby } from '../../service/games/create.js';
import type { Setup } from './new-game.js';
import { type GameSession, toProblemError } from './session.js';

const EVERY_BOT_MOVE = Number.POSITIVE_INFINITY;
const CANNOT_UNDO =
  'There is no move to take back. One that rolled, revealed a card or let another seat answer always stands.';

export async function offlineSession({ request, rules }: Setup, name: string): Promise<GameSession> {
  const player = { id: 'local', accountId: 'local', name: name.trim(), key: null, holidays: [] };
  const now = new Date();
  const draft = draftOf(newLobby(rules, request, player, now), now);
  const { game } = draft;
  const think = (seat: number) => strongChoice(rules, matchOf(game, rules).state, seat);

  async function letBotsMove(): Promise<void> {
    await settle(draft, rules, EVERY_BOT_MOVE);
    const thinker = thinkerIn(game, rules);
    if (thinker === undefined) return;
    play(draft, rules, { seat: thinker, action: think(thinker), by: 'bot' });
    await letBotsMove();
  }

  for (const [seat, wanted] of request.seats.entries())
    seatHolder(draft, seat, wanted.kind === 'bot' ? { bot: wanted.level ?? 'steady' } : { player });
  startIfFull(draft, rules);
  await letBotsMove();

  const { seat, number: tenure } = requireTenure(game, player);

  /** A step at a time, so that a chain goes on past a strong bot's go as it does past any other's. */
  async function act(typed: Answer): Promise<Stopped | undefined> {
    const answers = 'command' in typed ? splitChain(typed.command).map((command) => ({ command })) : [typed];
    for (const [index, answer] of answers.entries()) {
      try {
        await applyChain(draft, rules, seat, [answer], EVERY_BOT_MOVE);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (index === 0 || !('command' in answer)) throw toProblemError(error.body);
        return { command: answer.command, code: error.body.code, detail: error.body.detail };
      }
      await letBotsMove();
    }
    return undefined;
  }

  async function hint(): Promise<LegalAction> {
    const best = think(seat);
    const entry = presentGame(game, rules, player, now).legal.find(({ action }) => sameJson(action, best));
    if (!entry) throw new Error('The hint is not on offer');
    return entry;
  }

  async function undo(): Promise<void> {
    const toVersion = game.undo?.steps.pop()?.version;
    if (toVersion === undefined) throw toProblemError(problemBody('undo-blocked', CANNOT_UNDO));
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
    hint,
    undo,
    getGame: async () => presentGame(game, rules, player, now),
    board: async (seen) => textBoardOf(seen, rules),
    say: async (text) => announce(draft, { type: 'game.message', tenure, text }),
    async eventsAfter(seq) {
      const entries = draft.moves.filter(({ lastSeq }) => lastSeq > seq);
      return eventsFor(game, rules, entries, seat);
    },
  };
}
