import { describe, expect, it } from 'vitest';
import { catalog } from '../../src/domain/catalog.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const api = useApi();
const texts = ({ events }) => events.map(({ text }) => text);

async function solo(rest) {
  const ada = await api.nobody.register('Ada');
  return { ada, game: await ada.create(['me'], { seed: 'solo', ...rest }) };
}

const SHORT_GAMES = { escape: { turnLimit: 6 }, dungeon: { roundLimit: 10 } };

describe.each(catalog.map(({ id }) => id))('a client that knows no rules of %s', (ruleset) => {
  it('plays to a result with people, a bot and every question asked', async () => {
    const [ada, ben] = await Promise.all(['Ada', 'Ben'].map(api.nobody.register));
    const lobby = await ada.create(['me', 'open', 'bot'], { ruleset, seed: 'whole', options: SHORT_GAMES[ruleset] });
    await ada.order(lobby, 'ask');

    const game = await playOn([ada, ben], await ben.join(lobby));

    expect(game).toMatchObject({ status: 'finished', waitingOn: [], prompt: null, legal: [] });
    const story = await api.nobody.story(game);
    expect(story.map(({ seq }) => seq)).toEqual(story.map((_, index) => index + 1));
    expect(story.at(-1)).toMatchObject({ text: game.result.summary, version: game.version });
    expect(refusal(await ada.try(game, 'end'))).toBe('409 game-over');
  });
});

