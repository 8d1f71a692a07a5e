/** Example replies for the OpenAPI document. They are made by playing a real move, so they cannot go out of date. */
import type { NewGame } from '../../contract/requests.js';
import { catalog } from '../../domain/catalog.js';
import { eventsFor } from '../../domain/match/events.js';
import { presentGame, presentSummary } from '../../domain/match/present.js';
import { runToEnd } from '../../domain/match/task.js';
import * as match from '../../domain/match/transitions/index.js';

const PLAYER_ID = 'q3Zk8mW1xT5bN7cV2hJ9dL';
const host = { id: PLAYER_ID, name: 'Ada', accountId: PLAYER_ID, key: null, holidays: [] };
const origin = { host, id: 'f7Bq2Lx9Ve4Nc8Ry1Wd5Ks', invite: '', randomSeed: '' };
const now = new Date('2026-01-02T19:00:00Z');

export function exampleReplies(): Record<string, object> {
  const [ruleset] = catalog;
  if (!ruleset) return {};
  const rules = { ruleset, pack: ruleset.pack };
  const context = { rules, now, maxAutomaticMoves: 0 };
  const request: NewGame = { ruleset: ruleset.id, seats: [{ kind: 'me' }], name: 'Friday game', seed: 'example' };

  const started = runToEnd(match.create(match.newLobby(context, request, origin), context, request.seats)).game;
  const action = presentGame(started, rules, host, now).legal[0]?.action;
  const change = runToEnd(match.act(started, context, 0, match.parseChain({ action })));

  const game = presentGame(change.game, rules, host, now);
  const events = eventsFor(change.game, rules, change.entries, 0);
  return {
    Game: game,
    GameList: { games: [presentSummary(change.game, host, now)], next: null },
    EventList: { events, next: null },
    ActionResult: { game, events },
  };
}
