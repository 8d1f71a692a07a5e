import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { boost, build, burnDeck, jump, loot, shuffleHand } from '../../src/domain/dungeon/pack/shorthand.js';
import { CROSS, scene as dungeon, monster, snack, trap } from '../dungeon/scene.js';
import { scene as sewer } from '../escape/scene.js';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();
const clock = { seconds: DAY };

/** A stored game of two that stands at a scene, with Ada to move. */
async function staged(scene, settings) {
  const { ruleset, pack } = scene.rules;
  const { players, game } = await api.table(2, { ruleset: ruleset.id, ...settings });
  const packId = randomUUID();
  await api.sql('INSERT INTO packs (id, ruleset, content) VALUES ($1, $2, $3)', [packId, ruleset.id, pack]);
  // The set-up's events name tiles and cards that a scene's pack does not have.
  await api.sql(
    'UPDATE moves SET events = (SELECT json_agg($2::json) FROM json_array_elements(events)) WHERE game_id = $1',
    [game.id, { type: 'game.started' }],
  );
  await api.sql('UPDATE games SET pack_id = $2, state = $3, waiting_on = $4 WHERE id = $1', [
    game.id,
    packId,
    scene.state(),
    [0],
  ]);
  return { ada: players[0], ben: players[1], game: await players[0].see(game) };
}

const hits = { dice: ['hit', 'hit'] };
const holding = (card) => ({ ...hits, hands: [[card]] });
const party = (map, ada = {}) => dungeon(map, { ada, ben: {} });
const knack = (effect, map = { S4: CROSS }, ada = {}) => party(map, { ...ada, powers: { ability: [effect] } });
const [ROLLED, REVEALED, ASKED] = ['rolled dice', 'hidden card', 'chance to answer'];

describe('undo is refused after', () => {
  it.each([
    ["a boggart's roll", () => sewer(['s . S']), 'roll scavenger', ROLLED],
    ["a sprinter's reroll", () => sewer(['s . R'], { dice: ['shield'] }), 'reroll', ROLLED],
    ['a lucky reroll', () => sewer(['s . S'], holding('lucky')), 'play lucky; reroll hit', ROLLED],
    [
      "an end that sets off the Ooze's roll",
      () => sewer(['s . S . . . . . O'], { ...hits, boggarts: { s: { hasGone: true } } }),
      'end',
      ROLLED,
    ],
    ['turning rubble over', () => sewer(['s ^ S'], { ...hits, rubble: 'scavenged-goods' }), 'move west', REVEALED],
    [
      'drawing from rubble that was turned',
      () => sewer(['s . S'], { ...hits, turned: { A2: 'action-card' } }),
      'move west',
      REVEALED,
    ],
    ['playing a card from a hidden hand', () => sewer(['s . S'], holding('burst-of-speed')), 'play burst', REVEALED],
    [
      'an attack on a hand that can answer',
      () => sewer(['s S'], { ...hits, hands: [[], ['turtle-shell']] }),
      'attack west',
      ASKED,
    ],
    [
      'an attack on a hand that cannot',
      () => sewer(['s S'], { ...hits, hands: [[], ['lucky']] }),
      'attack west',
      ASKED,
    ],
    ['a push', () => sewer(['. s S'], { ...hits, hands: [[], ['lucky']] }), 'move west; push west', ASKED],
    ['a draw in the dungeon', () => party({ S4: CROSS }), 'draw', REVEALED],
    ['a trap', () => party({ S4: CROSS, S5: trap(1) }), 'move south', ROLLED],
    ['a fight', () => dungeon({ S3: monster('rat'), S4: 'NS', S5: 'N' }, { ben: { at: 'S5' } }), 'attack', ROLLED],
    ['looting the deck', () => knack(loot('deck')), 'use knack', REVEALED],
    [
      'robbing a monster',
      () => knack(loot('monster'), { S3: { ...monster('rat'), holds: ['gem'] }, S4: 'N' }),
      'use knack; loot rat',
      REVEALED,
    ],
    [
      'burning the deck',
      () => party({ S4: CROSS }, { powers: { ability: [burnDeck(1), boost('speed', 1)] } }),
      'use knack',
      REVEALED,
    ],
    ['building from the deck', () => knack(build('deck')), 'use knack', REVEALED],
    ['a shuffle', () => knack(shuffleHand, undefined, { hand: ['apple'] }), 'use knack', ROLLED],
    ['waking the boss', () => party({ S4: 'N', S2: 'N' }, { at: 'S2', hand: ['hall'] }), 'build hall', REVEALED],
    ['asking for a card', () => dungeon({ S4: CROSS }, { ben: { hand: ['apple'] } }), 'ask ben; apple', ASKED],
  ])('%s', async (_deed, scene, command, reason) => {
    const { ada, ben, game } = await staged(scene());
    await ben.order(game, 'ask');
    const moved = await ada.act(game, command);
    expect(moved).toMatchObject({ game: { canUndo: false } });
    expect(moved.stopped).toBeUndefined();

    const reply = await ada.attempt(game, 'undo');

    expect([refusal(reply), reply.body.detail]).toEqual(['409 undo-blocked', expect.stringContaining(reason)]);
    expect(await ada.see(game)).toEqual(moved.game);
  });

  it("another seat's move, or a bot's", async () => {
    const { first, second, game } = await api.duel();
    await first.act(game, 'roll brute; end');
    expect(refusal(await second.attempt(game, 'undo'))).toBe('409 undo-blocked');
    await second.act(game, 'roll brute');
    const againstBot = await first.create(['me', 'bot'], { seed: 'quiet' });
    await first.act(againstBot, 'roll brute; end');

    for (const over of [game, againstBot]) expect(refusal(await first.attempt(over, 'undo'))).toBe('409 undo-blocked');
  });

  it('the end of the game', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me'], { options: { turnLimit: 1 } });
    await playOn([ada], game);

    expect(refusal(await ada.attempt(game, 'undo'))).toBe('409 game-over');
    expect(refusal(await ada.attempt(game, 'rewind', { version: 1 }))).toBe('409 game-over');
  });
});