describe('an action', () => {
  it('is accepted with its keys in any order, and its events are those of the log', async () => {
    const { ada, game } = await solo();

    const result = await ada.act(game, { action: { boggart: 'red-brute', type: 'escape.activate' } });

    expect(result.game.version).toBe(game.version + 1);
    expect(result.events).toMatchObject([{ type: 'escape.rolled', data: { figure: 'red-brute' } }]);
    expect((await ada.story(game)).at(-1)).toEqual(result.events[0]);
  });

  it('is refused, with the reason and what is legal, unless it equals an offer', async () => {
    const { ada, game: start } = await solo();
    const { game } = await ada.act(start, 'roll brute');
    const attempts = [
      { type: 'escape.move', die: 'hit', to: 'Z99' },
      { type: 'escape.end', extra: 1 },
      { type: 'chess.castle' },
    ];

    const replies = await Promise.all(attempts.map((action) => ada.try(game, { action })));

    expect(replies.map(refusal)).toEqual(Array(3).fill('422 illegal-action'));
    expect(replies[0].body).toMatchObject({
      legal: game.legal,
      detail: expect.stringMatching(/^A step goes to a square next to/),
    });
    expect(await ada.see(game)).toEqual(game);
  });

  it('is refused out of turn, and from a stranger', async () => {
    const { first, second, game } = await api.duel();
    const outOfTurn = await second.try(game, { action: game.legal[0].action });

    expect(outOfTurn.body).toMatchObject({
      code: 'not-your-turn',
      detail: `The game is waiting on ${game.seats[game.you].name}.`,
    });
    expect(refusal(await (await api.nobody.register('Cy')).try(game, 'roll brute'))).toBe('403 not-seated');
    expect(refusal(await api.nobody.try(game, 'roll brute'))).toBe('401 unauthenticated');
    expect(await first.see(game)).toEqual(game);
  });

  it('is refused when its prompt is stale', async () => {
    const { ada, game } = await solo();
    await ada.act(game, { command: 'roll brute', prompt: game.prompt.id });

    expect(refusal(await ada.try(game, { command: 'end', prompt: game.prompt.id }))).toBe('409 stale-prompt');
  });

  it("is followed by the bots' moves in the same reply", async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me', 'bot'], { seed: 'bots' });

    const result = await ada.act(game, 'roll brute; end');

    expect(texts(result)).toContainEqual(expect.stringMatching(/^Steady bot's \w+ rolls/));
    expect(result.game.waitingOn).toEqual([0]);
  });

  it('may come from a seat that is not awaited, under a prompt that only it sees', async () => {
    let [holder, other, game] = [];
    for (let seed = 0; !game?.prompt; seed++) {
      ({ second: holder, first: other, game } = await api.duel({ seed: `amulet-${seed}` }));
      game = await holder.see(game);
    }

    expect(game.prompt.blocking).toBe(false);
    expect((await other.see(game)).waitingOn).toEqual([1 - game.you]);
    expect((await holder.try(game, 'roll brute')).body).toMatchObject({
      code: 'not-your-turn',
      detail: expect.stringContaining(`Meanwhile you can: ${game.legal[0].command}`),
      legal: game.legal,
    });
    expect(texts(await holder.act(game, game.legal[0].command))[0]).toMatch(/plays Magic Amulet/);
  });
});

describe('a typed command', () => {
  it.each(['  ROLL   Brute. ', 'brute', 'ro bru', '“Brute!”', '/pick the brute'])(
    'may be written %s',
    async (command) => {
      const { ada, game } = await solo();

      expect((await ada.act(game, command)).game.view.round.boggart).toBe('red-brute');
    },
  );

  it('is refused with the candidates when it is unclear', async () => {
    const { ada, game } = await solo();

    const { body } = await ada.try(game, 'roll');

    expect(body).toMatchObject({ code: 'ambiguous-command', legal: game.legal });
    expect(body.candidates.map(({ command }) => command)).toEqual(['roll scavenger', 'roll brute', 'roll sprinter']);
  });

  it('chains with semicolons and new lines', async () => {
    const { ada, game } = await solo();

    const result = await ada.act(game, 'brute; end\r\nsprinter;');

    expect(result.game).toMatchObject({ version: game.version + 3, view: { round: { boggart: 'red-sprinter' } } });
    expect(result.stopped).toBeUndefined();
  });

  it('keeps what ran when a chain stops', async () => {
    const { ada, game } = await solo();

    const result = await ada.act(game, 'brute; end; brute; sprinter');

    expect(result.stopped).toEqual({
      command: 'brute',
      code: 'illegal-action',
      detail: expect.stringMatching(/^Your Brute has already gone this turn\. You can: roll scavenger/),
    });
    expect(await ada.see(game)).toEqual(result.game);
    expect(result.game.version).toBe(game.version + 2);
  });

  it('gives the error itself when the first of a chain fails', async () => {
    const { ada, game } = await solo();

    expect(refusal(await ada.try(game, 'dance; brute'))).toBe('422 illegal-action');
  });

  it('chains 20 commands and no more', async () => {
    const { ada, game } = await solo();
    const chain = (length) => ['brute', ...Array(length - 1).fill('end')].join(';');

    expect(refusal(await ada.try(game, chain(21)))).toBe('400 invalid-request');
    expect((await ada.try(game, chain(20))).status).toBe(200);
  });
});

describe('standing orders', () => {
  it('start as auto, and change without a trace for anyone', async () => {
    const { first, second, game } = await api.duel();
    const path = `/v1/games/${game.id}`;
    const { etag } = (await first.get(path)).headers;

    expect((await second.get(`${path}/orders`)).body).toEqual({
      reactions: 'auto',
      autopilot: false,
      forcedMoves: 'ask',
    });
    await second.order(game, 'never');

    expect((await second.get(`${path}/orders`)).body).toEqual({
      reactions: 'never',
      autopilot: false,
      forcedMoves: 'ask',
    });
    expect((await first.get(`${path}/orders`)).body).toEqual({
      reactions: 'auto',
      autopilot: false,
      forcedMoves: 'ask',
    });
    expect((await first.get(path, { 'if-none-match': etag })).status).toBe(304);
  });

  it('make the game wait under ask, and answer the open question when changed', async () => {
    const { players, game: start } = await api.duel();
    await Promise.all(players.map((player) => player.order(start, 'ask')));
    const game = await playOn(players, start, ({ view }) => view.pending?.kind === 'push' && view.pending.to !== null);
    const { boggart, to } = game.view.pending;

    expect(game.legal.at(-1)).toMatchObject({ command: 'pass', label: 'Be pushed' });
    await players[game.you].order(game, 'never');

    const pushed = (await api.nobody.story(game)).find(({ version }) => version === game.version + 1);
    expect(pushed).toMatchObject({ type: 'escape.pushed', data: { target: boggart, to } });
  });
});
