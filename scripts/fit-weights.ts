/**
 * Fits the weights of a ruleset's `winProbability` to games between steady bots, and rewrites its `bot/weights.ts`.
 * Usage: npm run fit -- RULESET [GAMES]
 */
import { writeFileSync } from 'node:fs';
import { featuresOf } from '../src/domain/dungeon/bot/win-probability.js';
import { dungeonRuleset } from '../src/domain/dungeon/index.js';
import type { Dungeon } from '../src/domain/dungeon/types.js';
import { fastChance } from '../src/domain/engine/chance.js';
import { positionOf, promptsOf, start, takeInPlace } from '../src/domain/engine/kernel.js';
import type { Ruleset, State, Types } from '../src/domain/engine/ruleset.js';
import { analyse } from '../src/domain/escape/bot/analysis.js';
import { featuresFor, runnersIn } from '../src/domain/escape/bot/win-probability.js';
import { escapeRuleset } from '../src/domain/escape/index.js';
import type { Escape } from '../src/domain/escape/types.js';
import type { Features } from '../src/domain/shared/logistic.js';
import { wholeNumber } from './support/arguments.js';
import { newtonStep } from './support/logistic-fit.js';
import { required } from './support/required.js';

/** One move in 40 is random, so that the fit sees what mistakes cost. */
const IS_RANDOM_MOVE = Array.from({ length: 40 }, (_, face) => face === 0);
const PASSES = 10;
/** The first passes fit to the real outcomes alone (λ = 1), until the predictions are good enough to be targets. */
const OUTCOME_PASSES = 3;
const LAMBDA = 0.7;

/** One predicted outcome: its features at the start of each turn, and whether it happened. */
interface Trajectory {
  features: Features[];
  won: boolean;
}

interface Model<T extends Types> {
  ruleset: Ruleset<T>;
  /** Games cycle through these. */
  seatCounts: number[];
  /** Each cycle of seat counts takes the next of these. Default: the ruleset's defaults. */
  variants?: Partial<T['options']>[];
  trajectories(views: T['view'][], end: State<T>): Trajectory[];
}

/** Predicts whether each boggart escapes. */
const escapeModel: Model<Escape> = {
  ruleset: escapeRuleset,
  seatCounts: [2, 2, 2, 3, 1],
  trajectories(views, { world }) {
    const byBoggart = new Map<string, Trajectory>(
      world.boggarts.map(({ id, status }) => [id, { features: [], won: status === 'escaped' }]),
    );
    for (const view of views) {
      const analysis = analyse(view, escapeRuleset.pack);
      const runners = runnersIn(analysis);
      for (const runner of runners) byBoggart.get(runner.id)?.features.push(featuresFor(analysis, runners, runner));
    }
    return [...byBoggart.values()];
  },
};

/** Predicts whether the party wins. */
const dungeonModel: Model<Dungeon> = {
  ruleset: dungeonRuleset,
  seatCounts: [1, 2, 3, 4],
  variants: [{ difficulty: 'easy' }, { difficulty: 'normal' }, { difficulty: 'normal' }, { difficulty: 'hard' }],
  trajectories: (views, { outcome }) => [
    { features: views.map((view) => featuresOf(view, dungeonRuleset.pack)), won: Boolean(outcome?.winners.length) },
  ],
};

function playGame<T extends Types>(
  { ruleset, seatCounts, variants = [{}], trajectories }: Model<T>,
  game: number,
): Trajectory[] {
  const rules = { ruleset, pack: ruleset.pack };
  const chance = fastChance(game * 104_729);
  const seats = required(seatCounts[game % seatCounts.length], 'a seat count');
  const variant = variants[Math.floor(game / seatCounts.length) % variants.length];
  let { state } = start(rules, { ...ruleset.defaults, ...variant }, seats, chance);
  const views: T['view'][] = [];
  while (!state.outcome) {
    const turnKey = ruleset.turnKey(positionOf(rules, state));
    const prompt = promptsOf(rules, state).find(({ blocking }) => blocking);
    const { seat, offers } = required(prompt, 'a blocking prompt');
    const legal = offers.map(({ action }) => action);
    const action = chance.roll(IS_RANDOM_MOVE)
      ? chance.roll(legal)
      : ruleset.steady(ruleset.view(positionOf(rules, state), seat), legal, rules.pack, chance, seat);
    state = takeInPlace(rules, state, required(offers[legal.indexOf(action)], 'the chosen offer'), chance);
    if (!state.outcome && ruleset.turnKey(positionOf(rules, state)) !== turnKey)
      views.push(ruleset.view(positionOf(rules, state), null));
  }
  return trajectories(views, state).filter(({ features }) => features.length > 0);
}

function fit<T extends Types>(model: Model<T>, games: number): void {
  let names: string[] = [];
  const episodes = Array.from({ length: games }, (_, game) =>
    playGame(model, game).map(({ features, won }) => {
      names = Object.keys(features[0] ?? {});
      return { rows: features.map((row) => Float64Array.from(Object.values(row))), won };
    }),
  ).flat();

  let weights = names.map(() => 0);
  for (let pass = 0; pass < PASSES; pass++) {
    const step = newtonStep(weights, episodes, pass < OUTCOME_PASSES ? 1 : LAMBDA);
    console.log(`Log loss ${step.logLoss.toFixed(4)} over ${step.positions} positions`);
    weights = step.weights;
  }

  const { id } = model.ruleset;
  const lines = [
    `/** The log-odds weight of each feature in \`win-probability.ts\`. Generated by \`npm run fit -- ${id} ${games}\`. */`,
    'export const WEIGHTS = {',
    ...weights.map((weight, index) => `  ${names[index]}: ${Number(weight.toFixed(2))},`),
    '};',
  ];
  writeFileSync(`src/domain/${id}/bot/weights.ts`, `${lines.join('\n')}\n`);
}

const [id, games = '4000'] = process.argv.slice(2);
if (id === 'escape') fit(escapeModel, wholeNumber('GAMES', games));
else if (id === 'dungeon') fit(dungeonModel, wholeNumber('GAMES', games));
else throw new Error('Usage: npm run fit -- escape|dungeon [GAMES]');
