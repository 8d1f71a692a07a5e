/** The list of Escape!'s events, and the data of those in a boggart's round. Their sentences are in `narration.ts`. */
import { type Static, Type } from 'typebox';
import { countField, nullable, stringEnum, tagged } from '../engine/schema.js';
import { FigureId, figureField, squareField } from './actions.js';
import {
  affected,
  aim,
  boggart,
  byCard,
  cardId,
  diceLeft,
  faces,
  figure,
  flag,
  gang,
  journey,
  oozeSeat,
  shieldsLeft,
  standsOn,
  stepDie,
} from './event-fields.js';
import { finished, setUpEvents } from './game-events.js';
import { oozeEvents } from './ooze-events.js';
import { Face } from './pack/schema.js';

const { Optional } = Type;
const pusher = { boggart: figureField('The boggart that pushes.'), target: figureField('The boggart that is pushed.') };

const IMMEDIATE_EFFECTS = [
  'extra-steps',
  'diagonal-step',
  'extra-damage',
  'reach',
  'prevent-damage',
  'cancel-push',
] as const;
/** The effects whose outcome is told by later events. */
export const OPENING_EFFECTS = ['damage', 'boost', 'reroll', 'swap', 'teleport', 'divert-ooze'] as const;

const roundEvents = [
  tagged('escape.turn-began', 'A new turn begins.', { turn: countField('Its number, from 1.') }),
  tagged('escape.rolled', "A figure's round begins.", {
    figure,
    dice: faces('The roll.'),
    slowed: flag('Whether it rolled one die fewer, because it was bogged down in the last turn.'),
    oozeSeat,
  }),
  tagged('escape.die-changed', 'The first unspent die that shows `from` now shows `to`.', {
    figure,
    from: Face,
    to: Face,
    rolled: flag('True for a reroll, and false if a card chose the face.'),
    byCard,
    oozeSeat,
  }),
  tagged('escape.round-ended', 'A player ends a round.', { figure }),
  tagged('escape.moved', 'A boggart steps.', { boggart, ...journey, die: stepDie, diceLeft, byCard }),
  tagged('escape.stayed', "A boggart gives up a step, or cannot take a critical's second.", {
    boggart,
    square: squareField('Where it stays.'),
  }),
  tagged('escape.edge-reached', 'A boggart steps off the far edge.', { boggart, ...aim, die: stepDie, diceLeft }),
  tagged('escape.shield-taken', 'A boggart gains a shield token.', {
    boggart,
    shields: countField('The shield tokens that it now has.'),
    diceLeft,
  }),
  tagged('escape.push-began', 'A boggart starts to push another. Nobody moves yet.', {
    ...pusher,
    enters: flag("True for a step onto the target's square, and false for a shove."),
    ...aim,
    die: stepDie,
    pay: Optional(
      stringEnum(['die', 'token'], { description: 'In place of `die`, for a shove: a shield die or a shield token.' }),
    ),
    diceLeft,
    shields: shieldsLeft,
    byCard,
  }),
  tagged('escape.push-aimed', 'A push waits for an answer.', {
    ...pusher,
    to: squareField('Where the target will go, unless it is saved.'),
  }),
  tagged('escape.pushed', 'A push is completed.', {
    ...pusher,
    square: squareField('Where the pusher stood.'),
    from: squareField('The square that the target leaves.'),
    to: squareField('The square that the target enters.'),
    enters: flag('Whether the pusher takes the emptied square.'),
    ontoRubble: flag('Whether there is rubble on `to`.'),
  }),
] as const;

const harmEvents = [
  tagged('escape.wasted', 'A push or an attack has no effect.', {
    boggart: figureField('The pusher or attacker.'),
    what: stringEnum(['push', 'attack'], { description: 'What failed.' }),
  }),
  tagged('escape.attacked', 'An attack is declared.', {
    boggart: figureField('The attacker.'),
    target: figureField('The boggart that is attacked, or `ooze`.'),
    damage: countField('Its strength, before any is stopped.'),
    ...aim,
    die: Optional(
      stringEnum(['hit', 'critical'], {
        description: 'The die that paid. It is repeated if an amulet gives the attack a new target.',
      }),
    ),
    diceLeft,
  }),
  tagged('escape.blocked', 'A shield token stops 1 damage.', { boggart, shields: shieldsLeft }),
  tagged('escape.wounded', 'A figure takes damage.', {
    figure,
    damage: countField('The damage that was not stopped. It may be 0.'),
    health: countField('The health that it has left.'),
    attacker: Optional(nullable(FigureId, 'null if the damage came from a card, such as a trap.')),
    square: standsOn,
    byCard,
  }),
  tagged('escape.bogged-down', 'A boggart can take no more steps this round, and has a die fewer next turn.', {
    boggart: affected,
    byCard,
  }),
  tagged('escape.died', 'A figure leaves the game.', {
    figure,
    cause: stringEnum(['wounds', 'fall', 'swallowed', 'time'], {
      description: 'Damage, a card that kills outright, the Ooze, or the turn limit.',
    }),
    square: squareField('Where it stood.'),
    goods: countField('The goods tokens that it carried. They fall on its square, unless it was swallowed.'),
    attacker: Optional(figureField('The boggart that killed it, if one did.')),
    byCard,
    oozeSeat,
  }),
] as const;

const landingAndCardEvents = [
  tagged('escape.goods-taken', 'A boggart gains goods.', {
    boggart,
    count: countField('The tokens that it gains. 0 if it is full or the tokens have run out.'),
    goods: countField('The tokens that it now carries.'),
    source: Optional(
      stringEnum(['floor', 'supply'], { description: "The boggart's own square, or the spare tokens." }),
    ),
    square: standsOn,
    byCard,
  }),
  tagged('escape.rubble-searched', 'A boggart lands on rubble. The effects of its tile card follow.', {
    boggart,
    square: squareField('Where the rubble is.'),
    card: cardId('The id of the tile card.'),
    fresh: flag('True if the card has just been drawn and turned over.'),
  }),
  tagged('escape.card-played', 'An action card is played. Its effects follow.', {
    seat: gang,
    card: cardId('The id of the action card.'),
    boggart: figureField('The boggart that it is played for.'),
  }),
  tagged('escape.effect-applied', "A card's effect changes a round or a threat, or leads to a question.", {
    boggart: affected,
    byCard: cardId('The id of the action card or tile card.'),
    effect: stringEnum([...IMMEDIATE_EFFECTS, ...OPENING_EFFECTS], {
      description:
        "The `kind` of the card's effect. Later events give the outcome of `damage` and the kinds after it. A kind that is not listed has an event of its own.",
    }),
    amount: countField('The steps gained, the new reach, or the damage added, stopped or threatened. Otherwise 1.'),
  }),
  tagged('escape.swapped', 'Two boggarts trade squares.', {
    boggart,
    target: figureField('The other boggart, which goes from `to` to `from`.'),
    ...journey,
    byCard,
  }),
  tagged('escape.teleported', 'A boggart teleports.', { boggart, ...journey, byCard }),
  tagged('escape.escaped', 'A boggart reaches the Warrens, and leaves the board.', {
    boggart,
    goods: countField('The goods tokens that it scores.'),
    square: Optional(squareField('The square of the exit that it left by.')),
  }),
] as const;

export const events = [
  ...setUpEvents,
  ...roundEvents,
  ...harmEvents,
  ...landingAndCardEvents,
  ...oozeEvents,
  finished,
] as const;

export type Event = Static<(typeof events)[number]>;
export type EventOf<Tag extends Event['type']> = Extract<Event, { type: Tag }>;
