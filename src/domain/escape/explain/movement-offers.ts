/** Notes for the offers that move a figure: steps, pushes, amulets and the Ooze's slides. */
import { DIRECTIONS } from '../../shared/compass.js';
import { byId } from '../../shared/deck.js';
import { capitalised, counted, listed } from '../../shared/phrases.js';
import type { DraftNotes } from '../../shared/short-labels.js';
import type { StepPayment } from '../actions.js';
import { boggartOn } from '../bot/analysis.js';
import { distance, isExit, type Square, squareToward } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { landingNotes } from './landing.js';
import {
  called,
  calledFirst,
  goodsOn,
  goodsTokens,
  handSize,
  hidesCard,
  paragraph,
  rubbleOn,
  targetNames,
  type ViewedTable,
} from './table.js';

const PAYMENTS: Record<StepPayment | 'boost', { tag: string; group: string; cost: string }> = {
  free: { tag: ' (free)', group: 'Free step', cost: 'as a free step' },
  hit: { tag: ' (hit)', group: 'Step with a hit', cost: 'for a hit' },
  critical: { tag: ' (critical)', group: 'Two steps with a critical', cost: "as the first of a critical's two steps" },
  shields: { tag: ' (2 shields)', group: 'Step with two shields', cost: 'for two shield dice' },
  'second-step': { tag: '', group: 'Second step', cost: "as the critical's second step" },
  boost: { tag: '', group: 'Boost', cost: 'without a die' },
};

function directionOf(from: Square | null, to: Square): string {
  return DIRECTIONS.find((direction) => from !== null && squareToward(from, direction) === to)?.name ?? 'over';
}

export function stepNotes(
  table: ViewedTable,
  boggart: BoggartView,
  to: Square,
  die: StepPayment | 'boost',
): DraftNotes {
  const { tag, group, cost } = PAYMENTS[die];
  const direction = directionOf(boggart.square, to);
  const victim = boggartOn(table, to);
  const landing = landingNotes(table, boggart, to);
  const push = victim ? `, pushing ${called(table, victim)} to a square that you choose next` : '';
  const verb = victim ? 'Push' : isExit(table.sewer, to) ? 'Escape' : 'Step';
  const notes: DraftNotes = {
    cards: landing.cards,
    warning: landing.warning,
    shorts: [`${verb} ${direction}${tag}`, `${capitalised(direction)}${tag}`],
    group,
    detail: paragraph(`${calledFirst(table, boggart)} steps ${direction} to ${to}, ${cost}${push}.`, landing.detail),
  };
  if (!victim && hidesCard(table, to)) notes.final = true;
  // After a boost, the game may go back to another seat's round.
  else if (die !== 'boost' && (victim || !(rubbleOn(table, to) || verb === 'Escape'))) notes.final = false;
  return notes;
}

export function pushNotes(table: ViewedTable, victim: BoggartView, to: Square): DraftNotes {
  const direction = directionOf(victim.square, to);
  const landing = landingNotes(table, victim, to);
  const mayResist = victim.seat !== table.seat && handSize(table, victim) > 0;
  return {
    ...landing,
    shorts: [`Push ${direction} to ${to}`],
    group: 'Where it is pushed',
    detail: paragraph(
      `${calledFirst(table, victim)} is pushed ${direction} to ${to}.`,
      landing.detail,
      mayResist && `${table.nameOf(victim.seat)} may first answer with a card.`,
    ),
    ...((mayResist || hidesCard(table, to)) && { final: true }),
  };
}

export function teleportNotes(table: ViewedTable, boggart: BoggartView, to: Square): DraftNotes {
  const landing = landingNotes(table, boggart, to);
  return {
    ...landing,
    shorts: [`Teleport to ${to}`],
    group: 'Where to teleport',
    detail: paragraph(`${calledFirst(table, boggart)} teleports to ${to}.`, landing.detail),
    ...(hidesCard(table, to) && { final: true }),
  };
}

export function swapNotes(table: ViewedTable, boggart: BoggartView, otherId: string): DraftNotes {
  const other = byId(table.view.boggarts, otherId);
  const [from, to] = [boggart.square ?? '', other.square ?? ''];
  const [ours, theirs] = [landingNotes(table, boggart, to), landingNotes(table, other, from)];
  return {
    ...theirs,
    ...ours,
    shorts: targetNames(table, other).map((name) => `Swap with ${name}`),
    group: 'Whom to swap with',
    detail: paragraph(
      `${calledFirst(table, boggart)} goes to ${to}.`,
      ours.detail,
      `${calledFirst(table, other)} goes to ${from}.`,
      theirs.detail,
    ),
  };
}

function mealSentences(table: ViewedTable, square: Square): string {
  const victim = boggartOn(table, square);
  const goods = goodsOn(table, square);
  const meal = [...(rubbleOn(table, square) ? ['the rubble'] : []), ...(goods > 0 ? [goodsTokens(goods)] : [])];
  const mayAnswer = victim && handSize(table, victim) > 0 ? ', unless a card saves it' : '';
  return paragraph(
    victim && `It swallows ${called(table, victim)}${mayAnswer}.`,
    meal.length > 0 && `It eats ${listed(meal)} there.`,
  );
}

function nearestPrey(table: ViewedTable, from: Square): string | undefined {
  const [nearest] = table.view.boggarts
    .flatMap((boggart) =>
      boggart.square ? { boggart, steps: distance(table.sewer, 'ooze', from, boggart.square) } : [],
    )
    .sort((left, right) => left.steps - right.steps);
  if (!nearest || !Number.isFinite(nearest.steps)) return undefined;
  return `The nearest boggart is then ${called(table, nearest.boggart)}, ${counted(nearest.steps, 'step')} away.`;
}

export function slideNotes(table: ViewedTable, to: Square): DraftNotes {
  const direction = directionOf(table.view.ooze.square, to);
  const victim = boggartOn(table, to);
  const notes: DraftNotes = {
    shorts: victim ? targetNames(table, victim).map((name) => `Swallow ${name}`) : [`Slide ${direction}`],
    group: victim ? 'Swallow' : 'Slide',
    detail: paragraph(
      `The Ooze slides ${direction} to ${to}, for 1 step.`,
      mealSentences(table, to),
      victim ? 'A swallow ends its round.' : nearestPrey(table, to),
    ),
  };
  if (!victim) notes.final = false;
  else if (handSize(table, victim) > 0) notes.final = true;
  return notes;
}

export function decoyNotes(table: ViewedTable, to: Square): DraftNotes {
  const direction = directionOf(table.view.ooze.square, to);
  const victim = boggartOn(table, to);
  return {
    shorts: [`Send it ${direction}`],
    group: 'Where the Ooze goes',
    detail: paragraph(`The Ooze goes ${direction} to ${to}, and its round ends.`, mealSentences(table, to)),
    ...(victim?.seat === table.seat && { warning: `The Ooze will go for ${called(table, victim)} instead.` }),
  };
}