describe('undo', () => {
  it.each([
    ['escape', () => sewer(['s . . S'], hits), 'move west'],
    ['dungeon', () => party({ S4: CROSS, S5: CROSS, S6: CROSS }), 'move south'],
  ])(
    'takes back moves in %s one by one, under new versions and prompt ids, and erases nothing',
    async (_id, scene, step) => {
      const { ada, ben, game } = await staged(scene());
      const { game: once } = await ada.act(game, step);
      const { game: twice } = await ada.act(game, step);
      await ben.do(game, 'messages', { text: 'Are you sure?' });
      const story = await ada.story(game);
      expect([twice.canUndo, (await ben.see(game)).canUndo]).toEqual([true, false]);

      const [back, further] = [await ada.do(game, 'undo'), await ada.do(game, 'undo')];

      expect(back.game).toMatchObject({
        version: twice.version + 1,
        view: once.view,
        legal: once.legal,
        canUndo: true,
      });
      expect(further.game).toMatchObject({ view: game.view, canUndo: false, practice: game.practice });
      expect(further.events).toMatchObject([{ text: 'Ada takes back a move.', data: { toVersion: game.version } }]);
      expect(new Set([game, once, twice, back.game, further.game].map(({ prompt }) => prompt.id)).size).toBe(5);
      expect(await ada.story(game)).toEqual([...story, ...back.events, ...further.events]);
      expect((await ada.see(game, `?version=${twice.version}`)).view).toEqual(twice.view);
    },
  );

  it('happens once for a double click', async () => {
    const { ada, game } = await staged(sewer(['s . . S'], hits));
    const { version } = (await ada.act(game, 'move west; move west')).game;

    const replies = await Promise.all([1, 2].map(() => ada.attempt(game, 'undo', { version })));

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('buys no time, even when it takes the turn back from another seat', async () => {
    const { first, game } = await api.duel({ clock });
    await first.act(game, 'roll brute');
    api.skip(HOUR);
    await first.act(game, 'end');
    api.skip(HOUR);

    expect((await first.do(game, 'undo')).game).toMatchObject({ waitingOn: [game.you], deadline: game.deadline });
  });

  it("cannot bring back a deadline that has passed, the caller's own or another seat's", async () => {
    const { first, game } = await api.duel({ clock });
    await first.act(game, 'roll brute');
    api.skip(DAY - 1);
    await first.act(game, 'end');
    api.skip(1);
    expect((await first.see(game)).canUndo).toBe(false);
    expect((await first.attempt(game, 'undo')).body.detail).toContain('The time for that turn has run out.');

    const scene = dungeon({ S4: CROSS, S5: CROSS, S3: CROSS }, { ben: { hand: [snack('bean', jump(1))] } });
    const { ada, ben, game: crawl } = await staged(scene, { clock });
    await ada.order(crawl, 'ask');
    const receiver = await startReceiver();
    await ada.hook({ url: receiver.url });
    expect((await ben.act(crawl, 'snack bean on me')).game.waitingOn).toEqual([1]);
    api.skip(DAY - 1);
    expect((await ben.do(crawl, 'undo')).game).toMatchObject({ waitingOn: [0], deadline: api.inSeconds(DAY) });
    await api.wait(0);
    expect(receiver.news('turn.waiting')).toHaveLength(1);
  });

  it('changes no roll to come', async () => {
    const rollsAfter = async (dither) => {
      const { first, second, game } = await api.duel();
      await first.act(game, 'roll brute; end');
      if (dither) await first.do(game, 'undo').then(() => first.act(game, 'end'));
      return (await second.act(game, 'roll brute')).events[0].data;
    };

    expect(await rollsAfter(true)).toEqual(await rollsAfter(false));
  });
});

describe('a rewind', () => {
  const vote = (player, game, version) => player.do(game, 'rewind', { version });
  const stateOf = async ({ id }) => (await api.sql('SELECT state FROM games WHERE id = $1', [id]))[0].state;

  it('waits for every person, keeps the hands, reshuffles the decks and marks the game as practice', async () => {
    const { first, second, game } = await api.duel({ seed: undefined });
    const { world } = await stateOf(game);
    await first.act(game, 'roll brute; end');

    const asked = await vote(first, game, 1);
    expect(asked.game).toMatchObject({ version: 3, practice: false });
    expect(asked.game.seats[game.you].rewindTo).toBe(1);
    expect((await vote(second, game, 2)).game.version).toBe(3);
    const { events } = await vote(second, game, 1);

    expect(events.map(({ type }) => type)).toEqual(['game.rewind-asked', 'game.rewound']);
    expect(await first.see(game)).toMatchObject({
      version: 4,
      practice: true,
      view: game.view,
      legal: game.legal,
      seats: game.seats,
    });
    const after = (await stateOf(game)).world;
    expect(after.hands).toEqual(world.hands);
    expect(after.actionDeck).not.toEqual(world.actionDeck);
    expect(after.actionDeck.toSorted()).toEqual(world.actionDeck.toSorted());
  });

  it.each([
    ['game.rewind-withdrawn', 'first'],
    ['game.rewind-declined', 'second'],
  ])('ends with %s', async (type, who) => {
    const duel = await api.duel();
    const { first, second, game } = duel;
    const refuse = async () => (await duel[who].send('delete', `/v1/games/${game.id}/rewind`)).body;
    await first.act(game, 'roll brute');
    await vote(first, game, 1);

    const { game: after, events } = await refuse();

    expect([events.map((event) => event.type), after.seats]).toEqual([[type], game.seats]);
    expect((await refuse()).events).toEqual([]);
    expect((await vote(second, game, 1)).game.version).toBe(2);
  });

  it('forgets its votes at the next move', async () => {
    const { first, second, game } = await api.duel();
    await first.act(game, 'roll brute');
    await vote(second, game, 1);
    await first.act(game, 'end');

    expect((await vote(first, game, 1)).game.version).toBe(3);
  });

  it('needs no vote from a bot, and refuses a version that is not in the past', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me', 'bot'], { ruleset: 'dungeon' });
    const { version } = (await ada.act(game, 'knight')).game;

    for (const bad of [0, version])
      expect(refusal(await ada.attempt(game, 'rewind', { version: bad }))).toBe('400 invalid-request');
    expect((await vote(ada, game, 1)).game.view).toEqual(game.view);
  });
});
