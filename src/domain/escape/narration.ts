/** Who sees each event, and its sentence. */
import type { EventRules, EventTable } from '../engine/ruleset.js';
import { byId } from '../shared/deck.js';
import { capitalised, counted, listed } from '../shared/phrases.js';
import type { Event, EventOf } from './events.js';
import { figureName, OOZE, partsOf } from './names.js';
import { effectsText } from './pack/text.js';
import { tileFace } from './sewer.js';
import type { Escape, Voice } from './types.js';

interface Narrator extends Voice {
  /** A figure's name in mid-sentence, and at the start of one. */
  who(figure: string): string;
  Who(figure: string): string;
}

function sentence<Narrated extends Event>(text: (event: Narrated, narrator: Narrator) => string) {
  return (event: Narrated, { pack, nameOf }: Voice) => {
    const who = (figure: string) => figureName(pack, nameOf, figure);
    // A player's name keeps the letter case that the player gave it.
    const Who = (figure: string) => (figure === OOZE ? capitalised(who(figure)) : who(figure));
    return text(event, { pack, nameOf, who, Who });
  };
}

function publicEvent<Narrated extends Event>(
  text: (event: Narrated, narrator: Narrator) => string,
): EventRules<Escape, Narrated> {
  return { seenBy: 'everyone', text: sentence(text) };
}

const goodsTokens = (count: number) => counted(count, 'goods token');

function drawText({ seat, count, cards }: EventOf<'escape.cards-drawn'>, { pack, nameOf }: Narrator): string {
  if (count === 0) return `There is no action card left for ${nameOf(seat)} to draw.`;
  const drawn = cards ? listed(cards.map((id) => byId(pack.actionCards, id).name)) : counted(count, 'action card');
  return `${nameOf(seat)} draws ${drawn}.`;
}

function deathText({ figure, cause, square, goods }: EventOf<'escape.died'>, { who, Who }: Narrator): string {
  if (figure === OOZE) return `The Ooze dissolves at ${square}.`;
  if (cause === 'time') return `Time runs out for ${who(figure)}, lost in the sewer at ${square}.`;
  if (cause === 'swallowed')
    return `The Ooze swallows ${who(figure)}${goods > 0 ? ` and its ${goodsTokens(goods)}` : ''}.`;
  const fate = cause === 'fall' ? 'falls to its death' : 'dies';
  return `${Who(figure)} ${fate} at ${square}${goods > 0 ? `, dropping ${goodsTokens(goods)}` : ''}.`;
}

function resultText({ ending, winners, scores }: EventOf<'escape.finished'>, { nameOf }: Narrator): string {
  const names = listed(winners.map(nameOf));
  if (ending === 'nobody') return 'No boggart got out, and nobody wins.';
  if (ending === 'ooze') return `No boggart got out: the Ooze wins${winners.length > 0 ? ` for ${names}` : ''}.`;
  const { goods = 0, boggarts = 0 } = scores.find((score) => winners.includes(score.seat)) ?? {};
  const haul = `${goodsTokens(goods)} and ${counted(boggarts, 'boggart')} out`;
  return winners.length > 1 ? `${names} share the win, each with ${haul}.` : `${names} wins with ${haul}.`;
}

function closingText(event: EventOf<'escape.finished'>, narrator: Narrator): string {
  const { seat = null, swallowed = 0 } = event.ooze ?? {};
  const result = resultText(event, narrator);
  if (seat === null) return result;
  return `${result} The Ooze, played by ${narrator.nameOf(seat)}, swallowed ${counted(swallowed, 'boggart')}.`;
}

