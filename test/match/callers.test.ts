import { expect, it } from 'vitest';
import { offlineSession } from '../../src/cli/play/offline.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { botAction, look, play, startGame } from '../../src/library/engine.js';
import { playOneStrongTurn } from '../../src/service/jobs/strong-bots.js';
import { useApi } from '../support/api.js';
import { verified } from '../support/records.js';

const api = useApi();

const ADA = 2;
const NAMES = ['Steady bot', 'Strong bot', 'Ada'];
const LEVELS = ['steady', 'strong', 'steady'];
const SEATS = [{ kind: 'bot' }, { kind: 'bot', level: 'strong' }, { kind: 'me' }];

const ORDERS_NOTE = / Your standing orders answered for you\.$/;

/** The library has no lobby and no standing orders, so it logs no table events, and no event has that note. */
const ruleEvents = (events) =>
  events
    .filter(({ type }) => !type.startsWith('game.'))
    .map(({ type, text, data, byOrders }) => ({ type, text: byOrders ? text.replace(ORDERS_NOTE, '') : text, data }));
const withoutTimes = (events) => events.map(({ at: _at, ...event }) => event);

function playInLibrary({ ruleset, options, seed }) {
  let game = startGame({ ruleset, names: NAMES, options, seed });
  const moves = [];
  const events = [...look(game, ADA).events];
  for (let [seat] = look(game, null).waitingOn; seat !== undefined; [seat] = look(game, null).waitingOn) {
    const action = botAction(game, seat, LEVELS[seat]);
    moves.push({ seat, action });
    game = play(game, seat, action);
    events.push(...look(game, ADA).events);
  }
  return { moves, events, snapshot: game.saved.match };
}

async function playOnServer(request, actionAt) {
  const ada = await api.nobody.register('Ada');
  let game = await ada.create(request.seats, request);
  while (game.status === 'active') {
    if (!(await playOneStrongTurn(api.service))) await ada.act(game, { action: actionAt(game) });
    game = await ada.see(game);
  }
  return { events: await ada.story(game), record: (await ada.get(`/v1/games/${game.id}/export`)).body };
}

async function playOffline(request, actionAt) {
  const ruleset = findRuleset(request.ruleset);
  const session = await offlineSession({ request, rules: { ruleset, pack: ruleset.pack } }, 'Ada');
  for (let game = await session.getGame(); game.status === 'active'; game = await session.getGame())
    await session.act({ action: actionAt(game) }, game.prompt.id);
  return session.eventsAfter(0);
}

it.each([
  ['escape', { turnLimit: 3 }],
  ['dungeon', { roundLimit: 4 }],
])('the server, the terminal, the library and verify play a seeded game of %s to one log', async (ruleset, options) => {
  const request = { ruleset, options, seats: SEATS, seed: 'four callers' };
  const library = playInLibrary(request);
  // Only Ada's choices are passed on. Each caller makes the bots' moves and her standing orders' by itself.
  const actionAt = ({ version }) => library.moves[version - 1].action;

  const server = await playOnServer(request, actionAt);
  const offlineEvents = await playOffline(request, actionAt);

  expect(library.moves.length).toBeGreaterThan(40);
  expect(withoutTimes(offlineEvents)).toEqual(withoutTimes(server.events));
  expect(ruleEvents(server.events)).toEqual(library.events);
  expect(server.record.moves.flatMap(({ seat, action }) => (action ? { seat, action } : []))).toEqual(library.moves);
  expect(await verified(server.record)).toEqual(library.snapshot);
});
