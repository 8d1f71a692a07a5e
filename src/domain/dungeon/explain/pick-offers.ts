/** Explains the offers that pick a card, a cell, a direction or an adventurer. `view.pending` says what for. */
import { counted, listed } from '../../shared/phrases.js';
import { fitted } from '../../shared/short-labels.js';
import { type Foe, isBoss } from '../foes.js';
import { beyond, type Cell, sidesAway } from '../grid.js';
import { type Door, requireRoom, roomAt } from '../map.js';
import type { Effect } from '../pack/effects.js';
import { cardName, itemName, roomSideOf } from '../pack/lookup.js';
import { sentences } from '../pack/text.js';
import { cellOf, memberAt, membersIn } from '../party.js';
import { slideEnd, slideLimit } from '../reach.js';
import { damageAfterResistance } from '../rules/foe-health.js';
import { textInPlay } from '../view.js';
import { explainDoor, explainMonsterDoor, WAKES_THE_BOSS, wakesBoss, whereDoorLeads } from './building-offers.js';
import { type ActionOf, type OfferContext, type OfferDraft, subjectOf } from './context.js';
import { enteringShorts, enteringText, paragraph, roomAndCell } from './entering.js';
import { knockOutText } from './fight-offers.js';
import { armedTrapAt, defeatText, trapStakes } from './stakes.js';

function cardPurpose(context: OfferContext): { verb: string; group: string; outcome: string } {
  const { view, seat, nameOf } = context;
  const subject = subjectOf(context).seat;
  if (view.pending?.kind === 'trade') {
    return subject === seat
      ? { verb: 'Ask for', group: 'Ask for a card', outcome: 'comes to your hand if its holder agrees' }
      : { verb: 'Give', group: 'Give a card', outcome: `goes to ${nameOf(subject)}'s hand` };
  }
  switch (view.pending?.effect?.kind) {
    case 'loot':
      return { verb: 'Take', group: 'Loot from the burn pile', outcome: `goes to ${nameOf(subject)}'s hand` };
    case 'monster-loot':
      return { verb: 'Lose', group: 'Lose a card', outcome: "joins the monster's loot, until the monster is killed" };
    default:
      return { verb: 'Burn', group: 'Burn a card', outcome: 'goes to the burn pile' };
  }
}

export function explainCardPick(context: OfferContext, { card }: ActionOf<'pick-card'>): OfferDraft {
  const { pack } = context;
  const { verb, group, outcome } = cardPurpose(context);
  const [item, room] = [itemName(pack, card), roomSideOf(pack, card).name];
  return {
    shorts: [fitted(`${verb} `, item), fitted(`${verb} `, item, `/${room}`)],
    group,
    detail: `${cardName(pack, card)} ${outcome}. ${textInPlay(context, card)}`,
    cards: [card],
  };
}

function explainFoePick(context: OfferContext, foe: Foe, effect: Effect | undefined): OfferDraft {
  if (effect?.kind !== 'strike') {
    const loot = context.view.monsters.find(({ card }) => card === foe.id)?.loot ?? 0;
    const detail = `Take the top card of the ${foe.name}'s loot, unseen. It holds ${counted(loot, 'card')}.`;
    return { shorts: [fitted('Rob ', foe.name)], group: 'Loot a monster', detail, cards: [foe.id] };
  }
  const damage = damageAfterResistance(foe, effect.amount);
  const isKill = damage >= foe.health && !isBoss(foe);
  return {
    shorts: [fitted('Hit ', foe.name)],
    group: 'Deal damage',
    detail: sentences(
      `deal ${damage} damage, with no roll, to the ${foe.name}, which has ${foe.health} health`,
      isKill ? `that ${defeatText(context, foe)}` : 'it heals that damage again unless it is attacked in this turn',
      isBoss(foe) && "only a fight can take the boss's last health",
    ),
    cards: [foe.id],
  };
}

function explainRemoval(context: OfferContext, cell: Cell, isShuffled: boolean): OfferDraft {
  const { name, card, covers } = requireRoom(context.view, cell);
  const verb = isShuffled ? 'Remove' : 'Burn';
  return {
    shorts: [fitted(`${verb} `, name, ` ${cell}`)],
    group: isShuffled ? 'Shuffle a room into the deck' : 'Burn a room',
    detail: sentences(
      `${roomAndCell(context, cell)} ${isShuffled ? 'is shuffled into the deck' : 'goes to the burn pile'}`,
      covers.length > 0 && 'the rooms beneath it go too',
      'its cell is left empty, and can be built on again',
    ),
    cards: [card],
  };
}

