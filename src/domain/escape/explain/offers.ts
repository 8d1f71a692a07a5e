/** The notes for each offer. Moves and fights have their own files; dice, cards, tiles and ending a round are here. */
import type { OfferNotes, WordedAction } from '../../engine/explainer.js';
import type { SeatContext } from '../../engine/goals.js';
import { byId } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { type DraftNotes, withShortLabels } from '../../shared/short-labels.js';
import type { Action } from '../actions.js';
import { boggartOn } from '../bot/analysis.js';
import { kindOf } from '../goals/goal.js';
import { boggartCardId, diceCount, OOZE_CARD_ID, tileCardId, tileContents } from '../pack/card-list.js';
import type { Face } from '../pack/schema.js';
import { effectSentences } from '../pack/text.js';
import { tileFace } from '../sewer.js';
import type { Escape } from '../types.js';
import type { BoggartView } from '../view-schema.js';
import { acceptNotes, afterDefence, attackNotes, blockNotes, shoveNotes } from './fight-offers.js';
import { wayOut } from './landing.js';
import { decoyNotes, pushNotes, slideNotes, stepNotes, swapNotes, teleportNotes } from './movement-offers.js';
import { faceOdds, oozeThreat, stepOddsText } from './odds.js';
import { called, calledFirst, paragraph, type ViewedTable, viewedTable } from './table.js';

/** The boggart that the question is about. */
function subjectOf({ view }: ViewedTable): BoggartView {
  return byId(view.boggarts, view.pending?.boggart ?? view.round?.boggart ?? '');
}

function rollNotes(table: ViewedTable, boggart: BoggartView): DraftNotes {
  const kind = kindOf(table, boggart);
  const dice = kind.dice - (boggart.slowed ? 1 : 0);
  const square = boggart.square ?? '';
  return {
    shorts: [`Roll for the ${kind.name}`, `Roll for ${kind.name}`, `Roll: ${square} ${kind.name}`],
    group: 'Choose a boggart',
    detail: paragraph(
      `${calledFirst(table, boggart)} starts its round and rolls ${diceCount(dice)}${boggart.slowed ? ', since it is slowed' : ''}.`,
      stepOddsText(table.pack, dice),
      wayOut(table, square),
      oozeThreat(table, square),
    ),
    cards: [boggartCardId(kind.id)],
    ...(dice > 0 && { final: true }),
  };
}

function shieldNotes(table: ViewedTable, boggart: BoggartView): DraftNotes {
  return {
    shorts: ['Take a shield token'],
    group: 'Shields',
    detail: paragraph(
      `Spend a shield die on a token, which ${called(table, boggart)} keeps until you use it to stop 1 damage.`,
      `It has ${boggart.shields}, and can hold ${kindOf(table, boggart).maxShields}.`,
      'A token does not stop the Ooze.',
    ),
    final: false,
  };
}

function rerollNotes({ pack, view }: ViewedTable, die: Face): DraftNotes {
  return {
    shorts: [`Reroll a ${die}`],
    group: 'Reroll',
    detail: paragraph(
      `Roll a ${die} die again, and keep the new face.`,
      view.pending === null && 'This is free, once a round.',
      `The chances are ${faceOdds(pack)}.`,
    ),
    final: true,
  };
}

function playNotes(table: ViewedTable, cardId: string, boggart: BoggartView): DraftNotes {
  const card = byId(table.pack.actionCards, cardId);
  const { pending } = table.view;
  const stopped = sum(card.effects.map((effect) => (effect.kind === 'prevent-damage' ? effect.amount : 0)));
  const damageLeft = pending?.damage && stopped > 0 ? pending.damage - stopped : undefined;
  const { name } = kindOf(table, boggart);
  const isForAnyBoggart = pending === null && card.when.includes('any-choice');
  return {
    shorts: isForAnyBoggart
      ? [`${card.name}: ${name}`, `Play ${card.nickname}: ${name}`, `${name}: ${card.nickname}`]
      : [`Play ${card.name}`, card.name, `Play ${card.nickname}`],
    group: pending ? 'Defend' : 'Play a card',
    detail: paragraph(
      `Play ${card.name} for ${called(table, boggart)}.`,
      effectSentences(card),
      damageLeft !== undefined && afterDefence(table, boggart, damageLeft),
      'The card is used up.',
    ),
    cards: [card.id],
    final: true,
  };
}

function layNotes(table: ViewedTable, tile: string): DraftNotes {
  const face = tileFace(table.pack, tile);
  const { tilesToLay, round, boggarts } = table.view;
  const isOwnRound = round !== null && byId(boggarts, round.boggart).seat === table.seat;
  return {
    shorts: [`Lay the ${face.name}`, face.name],
    group: tilesToLay > 1 ? 'The next tile' : 'The exit tile',
    detail: paragraph(
      `Add the ${face.name} to the west end of the sewer, for every gang to cross.`,
      tileContents(face),
      tilesToLay > 1 ? `You then choose ${counted(tilesToLay - 1, 'more tile')}.` : 'Your boggart then takes its step.',
    ),
    cards: [tileCardId(tile)],
    ...(tilesToLay > 1 && isOwnRound && { final: false }),
  };
}

