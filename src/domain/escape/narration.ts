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
  /** The name of an action card or a tile card. */
  cardName(id: string): string;
}

function sentence<Narrated extends Event>(text: (event: Narrated, narrator: Narrator) => string) {
  return (event: Narrated, { pack, nameOf }: Voice) => {
    const who = (figure: string) => figureName(pack, nameOf, figure);
    // A player's name keeps the letter case that the player gave it.
    const Who = (figure: string) => (figure === OOZE ? capitalised(who(figure)) : who(figure));
    const cardName = (id: string) => byId([...pack.actionCards, ...pack.tileCards], id).name;
    return text(event, { pack, nameOf, who, Who, cardName });
  };
}

function publicEvent<Narrated extends Event>(
  text: (event: Narrated, narrator: Narrator) => string,
): EventRules<Escape, Narrated> {
  return { seenBy: 'everyone', text: sentence(text) };
}

const goodsTokens = (count: number) => counted(count, 'goods token');

/** Names the card behind an event, as the end of a clause. Empty if there is none, or the event is too old to say. */
function withCard({ byCard }: { byCard?: string }, { cardName }: Narrator, preposition = 'with'): string {
  return byCard === undefined ? '' : ` ${preposition} ${cardName(byCard)}`;
}

/** ` by Ada's Brute` or ` by Spike Trap`. */
function byHarm(event: { attacker?: string | null; byCard?: string }, narrator: Narrator, preposition: string): string {
  return event.attacker ? ` ${preposition} ${narrator.who(event.attacker)}` : withCard(event, narrator, preposition);
}

function woundText(event: EventOf<'escape.wounded'>, narrator: Narrator): string {
  const { figure, damage, health } = event;
  if (damage === 0) return `${narrator.Who(figure)} is unhurt${byHarm(event, narrator, 'by')}.`;
  const left = health > 0 ? ` and has ${health} health left` : '';
  return `${narrator.Who(figure)} takes ${damage} damage${byHarm(event, narrator, 'from')}${left}.`;
}

function goodsText(event: EventOf<'escape.goods-taken'>, narrator: Narrator): string {
  const { boggart, count, goods } = event;
  const source = withCard(event, narrator, 'from');
  if (count === 0) return `${narrator.Who(boggart)} can take no more goods${source}.`;
  return `${narrator.Who(boggart)} picks up ${goodsTokens(count)}${source} and carries ${goods}.`;
}

function effectText({ boggart, byCard, effect, amount }: EventOf<'escape.effect-applied'>, narrator: Narrator): string {
  const name = narrator.who(boggart);
  const outcomes = {
    'extra-steps': `gives ${name} ${counted(amount, 'free step')}`,
    'diagonal-step': `lets ${name} take one step diagonally`,
    'extra-damage': `adds ${amount} damage to the next attack by ${name}`,
    reach: `lets ${name} attack from ${counted(amount, 'square')} away`,
    'prevent-damage': `stops ${amount} damage to ${name}`,
    'cancel-push': `keeps ${name} from being pushed`,
    damage: `strikes ${name} for ${amount}`,
    boost: `lets ${name} take a step at once`,
    reroll: `lets ${name} reroll a die`,
    swap: `lets ${name} swap places`,
    teleport: `lets ${name} teleport`,
    'divert-ooze': `turns the Ooze away from ${name}`,
  };
  return `${narrator.cardName(byCard)} ${outcomes[effect]}.`;
}

function drawText(event: EventOf<'escape.cards-drawn'>, narrator: Narrator): string {
  const { seat, count, cards } = event;
  const { nameOf, cardName } = narrator;
  if (count === 0) return `There is no action card left for ${nameOf(seat)} to draw.`;
  const drawn = cards ? listed(cards.map(cardName)) : counted(count, 'action card');
  return `${nameOf(seat)} draws ${drawn}${withCard(event, narrator, 'thanks to')}.`;
}

