/**
 * The `strong` bot: a search that knows no game. It plays each offer out in deal after imagined deal, drops the worse
 * half of them as it goes, and leaves the steady bot's choice only for one that has done clearly better.
 */
import { fastChance, seededChance, sha256 } from './chance.js';
import { type Rules, redeal } from './kernel.js';
import { type Playout, playOut, promptTo, steadyPick } from './playout.js';
import type { Seat, State, Types } from './ruleset.js';

/** The most for one decision. It is a count and not a time, so that a seed gives the same game on any machine. */
export const PLAYOUTS = 48;
/** A smaller gain in the chance of winning is more likely a flaw in the ruleset's judgement than a better move. */
const CLEAR_GAIN = 0.015;
/** In standard errors: an offer gets the benefit of the doubt while deals remain, and the reverse at the end. */
const DOUBT = 0.5;
const DEALS_BEFORE_HALVING = [2, 4, 8];
const FINALISTS = 2;

/** One offer, and what it came to in each deal so far. */
interface Trial {
  pick: number;
  playouts: Playout[];
}

const isSettled = ({ playouts: [first] }: Trial) => first?.isCertain === true;
const resultOf = (trial: Trial, deal: number) => trial.playouts[isSettled(trial) ? 0 : deal]?.winProbability ?? 0;
const mean = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0) / numbers.length;

/** The rivals, best first, by their mean gain over the usual move, with `doubt` standard errors added. */
function ranked(rivals: Trial[], usual: Trial, doubt: number) {
  const scored = rivals.map((trial) => {
    const deals = Math.max(trial.playouts.length, usual.playouts.length);
    const gains = Array.from({ length: deals }, (_, deal) => resultOf(trial, deal) - resultOf(usual, deal));
    const gain = mean(gains);
    const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / Math.max(1, deals - 1));
    return { trial, gain: gain + doubt * error };
  });
  return scored.sort((left, right) => right.gain - left.gain);
}

/** The state with all that `seat` cannot see dealt anew, always in the same way. */
export function blinded<T extends Types>(rules: Rules<T>, state: State<T>, seat: Seat): State<T> {
  return redeal(rules, state, [seat], seededChance('', 'blinded'));
}

/** Depends on nothing that `seat` cannot see, and on no seed: even its luck comes from the blinded state. */
export function strongChoice<T extends Types>(rules: Rules<T>, actual: State<T>, seat: Seat): T['action'] {
  const state = blinded(rules, actual, seat);
  const prompt = promptTo(rules, state, seat);
  const luck = Number.parseInt(sha256(JSON.stringify(state)).slice(0, 8), 16);
  const chance = fastChance(luck);

  const usual: Trial = { pick: steadyPick(rules, state, prompt, chance), playouts: [] };
  const others = [...prompt.offers.keys()].filter((pick) => pick !== usual.pick).slice(0, PLAYOUTS - 1);
  let rivals = others.map((pick): Trial => ({ pick, playouts: [] }));

  for (let deals = 1, left = PLAYOUTS; rivals.length > 0; deals++) {
    const open = [usual, ...rivals].filter((trial) => !isSettled(trial));
    if (open.length === 0 || open.length > left) break;
    const deal = redeal(rules, state, [seat], chance);
    for (const trial of open) trial.playouts.push(playOut(rules, deal, seat, trial.pick, luck + deals));
    left -= open.length;
    if (DEALS_BEFORE_HALVING.includes(deals)) {
      const betterHalf = ranked(rivals, usual, DOUBT).slice(0, Math.max(FINALISTS, Math.ceil(rivals.length / 2)));
      rivals = betterHalf.map(({ trial }) => trial);
    }
  }

  const [best] = ranked(rivals, usual, -DOUBT);
  const offer = prompt.offers[best && best.gain > CLEAR_GAIN ? best.trial.pick : usual.pick];
  if (!offer) throw new Error('The steady bot chose what is not on offer');
  return offer.action;
}
