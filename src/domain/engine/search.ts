/**
 * The `strong` bot: a search that knows no game. It tries each offer in imagined deals, lets steady bots play on to the
 * end of the go, and asks the ruleset how good the result looks.
 */
import { type Chance, roughChance, seededChance, sha256 } from './chance.js';
import { copyJson, sameJson } from './json.js';
import { positionOf, promptsOf, type Rules, takeInPlace } from './kernel.js';
import type { Offer, Prompt, Seat, State, Types } from './ruleset.js';

export const TUNE = { playouts: 96, first: 2, margin: 0.002, caution: 0.5, goes: 1, count: 0, moves: 0 };
const LONGEST_PLAYOUT = 40;

/** One offer, and what it came to in each deal so far. */
interface Trial {
  offer: number;
  results: number[];
  /** Whether it owed nothing to dice, hidden cards or another seat, so that one playout tells all. */
  isCertain: boolean;
}

/** The state with all that `seat` cannot see dealt anew, always in the same way. */
export function blinded<T extends Types>({ ruleset, pack }: Rules<T>, state: State<T>, seat: Seat): State<T> {
  return ruleset.redeal(state, [seat], seededChance('', 'blinded'), pack);
}

function offersTo<T extends Types>(rules: Rules<T>, state: State<T>, seat: Seat): Offer<T>[] {
  return promptsOf(rules, state).find((prompt) => prompt.seat === seat)?.offers ?? [];
}

function steadyOffer<T extends Types>(
  rules: Rules<T>,
  state: State<T>,
  { seat, offers }: Pick<Prompt<T>, 'seat' | 'offers'>,
  chance: Chance,
) {
  if (offers.length === 1) return offers[0];
  const view = rules.ruleset.view(positionOf(rules, state), seat);
  const legal = offers.map(({ action }) => action);
  return offers[legal.indexOf(rules.ruleset.steady(view, legal, rules.pack, chance, seat))];
}

/** Every offer meets the same dice in the same deal, so that luck cancels out when they are compared. */
function playOut<T extends Types>(rules: Rules<T>, deal: State<T>, seat: Seat, trial: Trial, luck: number): void {
  const { ruleset, pack } = rules;
  const [dice, whims] = [roughChance(luck), roughChance(~luck)];
  let isCertain = true;
  const watched: Chance = {
    roll: (faces) => {
      isCertain = false;
      return dice.roll(faces);
    },
    shuffle: (items) => {
      isCertain = false;
      return dice.shuffle(items);
    },
  };

  let state = copyJson(deal);
  let go = ruleset.goOf(positionOf(rules, state));
  let goes = 0;
  let offer = offersTo(rules, state, seat)[trial.offer];
  TUNE.count++;
  for (let moves = 1; offer; moves++) {
    TUNE.moves++;
    state = takeInPlace(rules, state, offer, watched);
    if (state.outcome || moves >= LONGEST_PLAYOUT) break;
    const now = ruleset.goOf(positionOf(rules, state));
    if (now !== go && ++goes >= TUNE.goes) break;
    go = now;
    const prompt = promptsOf(rules, state).find(({ blocking }) => blocking);
    if (prompt?.seat !== seat) isCertain = false;
    offer = prompt && steadyOffer(rules, state, prompt, whims);
  }

  const secretsOf = (from: State<T>) => ruleset.secrets(positionOf(rules, from));
  trial.isCertain = trial.results.length === 0 && isCertain && sameJson(secretsOf(deal), secretsOf(state));
  const result = state.outcome
    ? Number(state.outcome.winners.includes(seat))
    : ruleset.prospects(ruleset.view(positionOf(rules, state), seat), pack, seat);
  trial.results.push(result);
}

/** How much better than the habit a trial has done, less a share of the doubt about that. */
function edge(trial: Trial, habit: Trial, caution: number): number {
  const deals = Math.max(trial.results.length, trial.isCertain ? habit.results.length : 0);
  const resultOf = ({ results, isCertain }: Trial, deal: number) => results[isCertain ? 0 : deal] ?? 0;
  const gains = Array.from({ length: deals }, (_, deal) => resultOf(trial, deal) - resultOf(habit, deal));
  const mean = gains.reduce((total, gain) => total + gain, 0) / deals;
  const spread = gains.reduce((total, gain) => total + (gain - mean) ** 2, 0) / Math.max(1, deals - 1);
  return mean - caution * Math.sqrt(spread / deals);
}

/** Depends on nothing that `seat` cannot see: even its luck is drawn from the blinded state. */
export function strongChoice<T extends Types>(rules: Rules<T>, actual: State<T>, seat: Seat): T['action'] {
  const state = blinded(rules, actual, seat);
  const offers = offersTo(rules, state, seat);
  const luck = Number.parseInt(sha256(JSON.stringify(state)).slice(0, 8), 16);
  const usual = steadyOffer(rules, state, { seat, offers }, roughChance(luck));
  if (!usual) throw new Error(`Seat ${seat} has nothing to choose from`);
  if (offers.length === 1) return usual.action;

  const trials = offers.map((_, offer): Trial => ({ offer, results: [], isCertain: false }));
  const habit = trials[offers.indexOf(usual)] as Trial;
  let rivals = trials.filter((trial) => trial !== habit);
  const ranked = (caution: number) =>
    rivals.map((trial) => ({ trial, edge: edge(trial, habit, caution) })).sort((left, right) => right.edge - left.edge);

  for (let deals = 1, left = TUNE.playouts; rivals.length > 0; deals++) {
    const open = [habit, ...rivals].filter(({ isCertain }) => !isCertain);
    if (open.length === 0 || (open.length > left && deals > 1)) break;
    const dealLuck = luck + deals * 7919;
    const deal = rules.ruleset.redeal(state, [seat], roughChance(dealLuck ^ 0x5bd1e995), rules.pack);
    for (const trial of open) playOut(rules, deal, seat, trial, dealLuck);
    left -= open.length;
    if (deals >= TUNE.first && Number.isInteger(Math.log2(deals / TUNE.first))) {
      const hopeful = ranked(-2)
        .filter(({ edge }) => deals < 8 || edge > TUNE.margin)
        .map(({ trial }) => trial);
      rivals = ranked(-0.5)
        .map(({ trial }) => trial)
        .filter((trial) => hopeful.includes(trial))
        .slice(0, Math.ceil(rivals.length / 2));
    }
  }
  const [best] = ranked(TUNE.caution);
  return best && best.edge > TUNE.margin ? (offers[best.trial.offer] as Offer<T>).action : usual.action;
}
