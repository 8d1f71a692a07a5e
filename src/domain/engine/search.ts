/**
 * The `strong` bot: a game-independent Monte Carlo search with successive halving. It plays out each offer in several
 * random deals of the hidden cards, and overrides the steady bot's choice only with an offer that did clearly better.
 */
import { fastChance, seededChance, sha256 } from './chance.js';
import { positionOf, type Rules, redeal } from './kernel.js';
import { type Playout, playOut, promptTo, steadyPick } from './playout.js';
import type { Prompt, Seat, State, Types } from './ruleset.js';

/** The budget for one decision. It is a count, not a time, so that a seed gives the same game on any machine. */
export const MAX_PLAYOUTS = 48;
/** A smaller gain in the chance of winning is more likely an error in the ruleset's estimate than a better move. */
const MIN_GAIN = 0.015;
/** In standard errors. Added to an offer's gain when halving, and subtracted from it for the final choice. */
const ERROR_MARGIN = 0.5;
const DEALS_BEFORE_HALVING = [2, 4, 8];
const MIN_RIVALS = 2;
/** For a ruleset with a shortlist: the first deal after which a rival can be dropped, and the last that is played. */
const SHORTLIST_DEALS = { min: 2, max: 8 };

/** One offer, and its playout in each deal so far. */
interface Candidate {
  pick: number;
  playouts: Playout[];
}

const isDeterministic = ({ playouts: [first] }: Candidate) => first?.isCertain === true;
const resultOf = (candidate: Candidate, deal: number) =>
  candidate.playouts[isDeterministic(candidate) ? 0 : deal]?.winProbability ?? 0;
const mean = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0) / numbers.length;

/** The rivals, best first, by their mean gain over the steady bot's move, with `margin` standard errors added. */
function ranked(rivals: Candidate[], baseline: Candidate, margin: number) {
  const scored = rivals.map((candidate) => {
    const deals = Math.max(candidate.playouts.length, baseline.playouts.length);
    const gains = Array.from({ length: deals }, (_, deal) => resultOf(candidate, deal) - resultOf(baseline, deal));
    const gain = mean(gains);
    const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / Math.max(1, deals - 1));
    return { candidate, gain: gain + margin * error };
  });
  return scored.sort((left, right) => right.gain - left.gain);
}

/** The rivals that might yet gain enough. */
function stillPromising(rivals: Candidate[], baseline: Candidate, deals: number): Candidate[] {
  if (deals < SHORTLIST_DEALS.min) return rivals;
  const promising = ranked(rivals, baseline, ERROR_MARGIN).filter(({ gain }) => gain > MIN_GAIN);
  return promising.map(({ candidate }) => candidate);
}

function picksToTry<T extends Types>(rules: Rules<T>, state: State<T>, { seat, offers }: Prompt<T>): number[] {
  const { ruleset, pack } = rules;
  if (!ruleset.shortlist) return [...offers.keys()];
  const legal = offers.map(({ action }) => action);
  const view = ruleset.view(positionOf(rules, state), seat);
  return ruleset.shortlist(view, legal, pack, seat).map((action) => legal.indexOf(action));
}

/** The state with everything that `seat` cannot see dealt again, from a fixed seed. */
export function withoutSecrets<T extends Types>(rules: Rules<T>, state: State<T>, seat: Seat): State<T> {
  return redeal(rules, state, [seat], seededChance('', 'blinded'));
}

/** Depends on nothing that `seat` cannot see, nor on the game's seed: its own seed is a hash of the state without secrets. */
export function strongChoice<T extends Types>(rules: Rules<T>, actual: State<T>, seat: Seat): T['action'] {
  const state = withoutSecrets(rules, actual, seat);
  const prompt = promptTo(rules, state, seat);
  const diceSeed = Number.parseInt(sha256(JSON.stringify(state)).slice(0, 8), 16);
  const chance = fastChance(diceSeed);

  const baseline: Candidate = { pick: steadyPick(rules, state, prompt, chance), playouts: [] };
  const others = picksToTry(rules, state, prompt)
    .filter((pick) => pick !== baseline.pick)
    .slice(0, MAX_PLAYOUTS - 1);
  let rivals = others.map((pick): Candidate => ({ pick, playouts: [] }));

  const maxDeals = rules.ruleset.shortlist ? SHORTLIST_DEALS.max : MAX_PLAYOUTS;
  for (let deals = 1, left = MAX_PLAYOUTS; rivals.length > 0 && deals <= maxDeals; deals++) {
    const open = [baseline, ...rivals].filter((candidate) => !isDeterministic(candidate));
    if (open.length === 0 || open.length > left) break;
    const deal = redeal(rules, state, [seat], chance);
    for (const candidate of open) candidate.playouts.push(playOut(rules, deal, seat, candidate.pick, diceSeed + deals));
    left -= open.length;
    if (rules.ruleset.shortlist) rivals = stillPromising(rivals, baseline, deals);
    if (DEALS_BEFORE_HALVING.includes(deals)) {
      const betterHalf = ranked(rivals, baseline, ERROR_MARGIN).slice(
        0,
        Math.max(MIN_RIVALS, Math.ceil(rivals.length / 2)),
      );
      rivals = betterHalf.map(({ candidate }) => candidate);
    }
  }

  const [best] = ranked(rivals, baseline, -ERROR_MARGIN);
  const offer = prompt.offers[best && best.gain > MIN_GAIN ? best.candidate.pick : baseline.pick];
  if (!offer) throw new Error('The steady bot chose an action that is not on offer');
  return offer.action;
}
