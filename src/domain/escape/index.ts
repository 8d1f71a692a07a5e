/** Escape! The Devouring Ooze, as the kernel sees it. Rulings (E1 to E35) are in docs/rules-escape.md. */

import type { Ruleset } from '../engine/ruleset.js';
import { actions } from './actions.js';
import { steady } from './bot/steady.js';
import { winProbability } from './bot/win-probability.js';
import { events } from './events.js';
import { explainer } from './explain/index.js';
import { goals } from './goals/index.js';
import { migrations } from './migrations.js';
import { narration } from './narration.js';
import { checkOptions, defaults, Options } from './options.js';
import { cardList } from './pack/card-list.js';
import { packRules } from './pack/checks.js';
import { Pack } from './pack/schema.js';
import { standardPack } from './pack/standard.js';
import { withCardText } from './pack/text.js';
import { revisions } from './revisions.js';
import { decoy, lucky, swap, teleport } from './rules/card-choices.js';
import { card } from './rules/cards.js';
import { attack, wound } from './rules/damage.js';
import { hunt } from './rules/hunt.js';
import { land } from './rules/landing.js';
import { swallow } from './rules/ooze.js';
import { prowl } from './rules/prowl.js';
import { push } from './rules/push.js';
import { round } from './rules/round.js';
import { setUp, setup } from './rules/setup.js';
import { boost, step } from './rules/step.js';
import { lay } from './rules/tiles.js';
import { pick, takeOver, turn, turnKey } from './rules/turn.js';
import { finalScore, optionsForSeats, roleOf } from './seating.js';
import { redeal, secrets } from './secrets.js';
import { spotOf } from './spots.js';
import { statsCollector } from './stats-collector.js';
import type { Escape } from './types.js';
import { view } from './view.js';
import { View } from './view-schema.js';
import { violations } from './violations.js';

export const escapeRuleset: Ruleset<Escape> = {
  id: 'escape',
  name: 'Escape! The Devouring Ooze',
  credit: 'Designed by Michael Bielaczyc (SagaBorn). Turnkeep is unofficial.',
  summary: [
    'Race your three boggarts west along the sewer, with the Ooze behind you. The gang that carries the most goods out wins.',
    'When play comes to you, pick a boggart that has not gone this turn, roll its dice, spend them one by one, and end the round.',
    'A hit buys a step or an attack for 1. A critical buys two steps or an attack for 2. A shield buys a token that stops 1 damage, and two shields buy a step.',
    'Step on goods to pick them up. Rubble hides a card, which may be loot or a trap. Walking into a boggart pushes it aside.',
    'Your action cards are secret. Some help in your own round, and some answer an attack.',
    'Once every boggart has gone, the Ooze moves, and swallows whatever it catches.',
    'A player who steers the Ooze wins only if no boggart gets out. Its score is the number that it swallows.',
    'With the house rule turnOrder: gang, your boggarts all go in a row. Otherwise gangs alternate, as printed.',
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
    'set-up': setUp,
    turn,
    pick,
    round,
    step,
    lay,
    push,
    land,
    attack,
    wound,
    card,
    lucky,
    swap,
    teleport,
    decoy,
    boost,
    hunt,
    prowl,
    swallow,
    'take-over': takeOver,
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
  statsCollector,
  revisions,
  migrations,
};
