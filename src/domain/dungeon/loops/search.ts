/** Looks for loops in a pack, by trying every way to play a turn with each combination under the real rules. */
import { act, positionOf, promptsOf, type Rules } from '../../engine/kernel.js';
import type { State } from '../../engine/ruleset.js';
import type { Loop, LoopSearch } from '../../engine/stats-collector.js';
import { distinct } from '../../shared/deck.js';
import { listed } from '../../shared/phrases.js';
import { leaders, sum } from '../../shared/ranking.js';
import type { Action } from '../actions.js';
import { bossAt } from '../difficulty.js';
import type { Options } from '../options.js';
import { deckCards } from '../pack/lookup.js';
import type { Boss, Pack } from '../pack/schema.js';
import { memberAt, powersOf, statsOf } from '../party.js';
import type { Dungeon } from '../types.js';
import { combosIn, type Part } from './combos.js';
import { NO_CHANCE, type Trial, trialOf } from './trial.js';

/** These bound the time that a large pack takes. */
const MAX_COMBOS = 400;
const MAX_POSITIONS_IN_TURN = 300;
/** What can be done this many times in a row, with nothing lost, is taken to repeat. */
const REPEATS = 3;
/** Armor may take several turns to wear out and come back, so lost attacks are followed for longer. */
const MAX_LOSING_TURNS = 12;

/** These would bring in cards that are not part of the combination. */
const LEFT_OUT: Action['type'][] = ['dungeon.draw', 'dungeon.build', 'dungeon.equip'];

/** One way to play a turn, or the start of one. */
interface Line {
  state: State<Dungeon>;
  actions: Action[];
  isKnockedOut: boolean;
  hasLostAttack: boolean;
}

/** Visits the lines of one turn depth first, each position once. */
function* linesOfTurn({ rules, state }: Trial, leftOut: Action['type'][]): Iterable<Line> {
  const open: Line[] = [{ state, actions: [], isKnockedOut: false, hasLostAttack: false }];
  const seen = new Set<string>();
  for (let line = open.pop(); line && seen.size < MAX_POSITIONS_IN_TURN; line = open.pop()) {
    yield line;
    if (line.state.world.round !== state.world.round) continue;
    for (const { action } of promptsOf(rules, line.state)[0]?.offers ?? []) {
      const step = leftOut.includes(action.type) ? undefined : act(rules, line.state, 0, action, NO_CHANCE);
      if (!step || 'refused' in step) continue;
      // `upsets` counts moves, so it would tell apart positions that differ in nothing else.
      const key = JSON.stringify(step.state, (name, value: unknown) =>
        name === 'upsets' || name === 'deck' ? 0 : value,
      );
      if (seen.has(key)) continue;
      seen.add(key);
      const isKnockedOut = line.isKnockedOut || step.events.some(({ type }) => type === 'dungeon.knocked-out');
      const hasLostAttack =
        line.hasLostAttack ||
        step.events.some((event) => event.type === 'dungeon.roll-settled' && !event.trap && !event.won);
      open.push({ state: step.state, actions: [...line.actions, action], isKnockedOut, hasLostAttack });
    }
  }
}

function toughnessIn({ rules, state }: Trial): number {
  const { health, armor } = statsOf(positionOf(rules, state), memberAt(state.world, 0));
  return health + armor;
}

const comboCardsInHand = ({ state }: Trial) => memberAt(state.world, 0).hand.filter((card) => card.startsWith('part-'));

/** Of the ways to end this turn with the boss more hurt, the one that leaves the most health, and then the most cards. */
function safestHarm(trial: Trial): Trial | undefined {
  const { round, boss } = trial.state.world;
  const harmful = [...linesOfTurn(trial, LEFT_OUT)]
    .filter(
      ({ state, isKnockedOut }) => state.world.round > round && state.world.boss.damage > boss.damage && !isKnockedOut,
    )
    .map(({ state }) => ({ ...trial, state }));
  return leaders(leaders(harmful, toughnessIn), (next) => comboCardsInHand(next).length)[0];
}

/** The first turn may cost health, since healing can start only then. */
function harmRepeats(trial: Trial): boolean {
  let before = safestHarm(trial);
  for (let turn = 0; before && turn < REPEATS; turn++) {
    const after = safestHarm(before);
    before = after && toughnessIn(after) >= toughnessIn(before) ? after : undefined;
  }
  return before !== undefined;
}

