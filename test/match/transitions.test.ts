import { describe, expect, it } from 'vitest';
import { catalog } from '../../src/domain/catalog.js';
import { steadyChoice } from '../../src/domain/engine/playout.js';
import { DAY_MS } from '../../src/domain/match/clock.js';
import { presentGame } from '../../src/domain/match/present.js';
import { runToEnd } from '../../src/domain/match/task.js';
import * as match from '../../src/domain/match/transitions/index.js';

const playerNamed = (name) => ({ id: name, name, accountId: name, key: null, holidays: [] });
const [ada, ben, cy] = ['Ada', 'Ben', 'Cy'].map(playerNamed);
const originFor = (host) => ({ host, id: 'game', invite: 'invite', randomSeed: 'seed' });

/** Modifying a frozen object throws, so a transition that touches its input fails the test. */
function frozen(value) {
  if (typeof value === 'object' && value !== null) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

describe.each(catalog)('the transitions of $id', (ruleset) => {
  const rules = { ruleset, pack: ruleset.pack };

  function playEveryTransition() {
    let context = { rules, now: new Date('2026-01-01T00:00:00Z'), maxAutomaticMoves: 2000 };
    const seats = [{ kind: 'me' }, { kind: 'open' }, { kind: 'bot', level: 'strong' }];
    const request = { ruleset: ruleset.id, seats, clock: { seconds: 86_400 } };
    const log = [];
    let game = frozen(match.newLobby(context, request, originFor(ada)));

    function apply(result) {
      const change = 'next' in result ? runToEnd(result) : result;
      game = frozen(change.game);
      log.push(...frozen(change.entries));
    }
    const steadyMove = (position, seat) => steadyChoice(rules, position.state, seat);
    const seatThatCanUndo = () =>
      [ada, ben].findIndex((player) => presentGame(game, rules, player, context.now).canUndo);

    apply(match.create(game, context, seats));
    apply(match.join(game, context, ben, 'invite'));
    while (seatThatCanUndo() < 0 || log.every(({ by }) => by !== 'bot')) {
      const [seat] = game.waitingOn;
      if (seat === 2) apply(match.playStrongTurn(game, context, steadyMove));
      else apply(match.act(game, context, seat, match.parseChain({ action: steadyMove(game, seat) })));
    }
    apply(match.undo(game, context, seatThatCanUndo(), {}, { patches: log.toReversed() }));
    apply(match.say(game, context, 0, 'Hello'));
    context = { ...context, now: new Date(context.now.getTime() + DAY_MS) };
    apply(match.runDue(game, context));
    for (const seat of [0, 1]) apply(match.voteToRewind(game, context, seat, 2, { patches: log.toReversed() }));
    apply(match.offerSeat(game, context.now, ben, 1, 'offer'));
    apply(match.join(game, context, cy, 'offer'));
    apply(match.setOrders(game, context, 1, { reactions: 'never' }));
    const fork = runToEnd(match.fork(game, context, { version: 2 }, originFor(ada), { patches: log.toReversed() }));
    for (const player of [cy, ada]) apply(match.leave(game, context.now, player));
    return { game, log, fork };
  }

  it('never modify the game or the log that they are given', () => {
    const { game, log, fork } = playEveryTransition();

    expect(log.map(({ events }) => events[0].type)).toEqual(
      expect.arrayContaining(['game.undone', 'game.message', 'game.timed-out', 'game.rewound', 'game.replaced']),
    );
    expect([game.status, fork.game.status]).toEqual(['abandoned', 'active']);
  });

  it('depend on nothing but their arguments', () => {
    expect(playEveryTransition()).toEqual(playEveryTransition());
  });
});
