/**
 * Every operation, aimed at what belongs to Ada, a chat bot's sub-player, by everyone who is not Ada. Each must give
 * the status in the table, show none of her secrets, and change nothing of hers.
 */
import { beforeAll, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { checkReply, operations } from '../support/contract.js';
import { exchange } from '../support/wire.js';

const KEY = 'key-of-ada';
const HOOK = { url: 'https://hooks.invalid/mine' };
const CALLERS = ['nobody', 'stranger', 'otherSeat', 'otherBotsUser', 'sameBotsUser'];

const anyone = (status) => CALLERS.map(() => status);
const ANYONE = anyone(200);
const anyPlayer = (status) => [401, status, status, status, status];
const seatsOnly = (status) => [401, 403, status, 403, 403];
const HERS_ALONE = anyPlayer(404);

/** The status for each of `CALLERS` when her game is unlisted, and the body to send. Other bots use her very key. */
const TABLE = {
  checkHealth: [ANYONE],
  checkReady: [ANYONE],
  getMetrics: [ANYONE],
  listRulesets: [ANYONE],
  getRuleset: [ANYONE],
  getPackSchema: [ANYONE],
  getPack: [ANYONE],
  getCardPicture: [ANYONE],
  createPack: [anyPlayer(201), { pack: { extends: 'escape', name: 'Mine' } }],

  createPlayer: [anyone(201), { name: 'Ada' }],
  getMe: [anyPlayer(200)],
  updateMe: [anyPlayer(200), { name: 'Eve' }],
  deleteMe: [anyPlayer(204)],
  replaceToken: [[401, 200, 200, 403, 403]],
  getServer: [ANYONE],
  createSignInLink: [anyPlayer(201)],
  createSession: [anyone(404), { code: 'a guess' }],
  listSessions: [anyPlayer(200)],
  endSession: [HERS_ALONE],
  createSignInMail: [anyone(202), { address: 'ada@players.test' }],
  confirmAddress: [anyone(404), { code: 'a guess' }],
  unsubscribe: [anyone(404)],
  receiveMail: [anyone(202), 'From: ada@players.test'],
  createTicket: [anyPlayer(201)],
  getAway: [anyPlayer(200)],
  setAway: [anyPlayer(200), { until: new Date(Date.now() + 86_400_000).toISOString() }],
  endAway: [anyPlayer(200)],
  listMyGames: [anyPlayer(200)],
  streamMyGames: [anyPlayer(200)],
  listGames: [anyPlayer(200)],
  createGame: [anyPlayer(201), { ruleset: 'escape', seats: [{ kind: 'open' }] }],
  importGame: [anyPlayer(201), ({ record }) => record],

  getGame: [ANYONE],
  listEvents: [ANYONE],
  listPieces: [ANYONE],
  getPosition: [ANYONE],
  getSeen: [seatsOnly(200)],
  setSeen: [seatsOnly(200), { seq: 1 }],
  streamGame: [ANYONE],
  getRecap: [ANYONE],
  getTextBoard: [ANYONE],
  getSvgBoard: [ANYONE],
  getPngBoard: [ANYONE],
  getAltText: [ANYONE],
  createBoardLinks: [anyPlayer(201)],
  getLinkedSvgBoard: [anyone(404)],
  getLinkedPngBoard: [anyone(404)],
  exportGame: [anyone(409)],
  forkGame: [anyPlayer(201), { seat: 0, seed: 'fork' }],

  createSeries: [anyPlayer(201), { name: 'League' }],
  getSeries: [ANYONE],
  rematch: [seatsOnly(409)],
  updateGame: [anyPlayer(403), { name: 'Mine' }],
  setSeat: [anyPlayer(403), { kind: 'open' }],
  startGame: [anyPlayer(403)],
  cancelGame: [anyPlayer(403)],
  voteToReplace: [seatsOnly(403)],
  withdrawVoteToReplace: [seatsOnly(200)],

  previewGame: [ANYONE, { invite: 'a guess' }],
  joinGame: [[401, 409, 200, 409, 409], { invite: 'a guess' }],
  act: [seatsOnly(409), ({ move }) => move],
  getHint: [seatsOnly(403)],
  undo: [seatsOnly(409)],
  offerSeat: [seatsOnly(403)],
  getOrders: [seatsOnly(200)],
  setOrders: [seatsOnly(200), { reactions: 'ask' }],
  getPlan: [seatsOnly(200)],
  setPlan: [seatsOnly(200), { command: 'run sprinter to exit' }],
  dropPlan: [seatsOnly(204)],
  sendMessage: [seatsOnly(200), { text: 'Hello' }],
  rewind: [seatsOnly(200), { version: 1 }],
  refuseRewind: [seatsOnly(200)],
  leaveGame: [seatsOnly(200)],

  createPlayerHook: [anyPlayer(201), HOOK],
  listPlayerHooks: [anyPlayer(200)],
  deletePlayerHook: [HERS_ALONE],
  testPlayerHook: [HERS_ALONE],
  listPlayerHookDeliveries: [HERS_ALONE],
  redeliverToPlayerHook: [HERS_ALONE],
  createGameHook: [seatsOnly(201), HOOK],
  listGameHooks: [anyPlayer(200)],
  deleteGameHook: [HERS_ALONE],
  testGameHook: [HERS_ALONE],
  listGameHookDeliveries: [HERS_ALONE],
  redeliverToGameHook: [HERS_ALONE],
};

const QUERIES = { listGames: '?ref=her-channel', streamMyGames: '?after=0' };
/** These list every card, or deal a hand of their own. */
const NAMES_ANY_CARD = /Ruleset|Pack|forkGame|getPosition/;

const api = useApi();
let [bot, ada, callers, record, tables, lobby, playerHook, session, series] = [];
const scenes = {};

async function hookAt(path) {
  const { body: hook } = await ada.post(path, { url: 'https://hooks.invalid/only-ada-knows' });
  const { body: delivery } = await ada.post(`${path}/${hook.id}/test`);
  return { hookId: hook.id, deliveryId: delivery.id, secrets: [hook.url, hook.secret] };
}

/** A game that waits on Ada, who has moved in it, set her orders, put a hook on it and offered her seat. */
async function sceneOf(visibility) {
  const { otherSeat } = callers;
  const { id } = await otherSeat.join(
    await ada.create(['me', 'open'], { visibility, seed: 'only Ada knows', ref: 'her-channel' }),
  );
  await api.sql('UPDATE games SET practice = false WHERE id = $1', [id]);
  await ada.order({ id }, 'never');
  const { game } = await ada.act({ id }, 'roll brute');
  const { invite } = await ada.do(game, 'seats/0/offer');
  const [{ seed }] = await api.sql('SELECT seed FROM games WHERE id = $1', [id]);
  const gameHook = await hookAt(`/v1/games/${id}/hooks`);

  const his = (await otherSeat.see(game)).view.hand.map(({ name }) => name);
  const hand = game.view.hand.map(({ name, id: card }) => [name, `"${card}"`]).filter(([name]) => !his.includes(name));
  expect([game.waitingOn, hand.length > 1]).toEqual([[0], true]);
  const secrets = [bot.token, session.token, session.id, KEY, invite, lobby.invite, seed, 'only Ada knows', '"never"'];
  return {
    ...{ game, gameHook, record, hand: hand.flat() },
    move: { action: game.legal[0].action, prompt: game.prompt.id },
    secrets: [...secrets, ...gameHook.secrets, ...playerHook.secrets],
  };
}

async function registerCallers() {
  callers = {
    nobody: api.nobody,
    stranger: await api.nobody.register('Cy'),
    otherSeat: await api.nobody.register('Ben'),
    otherBotsUser: (await api.nobody.register('Rival bot')).as(KEY),
    sameBotsUser: bot.as('someone-else'),
    wrongToken: api.nobody.withToken('tk_wrong').as(KEY),
  };
  for (const user of [callers.otherBotsUser, callers.sameBotsUser]) await user.get('/v1/me');
}

beforeAll(async () => {
  bot = await api.nobody.register('Chat bot');
  ada = bot.as(KEY);
  await registerCallers();
  lobby = await ada.create(['me', 'open'], { visibility: 'public', ref: 'her-channel' });
  series = (await ada.post('/v1/series', { name: 'Her league' })).body;
  await ada.create(['me', 'open'], { series: series.id, visibility: 'private' });
  playerHook = await hookAt('/v1/me/hooks');
  session = (await api.nobody.post('/v1/sessions', { code: (await ada.post('/v1/me/sign-in-links')).body.code })).body;
  const cancelled = await callers.stranger.leave(await callers.stranger.create(['me', 'open']));
  record = (await api.nobody.get(`/v1/games/${cancelled.id}/export`)).body;
  // Reading a stream fills the feed, and a stream that was closed may still be reading.
  tables = await api.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'feed'");
});

const digest = (rows) => `(SELECT md5(string_agg(row::text, '' ORDER BY row::text)) FROM (${rows}) row)`;

/** Digests of the whole database, and of what is Ada's and her bot's. */
async function stored({ game }) {
  const everything = tables.map(
    ({ tablename }) => `SELECT * FROM ${tablename === 'packs' ? '(SELECT id FROM packs) ids' : tablename}`,
  );
  const hers = [
    'SELECT * FROM players WHERE id IN ($1, $2)',
    'SELECT * FROM sessions WHERE player_id IN ($1, $2)',
    'SELECT * FROM tenures WHERE player_id = $1',
    'SELECT * FROM hooks WHERE player_id = $1',
    "SELECT deliveries.* FROM deliveries JOIN hooks ON hooks.id = hook_id WHERE player_id = $1 AND notice->>'type' = 'hook.test'",
    "SELECT name, host_id, state, seed, status, attendance->0->'offer' FROM games WHERE id = $3",
  ];
  const [digests] = await api.sql(
    `SELECT ARRAY[${everything.map(digest)}] AS everything, ARRAY[${hers.map(digest)}] AS hers`,
    [game.host.id, bot.id, game.id],
  );
  return digests;
}

async function send({ operationId, method, template }, { headers }, scene) {
  const { game, gameHook } = scene;
  const ids = { games: game.id, rulesets: game.ruleset, packs: game.pack, me: session.id, series: series.id };
  const names = {
    seat: 0,
    card: 'spike-trap',
    code: playerHook.hookId,
    id: ids[template.split('/')[2]],
    ...(template.includes('/games/') ? gameHook : playerHook),
  };
  const path = template.replace(/{(\w+)}/g, (_, name) => names[name]) + (QUERIES[operationId] ?? '');
  const [, body] = TABLE[operationId];
  const bytes = JSON.stringify(typeof body === 'function' ? body(scene) : body);
  const hasStory =
    operationId === 'streamGame' || (operationId === 'streamMyGames' && headers === callers.otherSeat.headers);
  const reply = await exchange(
    api.url,
    { method, path, headers, bytes },
    (text) => !hasStory || text.includes('Brute'),
  );
  checkReply(method, path, reply);
  return reply;
}

async function expectAnswer(operation, { visibility, caller, status }) {
  const scene = scenes[visibility];
  const reply = await send(operation, callers[caller], scene);

  const which = `as ${caller}, in a game that is ${visibility}`;
  expect(reply.status, `${which}: ${reply.text.slice(0, 200)}`).toBe(status);
  const secrets = [...scene.secrets, ...(NAMES_ANY_CARD.test(operation.operationId) ? [] : scene.hand)];
  // Her bot's token may see its own keys, and the other bot sees the same key on its own user.
  const isAboutItself = operation.template === '/v1/me' || status === 201;
  const hasKey = caller === 'sameBotsUser' || (caller === 'otherBotsUser' && isAboutItself);
  const shown = reply.text + JSON.stringify(reply.headers);
  expect(
    secrets.filter((secret) => shown.includes(secret) && !(hasKey && secret === KEY)),
    which,
  ).toEqual([]);
}

async function expectUnchanged(part, operation, tries) {
  if (tries.length === 0) return;
  const before = await stored(scenes.unlisted);
  for (const each of tries) await expectAnswer(operation, each);
  expect((await stored(scenes.unlisted))[part], part).toEqual(before[part]);
}

/** Besides the row: a private game does not exist for outsiders, and a wrong token is never taken for none. */
function triesFor({ operationId, template, security }) {
  const [statuses] = TABLE[operationId];
  const row = CALLERS.map((caller, column) => ({ visibility: 'unlisted', caller, status: statuses[column] }));
  const outsiders = template.startsWith('/v1/games/') ? row.filter(({ caller }) => caller !== 'otherSeat') : [];
  return [
    ...row,
    ...outsiders.map(({ caller, status }) => ({ visibility: 'private', caller, status: status === 401 ? 401 : 404 })),
    ...(security.length > 0 ? [{ visibility: 'unlisted', caller: 'wrongToken', status: 401 }] : []),
  ];
}

it('has a row for each operation in the document, and no other', () => {
  expect(Object.keys(TABLE).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

it('looks for secrets in the form in which Ada is shown them', async () => {
  const scene = await sceneOf('unlisted');
  const reads = operations.filter(({ operationId }) =>
    /^(getGame|getOrders|getPlan|getMe|list\w+Hooks|listGames)$/.test(operationId),
  );
  const shown = [JSON.stringify(await ada.see(lobby))];
  for (const operation of reads) shown.push((await send(operation, ada, scene)).text);

  for (const secret of [...scene.hand, KEY, lobby.invite, '"never"', scene.gameHook.secrets[0]])
    expect(shown.join()).toContain(secret);
});

it.each(operations)('$operationId gives each caller only what it may have', async (operation) => {
  for (const visibility of ['unlisted', 'private']) scenes[visibility] ??= await sceneOf(visibility);
  const tries = triesFor(operation);
  const writes = tries.filter(({ status }) => status < 400 && operation.method !== 'get');
  const harmless = tries.filter((each) => !writes.includes(each));

  await expectUnchanged('everything', operation, harmless);
  await expectUnchanged('hers', operation, writes);
  if (operation.operationId === 'leaveGame') delete scenes.unlisted;
  if (operation.operationId === 'deleteMe') {
    await registerCallers();
    for (const visibility of Object.keys(scenes)) delete scenes[visibility];
  }
});

it.each(CALLERS)('keeps the invite of a lobby from %s', async (caller) => {
  const { text } = await callers[caller].get(`/v1/games/${lobby.id}`);

  expect(JSON.parse(text)).toMatchObject({ status: 'lobby', invite: null });
  expect(text).not.toContain(lobby.invite);
});
