/** Plays Escape! with a policy of the caller's choice in each seat. */
import { fastChance } from '../../src/domain/engine/chance.js';
import { act, positionOf, promptsOf, start } from '../../src/domain/engine/kernel.js';
import type { Seat } from '../../src/domain/engine/ruleset.js';
import type { Action } from '../../src/domain/escape/actions.js';
import type { Event } from '../../src/domain/escape/events.js';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { distance, type Square, sewerOf } from '../../src/domain/escape/sewer.js';
import type { World } from '../../src/domain/escape/state.js';
import { byId } from '../../src/domain/shared/deck.js';
import { required } from './required.js';

type Policy = typeof ruleset.steady;

export interface PolicyGame {
  events: Event[];
  world: World;
  winners: Seat[];
}

/** While the Ooze lives, every boggart attacks it or else steps toward it. All other choices are the steady bot's. */
export const truce: Policy = (view, legal, pack, chance, seat) => {
  const lair = view.ooze.square;
  const steadyAmong = (actions: Action[]) => ruleset.steady(view, actions, pack, chance, seat);
  if (!lair || !view.round || !legal.some(({ type }) => type === 'escape.end')) return steadyAmong(legal);

  const away = (square: Square | null) => distance(sewerOf(pack, view.tiles), 'side', lair, square ?? lair);
  const here = away(byId(view.boggarts, view.round.boggart).square);
  const preferences = [
    legal.filter((action) => action.type === 'escape.attack' && action.square === lair),
    legal.filter((action) => action.type === 'escape.move' && away(action.to) < here),
    legal.filter(({ type }) => type === 'escape.shield' || type === 'escape.stop' || type === 'escape.end'),
  ];
  return steadyAmong(preferences.find((actions) => actions.length > 0) ?? legal);
};

export function playWith(policies: Policy[], seed: number): PolicyGame {
  const rules = { ruleset, pack: ruleset.pack };
  const chance = fastChance(seed * 104_729);
  let { state, events } = start(rules, ruleset.defaults, policies.length, chance);
  while (!state.outcome) {
    const prompt = promptsOf(rules, state).find(({ blocking }) => blocking);
    const { seat, offers } = required(prompt, 'a blocking prompt');
    const policy = required(policies[seat], 'a policy for each seat');
    const legal = offers.map(({ action }) => action);
    const action = policy(ruleset.view(positionOf(rules, state), seat), legal, rules.pack, chance, seat);
    const step = act(rules, state, seat, action, chance);
    if ('refused' in step) throw new Error(`${JSON.stringify(action)} was refused: ${step.refused}`);
    state = step.state;
    events.push(...step.events);
  }
  return { events, world: state.world, winners: state.outcome.winners };
}