/** Of the ways to lose an attack this turn, the one that leaves the most health and armor, worn or in hand, and then the most health. */
function cheapestLoss(trial: Trial): Trial | undefined {
  const losses = [...linesOfTurn(trial, ['dungeon.draw', 'dungeon.build'])]
    .filter(
      ({ state, hasLostAttack, isKnockedOut }) =>
        state.world.round > trial.state.world.round && hasLostAttack && !isKnockedOut,
    )
    .map(({ state }) => ({ ...trial, state }));
  const spareArmor = (next: Trial) =>
    sum(comboCardsInHand(next).map((card) => powersOf(positionOf(next.rules, next.state), card).health ?? 0));
  const best = leaders(losses, (next) => toughnessIn(next) + spareArmor(next));
  return leaders(best, ({ state }) => -memberAt(state.world, 0).damage)[0];
}

/** Whether lost attacks lead back to the same wounds and cards, with the deck no smaller. */
function lossRepeats(trial: Trial): boolean {
  const seen = new Set<string>();
  for (let next = cheapestLoss(trial); next && seen.size < MAX_LOSING_TURNS; next = cheapestLoss(next)) {
    const { world } = next.state;
    const { damage, armorDamage, gear } = memberAt(world, 0);
    const key = JSON.stringify([damage, armorDamage, gear, comboCardsInHand(next).sort(), world.deck.length]);
    if (seen.has(key)) return true;
    seen.add(key);
  }
  return false;
}

function snackRepeats(trial: Trial): boolean {
  for (const { actions } of linesOfTurn(trial, [...LEFT_OUT, 'dungeon.move', 'dungeon.end'])) {
    const eaten = actions.flatMap((action) => (action.type === 'dungeon.snack' ? [action.card] : []));
    if (eaten.filter((card) => card === eaten.at(-1)).length >= REPEATS) return true;
  }
  return false;
}

/** The boss that is easiest to beat in a roll, and the one that does the least harm when it wins. */
function weakestBosses(pack: Pack, { difficulty }: Options): Boss[] {
  const bosses = pack.bosses.map((boss) => bossAt(difficulty, pack, boss));
  const harmOf = ({ pips, ability }: Boss) =>
    pips + sum(ability.effects.map((effect) => (effect.kind === 'damage' ? effect.amount : 0)));
  const easiest = leaders(bosses, ({ attack }) => -(attack[0] ?? 0));
  const gentlest = leaders(bosses, (boss) => -harmOf(boss));
  return distinct([...easiest.slice(0, 1), ...gentlest.slice(0, 1)]);
}

function loopOf(combo: Part[], what: string): Loop {
  const cards = combo.map(({ name }) => name);
  return { cards, text: `With ${listed(cards)}, ${what}.` };
}

export function findLoops(rules: Rules<Dungeon>, options: Options): LoopSearch {
  const { harmful, recycling, losing } = combosIn(rules.pack);
  const bosses = weakestBosses(rules.pack, options);
  const deckSize = deckCards(rules.pack).length;
  const loops: Loop[] = [];

  function tryAgainstBosses(combos: Part[][], repeats: (trial: Trial) => boolean, what: (boss: Boss) => string): void {
    const enoughAlone: Part[] = [];
    for (const combo of combos.slice(0, MAX_COMBOS)) {
      if (combo.some((part) => enoughAlone.includes(part))) continue;
      const boss = bosses.find((candidate) => repeats(trialOf(rules, combo, candidate, deckSize)));
      if (!boss) continue;
      if (combo.length === 1) enoughAlone.push(...combo);
      loops.push(loopOf(combo, what(boss)));
    }
  }

  tryAgainstBosses(
    harmful,
    harmRepeats,
    ({ name }) => `an adventurer can hurt the ${name} every turn with no lasting wound, whatever the dice`,
  );
  tryAgainstBosses(
    losing,
    lossRepeats,
    ({ name }) => `an adventurer can lose to the ${name} every turn at no net cost`,
  );
  // With the deck empty, a card that is shuffled into it is the next to be drawn.
  for (const combo of recycling.slice(0, MAX_COMBOS)) {
    if (bosses.slice(0, 1).some((boss) => snackRepeats(trialOf(rules, combo, boss, 0))))
      loops.push(loopOf(combo, 'a snack can be played again and again in one turn'));
  }
  const counts = [harmful, losing, recycling].map(({ length }) => length);
  const tried = sum(counts.map((count) => Math.min(count, MAX_COMBOS)));
  return { loops, tried, skipped: sum(counts) - tried };
}
