/** Log compaction, and the archive of games that are over. */
import { createWriteStream } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { restore } from '../../src/persistence/admin.js';
import { dumpInTransaction } from '../../src/persistence/backup/dump.js';
import { countRows, rowsBefore, segmentRow, storeCompacted } from '../../src/persistence/compaction.js';
import { claimGame } from '../../src/persistence/due-games.js';
import { loadGame } from '../../src/persistence/load.js';
import { wholeLog } from '../../src/persistence/log.js';
import { listMessages, removeMessage } from '../../src/service/games/moderation.js';
import { removePlayer } from '../../src/service/jobs/remove-player.js';
import { closeService, openService } from '../../src/service/open.js';
import { MINUTE, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';
import { verified } from '../support/records.js';
import { listen } from '../support/stream.js';

const api = useApiWithClock();

async function storageOf({ id }) {
  const count = (table) => `(SELECT count(*)::int FROM ${table} WHERE game_id = $1)`;
  return (await api.sql(`SELECT ${count('moves')} AS rows, ${count('log_segments')} AS segments`, [id]))[0];
}

/** A game between two people, in which both have spoken, that their autopilots have finished. */
async function finishedDuel(rest = {}) {
  const { players, game } = await api.duel(rest);
  for (const [seat, player] of players.entries()) await player.do(game, 'messages', { text: `Hello from ${seat}` });
  for (const player of players) await player.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
  return { players, game: await players[0].see(game) };
}

/** Everything that is read from a game's log. */
async function readingsOf(player, { id, version }) {
  const text = async (path) => {
    const reply = await player.get(`/v1/games/${id}${path}`);
    expect(reply.status, path).toBe(200);
    return reply.text ?? String(reply.body);
  };
  const story = await player.story({ id });
  const readings = [story, await text('/recap'), (await player.get('/v1/me/games?role=any&latest=true')).body];
  readings.push(await (await listen(player, `/v1/games/${id}/stream`)).upTo(story.length));
  for (let step = 0; step <= 12; step++) {
    const at = Math.max(1, Math.round((step * version) / 12));
    readings.push(
      await text(`?version=${at}`),
      await text(`/board.alt?version=${at}`),
      await text(`/board.svg?version=${at}`),
    );
    readings.push(await text(`/events?after=${Math.floor((step * story.length) / 13)}&limit=${step + 1}`));
  }
  return readings;
}

const exportOf = async (player, { id }) => (await player.get(`/v1/games/${id}/export`)).body;
const talkIn = async (player, game) =>
  (await player.story(game)).filter(({ type }) => type === 'game.message').map(({ data }) => data.text);

describe('a finished game', () => {
  it.each(['escape', 'dungeon'])(
    'of %s is one segment after a while, and reads, exports and forks as before',
    async (ruleset) => {
      const {
        players: [ada],
        game,
      } = await finishedDuel({ ruleset });
      const fork = async () => (await ada.do(game, 'forks', { version: 9, seed: 'fork' }, 201)).view;
      const [forked, record, readings] = [await fork(), await exportOf(ada, game), await readingsOf(ada, game)];
      await api.compact(0);
      expect((await storageOf(game)).segments).toBe(0);

      await api.compact();

      expect(await storageOf(game)).toEqual({ rows: 0, segments: 1 });
      expect(await readingsOf(ada, game)).toEqual(readings);
      expect(await exportOf(ada, game)).toEqual(record);
      expect(await fork()).toEqual(forked);
    },
  );

  it('with a long log is several segments, and every position near their edges is as before', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(Array(4).fill({ kind: 'bot', level: 'random' }), {
      ruleset: 'dungeon',
      seed: 'long',
    });
    await api.wait(0);
    const ended = await ada.see(game);
    const readings = await readingsOf(ada, ended);
    const { database } = api.service;
    const stored = await loadGame(database, game.id);
    const log = await wholeLog(database, stored);
    const size = Math.ceil(log.length / Math.round(log.length / 500));
    const edges = [-2, -1, 0, 1].map((offset) => log.at(-size + offset).version);
    const atEdges = () => Promise.all(edges.map((version) => ada.see(game, `?version=${version}`)));
    const positions = await atEdges();

    await api.compact();

    expect((await storageOf(game)).segments).toBeGreaterThan(1);
    expect(await wholeLog(database, stored)).toEqual(log);
    expect(await atEdges()).toEqual(positions);
    expect(await readingsOf(ada, ended)).toEqual(readings);
  });

  it('takes talk afterwards, which follows the segment in its history and its record', async () => {
    const {
      players: [ada, ben],
      game,
    } = await finishedDuel();
    await api.compact();
    await ben.do(game, 'messages', { text: 'Good game' });
    await api.compact();

    expect(await storageOf(game)).toEqual({ rows: 1, segments: 1 });
    expect(await talkIn(ada, game)).toEqual(['Hello from 0', 'Hello from 1', 'Good game']);
    expect((await verified(await exportOf(ada, game))).state.outcome.winners).toEqual(game.result.winners);
  });

  it("loses a removed message, and a removed player's, from its segment", async () => {
    const {
      players: [ada, ben],
      game,
    } = await finishedDuel();
    await api.compact();
    const [first] = await listMessages(api.service, await loadGame(api.service.database, game.id));

    await removeMessage(api.service, game.id, first.seq);
    expect(await talkIn(ada, game)).toEqual(['(removed)', 'Hello from 1']);
    await removePlayer(api.service, ben.id);
    expect(await talkIn(ada, game)).toEqual(['(removed)', '(removed)']);
    expect(JSON.stringify(await exportOf(ada, game))).not.toMatch(/Hello|Ben/);
    await removePlayer(api.service, ada.id);
    expect(await storageOf(game)).toEqual({ rows: 0, segments: 0 });
  });

  it('comes back from a backup', async () => {
    const { game } = await finishedDuel();
    await api.compact();
    const { database, log } = api.service;
    const entries = await wholeLog(database, await loadGame(database, game.id));
    const target = await emptyDatabase();
    const path = `${scratchFolder()}.backup`;
    const client = await database.pool.connect();
    await dumpInTransaction(client, createWriteStream(path), { release: 'test' }).finally(() => client.release());
    await restore(target.location, path);

    const restored = await openService({ location: target.location, log });
    const found = await wholeLog(restored.database, await loadGame(restored.database, game.id));
    await closeService(restored);
    await target.drop();
    expect([found.length > 20, found]).toEqual([true, entries]);
  });
});

