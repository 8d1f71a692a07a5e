/** Puts one generated pack through the checker and, if it is accepted, through a game and its drawings. */
import assert from 'node:assert/strict';
import { seededChance } from '../../src/domain/engine/chance.js';
import { sameJson } from '../../src/domain/engine/json.js';
import { positionOf, promptsOf } from '../../src/domain/engine/kernel.js';
import { tell } from '../../src/domain/engine/narrate.js';
import { strongChoice } from '../../src/domain/engine/search.js';
import { checkPack } from '../../src/packs/check.js';
import { packYaml } from '../../src/packs/export.js';
import { boardSvg } from '../../src/render/picture.js';
import { boardLines, fitted } from '../../src/render/text.js';
import { nameOf } from '../../test/support/table.js';
import { checkGame } from './conformance.js';
import { generatedPack } from './pack-generator.js';
import { botGame } from './self-play.js';

const MOST = { svgLength: 1_000_000, svgHeight: 4000, textLength: 40_000 };
const PICTURES_A_GAME = 3;

/** The conformance checks try every offer of every position, so their game is the shorter one. */
const OPTIONS = {
  escape: (chance, seats, length) => ({
    turnLimit: length,
    middleTiles: chance.roll([3, 3, 7]),
    oozePlayer: seats > 1 && chance.roll([true, false, false]),
  }),
  dungeon: (chance, _seats, length) => ({ roundLimit: length, randomAdventurers: chance.roll([true, false]) }),
};

function sceneOf(rules, moves, index, seats) {
  const told = moves
    .slice(Math.max(0, index - 10), index + 1)
    .flatMap(({ events }) => events.map((event) => tell(rules, event, 0, nameOf).data));
  return {
    title: rules.pack.name,
    status: 'Waiting.',
    names: [...Array(seats).keys()].map(nameOf),
    waitingOn: [],
    you: 0,
    view: rules.ruleset.view(positionOf(rules, moves[index].state), 0),
    pack: rules.pack,
    recent: told.map(({ type, ...data }) => ({ type, data })),
  };
}

function checkDrawings(scene) {
  const svg = boardSvg(scene);
  const text = fitted(boardLines(scene.view, scene.pack, nameOf));
  const height = Number(/viewBox="0 0 \d+ (\d+)/.exec(svg)[1]);
  assert.doesNotMatch(svg + text, /NaN|Infinity|undefined|\[object|function /);
  assert.doesNotMatch(svg, /<script|<image/);
  assert.ok(
    svg.length <= MOST.svgLength && height <= MOST.svgHeight,
    `the picture is ${height} high, in ${svg.length} characters`,
  );
  assert.ok(text.length <= MOST.textLength, `the text board has ${text.length} characters`);
  return svg.length;
}

/** Throws if an accepted pack breaks anything. `checked` and `played` are the turn limits of its two games. */
export function tryPack(builtIn, seed, { checked, played }) {
  const { rules, faults } = checkPack(generatedPack(builtIn, seed), builtIn);
  if (!rules) return { faults };
  const { pack } = rules;
  assert.deepEqual(checkPack(packYaml(rules)).rules?.pack, pack, 'it does not survive being exported');

  const ruleset = { ...builtIn, pack };
  const chance = seededChance(seed, 'trial');
  const fits = (seats) => !ruleset.checkOptions(ruleset.defaults, seats, pack);
  const table = (length) => {
    const seats = chance.roll([1, 2, 3, 4].filter(fits));
    return { seats, options: OPTIONS[ruleset.id](chance, seats, length) };
  };

  const { story, moves: checkedMoves } = checkGame(ruleset, {
    seed,
    ...table(checked),
    steadiness: chance.roll([0, 0.5]),
  });
  const { seats, options } = table(played);
  const levels = Array.from({ length: seats }, () => chance.roll(['random', 'steady']));
  const { moves } = botGame(ruleset, { seed, levels, options });
  for (const { state } of moves) assert.deepEqual(ruleset.violations(positionOf(rules, state)), []);

  const stops = [...Array(PICTURES_A_GAME).keys()].map((stop) =>
    Math.floor(((moves.length - 1) * stop) / (PICTURES_A_GAME - 1)),
  );
  const { state } = moves[stops[1]];
  for (const { seat, offers } of promptsOf(rules, state).filter(({ blocking }) => blocking)) {
    const choice = strongChoice(rules, state, seat);
    assert.ok(
      offers.some(({ action }) => sameJson(action, choice)),
      "the strong bot's move is not on offer",
    );
  }
  const svgLength = Math.max(...stops.map((index) => checkDrawings(sceneOf(rules, moves, index, seats))));
  return { faults, story, checkedMoves, playedMoves: moves.length - 1, svgLength };
}
