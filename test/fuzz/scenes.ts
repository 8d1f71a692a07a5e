/** Real players, games and hooks for generated requests to name, so that they get past the first checks. */
import { expect } from 'vitest';
import { codeFor } from '../../src/service/notifications/mails/codes.js';
import { playOn } from '../support/client.js';

/** The name is reserved and resolves nowhere, and these tests never start the sender. */
const HOOK_URL = 'https://hooks.invalid/turnkeep';

const isSeated = (game) => game.status === 'active' && game.you !== null;
const isAsked = (game) => isSeated(game) && game.legal.length > 0;

/** Each seats its caller somewhere, and says for how long the game is still of that kind. */
const SCENES = {
  async duel(api) {
    const { first, game } = await api.duel({ clock: { seconds: 3600 } });
    return { caller: first, game, lasts: isAsked };
  },
  async undoable(api) {
    const caller = await api.nobody.register('Ada');
    const game = await playOn([caller], await caller.create(['me'], { seed: 'undo' }), ({ canUndo }) => canUndo);
    return { caller, game, lasts: ({ canUndo }) => canUndo };
  },
  async chatUser(api) {
    const caller = (await api.nobody.register('Chat bot')).as('user-1');
    const game = await caller.create(['me', 'bot'], { ruleset: 'dungeon', seed: 'chat', ref: 'channel' });
    return { caller, game, lasts: isAsked };
  },
  async invited(api) {
    const [host, caller] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const game = await host.create(['me', 'open'], { seed: 'lobby', visibility: 'public' });
    return { caller, game, lasts: ({ status }) => status === 'lobby' };
  },
  async hosting(api) {
    const caller = await api.nobody.register('Ada');
    const game = await caller.create(['me', 'open', 'open'], { seed: 'hosting' });
    return { caller, game, lasts: ({ status }) => status === 'lobby' };
  },
  async three(api) {
    const { players, game } = await api.table(3);
    return { caller: players[0], game, lasts: isSeated };
  },
  async finished(api) {
    const caller = await api.nobody.register('Ada');
    const start = await caller.create(['me', 'bot'], { seed: 'over', options: { turnLimit: 1 } });
    await caller.do(start, 'messages', { text: 'Good luck.' });
    return { caller, game: await playOn([caller], start), lasts: () => true };
  },
  async abandonedFork(api) {
    const caller = await api.nobody.register('Ada');
    const parent = await caller.create(['me'], { ruleset: 'dungeon', seed: 'parent' });
    const fork = await caller.do(parent, 'forks', { seed: 'fork' }, 201);
    await playOn([caller], fork, ({ version }) => version > 5);
    return { caller, game: await caller.leave(fork), lasts: () => true };
  },
};

async function hookWithDelivery(caller, path) {
  const { body: hook } = await caller.post(path, { url: HOOK_URL });
  if (!hook.id) return {};
  const { body: delivery } = await caller.post(`${path}/${hook.id}/test`);
  return { 'hooks/': [hook.id], 'deliveries/': [delivery.id], cursor: [delivery.id] };
}

async function build(api, kind) {
  const scene = await SCENES[kind](api);
  const { caller, game } = scene;
  const isOver = ['finished', 'abandoned'].includes(game.status);
  const { pack, cards } = (await caller.get(`/v1/rulesets/${game.ruleset}`)).body;
  const { svg } = await caller.do(game, 'board-links', {}, 201);
  const { body: series } = await caller.post('/v1/series', { name: 'League' });
  return {
    ...scene,
    made: [],
    hooks: {
      player: await hookWithDelivery(caller, '/v1/me/hooks'),
      game: await hookWithDelivery(caller, `/v1/games/${game.id}/hooks`),
    },
    facts: {
      'rulesets/': [game.ruleset],
      'series/': [series.id],
      series: [series.id],
      'packs/': [game.pack],
      'cards/': cards.map(({ id }) => id),
      code: [svg.split('/').at(-2)],
      ruleset: [game.ruleset],
      pack: [game.pack, pack],
      body: isOver ? [(await caller.get(`/v1/games/${game.id}/export`)).body] : [],
      invite: game.invite ? [game.invite] : [],
      ticket: [(await caller.post('/v1/me/tickets')).body.ticket],
      url: [HOOK_URL],
      address: ['ada@players.test'],
    },
  };
}