export const narration: EventTable<Escape> = {
  'escape.tile-laid': publicEvent(({ tile, seat }, { pack, nameOf }) => {
    const { name } = tileFace(pack, tile);
    return seat === null ? `The ${name} tile is laid.` : `${nameOf(seat)} lays the ${name} tile.`;
  }),
  'escape.figures-placed': publicEvent(
    ({ boggarts, ooze }) =>
      `The race starts with ${counted(boggarts.length, 'boggart')}, and the Ooze at ${ooze.square}.`,
  ),
  'escape.cards-drawn': {
    seenBy: ({ type, seat, count, cards }, viewer) => ({ type, seat, count, cards: viewer === seat ? cards : null }),
    text: sentence(drawText),
  },
  'escape.reshuffled': publicEvent(({ count }) => `A new deck is shuffled from ${counted(count, 'played card')}.`),
  'escape.initiative-rolled': publicEvent(
    ({ seat, dice }, { nameOf }) => `${nameOf(seat)} rolls ${dice.join(', ')} for initiative.`,
  ),
  'escape.initiative-won': publicEvent(({ seat }, { nameOf }) => `${nameOf(seat)} goes first.`),
  'escape.turn-began': publicEvent(({ turn }) => `Turn ${turn} begins.`),
  'escape.rolled': publicEvent(
    ({ figure, dice, slowed }, { Who }) => `${Who(figure)}${slowed ? ', still slowed,' : ''} rolls ${dice.join(', ')}.`,
  ),
  'escape.die-changed': publicEvent(({ figure, from, to, rolled }, { Who }) =>
    rolled ? `${Who(figure)} rerolls a ${from} and gets a ${to}.` : `${Who(figure)} turns a ${from} into a ${to}.`,
  ),
  'escape.round-ended': publicEvent(({ figure }, { Who }) => `${Who(figure)} ends its round.`),
  'escape.moved': publicEvent(({ boggart, to }, { Who }) => `${Who(boggart)} moves to ${to}.`),
  'escape.stayed': publicEvent(({ boggart, square }, { Who }) => `${Who(boggart)} stays at ${square}.`),
  'escape.edge-reached': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} runs on into the dark.`),
  'escape.shield-taken': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} grabs a shield.`),
  'escape.push-began': publicEvent(
    ({ boggart, target, enters, pay }, { who, Who }) =>
      `${Who(boggart)} ${enters ? 'barges into' : 'shoves'} ${who(target)}${pay ? `, for a shield ${pay}` : ''}.`,
  ),
  'escape.push-aimed': publicEvent(({ target, to }, { Who }) => `${Who(target)} reels toward ${to}.`),
  'escape.pushed': publicEvent(({ boggart, target, from, to, enters, ontoRubble }, { who, Who }) => {
    const where = ontoRubble ? `onto the rubble at ${to}` : `to ${to}`;
    return `${Who(boggart)} pushes ${who(target)} ${where}${enters ? ` and takes ${from}` : ''}.`;
  }),
  'escape.wasted': publicEvent(({ boggart, what }, { who }) => `The ${what} by ${who(boggart)} comes to nothing.`),
  'escape.attacked': publicEvent(
    ({ boggart, target, damage }, { who, Who }) => `${Who(boggart)} attacks ${who(target)} for ${damage}.`,
  ),
  'escape.blocked': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} blocks 1 damage with a shield.`),
  'escape.wounded': publicEvent(({ figure, damage, health }, { Who }) => {
    if (damage === 0) return `${Who(figure)} is unhurt.`;
    return `${Who(figure)} takes ${damage} damage${health > 0 ? ` and has ${health} health left` : ''}.`;
  }),
  'escape.bogged-down': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} is bogged down.`),
  'escape.died': publicEvent(deathText),
  'escape.goods-taken': publicEvent(({ boggart, count, goods }, { Who }) =>
    count > 0
      ? `${Who(boggart)} picks up ${goodsTokens(count)} and carries ${goods}.`
      : `${Who(boggart)} can take no more goods.`,
  ),
  'escape.rubble-searched': publicEvent(({ boggart, square, card, fresh }, { pack, Who }) => {
    const found = byId(pack.tileCards, card);
    return `${Who(boggart)} ${fresh ? 'turns over' : 'lands on'} the rubble at ${square}: ${found.name} (${effectsText(found)}).`;
  }),
  'escape.card-played': publicEvent(
    ({ seat, card, boggart }, { pack, nameOf }) =>
      `${nameOf(seat)} plays ${byId(pack.actionCards, card).name} for the ${partsOf(pack, boggart).kind.name}.`,
  ),
  'escape.swapped': publicEvent(
    ({ boggart, target, from, to }, { who, Who }) =>
      `${Who(boggart)} at ${from} swaps places with ${who(target)} at ${to}.`,
  ),
  'escape.teleported': publicEvent(
    ({ boggart, from, to }, { Who }) => `${Who(boggart)} teleports from ${from} to ${to}.`,
  ),
  'escape.escaped': publicEvent(
    ({ boggart, goods }, { Who }) => `${Who(boggart)} escapes to the Warrens with ${goodsTokens(goods)}.`,
  ),
  'escape.prey-rolled': publicEvent(({ boggart, die }, { who }) => `The Ooze sniffs at ${who(boggart)}: a ${die}.`),
  'escape.prey-chosen': publicEvent(({ boggart }, { who }) => `The Ooze hunts ${who(boggart)}.`),
  'escape.ooze-moved': publicEvent(({ path }) => {
    const through = path.length > 1 ? `through ${listed(path.slice(0, -1))} ` : '';
    return `The Ooze slides ${through}to ${path.at(-1)}.`;
  }),
  'escape.ooze-ate': publicEvent(({ square, goods, rubble }) => {
    const meal = [...(rubble ? ['the rubble'] : []), ...(goods > 0 ? [goodsTokens(goods)] : [])];
    return `The Ooze eats ${listed(meal)} at ${square}.`;
  }),
  'escape.ooze-lunged': publicEvent(
    ({ boggart, square }, { who }) => `The Ooze lunges at ${who(boggart)} on ${square}.`,
  ),
  'escape.ooze-decoyed': publicEvent(({ to }) => `The decoy draws the Ooze toward ${to}.`),
  'escape.ooze-offered': publicEvent(
    ({ seat, taken }, { nameOf }) => `${nameOf(seat)} ${taken ? 'takes over' : 'declines'} the Ooze.`,
  ),
  'escape.finished': publicEvent(closingText),
};
