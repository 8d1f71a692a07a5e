/** What the lab is asked to play, and the tables that it keeps for any game. */
import type { BotLevel } from '../domain/engine/autoplay.js';
import type { Rules } from '../domain/engine/kernel.js';
import { type Layout, seatRows, type TableSpec, WON } from '../domain/engine/stats-collector.js';
import { distinct } from '../domain/shared/deck.js';

/** A `planner` is a person who always accepts the suggested plan, and so plays only by post. */
export type LabPlayer = BotLevel | 'planner';

export interface LabelledPack {
  pack: Rules['pack'];
  /** What to call the pack in sentences, such as the name of its file. */
  label: string;
}

/** Plain data, so that it can be sent to a thread. */
export interface Experiment extends LabelledPack {
  ruleset: string;
  /** A second pack, which plays every seed as well. */
  against?: LabelledPack;
  options: object;
  games: number;
  /** One for each seat, as they sit in the first game. */
  bots: LabPlayer[];
  /** Every seat is a person who looks in once a day, and plays as its entry of `bots` does. */
  byPost?: true;
  rotate: boolean;
  seed: string;
}

/** A game depends on its number alone, and never on the thread that plays it. */
export const seedOf = (experiment: Experiment, game: number): string => `${experiment.seed}-${game}`;

export function botsOf({ bots, rotate }: Experiment, game: number): LabPlayer[] {
  const places = rotate ? game % bots.length : 0;
  return [...bots.slice(bots.length - places), ...bots.slice(0, bots.length - places)];
}

export function layoutOf({ ruleset, pack }: Rules, { bots, options }: Experiment): Layout {
  const { tableSpecs, atlases } = ruleset.statsCollector.layout(pack, options, bots.length);
  const levels = distinct(bots);
  const byLevel: TableSpec = {
    id: 'level',
    name: 'Wins by level',
    note: 'Of the decided games: those whose winners were all of one level.',
    columns: [WON],
    rows: levels.map((level) => ({ id: level, name: level })),
  };
  const bySeat: TableSpec = {
    id: 'seat',
    name: 'Wins by seat',
    note: 'Of all games. A shared win counts for each winner.',
    columns: [WON],
    rows: seatRows(bots.length),
  };
  return { tableSpecs: [...(levels.length > 1 ? [byLevel] : []), bySeat, ...tableSpecs], atlases };
}
