/** Checks an ordinary command that is queued in a plan, as far as can be known before its turn. */
import type { Refused } from '../../engine/goals.js';
import { wordsOf } from '../../engine/words.js';
import { distinct } from '../../shared/deck.js';
import { capitalised } from '../../shared/phrases.js';
import { equipmentOf, itemName, itemOf } from '../pack/lookup.js';
import { wornBy } from '../party.js';
import { type Actor, actorOf, type Context, isSettingUp } from './goal.js';
import { type Form, formsFor, type Parse, parse } from './grammar.js';
import { whyNoPlan } from './read.js';

const NOT_UNDERSTOOD =
  'That is not a goal or a command. Try `explore`, `rest`, `fight` a foe, `head for` a room, or a command such as `draw`.';

/** Why the command cannot take this card from the hand. */
function whyNotCard({ observation, me }: Actor, { takes }: Form, card: string, isFirst: boolean): string | undefined {
  const { pack, world } = observation;
  const name = itemName(pack, card);
  if (takes === 'equipment' && !equipmentOf(pack, card)) return `The ${name} is not a weapon, armor or spell.`;
  if (takes === 'snack' && itemOf(pack, card)?.kind !== 'snack') return `The ${name} is not a snack.`;
  if (me.hand.includes(card)) return undefined;
  if (wornBy(me).includes(card)) return `You have already equipped the ${name}.`;
  if (isFirst) return `The ${name} is not in your hand.`;
  const isInUse = world.rooms.some((room) => room.card === card) || world.party.flatMap(wornBy).includes(card);
  return isInUse ? `The ${name} is not in your hand, and is already built or equipped.` : undefined;
}

/** `bun 2` is the second of that nickname in the hand, whichever copy it is. */
function copiesOf({ observation }: Actor, card: string): string[] {
  const { cards } = observation.pack;
  const { nickname } = cards.find(({ id }) => id === card) ?? {};
  return distinct([card, ...cards.filter((other) => other.nickname === nickname).map(({ id }) => id)]);
}

function whyNot(actor: Actor, { form, phrases: [first] }: Parse, isFirst: boolean): string | undefined {
  if (!form.takes || !first) return undefined;
  const position = Number(first.words[0]);
  const size = actor.me.hand.length;
  if (first.card === undefined)
    return position < 1 || (isFirst && position > size) ? `Your hand has no card ${position}.` : undefined;
  const cards = /^\d+$/.test(first.words.at(-1) ?? '') ? copiesOf(actor, first.card) : [first.card];
  const reasons = cards.map((card) => whyNotCard(actor, form, card, isFirst));
  return reasons.includes(undefined) ? undefined : reasons[0];
}

/** The cause, for a command whose verb is known. */
function whyNotUnderstood(words: string[], forms: Form[]): string {
  const [known] = parse(words.slice(0, 1), forms).filter(({ hasVerb, isWhole }) => hasVerb && isWhole);
  if (!known) return NOT_UNDERSTOOD;
  const understood = words.findLastIndex((_, index) => parse(words.slice(0, index + 1), forms).length > 0) + 1;
  if (known.form.takes && understood === 1) return 'There is no card of that name.';
  return `Nothing in this game fits the words after \`${words.slice(0, understood).join(' ')}\`.`;
}

const labelOf = ({ form, phrases }: Parse) =>
  [form.label, ...phrases.map(({ text }) => text)].filter(Boolean).join(' ');

/** With no verb, a card or a name only answers a follow-up question. A direction or a cell is a step. */
function isPossible({ observation, me }: Actor, { hasVerb, form }: Parse, isFirst: boolean): boolean {
  const { turn, pending } = observation.world;
  const isAsked = (turn === null || turn.seat === me.seat) && pending?.kind !== 'turn';
  return hasVerb || !isFirst || isAsked || form.verbs.includes('move');
}

/** The rest of set-up, and what a first turn can hold. */
const SET_UP_VERBS = ['choose', 'turn', 'doors', 'draw', 'build', 'equip', 'play', 'move', 'attack', 'end'];

export const setUpVerbs = (context: Context): string[] =>
  isSettingUp(context) && !actorOf(context) ? SET_UP_VERBS : [];

export function readCommand(text: string, context: Context, isFirst: boolean): { label: string } | Refused {
  const actor = actorOf(context);
  if (!actor) return whyNoPlan(context);
  const words = wordsOf(text);
  if (words.length === 0) return { refused: NOT_UNDERSTOOD };
  const forms = formsFor(actor);
  const parses = parse(words, forms)
    .filter((found) => isPossible(actor, found, isFirst))
    .toSorted((left, right) => Number(right.isWhole) - Number(left.isWhole));

  const valid = parses.filter((found) => whyNot(actor, found, isFirst) === undefined);
  const [best] = valid;
  if (!best) return { refused: (parses[0] && whyNot(actor, parses[0], isFirst)) ?? whyNotUnderstood(words, forms) };
  const isComplete = best.phrases.length > 0 || best.form.places.length === 0 || best.form.verbs.includes('end');
  const isClear = best.isWhole || distinct(valid.map(labelOf)).length === 1;
  return { label: isComplete && isClear ? labelOf(best) : capitalised(text.trim()) };
}
