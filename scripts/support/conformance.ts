/** Plays any ruleset at random and checks, at every step, all that the kernel and the service rely on. */
import assert from 'node:assert/strict';
import { Ajv } from 'ajv';
import { seededChance } from '../../src/domain/engine/chance.js';
import { meanings } from '../../src/domain/engine/commands.js';
import { act, positionOf, promptsOf, waitingOn } from '../../src/domain/engine/kernel.js';
import { tell } from '../../src/domain/engine/narrate.js';
import { firstSnapshot, playMove } from '../../src/domain/engine/snapshot.js';
import { barrierIn } from '../../src/domain/engine/undo.js';
import { boardLines } from '../../src/render/text.js';
import { nameOf } from '../../test/support/table.js';

const MOVE_LIMIT = 50_000;

const ajv = new Ajv();
const assertFits = (schema, value) =>
  assert.ok(ajv.validate(schema, value), `${ajv.errorsText()}: ${JSON.stringify(value)}`);
const schemaOf = (schemas, { type }) => schemas.find((schema) => schema.properties.type.const === type);
const assertReadable = (text) => assert.doesNotMatch(text, /^$|undefined|null|NaN|\[object/);

/** Everything that the service would send to one viewer about a position. */
function shownTo(rules, state, viewer) {
  const prompts = promptsOf(rules, state);
  const prompt = prompts.find(({ seat }) => seat === viewer);
  return {
    view: rules.ruleset.view(positionOf(rules, state), viewer),
    waitingOn: waitingOn(prompts),
    go: rules.ruleset.turnKey(positionOf(rules, state)),
    prompt: prompt && { text: prompt.text(nameOf), blocking: prompt.blocking },
    legal: prompt?.offers.map((offer) => ({ action: offer.action, ...offer.say(nameOf) })),
  };
}

function checkOffers(rules, state, prompt, chance) {
  assertReadable(prompt.text(nameOf));
  assert.ok(prompt.offers.length > 0, 'a prompt has no offers');
  const legal = prompt.offers.map((offer) => ({ action: offer.action, ...offer.say(nameOf) }));
  const actions = legal.map(({ action }) => JSON.stringify(action));
  assert.equal(new Set(actions).size, legal.length, 'an action is offered twice');
  if (prompt.reaction)
    assert.ok(actions.includes(JSON.stringify(prompt.reaction.decline)), 'declining is not on offer');

  for (const entry of legal) {
    assertFits(schemaOf(rules.ruleset.schemas.actions, entry.action), entry.action);
    assertReadable(entry.label);
    assert.ok(entry.command.length <= 60, `${entry.command} is too long`);
    assert.deepEqual(meanings(entry.command, legal), [entry]);
    const step = act(rules, state, prompt.seat, entry.action, chance);
    assert.ok(step.events?.length > 0, `${entry.command} was refused, or tells nobody anything`);
  }
}

function checkSecrets(rules, state, viewer, seed) {
  const { ruleset } = rules;
  const seats = viewer === null ? [] : [viewer];
  const dealt = (from, stream) => ruleset.redeal(from, seats, seededChance(seed, stream), rules.pack);
  const twin = dealt(state, 'twin');
  const shown = shownTo(rules, state, viewer);

  assertFits(ruleset.schemas.view, shown.view);
  if (viewer === null) assert.deepEqual(shown.view.hand, []);
  assertReadable(boardLines(shown.view, rules.pack, nameOf).join('\n'));
  assert.deepEqual(shownTo(rules, twin, viewer), shown, 'a secret shows');
  assert.deepEqual(dealt(twin, 'again'), dealt(state, 'again'), 'a redeal depends on the secrets');
  assert.deepEqual(ruleset.violations(positionOf(rules, twin)), []);
  return twin;
}

/**
 * The viewer's own action, taken with other secrets, may go differently only after an event that reveals one,
 * and then undo must be barred. Whether it is barred must not depend on the secrets.
 */
function checkTrace(rules, state, twin, seat, action, seed) {
  const traceOf = (from) => {
    const chance = seededChance(seed, 'trace');
    const step = act(rules, from, seat, action, chance);
    const barred = barrierIn(rules, from, seat, { match: step, drawn: chance.drawn }) !== null;
    const told = step.events.map((event) => tell(rules, event, seat, nameOf));
    return { told: JSON.stringify(told), barred, after: shownTo(rules, step.state, seat) };
  };
  const [real, other] = [traceOf(state), traceOf(twin)];
  assert.equal(real.barred, other.barred, 'whether a move can be undone depends on a secret');
  assert.ok(real.barred || real.told === other.told, 'a move that reveals a secret can be undone');
  if (real.told === other.told) assert.deepEqual(other.after, real.after, 'what follows a move depends on a secret');
}

function checkEvents(rules, events, viewers) {
  for (const event of events) {
    for (const viewer of viewers) {
      const { data, text } = tell(rules, event, viewer, nameOf);
      assertFits(schemaOf(rules.ruleset.schemas.events, event), data);
      assertReadable(text);
      assert.match(text, /[.!]$/);
    }
  }
}

/** The same ruleset, noting each kind of frame that runs. */
function watched(ruleset, reached) {
  const frames = Object.entries(ruleset.frames).map(([kind, frameRules]) => {
    const advance = (frame, table) => {
      reached.add(`frame ${kind}`);
      return frameRules.advance(frame, table);
    };
    return [kind, { ...frameRules, advance }];
  });
  return { ...ruleset, frames: Object.fromEntries(frames) };
}

/** Anyone with an offer may act, in or out of turn. `steadiness` is the share of moves left to the steady bot. */
function chooseMove(rules, state, prompts, chance, steadiness) {
  const prompt = chance.roll([
    ...prompts,
    ...Array(3)
      .fill(prompts.filter(({ blocking }) => blocking))
      .flat(),
  ]);
  const legal = prompt.offers.map((offer) => offer.action);
  const isSteady = prompt.blocking && chance.roll([0, 0.25, 0.5, 0.75]) < steadiness;
  if (!isSteady) return { seat: prompt.seat, action: chance.roll(legal) };
  const view = rules.ruleset.view(positionOf(rules, state), prompt.seat);
  return { seat: prompt.seat, action: rules.ruleset.steady(view, legal, rules.pack, chance, prompt.seat) };
}

/** Throws at the first fault. Gives the frames and actions reached, the events, and the longest `legal`. */
export function checkGame(ruleset, { seed, seats, options, steadiness }) {
  const reached = new Set();
  const rules = { ruleset: watched(ruleset, reached), pack: ruleset.pack };
  const chance = seededChance(seed, 'conformance');
  const viewers = [null, ...Array(seats).keys()];
  let { match, events } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, seats, seed);
  const story = [...events];
  const listLengths = [];

  for (;;) {
    const { state } = match;
    const stored = JSON.stringify(state);
    assert.deepEqual(JSON.parse(stored), state, 'the state is not plain JSON');
    assert.deepEqual(ruleset.violations(positionOf(rules, state)), []);
    checkEvents(rules, events, viewers);
    const prompts = promptsOf(rules, state);
    if (state.outcome) {
      assert.deepEqual(prompts, []);
      return { reached, story, listLengths, moves: match.version };
    }

    assert.ok(match.version < MOVE_LIMIT, 'the game does not end');
    assert.ok(waitingOn(prompts).length > 0, 'nobody can act');
    assert.equal(new Set(prompts.map(({ seat }) => seat)).size, prompts.length, 'a seat is asked twice');
    for (const prompt of prompts) checkOffers({ ruleset, pack: ruleset.pack }, state, prompt, chance);
    listLengths.push(...prompts.map((prompt) => prompt.offers.length));

    const { seat, action } = chooseMove(rules, state, prompts, chance, steadiness);
    checkSecrets(rules, state, chance.roll(viewers.filter((viewer) => viewer !== seat)), seed);
    checkTrace(rules, state, checkSecrets(rules, state, seat, seed), seat, action, seed);

    ({ match, events } = playMove(rules, match, seed, seat, action));
    assert.equal(JSON.stringify(state), stored, 'the input state was changed');
    reached.add(`action ${action.type}`);
    story.push(...events);
  }
}
