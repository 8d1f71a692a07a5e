/** A game driver for scenario tests of any ruleset: scripted dice, typed commands, and what each seat is asked and told. */
import assert from 'node:assert/strict';
import { nameOf } from '../../scripts/support/self-play.js';
import { automaticMove } from '../../src/domain/engine/autoplay.js';
import { matchCommand } from '../../src/domain/engine/commands.js';
import { sameJson } from '../../src/domain/engine/json.js';
import { act, positionOf, promptsOf, waitingOn } from '../../src/domain/engine/kernel.js';
import { narrate } from '../../src/domain/engine/narrate.js';
import { splitChain, wordsOf } from '../../src/domain/engine/words.js';

export { nameOf };

/** Rolls come from the script, each a face or a face's id. A shuffle keeps the order. */
export function scriptedChance(rolls = []) {
  const script = [...rolls];
  return {
    script,
    roll(faces) {
      assert.ok(script.length > 0, `The script has run out of rolls for ${JSON.stringify(faces)}`);
      const wanted = script.shift();
      const face = faces.find((candidate) => candidate === wanted || candidate?.id === wanted);
      assert.ok(face !== undefined, `${wanted} is not one of ${JSON.stringify(faces)}`);
      return face;
    },
    shuffle: (items) => [...items],
  };
}

/**
 * Continues a game from `opening`, a step returned by the kernel's `start` or `resume`. Where a seat can
 * be named it defaults to the one that the game is waiting on.
 */
export function tableFor(rules, opening, chance) {
  let { state } = opening;
  let events = [];

  function accept(step) {
    assert.ok(!('refused' in step), `The kernel refused an offer: ${step.refused}`);
    state = step.state;
    events.push(...step.events);
    assert.deepEqual(rules.ruleset.violations(positionOf(rules, state)), []);
  }

  const asked = () => waitingOn(promptsOf(rules, state));
  const promptOf = (seat = asked()[0]) => promptsOf(rules, state).find((prompt) => prompt.seat === seat);
  const legal = (seat) => (promptOf(seat)?.offers ?? []).map(({ action, say }) => ({ action, ...say(nameOf) }));
  const commandsOf = (choices) => choices.map(({ command }) => command).sort();

  function playOne(command, seat = asked()[0]) {
    const found = matchCommand(command, legal(seat));
    assert.equal(
      found.length,
      1,
      `"${command}" has ${found.length} matches for seat ${seat} among: ${commandsOf(legal(seat)).join(', ')}`,
    );
    accept(act(rules, state, seat, found[0].action, chance));
  }

  function nextOrder(reactions) {
    const snapshot = { state, version: 1, draws: 1, askedAt: [] };
    return automaticMove(rules, snapshot, 'scenario', () => ({ bot: null, reactions }));
  }

  const table = {
    rules,
    state: () => state,
    asked,
    view: (viewer = null) => rules.ruleset.view(positionOf(rules, state), viewer),

    /** Adds to the dice still to come. */
    willRoll(...rolls) {
      chance.script.push(...rolls);
      return table;
    },
    unrolled: () => [...chance.script],

    /** Plays a chain of typed commands, each for the seat that is asked by then, or all for `seat`. */
    play(chain, seat) {
      events = [];
      for (const command of splitChain(chain)) playOne(command, seat);
      return table;
    },

    /** Lets every seat follow this standing order for as long as it has answers. Returns the moves made. */
    followOrders(reactions) {
      events = [];
      const moves = [];
      for (let move = nextOrder(reactions); move; move = nextOrder(reactions)) {
        moves.push(move);
        accept(act(rules, state, move.seat, move.action, chance));
      }
      return moves;
    },

    /** The commands on offer, in alphabetical order. */
    commands: (seat) => commandsOf(legal(seat)),
    commandFor: (action, seat) => legal(seat).find((choice) => sameJson(choice.action, action)).command,
    /** Only those that begin with `verb`. */
    offered: (verb, seat) => table.commands(seat).filter((command) => `${command} `.startsWith(`${verb} `)),
    question: (seat) => promptOf(seat)?.text(nameOf),

    /** The explanation given for a command, which must not be on offer. */
    whyNot(command, seat) {
      assert.deepEqual(commandsOf(matchCommand(command, legal(seat))), [], `"${command}" is on offer`);
      return promptOf(seat)?.explain?.(wordsOf(command));
    },

    /** The events of the last `play` or `followOrders` as a viewer gets them, or only those of one type. */
    events: (type, viewer = null) =>
      events
        .filter((event) => type === undefined || event.type === type)
        .map((event) => narrate(rules, event, viewer, nameOf).data),
    /** The sentences of those events. */
    told: (viewer = null) => events.map((event) => narrate(rules, event, viewer, nameOf).text),
  };

  accept(opening);
  return table;
}
