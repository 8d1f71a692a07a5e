/** Who sees each event, and the sentence that tells it. */
import type { EventRules, EventTable } from '../engine/ruleset.js';
import { byId } from '../shared/deck.js';
import { capitalised, counted, listed } from '../shared/phrases.js';
import type { Event, EventOf } from './events.js';
import { figureName, OOZE, partsOf } from './names.js';
import { effectsText } from './pack/text.js';
import { tileFace } from './sewer.js';
import type { Escape, Voice } from './types.js';

interface Teller extends Voice {
  /** A figure's name in mid-sentence, and at the start of one. */
  who(figure: string): string;
  Who(figure: string): string;
}

function sentence<Told extends Event>(text: (event: Told, teller: Teller) => string) {
  return (event: Told, { pack, nameOf }: Voice) => {
    const who = (figure: string) => figureName(pack, nameOf, figure);
    // A player's name keeps the letter case that the player gave it.
    const Who = (figure: string) => (figure === OOZE ? capitalised(who(figure)) : who(figure));
    return text(event, { pack, nameOf, who, Who });
  };
}

function open<Told extends Event>(text: (event: Told, teller: Teller) => string): EventRules<Escape, Told> {
  return { seenBy: 'everyone', text: sentence(text) };
}

const goodsTokens = (count: number) => counted(count, 'goods token');

function drawText({ seat, count, cards }: EventOf<'escape.cards-drawn'>, { pack, nameOf }: Teller): string {
  if (count === 0) return `There is no action card left for ${nameOf(seat)} to draw.`;
  const drawn = cards ? listed(cards.map((id) => byId(pack.actionCards, id).name)) : counted(count, 'action card');
  return `${nameOf(seat)} draws ${drawn}.`;
}

function deathText({ figure, cause, square, goods }: EventOf<'escape.died'>, { who, Who }: Teller): string {
  if (figure === OOZE) return `The Ooze dissolves at ${square}.`;
  if (cause === 'time') return `Time runs out for ${who(figure)}, lost in the sewer at ${square}.`;
  if (cause === 'swallowed')
    return `The Ooze swallows ${who(figure)}${goods > 0 ? ` and its ${goodsTokens(goods)}` : ''}.`;
  const fate = cause === 'fall' ? 'falls to its death' : 'dies';
  return `${Who(figure)} ${fate} at ${square}${goods > 0 ? `, dropping ${goodsTokens(goods)}` : ''}.`;
}

function resultText({ ending, winners, scores }: EventOf<'escape.finished'>, { nameOf }: Teller): string {
  const names = listed(winners.map(nameOf));
  if (ending === 'nobody') return 'No boggart got out, and nobody wins.';
  if (ending === 'ooze') return `No boggart got out: the Ooze wins${winners.length > 0 ? ` for ${names}` : ''}.`;
  const { goods = 0, boggarts = 0 } = scores.find((score) => winners.includes(score.seat)) ?? {};
  const haul = `${goodsTokens(goods)} and ${counted(boggarts, 'boggart')} out`;
  return winners.length > 1 ? `${names} share the win, each with ${haul}.` : `${names} wins with ${haul}.`;
}

