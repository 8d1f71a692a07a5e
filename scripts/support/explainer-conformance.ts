/** Checks what a ruleset's explainer says about positions and events. */
import assert from 'node:assert/strict';
import { MAX_SHORT_LENGTH } from '../../src/domain/engine/explainer.js';
import { awaitedPrompts, positionOf, promptsOf, type Rules } from '../../src/domain/engine/kernel.js';
import { memoize } from '../../src/domain/engine/memoize.js';
import type { Prompt, Types, Viewer } from '../../src/domain/engine/ruleset.js';
import type { Snapshot } from '../../src/domain/engine/snapshot.js';
import { isFinal } from '../../src/domain/match/finality.js';
import { piecesFor } from '../../src/domain/match/situation.js';
import { distinct } from '../../src/domain/shared/deck.js';
import { assertReadable } from './readable.js';
import { nameOf } from './self-play.js';

const cardIdsOf = memoize((rules: Rules) => new Set(rules.ruleset.cardList(rules.pack).map(({ id }) => id)));

function assertSentences(text: string): void {
  assertReadable(text);
  assert.match(text, /[.!]$/);
}

function assertDistinct(values: string[]): void {
  assert.deepEqual(values, distinct(values));
}

const whoIsAsked = (prompts: Prompt[]) =>
  prompts.filter(({ blocking, reaction }) => blocking || reaction).map(({ seat, reaction }) => ({ seat, reaction }));

export function checkOfferNotes(rules: Rules, snapshot: Snapshot, { seat, offers }: Prompt): void {
  const { ruleset, pack } = rules;
  const context = { view: ruleset.view(positionOf(rules, snapshot.state), seat), pack, seat, nameOf };
  const worded = offers.map((offer) => ({ action: offer.action, ...offer.say(nameOf) }));
  const actions = worded.map(({ action }) => action);
  const kind = ruleset.explainer.promptKind(context, actions);
  assert.ok(
    ruleset.explainer.tips.some((tip) => tip.kind === kind),
    `a prompt of kind ${kind} has no tip`,
  );

  assert.deepEqual(
    whoIsAsked(awaitedPrompts(rules, snapshot.state)),
    whoIsAsked(promptsOf(rules, snapshot.state)),
    'leaving out the offers changes who is asked',
  );

  const notes = ruleset.explainer.offers(context, worded);
  assert.equal(notes.length, offers.length);
  assertDistinct(notes.map(({ short }) => short));
  // With a bot in every other seat, a move that passes the turn is final too.
  const driverOf = (asked: number) => ({ bot: asked === seat ? null : 'steady', reactions: 'auto' }) as const;
  for (const [index, { short, group, detail, cards = [], final }] of notes.entries()) {
    const action = actions[index] as Types['action'];
    assert.ok(short.length <= MAX_SHORT_LENGTH, `${short} is too long`);
    for (const text of [short, group]) assertReadable(text);
    assertSentences(detail);
    for (const card of cards) assert.ok(cardIdsOf(rules).has(card), `${card} is not in the card list`);
    if (final === undefined) continue;
    const position = final ? { rules, snapshot } : { rules, snapshot, driverOf };
    assert.equal(final, isFinal(position, seat, action), `${JSON.stringify(action)} is wrongly marked final: ${final}`);
  }
}

export function checkPieces(rules: Rules, snapshot: Snapshot, viewer: Viewer): void {
  const pieces = piecesFor({ rules, snapshot, nameOf }, viewer);
  assertDistinct(pieces.map(({ id }) => id));
  for (const { name, group, text, card } of pieces) {
    for (const words of [name, group]) assertReadable(words);
    assertSentences(text);
    assert.ok(card === undefined || cardIdsOf(rules).has(card), `${card} is not in the card list`);
  }
}