/** What the round's dice and steps could still buy. */
function usesLeft(legal: Action[]): string[] {
  const offers = (type: Action['type']) => legal.some((action) => action.type === type);
  const uses = {
    'a step': offers('escape.move') || offers('escape.ooze-move'),
    'an attack': offers('escape.attack'),
    'a shield token': offers('escape.shield'),
    'a shove': legal.some((action) => action.type === 'escape.shove' && action.pay === 'die'),
    'a reroll': offers('escape.reroll'),
  };
  return Object.entries(uses).flatMap(([use, isLeft]) => (isLeft ? use : []));
}

function endNotes(table: ViewedTable, legal: Action[]): DraftNotes {
  const uses = usesLeft(legal);
  const boggart = table.view.round && subjectOf(table);
  return {
    shorts: ['End the round'],
    group: 'Finish',
    detail: paragraph(
      boggart
        ? `${calledFirst(table, boggart)} stays at ${boggart.square}, and has finished for this turn.`
        : `The Ooze stays at ${table.view.ooze.square}, and the turn ends.`,
      uses.length > 0 ? 'Unspent dice and steps are lost.' : 'The dice can buy nothing more.',
      boggart?.square && oozeThreat(table, boggart.square),
    ),
    ...(uses.length > 0 && { warning: `You can still take ${uses.join(', or ')}. Ending the round gives that up.` }),
  };
}

function stayNotes(table: ViewedTable, short: string, group: string): DraftNotes {
  const boggart = subjectOf(table);
  return {
    shorts: [short],
    group,
    detail: `${calledFirst(table, boggart)} gives up the step, and stays at ${boggart.square}.`,
  };
}

function passNotes(table: ViewedTable, legal: Action[]): DraftNotes {
  const { pending } = table.view;
  if (pending?.kind === 'boost') return stayNotes(table, 'Stay put', 'Boost');
  if (pending) return acceptNotes(table, pending, subjectOf(table), legal.length > 1);
  const detail = 'The Ooze goes on moving by itself, and you only watch. You will not be asked again.';
  return { shorts: ['Just watch'], group: 'The Ooze', detail };
}

const TAKE_OOZE: DraftNotes = {
  shorts: ['Play on as the Ooze'],
  group: 'The Ooze',
  detail:
    'You steer the Ooze at the end of each turn. You win only if every boggart dies in the sewer while the Ooze lives.',
  cards: [OOZE_CARD_ID],
};

function draftNotes(table: ViewedTable, action: Action, legal: Action[]): DraftNotes {
  const { boggarts, pending } = table.view;
  switch (action.type) {
    case 'escape.activate':
      return rollNotes(table, byId(boggarts, action.boggart));
    case 'escape.move':
      return stepNotes(table, subjectOf(table), action.to, action.die);
    case 'escape.boost':
      return stepNotes(table, subjectOf(table), action.to, 'boost');
    case 'escape.stop':
      return { ...stayNotes(table, 'Skip the second step', 'Second step'), final: false };
    case 'escape.attack':
      return attackNotes(table, action.die, action.square);
    case 'escape.shield':
      return shieldNotes(table, subjectOf(table));
    case 'escape.shove':
      return shoveNotes(table, action.pay, byId(boggarts, boggartOn(table, action.square)?.id ?? ''));
    case 'escape.reroll':
      return rerollNotes(table, action.die);
    case 'escape.play':
      return playNotes(table, action.card, byId(boggarts, action.boggart));
    case 'escape.end':
      return endNotes(table, legal);
    case 'escape.push':
      return pushNotes(table, subjectOf(table), action.to);
    case 'escape.lay':
      return layNotes(table, action.tile);
    case 'escape.block':
      return blockNotes(table, subjectOf(table), pending?.damage ?? 0);
    case 'escape.pass':
      return passNotes(table, legal);
    case 'escape.swap':
      return swapNotes(table, subjectOf(table), action.boggart);
    case 'escape.teleport':
      return teleportNotes(table, subjectOf(table), action.to);
    case 'escape.decoy':
      return decoyNotes(table, action.to);
    case 'escape.ooze-move':
      return slideNotes(table, action.to);
    case 'escape.take-ooze':
      return TAKE_OOZE;
  }
}

export function offers(context: SeatContext<Escape>, worded: WordedAction<Escape>[]): OfferNotes[] {
  const table = viewedTable(context);
  const legal = worded.map(({ action }) => action);
  return withShortLabels(legal.map((action) => draftNotes(table, action, legal)));
}
