/** Plays whole games between bots, with no server. */
import { findRuleset } from '../../src/domain/catalog.js';
import { automaticMove, type BotLevel } from '../../src/domain/engine/autoplay.js';
import type { Rules } from '../../src/domain/engine/kernel.js';
import type { NameOf, Ruleset, Seat, State, Types } from '../../src/domain/engine/ruleset.js';
import { firstSnapshot, type Played, playMove, type Snapshot } from '../../src/domain/engine/snapshot.js';
import { required } from './required.js';

export interface Move {
  seat: Seat;
  action: Types['action'];
}

/** One position of a game, with the move that led to it. The first has no move. */
export interface GameStep {
  seat: Seat | null;
  action: Types['action'] | null;
  events: Types['event'][];
  state: State;
}

interface BotGameSettings {
  seed: string;
  /** One for each seat. */
  levels: BotLevel[];
  options?: object;
}

export const nameOf: NameOf = (seat) => ['Ada', 'Ben', 'Cy', 'Di'][seat] ?? `Seat ${seat + 1}`;

export const rulesetById = (id: string): Ruleset => required(findRuleset(id), `a ruleset called ${id}`);

export const builtInRules = (ruleset: Ruleset): Rules => ({ ruleset, pack: ruleset.pack });

/** Like `playMove`, but throws if the move is refused. */
export function playLegalMove(rules: Rules, snapshot: Snapshot, seed: string, { seat, action }: Move): Played {
  const played = playMove(rules, snapshot, seed, seat, action);
  if ('refused' in played) throw new Error(`${JSON.stringify(action)} was refused: ${played.refused}`);
  return played;
}

export function botGame(ruleset: Ruleset, { seed, levels, options = {} }: BotGameSettings) {
  const rules = builtInRules(ruleset);
  const driverOf = (seat: Seat) => ({ bot: levels[seat] ?? null, reactions: 'auto' as const });
  let { snapshot, events } = firstSnapshot(rules, { ...ruleset.defaults, ...options }, levels.length, seed);
  const moves: GameStep[] = [{ seat: null, action: null, events, state: snapshot.state }];
  while (!snapshot.state.outcome) {
    const move = required(automaticMove(rules, snapshot, seed, driverOf), "a bot's move");
    ({ snapshot, events } = playLegalMove(rules, snapshot, seed, move));
    moves.push({ seat: move.seat, action: move.action, events, state: snapshot.state });
  }
  return { rules, snapshot, moves };
}
