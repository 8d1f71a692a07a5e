/** Puts one generated pack through the checker and, if it is accepted, through a game and its drawings. */
import assert from 'node:assert/strict';
import type { BotLevel } from '../../src/domain/engine/autoplay.js';
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import { sameJson } from '../../src/domain/engine/json.js';
import { positionOf, promptsOf, type Rules } from '../../src/domain/engine/kernel.js';
import { narrate } from '../../src/domain/engine/narrate.js';
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import { strongChoice } from '../../src/domain/engine/search.js';
import { checkPack } from '../../src/packs/check.js';
import { packYaml } from '../../src/packs/export.js';
import { boardSvg, type Scene } from '../../src/render/picture.js';
import { boardLines, fitted } from '../../src/render/text.js';
import { checkGame } from './conformance.js';
import { generatedPack } from './pack-generator.js';
import { required } from './required.js';
import { botGame, type GameStep, nameOf } from './self-play.js';

const MAX = { svgLength: 1_000_000, svgHeight: 4000, textLength: 40_000 };

/** Turn limits. The conformance checks try every offer of every position, so their game should be the shorter one. */
interface TurnLimits {
  checked: number;
  played: number;
}

const RANDOM_OPTIONS: Record<string, (chance: Chance, seats: number, length: number) => object> = {
  escape: (chance, seats, length) => ({
    turnLimit: length,
    middleTiles: chance.roll([3, 3, 7]),
    oozePlayer: seats > 1 && chance.roll([true, false, false]),
  }),
  dungeon: (chance, _seats, length) => ({
    roundLimit: length,
    randomAdventurers: chance.roll([true, false]),
    difficulty: chance.roll(['easy', 'normal', 'hard']),
    setup: chance.roll(['sequential', 'simultaneous']),
  }),
};

function sceneOf(rules: Rules, moves: GameStep[], index: number, seats: number): Scene {
  const narrated = moves
    .slice(Math.max(0, index - 10), index + 1)
    .flatMap(({ events }) => events.map((event) => narrate(rules, event, 0, nameOf).data));
  return {
    title: rules.pack.name,
    status: 'Waiting.',
    names: [...Array(seats).keys()].map(nameOf),
    waitingOn: [],
    you: 0,
    view: rules.ruleset.view(positionOf(rules, required(moves[index], `move ${index}`).state), 0),
    pack: rules.pack,
    recent: narrated.map(({ type, ...data }) => ({ type, data })),
  };
}

function checkDrawings(scene: Scene): number {
  const svg = boardSvg(scene);
  const text = fitted(boardLines(scene.view, scene.pack, nameOf));
  const height = Number(/viewBox="0 0 \d+ (\d+)/.exec(svg)?.[1]);
  assert.doesNotMatch(svg + text, /NaN|Infinity|undefined|\[object|function /);
  assert.doesNotMatch(svg, /<script|<image/);
  assert.ok(
    svg.length <= MAX.svgLength && height <= MAX.svgHeight,
    `the picture is ${height} high, in ${svg.length} characters`,
  );
  assert.ok(text.length <= MAX.textLength, `the text board has ${text.length} characters`);
  return svg.length;
}

/** Throws if an accepted pack breaks anything. */
export function tryPack(builtIn: Ruleset, seed: string, { checked, played }: TurnLimits) {
  const { rules, faults } = checkPack(generatedPack(builtIn, seed), builtIn);
  if (!rules) return { faults, checkedMoves: 0, playedMoves: 0, svgLength: 0 };
  const { pack } = rules;
  assert.deepEqual(checkPack(packYaml(rules)).rules?.pack, pack, 'exporting and reading it back changes it');

  const ruleset = { ...builtIn, pack };
  const chance = seededChance(seed, 'trial');
  const fits = (seats: number) => !ruleset.checkOptions(ruleset.defaults, seats, pack);
  const randomOptions = required(RANDOM_OPTIONS[ruleset.id], `random options for ${ruleset.id}`);
  const randomSettings = (length: number) => {
    const seats = chance.roll([1, 2, 3, 4].filter(fits));
    return { seats, options: randomOptions(chance, seats, length) };
  };

  const { moves: checkedMoves } = checkGame(ruleset, {
    seed,
    ...randomSettings(checked),
    steadiness: chance.roll([0, 0.5]),
  });
  const { seats, options } = randomSettings(played);
  const levels = Array.from({ length: seats }, () => chance.roll<BotLevel>(['random', 'steady']));
  const { moves } = botGame(ruleset, { seed, levels, options });
  for (const { state } of moves) assert.deepEqual(ruleset.violations(positionOf(rules, state)), []);

  const last = moves.length - 1;
  const middle = Math.floor(last / 2);
  const { state } = required(moves[middle], `move ${middle}`);
  for (const { seat, offers } of promptsOf(rules, state).filter(({ blocking }) => blocking)) {
    const choice = strongChoice(rules, state, seat);
    assert.ok(
      offers.some(({ action }) => sameJson(action, choice)),
      "the strong bot's move is not on offer",
    );
  }
  const svgLength = Math.max(...[0, middle, last].map((index) => checkDrawings(sceneOf(rules, moves, index, seats))));
  return { faults, checkedMoves, playedMoves: last, svgLength };
}