it('a running game is compacted as it passes 500 versions, and can be rewound into its segment and played on', async () => {
  const ada = await api.nobody.register('Ada');
  const start = await ada.create(['me', ...Array(3).fill({ kind: 'bot', level: 'random' })], {
    ruleset: 'dungeon',
    seed: 'long',
  });
  const early = await playOn([ada], start, ({ version }) => version > 300);
  const game = await playOn([ada], early, ({ version }) => version > 500);
  const readings = await readingsOf(ada, game);

  await api.compact(0);

  expect([game.status, await storageOf(game)]).toEqual(['active', { rows: 128, segments: 1 }]);
  expect(await readingsOf(ada, game)).toEqual(readings);
  const { game: rewound } = await ada.do(game, 'rewind', { version: early.version });
  expect(rewound.view.round).toBe(early.view.round);
  await ada.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
  await api.wait(0);
  await api.compact();
  expect((await verified(await exportOf(ada, game))).state.outcome).not.toBeNull();
});

describe('a compaction that has read the log', () => {
  /** Does all but the last step, which it returns. */
  async function begin(game) {
    await api.sql('UPDATE games SET compact_at = NULL WHERE id <> $1', [game.id]);
    api.skip(MINUTE);
    const { database, now } = api.service;
    const claimEnd = new Date(api.inSeconds(MINUTE));
    expect(await claimGame(database, 'compact_at', now(), claimEnd)).toBe(game.id);
    const stored = await loadGame(database, game.id);
    const rows = await rowsBefore(
      database,
      game.id,
      { ...stored, version: stored.version + 1 },
      await countRows(database, stored),
    );
    const segment = await segmentRow({ entries: rows.toReversed(), checkpoint: stored });
    return () => storeCompacted(database, game.id, claimEnd, [segment]);
  }

  it('and is then killed changes nothing, and is done again when its claim ends', async () => {
    const {
      players: [ada],
      game,
    } = await finishedDuel();
    const [story, { rows }] = [await ada.story(game), await storageOf(game)];
    const finishLate = await begin(game);

    await api.compact(MINUTE - 1);
    expect(await storageOf(game)).toEqual({ rows, segments: 0 });
    await api.compact(1);
    await finishLate();
    expect(await storageOf(game)).toEqual({ rows: 0, segments: 1 });
    expect(await ada.story(game)).toEqual(story);
  });

  it('does not bring back a message that is removed meanwhile', async () => {
    const {
      players: [ada, ben],
      game,
    } = await finishedDuel();
    // The removal of a player from an old game adds no event, so nothing else ends the claim.
    api.skip(2 * 86_400);
    const finish = await begin(game);
    await removePlayer(api.service, ben.id);
    await finish();
    await api.compact();

    expect(await storageOf(game)).toEqual({ rows: 0, segments: 1 });
    expect(await talkIn(ada, game)).toEqual(['Hello from 0', '(removed)']);
  });
});