async function withAddress(api) {
  const player = await api.nobody.register('Reader');
  const hook = await player.hook({ format: 'email', url: `mailto:${player.id}@players.test` });
  const [confirmation] = (await player.get(`/v1/me/hooks/${hook.id}/deliveries`)).body.deliveries;
  return {
    confirm: codeFor(api.service, 'confirm', confirmation.id),
    unsubscribe: codeFor(api.service, 'unsubscribe', hook.id),
  };
}

const newCode = async (caller) => (await caller.post('/v1/me/sign-in-links')).body.code;

/** Facts that a request uses up, so each gets its own. */
const SINGLE_USE_FACTS = {
  createSession: async (_api, caller) => ({ code: [await newCode(caller)] }),
  endSession: async (api, caller) => ({
    'sessions/': [(await api.nobody.post('/v1/sessions', { code: await newCode(caller) })).body.id],
  }),
  confirmAddress: async (api) => ({ code: [(await withAddress(api)).confirm] }),
  unsubscribe: async (api) => ({ 'unsubscriptions/': [(await withAddress(api)).unsubscribe] }),
};

function factsOf({ id, you, version, prompt, legal }) {
  return {
    'games/': [id],
    'seats/': [you ?? 0, 1],
    seat: [0, 1],
    version: [version, Math.max(0, version - 1), 1],
    after: [0, 1],
    prompt: prompt ? [prompt.id] : [],
    action: legal.map(({ action }) => action),
    command: legal.map(({ command }) => command),
    preview: legal.map(({ command }) => command),
  };
}

export function scenesOn(api) {
  const scenes = new Map();
  /** For each operation, the kinds of scene in which it has succeeded. Most requests go back to those. */
  const fruitful = {};

  return {
    /** Something for a request to be about. Call `onReply` with its reply. */
    async pick({ operationId, method, template }, random) {
      const known = fruitful[operationId] ?? [];
      const kind = random.pick(known.length > 0 && random.percent(65) ? known : Object.keys(SCENES));
      if (!scenes.has(kind)) scenes.set(kind, await build(api, kind));
      const scene = scenes.get(kind);
      const game = scene.made.length > 0 && random.percent(30) ? random.pick(scene.made) : scene.game;
      const hooks = scene.hooks[template.includes('/games/') ? 'game' : 'player'];

      async function onReply({ status, body, headers }) {
        if (status >= 300) return;
        if (!known.includes(kind)) fruitful[operationId] = [...known, kind];
        if (method === 'get') return;
        if (headers.location?.startsWith('/v1/games/')) {
          scene.made = [...scene.made.slice(-3), body];
          // What was accepted must be readable too. The client checks the reply.
          expect((await scene.caller.get(`${headers.location}/events`)).status).not.toBe(500);
        }
        if (headers.location?.startsWith('/v1/packs/')) scene.facts.pack = [body.id, ...scene.facts.pack.slice(-2)];
        if (template.includes('/games/')) scene.game = await scene.caller.see(scene.game);
        if (method === 'delete' || !scene.lasts(scene.game)) scenes.delete(kind);
      }
      const { authorization, ...rest } = scene.caller.headers;
      const signature = { Authorization: authorization, ...rest };
      const singleUse = await SINGLE_USE_FACTS[operationId]?.(api, scene.caller);
      return { signature, facts: { ...scene.facts, ...hooks, ...factsOf(game), ...singleUse }, onReply };
    },
  };
}
