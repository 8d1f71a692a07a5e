/** Shuffle Dungeons, as the kernel sees it. Rulings (D1 to D37) are in docs/rules-dungeon.md. */

import type { Ruleset } from '../engine/ruleset.js';
import { actions } from './actions.js';
import { shortlist } from './bot/shortlist.js';
import { steady } from './bot/steady.js';
import { winProbability } from './bot/win-probability.js';
import { events } from './events.js';
import { explainer } from './explain/index.js';
import { goals } from './goals/index.js';
import { narration } from './narration.js';
import { checkOptions, defaults, Options } from './options.js';
import { packRules } from './pack/checks.js';
import { Pack } from './pack/schema.js';
import { standardPack } from './pack/standard.js';
import { cardList, withCardText } from './pack/text.js';
import { revisions } from './revisions.js';
import { muster } from './rules/attack.js';
import { build } from './rules/building.js';
import { defeat } from './rules/defeat.js';
import { effects } from './rules/effects.js';
import { draw, monster } from './rules/monsters.js';
import { enter } from './rules/movement.js';
import { roll } from './rules/roll.js';
import { setup } from './rules/setup.js';
import { choose, chooseAtOnce, orient } from './rules/setup-choices.js';
import { shrine, slide } from './rules/slide.js';
import { discard } from './rules/snacks.js';
import { trade } from './rules/trade.js';
import { round, turn, turnEnd, turnKey } from './rules/turn.js';
import { blow, spoils } from './rules/victory.js';
import { hit, mend, wound } from './rules/wounds.js';
import { finalScore, optionsForSeats, roleOf } from './seating.js';
import { redeal, secrets } from './secrets.js';
import { spotOf } from './spots.js';
import { statsCollector } from './stats-collector.js';
import type { Dungeon } from './types.js';
import { view } from './view.js';
import { View } from './view-schema.js';
import { violations } from './violations.js';

export const dungeonRuleset: Ruleset<Dungeon> = {
  id: 'dungeon',
  name: 'Shuffle Dungeons',
  credit: 'Designed by Zero Strategy Games. Turnkeep is unofficial.',
  summary: [
    'Lay cards as rooms to reach the sleeping boss in the middle, then kill it. The party wins or loses together.',
    'On your turn, in any order: move up to your speed, draw once (a card for each open door where you stand), build rooms, equip, trade and use abilities.',
    'Most cards can be a room or an item, never both. Snacks work once, and can be played on anyone, even out of turn.',
    'A drawn monster blocks the nearest open door. End your turn in its tinted area and you attack it; friends in that area may help. The higher roll deals damage. A foe heals what cards dealt it unless it is attacked that turn, and only a fight can finish the boss.',
    'A trap makes you roll, adding your speed. At the end of your turn, burn cards down to your hand size.',
    'The boss wakes when a way to it is open or the deck runs out. With the deck empty, a knock-out is for good. The party also loses when the last round ends, and is warned three rounds ahead.',
  ],
  seats: { min: 1, max: 4 },
  schemas: { options: Options, pack: Pack, view: View, actions, events },
  pack: standardPack,
  packRules,
  withCardText,
  cardList,
  defaults,
  checkOptions,
  roleOf,
  optionsForSeats,
  finalScore,
  setup,
  frames: {
    choose,
    'choose-at-once': chooseAtOnce,
    orient,
    round,
    turn,
    'turn-end': turnEnd,
    draw,
    monster,
    build,
    enter,
    slide,
    shrine,
    discard,
    trade,
    effects,
    muster,
    roll,
    blow,
    spoils,
    defeat,
    hit,
    mend,
    wound,
  },
  events: narration,
  view,
  spotOf,
  turnKey,
  secrets,
  redeal,
  violations,
  steady,
  winProbability,
  goals,
  explainer,
  shortlist,
  statsCollector,
  revisions,
  migrations: [],
};
