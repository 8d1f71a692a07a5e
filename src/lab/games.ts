/** Plays some of an experiment's games on this thread, and counts them. */
import { findRuleset } from '../domain/catalog.js';
import { automaticMove, type BotLevel } from '../domain/engine/autoplay.js';
import { positionOf, type Rules } from '../domain/engine/kernel.js';
import type { Seat } from '../domain/engine/ruleset.js';
import { firstSnapshot, playMove } from '../domain/engine/snapshot.js';
import { type Counter, type FinishedGame, WON } from '../domain/engine/stats-collector.js';
import { distinct } from '../domain/shared/deck.js';
import { playByPost } from './by-post.js';
import { botsOf, type Experiment, type LabelledPack, type LabPlayer, seedOf } from './experiment.js';
import {
  addCount,
  addDecisionTimes,
  addMarks,
  addPair,
  addScores,
  addSums,
  emptyTally,
  figureKey,
  LENGTH,
  mapKey,
  PLANS_STOPPED,
  type Scores,
  type Tally,
  type Totals,
} from './tally.js';

/** Far above any real game; reaching it means that the bots are in an endless loop. */
const MAX_MOVES = 100_000;

export function rulesFor(experiment: Experiment, { pack }: LabelledPack): Rules {
  const ruleset = findRuleset(experiment.ruleset);
  if (!ruleset) throw new Error(`There is no game called ${experiment.ruleset}`);
  return { ruleset, pack };
}

function playOut(rules: Rules, options: object, bots: BotLevel[], seed: string, totals: Totals): FinishedGame {
  const driverOf = (seat: Seat) => ({ bot: bots[seat] ?? null, reactions: 'auto' as const });
  let { snapshot, events } = firstSnapshot(rules, options, bots.length, seed);
  while (!snapshot.state.outcome) {
    if (snapshot.version > MAX_MOVES) throw new Error(`it did not end within ${MAX_MOVES} moves`);
    const began = performance.now();
    const move = automaticMove(rules, snapshot, seed, driverOf);
    const ms = performance.now() - began;
    const level = move && bots[move.seat];
    if (!move || !level) throw new Error('nobody could move');
    addDecisionTimes(totals, level, { decisions: 1, totalMs: ms, slowestMs: ms });

    const played = playMove(rules, snapshot, seed, move.seat, move.action);
    if ('refused' in played) throw new Error(`a move of the ${level} bot was refused`);
    snapshot = played.snapshot;
    events.push(...played.events);
    totals.actions += 1;
  }
  return { ...positionOf(rules, snapshot.state), winners: snapshot.state.outcome.winners, events };
}

function playOutByPost(
  rules: Rules,
  options: object,
  players: LabPlayer[],
  seed: string,
  totals: Totals,
): FinishedGame {
  const game = playByPost(rules, options, players, seed);
  totals.actions += game.actions;
  addCount(totals.days, game.days, 1);
  addCount(totals.waits, game.waits, 1);
  if (game.plans > 0) addScores(totals, new Map([[PLANS_STOPPED, [game.plansStopped, game.plans]]]));
  return game;
}

function countWinners(bots: LabPlayer[], winners: Seat[], counter: Counter): void {
  for (const seat of bots.keys()) counter.rate('seat', `${seat}`, WON.id, winners.includes(seat));
  const winning = distinct(winners.map((seat) => bots[seat]));
  if (winning.length !== 1) return;
  for (const level of distinct(bots)) counter.rate('level', level, WON.id, winning.includes(level));
}

function record({ ruleset: { statsCollector } }: Rules, bots: LabPlayer[], game: FinishedGame, totals: Totals): Scores {
  const length = statsCollector.lengthOf(game.world);
  const scores: Scores = new Map([[LENGTH, [length, 1]]]);
  const counter: Counter = {
    rate(table, row, column, count, of = 1) {
      if (of > 0) addSums(scores, figureKey(table, row, column), [Number(count), of]);
    },
    map(atlas, map, points) {
      const marks = points.map(({ x, y }): [string, number] => [`${x} ${y}`, 1]);
      addMarks(totals, mapKey(atlas, map), 1, marks);
    },
  };
  countWinners(bots, game.winners, counter);
  statsCollector.count(game, counter);

  totals.games += 1;
  addCount(totals.lengths, length, 1);
  addScores(totals, scores);
  return scores;
}

function playGame(experiment: Experiment, labelled: LabelledPack, game: number, totals: Totals): Scores {
  const rules = rulesFor(experiment, labelled);
  const [bots, seed] = [botsOf(experiment, game), seedOf(experiment, game)];
  try {
    const { options, byPost } = experiment;
    const levels = bots.filter((player) => player !== 'planner');
    const finished = byPost
      ? playOutByPost(rules, options, bots, seed, totals)
      : playOut(rules, options, levels, seed, totals);
    return record(rules, bots, finished, totals);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`The game with seed ${seed} and ${labelled.label} broke down: ${reason}.`, { cause });
  }
}

export function playGames(experiment: Experiment, first: number, count: number): Tally {
  const tally = emptyTally();
  for (let game = first; game < first + count; game++) {
    const scores = playGame(experiment, experiment, game, tally.main);
    if (experiment.against) addPair(tally, scores, playGame(experiment, experiment.against, game, tally.against));
  }
  return tally;
}