export const narration: EventTable<Escape> = {
  'escape.tile-laid': open(({ tile, seat }, { pack, nameOf }) => {
    const { name } = tileFace(pack, tile);
    return seat === null ? `The ${name} tile is laid.` : `${nameOf(seat)} lays the ${name} tile.`;
  }),
  'escape.cards-drawn': {
    seenBy: ({ type, seat, count, cards }, viewer) => ({ type, seat, count, cards: viewer === seat ? cards : null }),
    text: sentence(drawText),
  },
  'escape.reshuffled': open(({ count }) => `A new deck is shuffled from ${counted(count, 'played card')}.`),
  'escape.initiative-rolled': open(
    ({ seat, dice }, { nameOf }) => `${nameOf(seat)} rolls ${dice.join(', ')} for initiative.`,
  ),
  'escape.initiative-won': open(({ seat }, { nameOf }) => `${nameOf(seat)} goes first.`),
  'escape.turn-began': open(({ turn }) => `Turn ${turn} begins.`),
  'escape.rolled': open(
    ({ figure, dice, slowed }, { Who }) => `${Who(figure)}${slowed ? ', still slowed,' : ''} rolls ${dice.join(', ')}.`,
  ),
  'escape.die-changed': open(({ figure, from, to, rolled }, { Who }) =>
    rolled ? `${Who(figure)} rerolls a ${from} and gets a ${to}.` : `${Who(figure)} turns a ${from} into a ${to}.`,
  ),
  'escape.round-ended': open(({ figure }, { Who }) => `${Who(figure)} ends its round.`),
  'escape.moved': open(({ boggart, to }, { Who }) => `${Who(boggart)} moves to ${to}.`),
  'escape.stayed': open(({ boggart, square }, { Who }) => `${Who(boggart)} stays at ${square}.`),
  'escape.edge-reached': open(({ boggart }, { Who }) => `${Who(boggart)} runs on into the dark.`),
  'escape.shield-taken': open(({ boggart }, { Who }) => `${Who(boggart)} grabs a shield.`),
  'escape.push-began': open(
    ({ boggart, target, enters }, { who, Who }) =>
      `${Who(boggart)} ${enters ? 'barges into' : 'shoves'} ${who(target)}.`,
  ),
  'escape.push-aimed': open(({ target, to }, { Who }) => `${Who(target)} reels toward ${to}.`),
  'escape.pushed': open(({ boggart, target, from, to, enters, ontoRubble }, { who, Who }) => {
    const where = ontoRubble ? `onto the rubble at ${to}` : `to ${to}`;
    return `${Who(boggart)} pushes ${who(target)} ${where}${enters ? ` and takes ${from}` : ''}.`;
  }),
  'escape.wasted': open(({ boggart, what }, { who }) => `The ${what} by ${who(boggart)} comes to nothing.`),
  'escape.attacked': open(
    ({ boggart, target, damage }, { who, Who }) => `${Who(boggart)} attacks ${who(target)} for ${damage}.`,
  ),
  'escape.blocked': open(({ boggart }, { Who }) => `${Who(boggart)} blocks 1 damage with a shield.`),
  'escape.wounded': open(({ figure, damage, health }, { Who }) => {
    if (damage === 0) return `${Who(figure)} is unhurt.`;
    return `${Who(figure)} takes ${damage} damage${health > 0 ? ` and has ${health} health left` : ''}.`;
  }),
  'escape.died': open(deathText),
  'escape.goods-taken': open(({ boggart, count, goods }, { Who }) =>
    count > 0
      ? `${Who(boggart)} picks up ${goodsTokens(count)} and carries ${goods}.`
      : `${Who(boggart)} can take no more goods.`,
  ),
  'escape.rubble-searched': open(({ boggart, square, card, fresh }, { pack, Who }) => {
    const found = byId(pack.tileCards, card);
    return `${Who(boggart)} ${fresh ? 'turns over' : 'lands on'} the rubble at ${square}: ${found.name} (${effectsText(found)}).`;
  }),
  'escape.card-played': open(
    ({ seat, card, boggart }, { pack, nameOf }) =>
      `${nameOf(seat)} plays ${byId(pack.actionCards, card).name} for the ${partsOf(pack, boggart).kind.name}.`,
  ),
  'escape.swapped': open(
    ({ boggart, target, from, to }, { who, Who }) =>
      `${Who(boggart)} at ${from} swaps places with ${who(target)} at ${to}.`,
  ),
  'escape.teleported': open(({ boggart, from, to }, { Who }) => `${Who(boggart)} teleports from ${from} to ${to}.`),
  'escape.escaped': open(
    ({ boggart, goods }, { Who }) => `${Who(boggart)} escapes to the Warrens with ${goodsTokens(goods)}.`,
  ),
  'escape.prey-rolled': open(({ boggart, die }, { who }) => `The Ooze sniffs at ${who(boggart)}: a ${die}.`),
  'escape.prey-chosen': open(({ boggart }, { who }) => `The Ooze hunts ${who(boggart)}.`),
  'escape.ooze-moved': open(({ path }) => {
    const through = path.length > 1 ? `through ${listed(path.slice(0, -1))} ` : '';
    return `The Ooze slides ${through}to ${path.at(-1)}.`;
  }),
  'escape.ooze-ate': open(({ square, goods, rubble }) => {
    const meal = [...(rubble ? ['the rubble'] : []), ...(goods > 0 ? [goodsTokens(goods)] : [])];
    return `The Ooze eats ${listed(meal)} at ${square}.`;
  }),
  'escape.ooze-lunged': open(({ boggart, square }, { who }) => `The Ooze lunges at ${who(boggart)} on ${square}.`),
  'escape.ooze-decoyed': open(({ to }) => `The decoy draws the Ooze toward ${to}.`),
  'escape.ooze-offered': open(
    ({ seat, taken }, { nameOf }) => `${nameOf(seat)} ${taken ? 'takes over' : 'declines'} the Ooze.`,
  ),
  'escape.finished': open(resultText),
};