describe('damage', () => {
  it.each([
    ['a missing entry', 'DELETE FROM moves WHERE game_id = $1 AND version = 9'],
    ['events that are not a list', "UPDATE moves SET events = '7' WHERE game_id = $1 AND version = 9"],
    ['a patch that is not a list', "UPDATE moves SET back = '7' WHERE game_id = $1 AND version = 9"],
    [
      'a patch that does not apply',
      `UPDATE moves SET back = '[{"op": "add", "path": "/a/b/c"}]' WHERE game_id = $1 AND version = 9`,
    ],
  ])('such as %s leaves the log as rows, and is not tried again', async (_, statement) => {
    const { game } = await finishedDuel();
    await api.sql(statement, [game.id]);
    const before = await storageOf(game);
    await api.compact();

    expect(await storageOf(game)).toEqual(before);
    expect(await api.sql('SELECT compact_at FROM games WHERE id = $1', [game.id])).toEqual([{ compact_at: null }]);
  });

  it('to a segment is reported, and stops neither a list nor a removal', async () => {
    const {
      players: [ada, ben],
      game,
    } = await finishedDuel();
    await api.compact();
    await api.sql('UPDATE log_segments SET data = substr(data, 1, 100) WHERE game_id = $1', [game.id]);

    const reply = await ada.get(`/v1/games/${game.id}/events`);
    expect([refusal(reply), reply.body.detail]).toEqual([
      '500 internal',
      expect.stringContaining('part of its history'),
    ]);
    expect((await ada.get('/v1/me/games?latest=true')).body.games).toMatchObject([{ id: game.id }]);
    const warned = vi.spyOn(api.service.log, 'warn');
    onTestFinished(() => warned.mockRestore());
    await removePlayer(api.service, ben.id);
    expect(refusal(await ben.get('/v1/me'))).toBe('401 unauthenticated');
    expect(warned).toHaveBeenCalledWith({ gameId: game.id }, expect.stringContaining('cannot be read'));
  });
});

describe('archived games', () => {
  const finish = async (player, rest) => {
    api.skip(1);
    const game = await player.create(['me', 'bot'], rest);
    await player.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
    return game;
  };

  async function allPages(player, query) {
    const ids = [];
    for (let cursor = ''; cursor !== null; ) {
      const { body } = await player.get(`/v1/me/games?limit=2&${query}${cursor && `&cursor=${cursor}`}`);
      ids.push(...body.games.map(({ id }) => id));
      cursor = body.next;
    }
    return ids;
  }

  it('keep their places in every list of an account and of a sub-player', async () => {
    const bot = await api.nobody.register('Bot');
    const [ada, ben] = [bot.as('ada'), bot.as('ben')];
    for (const player of [ada, ben, bot]) {
      await finish(player);
      await player.create(['me', 'bot']);
      await finish(player, { ruleset: 'dungeon' });
      await player.create(['bot', 'bot']);
      const left = await player.create(['me', 'bot']);
      await player.leave(left);
    }
    const filters = [
      '',
      'status=finished',
      'status=abandoned',
      'status=active',
      'ruleset=dungeon',
      'waiting=true',
      'order=deadline',
    ];
    async function lists() {
      const found = {};
      for (const [name, player] of Object.entries({ bot, ada }))
        for (const role of ['player', 'host', 'former', 'any'])
          for (const filter of filters)
            found[`${name} ${role} ${filter}`] = await allPages(player, `role=${role}${filter && `&${filter}`}`);
      return found;
    }
    const before = await lists();

    await api.compact();

    expect(await api.sql('SELECT FROM games WHERE account_id = $1 AND archived_at IS NOT NULL', [bot.id])).toHaveLength(
      12,
    );
    expect(before['bot any ']).toHaveLength(15);
    expect(await lists()).toEqual(before);
  });

  it("reach a player's stream that was away while they ended, and again when they get talk", async () => {
    const {
      players: [ada, ben],
      game,
    } = await api.duel();
    const away = await listen(ada, '/v1/me/stream');
    await away.until(({ readyAt }) => readyAt !== undefined);
    away.close();
    for (const player of [ada, ben]) await player.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
    await api.compact();
    const archiveLongAgo = () =>
      api.sql(`
        UPDATE games SET archived_at = archived_at - interval '1 hour';
        UPDATE tenures SET archived_at = archived_at - interval '1 hour'`);
    await archiveLongAgo();

    async function resume(after, hasEvent) {
      const stream = await listen(ada, `/v1/me/stream?after=${after}`);
      const messages = await stream.until(({ messages }) => messages.some(({ events }) => events.some(hasEvent)));
      stream.close();
      return messages.at(-1).id;
    }
    const last = (await ada.story(game)).length;
    let cursor = await resume(away.readyAt, ({ seq }) => seq === last);
    expect(await api.sql('SELECT FROM players WHERE id = $1 AND feed_collected_at IS NOT NULL', [ada.id])).toHaveLength(
      1,
    );

    await ben.do(game, 'messages', { text: 'Before it is archived again' });
    cursor = await resume(cursor, ({ seq }) => seq === last + 1);
    await ben.do(game, 'messages', { text: 'After' });
    await api.compact();
    expect(await resume(cursor, ({ seq }) => seq === last + 2)).toBe(cursor + 1);
  });
});
