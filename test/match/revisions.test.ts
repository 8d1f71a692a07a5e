import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { verify } from '../../src/cli/verify.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { latestRevision, revisionsFrom } from '../../src/domain/engine/revisions.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { scratchFolder } from '../support/database.js';
import { altered, faultIn } from '../support/records.js';

const api = useApi();
const ruleset = findRuleset('escape');
const CURRENT = latestRevision(ruleset);
const NEXT = CURRENT + 1;

const released = JSON.parse(gunzipSync(readFileSync('test/fixtures/releases/0.1.0/escape.export.json.gz')));
const eventsOf = (moves, type) => moves.flatMap(({ events }) => events).filter((event) => event.type === type);

/** The next revision's rules add `paid` to `moved`, add `score` to the closing event, and forbid taking a shield. */
function nextRules(frame) {
  const withNewFields = (context) => ({
    ...context,
    emit: (event) => context.emit(event.type === 'escape.moved' ? { ...event, paid: 'hit' } : event),
  });
  function run(step, context) {
    const next = step(withNewFields(context));
    if (next.step !== 'finish') return next;
    return { ...next, outcome: { ...next.outcome, event: { ...next.outcome.event, score: 1 } } };
  }
  const offersIn = ({ offers }, { inForce }) =>
    offers
      .filter(({ action }) => inForce.shields || action.type !== 'escape.shield')
      .map((offer) => ({ ...offer, take: (context) => run(offer.take, context) }));
  return {
    ...frame,
    advance: (data, context) => run((changed) => frame.advance(data, changed), context),
    prompts: (data, position, sought) =>
      (frame.prompts?.(data, position, sought) ?? []).map((prompt) => ({
        ...prompt,
        offers: offersIn(prompt, position),
      })),
  };
}

/** Stands for installing a later release, until the test ends. */
function upgrade({ declaresFields = true } = {}) {
  const { frames, revisions } = ruleset;
  onTestFinished(() => void Object.assign(ruleset, { frames, revisions }));
  const eventFields = declaresFields ? { 'escape.moved': { paid: NEXT }, 'escape.finished': { score: NEXT } } : {};
  const added = revisionsFrom({ rules: { shields: { until: CURRENT } }, eventFields });
  ruleset.frames = Object.fromEntries(Object.entries(frames).map(([kind, frame]) => [kind, nextRules(frame)]));
  ruleset.revisions = added.map(({ inForce, laterFields }, index) => {
    const own = revisions[index] ?? revisions.at(-1);
    const types = [...own.laterFields.keys(), ...laterFields.keys()];
    const fieldsOf = (type) => [own.laterFields.get(type) ?? [], laterFields.get(type) ?? []].flat();
    return {
      inForce: { ...own.inForce, ...inForce },
      laterFields: new Map(types.map((type) => [type, fieldsOf(type)])),
    };
  });
}

/** The next release's events do not fit this one's OpenAPI document, so these replies are not checked against it. */
async function sendUnchecked(player, method, path, payload) {
  return (await api.app.inject({ method, url: path, payload, headers: player.headers })).json();
}

/** Ada takes a shield and moves, the server is upgraded, and the autopilot finishes her game. */
async function gameAcrossAnUpgrade() {
  const ada = await api.nobody.register('Ada');
  const start = await ada.create(['me', 'bot'], { seed: 'upgrade', options: { turnLimit: 4 } });
  const offersShield = ({ legal }) => legal.some(({ action }) => action.type === 'escape.shield');
  const first = await playOn([ada], start, offersShield);
  const { game } = await ada.act(first, 'shield');
  await playOn([ada], game, (now) => now.version > game.version + 10 && offersShield(now));

  upgrade();
  const path = `/v1/games/${start.id}`;
  const afterUpgrade = await ada.see(start);
  await sendUnchecked(ada, 'PUT', `${path}/orders`, { autopilot: true });
  return { ada, offersShield: offersShield(afterUpgrade), record: await sendUnchecked(ada, 'GET', `${path}/export`) };
}

async function lastLineOfVerify(record) {
  const path = scratchFolder();
  writeFileSync(path, JSON.stringify(record));
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => print.mockRestore());
  await verify(path, {});
  return print.mock.lastCall[0];
}

it('a table of changes gives each revision its rules and its event fields', () => {
  const rules = { dropped: { until: 1 }, added: { since: 3 }, tried: { since: 2, until: 3 } };
  const revisions = revisionsFrom({ rules, eventFields: { moved: { die: 2, cost: 3 } } });

  expect(revisions.map(({ inForce, laterFields }) => [inForce, laterFields.get('moved')])).toEqual([
    [{ dropped: true, added: false, tried: false }, ['die', 'cost']],
    [{ dropped: false, added: false, tried: true }, ['cost']],
    [{ dropped: false, added: true, tried: true }, []],
    [{ dropped: false, added: true, tried: false }, []],
  ]);
});

