/** Example replies for the contract, made by playing a real move so that they cannot be wrong. */
import type { NewGame } from '../../contract/requests.js';
import { catalog } from '../../domain/catalog.js';
import { play } from '../../domain/match/automatic-moves.js';
import { draftOf, seatHolder, startIfFull } from '../../domain/match/draft.js';
import { eventsFor } from '../../domain/match/events.js';
import { presentGame, presentSummary } from '../../domain/match/present.js';
import { newLobby } from '../../service/games/create.js';

export function exampleReplies(): Record<string, object> {
  const [ruleset] = catalog;
  if (!ruleset) return {};
  const rules = { ruleset, pack: ruleset.pack };
  const player = {
    id: 'q3Zk8mW1xT5bN7cV2hJ9dL',
    name: 'Ada',
    accountId: 'q3Zk8mW1xT5bN7cV2hJ9dL',
    key: null,
    holidays: [],
  };
  const request: NewGame = { ruleset: ruleset.id, seats: [{ kind: 'me' }], name: 'Friday game', seed: 'example' };
  const now = new Date('2026-01-02T19:00:00Z');
  const stored = { ...newLobby(rules, request, player, now), id: 'f7Bq2Lx9Ve4Nc8Ry1Wd5Ks', waitingOn: [0] };

  const draft = draftOf(stored, now);
  seatHolder(draft, 0, { player });
  startIfFull(draft, rules);
  for (const { action } of presentGame(stored, rules, player, now).legal.slice(0, 1))
    play(draft, rules, { seat: 0, action, by: 'player' });

  const game = presentGame(stored, rules, player, now);
  const events = eventsFor(stored, rules, draft.moves.slice(-1), 0);
  return {
    Game: game,
    GameList: { games: [presentSummary(stored, player, now)], next: null },
    EventList: { events, next: null },
    ActionResult: { game, events },
  };
}
