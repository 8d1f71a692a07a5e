/** Plays any ruleset at random and checks, at every step, everything that the kernel and the service rely on. */
import assert from 'node:assert/strict';
import { Ajv } from 'ajv';
import type { TObject, TSchema } from 'typebox';
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import { matchCommand } from '../../src/domain/engine/commands.js';
import { act, positionOf, promptsOf, type Rules, redeal, waitingOn } from '../../src/domain/engine/kernel.js';
import { narrate } from '../../src/domain/engine/narrate.js';
import type { Prompt, Ruleset, State, Types, Viewer } from '../../src/domain/engine/ruleset.js';
import { firstSnapshot } from '../../src/domain/engine/snapshot.js';
import { barrierIn } from '../../src/domain/engine/undo.js';
import { boardLines } from '../../src/render/text.js';
import { checkOfferNotes, checkPieces } from './explainer-conformance.js';
import { type GameSettings, rollsSteady } from './game-settings.js';
import { checkGoals } from './plan-conformance.js';
import { assertReadable } from './readable.js';
import { required } from './required.js';
import { builtInRules, type Move, nameOf, playLegalMove } from './self-play.js';

const MAX_MOVES = 50_000;
/** The checks on goals cost as much as several moves, so they are made at one position in this many. */
const GOAL_CHECK_INTERVAL = 11;
const EXPLAINER_CHECK_INTERVAL = 3;

const ajv = new Ajv();

function assertFits(schema: TSchema, value: unknown): void {
  assert.ok(ajv.validate(schema, value), `${ajv.errorsText()}: ${JSON.stringify(value)}`);
}

function schemaOf(schemas: readonly TObject[], { type }: { type: string }): TObject {
  const tagOf = ({ properties }: TObject) => (properties.type as { const?: string }).const;
  return required(
    schemas.find((schema) => tagOf(schema) === type),
    `a schema for ${type}`,
  );
}

/** Everything that the service would send to one viewer about a position. */
function shownTo(rules: Rules, state: State, viewer: Viewer) {
  const prompts = promptsOf(rules, state);
  const prompt = prompts.find(({ seat }) => seat === viewer);
  return {
    view: rules.ruleset.view(positionOf(rules, state), viewer),
    waitingOn: waitingOn(prompts),
    turnKey: rules.ruleset.turnKey(positionOf(rules, state)),
    prompt: prompt && { text: prompt.text(nameOf), blocking: prompt.blocking },
    legal: prompt?.offers.map((offer) => ({ action: offer.action, ...offer.say(nameOf) })),
  };
}

function checkOffers(rules: Rules, state: State, prompt: Prompt, chance: Chance): void {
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
    assert.deepEqual(matchCommand(entry.command, legal), [entry]);
    const step = act(rules, state, prompt.seat, entry.action, chance);
    assert.ok('events' in step && step.events.length > 0, `${entry.command} was refused, or emits no event`);
  }
}

