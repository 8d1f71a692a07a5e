/** Notes for attacks and shoves, and for the answers to a threat. */
import { counted, listed } from '../../shared/phrases.js';
import type { DraftNotes } from '../../shared/short-labels.js';
import { boggartOn } from '../bot/analysis.js';
import { STARS } from '../rules/dice.js';
import type { Square } from '../sewer.js';
import type { BoggartView, View } from '../view-schema.js';
import { damageOutcome, landingNotes } from './landing.js';
import { called, calledFirst, goodsTokens, handSize, paragraph, targetNames, type ViewedTable } from './table.js';

const CERTAIN = 'There is no roll: an attack always lands, and nothing strikes back.';

export function attackNotes(table: ViewedTable, die: 'hit' | 'critical', square: Square): DraftNotes {
  const { round, ooze } = table.view;
  const damage = STARS[die] + (round?.extraDamage ?? 0);
  const target = boggartOn(table, square);
  const blow = `Spend a ${die} to deal ${damage} damage to ${target ? called(table, target) : 'the Ooze'} at ${square}.`;
  if (!target) {
    const outcome = damage < ooze.health ? `is left with ${ooze.health - damage} health` : 'dies, and leaves the game';
    const detail = paragraph(blow, CERTAIN, `The Ooze ${outcome}.`);
    return { shorts: [`Attack the Ooze for ${damage}`], group: 'Attack', detail, final: false };
  }

  const cards = handSize(table, target);
  const mayDefend = target.shields > 0 || cards > 0;
  const defences = listed([
    ...(target.shields > 0 ? [counted(target.shields, 'shield token')] : []),
    ...(cards > 0 ? [counted(cards, 'hidden card')] : []),
  ]);
  return {
    shorts: targetNames(table, target).map((name) => `Attack ${name} for ${damage}`),
    group: 'Attack',
    detail: paragraph(
      blow,
      CERTAIN,
      mayDefend && `${table.nameOf(target.seat)} has ${defences} to defend with.`,
      `${mayDefend ? 'If no damage is stopped' : 'With no defence'}, the target ${damageOutcome(target, damage)}.`,
    ),
    final: mayDefend,
  };
}

export function shoveNotes(table: ViewedTable, pay: 'die' | 'token', target: BoggartView): DraftNotes {
  return {
    shorts: targetNames(table, target).map((name) => `Shove ${name} (${pay})`),
    group: 'Shove',
    detail: paragraph(
      `Spend a shield ${pay} to push ${called(table, target)} from ${target.square} to a free square next to it.`,
      'You choose the square next. Your own boggart stays where it is.',
    ),
    final: false,
  };
}

/** What becomes of a boggart once some of the damage to it is stopped. */
export function afterDefence(table: ViewedTable, boggart: BoggartView, damageLeft: number): string {
  if (damageLeft <= 0) return `${calledFirst(table, boggart)} is unhurt.`;
  return `If you stop no more, ${called(table, boggart)} ${damageOutcome(boggart, damageLeft)}.`;
}

export function blockNotes(table: ViewedTable, boggart: BoggartView, damage: number): DraftNotes {
  return {
    shorts: ['Block 1 with a shield'],
    group: 'Defend',
    detail: paragraph('Spend a shield token to stop 1 damage.', afterDefence(table, boggart, damage - 1)),
  };
}

/** Declining to answer a threat. `hasAnswer` says whether anything else is on offer. */
export function acceptNotes(
  table: ViewedTable,
  { kind, damage, to }: NonNullable<View['pending']>,
  boggart: BoggartView,
  hasAnswer: boolean,
): DraftNotes {
  const subject = calledFirst(table, boggart);
  const group = hasAnswer ? 'Do not defend' : 'You have no defence';
  const deathWarning = hasAnswer && { warning: `${subject} will die, and you still have a defence to use.` };
  if (damage !== null) {
    const detail = `${subject} takes ${damage} damage and ${damageOutcome(boggart, damage)}.`;
    return { shorts: [`Take ${damage} damage`], group, detail, ...(damage >= boggart.health && deathWarning) };
  }
  if (kind === 'push' && to !== null) {
    const { warning, ...landing } = landingNotes(table, boggart, to);
    const detail = paragraph(`${subject} is pushed to ${to}.`, landing.detail);
    return { ...landing, shorts: [`Be pushed to ${to}`], group, detail, ...(hasAnswer && warning && { warning }) };
  }
  const loss = boggart.goods > 0 ? `, with its ${goodsTokens(boggart.goods)}` : '';
  return {
    shorts: ['Be swallowed'],
    group,
    detail: `${subject} is swallowed and leaves the game${loss}.`,
    ...deathWarning,
  };
}
