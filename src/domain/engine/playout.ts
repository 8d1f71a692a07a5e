/** One playout: takes an offer, lets steady bots play to the end of the turn, and has the ruleset evaluate the result. */
import { type Chance, fastChance } from './chance.js';
import { copyJson, sameJson } from './json.js';
import { positionOf, promptsOf, type Rules, takeInPlace } from './kernel.js';
import type { Offer, Prompt, Seat, State, Types } from './ruleset.js';

const MAX_MOVES = 40;

export interface Playout {
  /** The seat's chance of winning from the final position. */
  winProbability: number;
  /** Whether it involved no dice, hidden cards or other seat, so that every deal would give the same result. */
  isCertain: boolean;
}

export function promptTo<T extends Types>(rules: Rules<T>, state: State<T>, seat: Seat): Prompt<T> {
  const prompt = promptsOf(rules, state).find((candidate) => candidate.seat === seat);
  if (!prompt) throw new Error(`Seat ${seat} has nothing to choose from`);
  return prompt;
}

/** The index of the offer that the steady bot takes. */
export function steadyPick<T extends Types>(
  rules: Rules<T>,
  state: State<T>,
  prompt: Prompt<T>,
  chance: Chance,
): number {
  const { seat, offers } = prompt;
  if (offers.length === 1) return 0;
  const view = rules.ruleset.view(positionOf(rules, state), seat);
  const legal = offers.map(({ action }) => action);
  return legal.indexOf(rules.ruleset.steady(view, legal, rules.pack, chance, seat));
}

export function steadyAction<T extends Types>(
  rules: Rules<T>,
  state: State<T>,
  prompt: Prompt<T>,
  chance: Chance,
): T['action'] {
  return (prompt.offers[steadyPick(rules, state, prompt, chance)] as Offer<T>).action;
}

export function steadyChoice<T extends Types>(rules: Rules<T>, state: State<T>, seat: Seat): T['action'] {
  return steadyAction(rules, state, promptTo(rules, state, seat), fastChance(0));
}

/** The same `diceSeed` rolls the same dice, so that luck cancels out when two offers are compared. */
export function playOut<T extends Types>(
  rules: Rules<T>,
  deal: State<T>,
  seat: Seat,
  pick: number,
  diceSeed: number,
): Playout {
  const { ruleset, pack } = rules;
  const [dice, tieBreaks] = [fastChance(diceSeed), fastChance(~diceSeed)];
  const turnKey = ruleset.turnKey(positionOf(rules, deal));
  let isAlone = true;

  let state = copyJson(deal);
  let offer: Offer<T> | undefined = promptTo(rules, state, seat).offers[pick];
  for (let moves = 1; offer; moves++) {
    state = takeInPlace(rules, state, offer, dice);
    if (state.outcome || moves >= MAX_MOVES || ruleset.turnKey(positionOf(rules, state)) !== turnKey) break;
    const prompt = promptsOf(rules, state).find(({ blocking }) => blocking);
    isAlone &&= prompt?.seat === seat;
    offer = prompt?.offers[steadyPick(rules, state, prompt, tieBreaks)];
  }

  const secretsOf = (from: State<T>) => ruleset.secrets(positionOf(rules, from));
  const isCertain = isAlone && !dice.wasUsed() && sameJson(secretsOf(deal), secretsOf(state));
  if (state.outcome) return { isCertain, winProbability: Number(state.outcome.winners.includes(seat)) };
  return {
    isCertain,
    winProbability: ruleset.winProbability(ruleset.view(positionOf(rules, state), seat), pack, seat),
  };
}