/** Returns the state's twin: the same position for `viewer`, with everything hidden from that viewer dealt again. */
function checkSecrets(rules: Rules, state: State, viewer: Viewer, seed: string): State {
  const { ruleset } = rules;
  const seats = viewer === null ? [] : [viewer];
  const dealt = (from: State, stream: string) => redeal(rules, from, seats, seededChance(seed, stream));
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
 * A move may turn out differently in the twin only if one of its events reveals a secret, and then it must not be
 * undoable. Whether it is undoable must not depend on the secrets.
 */
function checkTrace(rules: Rules, state: State, twin: State, { seat, action }: Move, seed: string): void {
  const traceOf = (from: State) => {
    const chance = seededChance(seed, 'trace');
    const step = act(rules, from, seat, action, chance);
    assert.ok('state' in step, 'whether a move is legal depends on a secret');
    const snapshot = { state: step.state, version: 1, draws: 1, askedAt: [] };
    const barred = barrierIn(rules, from, seat, { snapshot, events: step.events, drawn: chance.drawn }) !== null;
    const narrated = step.events.map((event) => narrate(rules, event, seat, nameOf));
    return { narrated: JSON.stringify(narrated), barred, after: shownTo(rules, step.state, seat) };
  };
  const [real, other] = [traceOf(state), traceOf(twin)];
  assert.equal(real.barred, other.barred, 'whether a move can be undone depends on a secret');
  assert.ok(real.barred || real.narrated === other.narrated, 'a move that reveals a secret can be undone');
  if (real.narrated === other.narrated)
    assert.deepEqual(other.after, real.after, 'what follows a move depends on a secret');
}

function checkEvents(rules: Rules, events: Types['event'][], viewers: Viewer[]): void {
  for (const event of events) {
    for (const viewer of viewers) {
      const { data, text } = narrate(rules, event, viewer, nameOf);
      assertFits(schemaOf(rules.ruleset.schemas.events, event), data);
      assertReadable(text);
      assert.match(text, /[.!]$/);
    }
  }
}

/** Wraps a ruleset so that each kind of frame that runs is added to `reached`. */
function instrumented(ruleset: Ruleset, reached: Set<string>): Ruleset {
  const frames = Object.entries(ruleset.frames).map(([kind, frameRules]) => {
    const advance: typeof frameRules.advance = (frame, context) => {
      reached.add(`frame ${kind}`);
      return frameRules.advance(frame, context);
    };
    return [kind, { ...frameRules, advance }];
  });
  return { ...ruleset, frames: Object.fromEntries(frames) };
}

/** Anyone with an offer may act, in or out of turn. A blocking prompt is four times as likely to be picked. */
function chooseMove(rules: Rules, state: State, prompts: Prompt[], chance: Chance, steadiness: number): Move {
  const blocking = prompts.filter((prompt) => prompt.blocking);
  const prompt = chance.roll([...prompts, ...blocking, ...blocking, ...blocking]);
  const legal = prompt.offers.map((offer) => offer.action);
  const isSteady = prompt.blocking && rollsSteady(chance, steadiness);
  if (!isSteady) return { seat: prompt.seat, action: chance.roll(legal) };
  const view = rules.ruleset.view(positionOf(rules, state), prompt.seat);
  return { seat: prompt.seat, action: rules.ruleset.steady(view, legal, rules.pack, chance, prompt.seat) };
}

/** Throws at the first failure. Returns the frames and actions reached, the events, and the length of each `legal`. */
export function checkGame(ruleset: Ruleset, { seed, seats, options, steadiness }: GameSettings) {
  const reached = new Set<string>();
  const rules = builtInRules(instrumented(ruleset, reached));
  const plainRules = builtInRules(ruleset);
  const chance = seededChance(seed, 'conformance');
  const viewers = [null, ...Array(seats).keys()];
  let { snapshot, events } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, seats, seed);
  const story = [...events];
  const listLengths: number[] = [];

  for (;;) {
    const { state } = snapshot;
    const stored = JSON.stringify(state);
    assert.deepEqual(JSON.parse(stored), state, 'the state is not plain JSON');
    assert.deepEqual(ruleset.violations(positionOf(rules, state)), []);
    checkEvents(rules, events, viewers);
    const prompts = promptsOf(rules, state);
    if (state.outcome) {
      assert.deepEqual(prompts, []);
      return { reached, story, listLengths, moves: snapshot.version };
    }

    assert.ok(snapshot.version < MAX_MOVES, 'the game does not end');
    assert.ok(waitingOn(prompts).length > 0, 'nobody can act');
    assert.equal(new Set(prompts.map(({ seat }) => seat)).size, prompts.length, 'a seat is asked twice');
    for (const prompt of prompts) checkOffers(plainRules, state, prompt, chance);
    listLengths.push(...prompts.map((prompt) => prompt.offers.length));

    const move = chooseMove(rules, state, prompts, chance, steadiness);
    const { seat, action } = move;
    checkSecrets(rules, state, chance.roll(viewers.filter((viewer) => viewer !== seat)), seed);
    checkTrace(rules, state, checkSecrets(rules, state, seat, seed), move, seed);
    if (snapshot.version % EXPLAINER_CHECK_INTERVAL === 1) {
      for (const prompt of prompts) checkOfferNotes(plainRules, snapshot, prompt);
      checkPieces(plainRules, snapshot, viewers[snapshot.version % viewers.length] ?? null);
    }
    if (snapshot.version % GOAL_CHECK_INTERVAL === 0) {
      for (const planning of new Set([seat, snapshot.version % seats]))
        checkGoals(plainRules, state, planning, seed, `goals:${snapshot.version}`);
    }

    ({ snapshot, events } = playLegalMove(rules, snapshot, seed, move));
    assert.equal(JSON.stringify(state), stored, 'the input state was changed');
    reached.add(`action ${action.type}`);
    story.push(...events);
  }
}