export function explainCellPick(context: OfferContext, { cell }: ActionOf<'pick-cell'>): OfferDraft {
  const effect = context.view.pending?.effect;
  const foe = context.foes.find((active) => active.cell === cell);
  if (foe) return explainFoePick(context, foe, effect);
  if (effect?.kind !== 'jump' && effect?.kind !== 'join')
    return explainRemoval(context, cell, effect?.kind === 'shuffle-room');

  const mover = subjectOf(context);
  const hosts = listed(membersIn(context.view, [cell]).map(({ seat }) => context.nameOf(seat)));
  const going = effect.kind === 'jump' ? `Jump ${sidesAway(cellOf(mover), cell)[0]}` : `Join ${hosts}`;
  return {
    shorts: enteringShorts(context, mover, cell, going),
    group: effect.kind === 'jump' ? 'Jump' : 'Join a friend',
    detail: paragraph(`${going}, landing in ${roomAndCell(context, cell)}.`, enteringText(context, mover, cell)),
    cards: [requireRoom(context.view, cell).card],
  };
}

function explainShift(context: OfferContext, { cell, side }: Door): OfferDraft {
  const { view, nameOf } = context;
  const to = beyond(cell, side);
  const room = requireRoom(view, cell);
  const withoutRoom = { ...view, rooms: view.rooms.filter((other) => other !== room) };
  const riders = membersIn(view, [cell]).map(({ seat }) => nameOf(seat));
  return {
    shorts: [`Shift ${cell} ${side}`],
    group: `Shift ${roomAndCell(context, cell)}`,
    detail: sentences(
      `${roomAndCell(context, cell)} moves ${side} to ${to}${riders.length > 0 ? `, carrying ${listed(riders)}` : ''}`,
      roomAt(view, to) && `it covers ${roomAndCell(context, to)}, which stops working`,
      ...room.doors.map((door) => `its ${door} door ${whereDoorLeads(withoutRoom, to, door)}`),
    ),
    ...(wakesBoss(context, { ...room, cell: to }, cell) && { warning: WAKES_THE_BOSS }),
  };
}

function explainSlide(context: OfferContext, { cell, side }: Door, effect: Effect): OfferDraft {
  const slider = subjectOf(context);
  const end = slideEnd(context, cell, side, slideLimit(effect));
  const traps: string[] = [];
  for (let passed = beyond(cell, side); passed !== end; passed = beyond(passed, side)) {
    const trap = armedTrapAt(context, slider, passed);
    if (trap) traps.push(`On the way is ${passed}. ${trapStakes(context, slider, trap)}`);
  }
  return {
    shorts: [`Slide ${side} to ${end}`, `Slide ${side}`],
    group: 'Slide',
    detail: paragraph(
      `Slide ${side} as far as ${roomAndCell(context, end)}.`,
      enteringText(context, slider, end),
      ...traps,
    ),
  };
}

export function explainSidePick(context: OfferContext, door: ActionOf<'pick-side'>): OfferDraft {
  const { kind, card = '', effect } = context.view.pending ?? {};
  if (!effect)
    return kind === 'monster' ? explainMonsterDoor(context, card, door) : explainDoor(context, card, door, false);
  return effect.kind === 'shift' ? explainShift(context, door) : explainSlide(context, door, effect);
}

function explainShare(context: OfferContext, seat: number, card: string): OfferDraft {
  const { hand, stats } = memberAt(context.view, seat);
  const isReader = seat === context.seat;
  const whose = isReader ? 'your' : `${context.nameOf(seat)}'s`;
  return {
    shorts: [isReader ? 'Keep it' : fitted('Give it to ', context.nameOf(seat))],
    group: 'Share the loot',
    detail: paragraph(
      `${cardName(context.pack, card)} goes to ${whose} hand, which holds ${hand.length} of ${stats.handSize}.`,
      textInPlay(context, card),
    ),
    cards: [card],
  };
}

export function explainSeatPick(context: OfferContext, { seat }: ActionOf<'pick-seat'>): OfferDraft {
  const { kind, card = '', effect } = context.view.pending ?? {};
  if (kind === 'spoils') return explainShare(context, seat, card);

  const picked = memberAt(context.view, seat);
  const name = context.nameOf(seat);
  if (effect?.kind === 'summon') {
    const cell = cellOf(subjectOf(context));
    const move = `${name} leaves ${picked.cell} for ${roomAndCell(context, cell)}.`;
    const detail = paragraph(move, enteringText(context, picked, cell));
    return { shorts: [fitted('Bring ', name)], group: 'Bring a friend', detail };
  }
  const { health, armor } = picked.stats;
  return {
    shorts: [fitted('', name, ' takes 1 damage')],
    group: 'Choose who is hurt',
    detail: sentences(
      `a room with someone in it cannot burn, so ${name} takes 1 damage instead, with ${health} health and ${armor} armor`,
      health + armor <= 1 && `that is a knock-out: ${knockOutText(context)}`,
    ),
  };
}
