/** Everything on the table that a viewer can look up: the party, its cards and the piles, with the map's pieces. */

import type { Piece, ViewerContext } from '../../engine/explainer.js';
import { counted } from '../../shared/phrases.js';
import { cutOffText } from '../cut-off.js';
import { BURN_PILE_REACH } from '../pack/effects.js';
import { cardName, equipmentOf } from '../pack/lookup.js';
import { adventurerText, itemText, sentences, talentText } from '../pack/text.js';
import { adventurerOf, standing, stepsLeft, wornBy } from '../party.js';
import type { Dungeon } from '../types.js';
import { textInPlay } from '../view.js';
import type { MemberView } from '../view-schema.js';
import { type ExplainContext, explainContext } from './context.js';
import { paragraph } from './entering.js';
import { foePieces, roomPieces } from './map-pieces.js';

const owner = ({ seat, nameOf }: ExplainContext, member: MemberView) =>
  member.seat === seat ? 'Your' : `${nameOf(member.seat)}'s`;

function adventurerPiece(context: ExplainContext, member: MemberView): Piece {
  const { view, nameOf } = context;
  const { seat, cell, stats, hand, gear, armorDamage } = member;
  const adventurer = adventurerOf(context, member);
  const isOut = cell === null && view.rooms.length > 0;
  const isActive = view.turn?.seat === seat && !isOut;
  return {
    id: `adventurer:${seat}`,
    kind: 'adventurer',
    name: `${nameOf(seat)}, the ${adventurer.name}`,
    group: 'The party',
    text: paragraph(
      sentences(
        isOut && `${nameOf(seat)} is out of the game, but still wins if the boss falls`,
        `the ${adventurer.name} has ${stats.health} of ${adventurer.health} health and speed ${stats.speed}`,
        `an attack rolls a die and adds ${stats.attack}, and a win deals ${stats.damage} damage`,
        `the hand holds ${counted(hand.length, 'card')}, and may keep ${stats.handSize} at the end of a turn`,
      ),
      talentText(adventurer),
    ),
    ...(cell !== null && { spot: cell }),
    seat,
    card: adventurer.id,
    stats: [
      { label: 'Health', value: stats.health, max: adventurer.health },
      ...(gear.armor === null ? [] : [{ label: 'Armor', value: stats.armor, max: stats.armor + armorDamage }]),
      { label: 'Attack', value: stats.attack },
      isActive
        ? { label: 'Steps', value: stepsLeft(context, member), max: stats.speed }
        : { label: 'Speed', value: stats.speed },
      { label: 'Cards', value: hand.length },
    ],
    pinned: true,
  };
}

/** While adventurers are being chosen, the picture shows them all, each at a spot named by its id. */
function rosterPieces({ pack, view }: ExplainContext): Piece[] {
  if (view.pending?.kind !== 'adventurer') return [];
  return pack.adventurers.map((adventurer) => ({
    id: `roster:${adventurer.id}`,
    kind: 'adventurer',
    name: adventurer.name,
    group: 'Adventurers',
    text: adventurerText(adventurer),
    spot: adventurer.id,
    card: adventurer.id,
  }));
}

function equipmentPieces(context: ExplainContext, member: MemberView): Piece[] {
  const { seat, stats, armorDamage, upgraded } = member;
  return wornBy(member).flatMap((card) => {
    const equipment = equipmentOf(context.pack, card);
    if (!equipment) return [];
    const armor = { label: 'Armor', value: stats.armor, max: stats.armor + armorDamage };
    return {
      id: `equipment:${card}`,
      kind: 'equipment',
      name: equipment.name,
      group: `${owner(context, member)} equipment`,
      text: paragraph(
        `This is ${context.nameOf(seat)}'s ${equipment.kind}.`,
        itemText(equipment),
        upgraded.includes(card) && 'Its upgrade applies now.',
      ),
      seat,
      card,
      ...(equipment.kind === 'armor' && { stats: [armor] }),
    };
  });
}

function cardPiece(context: ExplainContext, card: string, group: string): Piece {
  const name = cardName(context.pack, card);
  return { id: `card:${card}`, kind: 'card', name, group, text: textInPlay(context, card), card };
}

function handPieces(context: ExplainContext, member: MemberView): Piece[] {
  const group = `${owner(context, member)} hand`;
  return member.hand.map((card) => ({ ...cardPiece(context, card, group), seat: member.seat }));
}

function clockPiece({ view }: ExplainContext): Piece {
  const { round, roundLimit, deck, difficulty } = view;
  return {
    id: 'clock',
    kind: 'clock',
    name: 'Round and deck',
    group: 'The table',
    text: sentences(
      round > 0 && `this is round ${round}`,
      `the party loses unless the boss falls by the end of round ${roundLimit}`,
      deck > 0
        ? `the deck has ${counted(deck, 'card')}, and once it is empty a knock-out is for good`
        : 'the deck is empty, so a knock-out is for good',
      `the difficulty is ${difficulty}`,
    ),
    stats: [
      { label: 'Round', value: round, max: roundLimit },
      { label: 'Deck', value: deck },
    ],
    pinned: true,
  };
}

function cutOffPieces({ pack, view, nameOf }: ExplainContext): Piece[] {
  // A card that is being placed or shared is in no hand, but is still there to build with.
  if (!view.turn || ['build', 'monster', 'spoils'].includes(view.pending?.kind ?? '')) return [];
  return standing(view).flatMap((member): Piece[] => {
    const { seat } = member;
    const text = cutOffText({ pack, world: view, deckSize: view.deck }, member, nameOf);
    const name = `${nameOf(seat)} is cut off`;
    return text
      ? [{ id: `cut-off:${seat}`, kind: 'warning', name, group: 'The table', text: `${text}.`, seat, pinned: true }]
      : [];
  });
}

function pilePieces(context: ExplainContext): Piece[] {
  const { deck, burnPile } = context.view;
  const pile = (id: string, name: string, count: number, about: string): Piece => ({
    id,
    kind: 'pile',
    name,
    group: 'The table',
    text: `It has ${counted(count, 'card')}. ${about}`,
    stats: [{ label: 'Cards', value: count }],
  });
  const reach = `Some abilities take back one of the top ${BURN_PILE_REACH}.`;
  return [
    pile('deck', 'Deck', deck, 'It is never refilled. When it runs out, the boss wakes and knock-outs are for good.'),
    pile('burn-pile', 'Burn pile', burnPile.length, `These are the discards, face up. ${reach}`),
    ...burnPile.toReversed().map((card) => cardPiece(context, card, 'Burn pile, top card first')),
  ];
}

export function pieces(given: ViewerContext<Dungeon>): Piece[] {
  const context = explainContext(given);
  const { party } = context.view;
  const isReader = ({ seat }: MemberView) => seat === context.seat;
  const readerFirst = [...party.filter(isReader), ...party.filter((member) => !isReader(member))];
  return [
    ...party.map((member) => adventurerPiece(context, member)),
    ...rosterPieces(context),
    ...foePieces(context),
    clockPiece(context),
    ...cutOffPieces(context),
    ...readerFirst.flatMap((member) => [...handPieces(context, member), ...equipmentPieces(context, member)]),
    ...roomPieces(context),
    ...pilePieces(context),
  ];
}