it("a ruleset and each exported move give the rules' revision", async () => {
  const ada = await api.nobody.register('Ada');
  const { id } = await ada.create(['bot'], { options: { turnLimit: 1 } });

  const { moves } = (await ada.get(`/v1/games/${id}/export`)).body;

  expect((await ada.get('/v1/rulesets/escape')).body.revision).toBe(CURRENT);
  expect(new Set(moves.map(({ revision }) => revision))).toEqual(new Set([CURRENT]));
});

describe('after a change to the rules, a released record', () => {
  it('verifies and imports, and is exported again as revision 1', async () => {
    const ada = await api.nobody.register('Ada');
    upgrade();

    const { id } = (await ada.post('/v1/imports', released)).body;

    expect(await faultIn(released)).toBe('none');
    expect((await ada.get(`/v1/games/${id}/export`)).body).toEqual({
      ...released,
      moves: released.moves.map((move) => ({ ...move, revision: 1 })),
    });
  });

  it('is reported as played under earlier rules', async () => {
    upgrade();

    expect(await lastLineOfVerify(released)).toBe(
      `It was played under revision 1 of the rules. The latest is ${NEXT}.`,
    );
  });

  it("of a fork has its first position checked under the fork's own revision", async () => {
    const records = JSON.parse(gunzipSync(readFileSync('test/fixtures/records/0.1.0.json.gz')));
    const fork = records.find((record) => record.ruleset === 'escape' && eventsOf(record.moves, 'game.forked').length);
    const { violations } = ruleset;
    upgrade();
    onTestFinished(() => void Object.assign(ruleset, { violations }));
    ruleset.violations = (position) => (position.inForce.shields ? violations(position) : ['A later invariant fails']);

    expect(await faultIn(fork)).toBe('none');
  });

  it('fails if the new fields are not declared, which is how CI catches that mistake', async () => {
    upgrade({ declaresFields: false });

    expect(await faultIn(released)).toContain('The events are not what the action and the seed give');
  });

  it.each([
    ['a roll altered', ({ moves }) => eventsOf(moves, 'escape.rolled')[3].dice.push('critical'), 'events are not'],
    ['a draw altered', ({ moves }) => moves.findLast(({ drawn }) => drawn.length > 0).drawn.push(0), 'numbers drawn'],
    [
      'an action altered',
      ({ moves }) => Object.assign(moves.find(({ action }) => action?.type === 'escape.move').action, { to: 'A1' }),
      'not legal',
    ],
    [
      'a later field added',
      ({ moves }) => Object.assign(eventsOf(moves, 'escape.moved')[0], { paid: 'hit' }),
      'events',
    ],
    ['an old field removed', ({ moves }) => delete eventsOf(moves, 'escape.moved')[0].to, 'events are not'],
  ])('still fails with %s', async (_what, alter, fault) => {
    upgrade();

    expect(await faultIn(altered(released, alter))).toContain(fault);
  });
});

describe('a game that spans two revisions', () => {
  it('plays by the new rules from its next move, and verifies and imports', async () => {
    const { ada, offersShield, record } = await gameAcrossAnUpgrade();
    const [before, after] = [CURRENT, NEXT].map((number) => record.moves.filter(({ revision }) => revision === number));
    const paidIn = (moves) => new Set(eventsOf(moves, 'escape.moved').map(({ paid }) => paid));

    expect(offersShield).toBe(false);
    expect([...before, ...after]).toEqual(record.moves);
    expect(before.map(({ action }) => action?.type)).toContain('escape.shield');
    expect([paidIn(before), paidIn(after)]).toEqual([new Set([undefined]), new Set(['hit'])]);
    expect(await lastLineOfVerify(record)).toContain(`under revisions ${CURRENT} to ${NEXT} of the rules`);
    expect(await sendUnchecked(ada, 'POST', '/v1/imports', record)).toMatchObject({ imported: true });
  });

  it('fails if a move claims another revision than it was played under', async () => {
    const { record } = await gameAcrossAnUpgrade();
    const claiming = (revision, pick) =>
      faultIn(altered(record, ({ moves }) => pick(moves).map((move) => Object.assign(move, { revision }))));

    expect(await claiming(CURRENT, (moves) => moves.slice(-1))).toContain('goes back to an earlier revision');
    expect(await claiming(CURRENT, (moves) => moves)).toContain('The events are not');
    expect(await claiming(NEXT, (moves) => moves)).toMatch(/not legal|The events are not/);
  });
});

it('a record from a later release is refused as such', async () => {
  const ada = await api.nobody.register('Ada');
  const future = altered(released, ({ moves }) => Object.assign(moves.at(-1), { revision: NEXT }));

  const reply = await ada.post('/v1/imports', future);

  expect([refusal(reply), reply.body.detail]).toEqual([
    '422 invalid-record',
    expect.stringContaining(`revision ${NEXT} of the rules, which needs a newer Turnkeep`),
  ]);
});
