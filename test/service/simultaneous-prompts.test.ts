import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const api = useApi();

/** A game of three that is played, with every question asked, until one of this kind is put to several seats. */
async function gameAtSimultaneousPrompt(kind) {
  const owner = await api.nobody.register('Hot seat');
  const keys = ['ada', 'ben', 'cy'];
  const players = keys.map((key) => owner.as(key));
  // The search starts at a seed that works today, to save time.
  for (let seed = 9; seed < 30; seed++) {
    const seats = keys.map((as) => ({ kind: 'me', as }));
    const start = await owner.create(seats, {
      ruleset: 'dungeon',
      seed: `together-${seed}`,
      options: { roundLimit: 4 },
    });
    await Promise.all(players.map((player) => player.order(start, 'ask')));
    const game = await playOn(
      players,
      start,
      ({ view, waitingOn }) => view.pending.kind === kind && waitingOn.length > 1,
    );
    if (game.status === 'active')
      return Promise.all(
        game.waitingOn.map(async (seat) => ({ player: players[seat], game: await players[seat].see(game) })),
      );
  }
  throw new Error(`No game put a ${kind} question to several seats`);
}

const answering = ({ game }, index) => ({ action: game.legal.at(index).action, prompt: game.prompt.id });

describe('seats that answer one question at the same moment', () => {
  it.each(['starting-room', 'roll'])('all land: %s', async (kind) => {
    const asked = await gameAtSimultaneousPrompt(kind);

    const results = await Promise.all(asked.map((seat) => seat.player.act(seat.game, answering(seat, -1))));

    const versions = results.map(({ events }) => events[0].version - asked[0].game.version);
    expect(versions.sort()).toEqual(asked.map((_, index) => index + 1));
  });

  it('each land once', async () => {
    const [first, second] = await gameAtSimultaneousPrompt('starting-room');
    await first.player.act(first.game, answering(first, 0));

    expect(refusal(await first.player.try(first.game, answering(first, 0)))).toBe('409 stale-prompt');
    expect((await second.player.see(second.game)).prompt).toEqual(second.game.prompt);
  });
});