function deathText(event: EventOf<'escape.died'>, narrator: Narrator): string {
  const { figure, cause, square, goods } = event;
  const { who, Who } = narrator;
  const killer = byHarm(event, narrator, 'by');
  if (figure === OOZE) return `The Ooze dissolves at ${square}${killer && `, killed${killer}`}.`;
  if (cause === 'time') return `Time runs out for ${who(figure)}, lost in the sewer at ${square}.`;
  if (cause === 'swallowed')
    return `The Ooze swallows ${who(figure)}${goods > 0 ? ` and its ${goodsTokens(goods)}` : ''}.`;
  const unexplained = cause === 'fall' ? 'falls to its death' : 'dies';
  const fate = killer ? `is killed${killer}` : unexplained;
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
    seenBy: ({ type, seat, count, cards, byCard }, viewer) => ({
      type,
      seat,
      count,
      cards: viewer === seat ? cards : null,
      ...(byCard !== undefined && { byCard }),
    }),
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
  'escape.die-changed': publicEvent((event, narrator) => {
    const { figure, from, to, rolled } = event;
    const [name, card] = [narrator.Who(figure), withCard(event, narrator)];
    return rolled
      ? `${name} rerolls a ${from}${card} and gets a ${to}.`
      : `${name} turns a ${from} into a ${to}${card}.`;
  }),
  'escape.round-ended': publicEvent(({ figure }, { Who }) => `${Who(figure)} ends its round.`),
  'escape.moved': publicEvent(
    (event, narrator) => `${narrator.Who(event.boggart)} moves to ${event.to}${withCard(event, narrator)}.`,
  ),
  'escape.stayed': publicEvent(({ boggart, square }, { Who }) => `${Who(boggart)} stays at ${square}.`),
  'escape.edge-reached': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} reaches the end of the laid tiles.`),
  'escape.shield-taken': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} takes a shield token.`),
  'escape.push-began': publicEvent((event, narrator) => {
    const { boggart, target, enters, pay } = event;
    const means = pay ? `, for a shield ${pay}` : withCard(event, narrator);
    return `${narrator.Who(boggart)} ${enters ? 'barges into' : 'shoves'} ${narrator.who(target)}${means}.`;
  }),
  'escape.push-aimed': publicEvent(({ target, to }, { Who }) => `${Who(target)} is about to be pushed to ${to}.`),
  'escape.pushed': publicEvent(({ boggart, target, from, to, enters, ontoRubble }, { who, Who }) => {
    const where = ontoRubble ? `onto the rubble at ${to}` : `to ${to}`;
    return `${Who(boggart)} pushes ${who(target)} ${where}${enters ? ` and takes ${from}` : ''}.`;
  }),
  'escape.wasted': publicEvent(({ boggart, what }, { who }) => `The ${what} by ${who(boggart)} comes to nothing.`),
  'escape.attacked': publicEvent(
    ({ boggart, target, damage }, { who, Who }) => `${Who(boggart)} attacks ${who(target)} for ${damage}.`,
  ),
  'escape.blocked': publicEvent(({ boggart }, { Who }) => `${Who(boggart)} blocks 1 damage with a shield.`),
  'escape.wounded': publicEvent(woundText),
  'escape.bogged-down': publicEvent(
    (event, narrator) => `${narrator.Who(event.boggart)} is bogged down${withCard(event, narrator, 'by')}.`,
  ),
  'escape.died': publicEvent(deathText),
  'escape.goods-taken': publicEvent(goodsText),
  'escape.rubble-searched': publicEvent(({ boggart, square, card, fresh }, { pack, Who }) => {
    const found = byId(pack.tileCards, card);
    return `${Who(boggart)} ${fresh ? 'turns over' : 'lands on'} the rubble at ${square}: ${found.name} (${effectsText(found)}).`;
  }),
  'escape.card-played': publicEvent(
    ({ seat, card, boggart }, { pack, nameOf }) =>
      `${nameOf(seat)} plays ${byId(pack.actionCards, card).name} for the ${partsOf(pack, boggart).kind.name}.`,
  ),
  'escape.effect-applied': publicEvent(effectText),
  'escape.swapped': publicEvent((event, narrator) => {
    const { boggart, target, from, to } = event;
    const card = withCard(event, narrator, 'using');
    return `${narrator.Who(boggart)} at ${from} swaps places with ${narrator.who(target)} at ${to}${card && `,${card}`}.`;
  }),
  'escape.teleported': publicEvent(
    (event, narrator) =>
      `${narrator.Who(event.boggart)} teleports from ${event.from} to ${event.to}${withCard(event, narrator)}.`,
  ),
  'escape.escaped': publicEvent(
    ({ boggart, goods }, { Who }) => `${Who(boggart)} escapes to the Warrens with ${goodsTokens(goods)}.`,
  ),
  'escape.prey-rolled': publicEvent(
    ({ boggart, die }, { who }) => `To choose its prey, the Ooze rolls for ${who(boggart)}: a ${die}.`,
  ),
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
  'escape.ooze-decoyed': publicEvent(
    ({ to, byCard }, { cardName }) => `${byCard ? cardName(byCard) : 'The decoy'} draws the Ooze toward ${to}.`,
  ),
  'escape.ooze-offered': publicEvent(
    ({ seat, taken }, { nameOf }) => `${nameOf(seat)} ${taken ? 'takes over' : 'declines'} the Ooze.`,
  ),
  'escape.finished': publicEvent(closingText),
};
