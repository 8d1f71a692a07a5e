/** Rounds, an adventurer's turn, and how it ends (D8, D17, D32). */

import { call, done, wait } from '../../engine/next.js';
import type { NameOf } from '../../engine/ruleset.js';
import { removeOne } from '../../shared/deck.js';
import { counted, listed } from '../../shared/phrases.js';
import { cutOffText } from '../cut-off.js';
import { foesOver } from '../foes.js';
import { startingTurnings } from '../map.js';
import { adventurerOf, cellOf, currentTurn, isIn, memberAt, statsOf, stepsLeft } from '../party.js';
import { isRoundLimitNear, roundsLeft } from '../round-limit.js';
import type { Frame, Hero, World } from '../state.js';
import type { Offer, Position, RuleContext, RulesOf } from '../types.js';
import { attackOffers, beginAttack } from './attack.js';
import { buildOffers } from './building.js';
import { endGame } from './ending.js';
import { abilityOffers, equipOffers } from './equipment.js';
import { pendingRecoveries, recoverFromCards, regenerate } from './foe-health.js';
import { drawOffers } from './monsters.js';
import { moveOffers } from './movement.js';
import { whyNot } from './refusals.js';
import { snackOffers, snacksMeanwhile } from './snacks.js';
import { tradeOffers } from './trade.js';
import { burnCards } from './upkeep.js';
import { pickCardWording } from './wording.js';

const IDLE_ROUND_LIMIT = 3;

const activeHero = (world: World): Hero => memberAt(world, currentTurn(world).seat);

export function beginRound(context: RuleContext): Frame {
  const { world } = context;
  world.round += 1;
  world.stirred = false;
  context.emit({ type: 'dungeon.round-began', round: world.round });
  if (context.inForce.warnsOfRoundLimit && isRoundLimitNear(world))
    context.emit({ type: 'dungeon.round-limit-near', roundsLeft: roundsLeft(world), roundLimit: world.roundLimit });
  regenerate(context);
  return { kind: 'round', turnsTaken: 0 };
}

/** Changes with each adventurer's turn. The whole set-up counts as one turn. */
export const turnKey = ({ world }: Position): string => `${world.round}.${world.turn?.seat ?? 'set-up'}`;

/** An adventurer who has already been moved, halted or knocked out does not turn a room (D37). */
function lateOrientation(position: Position, hero: Hero): Frame[] {
  const { orientsLate, round } = position.world;
  const isDue = orientsLate && round === 1 && hero.upsets === 0;
  return isDue && startingTurnings(position, cellOf(hero)).length > 1 ? [{ kind: 'orient', waiting: [hero.seat] }] : [];
}

export const round: RulesOf<'round'> = {
  advance(frame, context) {
    const { world } = context;
    recoverFromCards(context);
    const seat = world.order[frame.turnsTaken];
    if (seat === undefined) {
      world.idleRounds = world.stirred ? 0 : world.idleRounds + 1;
      if (context.inForce.idleRoundsLose && world.idleRounds >= IDLE_ROUND_LIMIT) return endGame(context, 'idle');
      return world.round >= world.roundLimit ? endGame(context, 'time') : done(beginRound(context));
    }

    frame.turnsTaken += 1;
    if (!isIn(memberAt(world, seat))) return call();
    const boosts = { speed: 0, attack: 0, damage: 0 };
    world.turn = { seat, stepsTaken: 0, hasDrawn: false, boosts, halted: false, used: [], traded: [], sprung: [] };
    context.emit({ type: 'dungeon.turn-began', seat, round: world.round });
    return call(...lateOrientation(context, memberAt(world, seat)), { kind: 'enter', seat }, { kind: 'turn' });
  },
};

function endLabel(position: Position): string {
  const recoveries = pendingRecoveries(position).map(({ foe, amount }) => `the ${foe.name} heals ${amount}`);
  return recoveries.length > 0 ? `End the turn (${listed(recoveries)})` : 'End the turn';
}

/** In a foe's area the turn can end only by attacking. */
function endingOffers(position: Position, hero: Hero): Offer[] {
  const attacks = attackOffers(position, hero);
  const end: Offer = {
    action: { type: 'dungeon.end' },
    say: () => ({ command: 'end', label: endLabel(position), aliases: ['end turn'] }),
    take(context) {
      context.emit({ type: 'dungeon.turn-ended', seat: hero.seat });
      return done({ kind: 'turn-end', hasAttacked: false });
    },
  };
  return attacks.length > 0 ? attacks : [end];
}

/** What can be done in a turn, in the order in which it is offered. */
const TURN_OFFERS: {
  types: Offer['action']['type'][];
  offers(position: Position, hero: Hero, sought?: string): Offer[];
}[] = [
  { types: ['dungeon.draw'], offers: drawOffers },
  { types: ['dungeon.move'], offers: moveOffers },
  { types: ['dungeon.build'], offers: buildOffers },
  { types: ['dungeon.equip'], offers: equipOffers },
  { types: ['dungeon.use'], offers: (position, hero) => abilityOffers(position, hero, 'choice') },
  { types: ['dungeon.snack'], offers: (position, hero, sought) => snackOffers(position, hero, 'choice', sought) },
  { types: ['dungeon.give', 'dungeon.ask'], offers: tradeOffers },
  { types: ['dungeon.attack', 'dungeon.end'], offers: endingOffers },
];

function turnText(position: Position, hero: Hero, nameOf: NameOf): string {
  const { pack, world } = position;
  const steps = counted(stepsLeft(position, hero), 'step');
  const foes = foesOver(position, cellOf(hero)).map(({ name }) => `the ${name}`);
  const note =
    foes.length > 0
      ? `In the area of ${listed(foes)}, a turn must end with an attack`
      : cutOffText({ pack, world, deckSize: world.deck.length }, hero, nameOf);
  return `Your turn: the ${adventurerOf(position, hero).name} is at ${hero.cell} with ${steps} left${note ? `. ${note}` : ''}`;
}

export const turn: RulesOf<'turn'> = {
  advance: (_frame, { world }) =>
    currentTurn(world).halted || !isIn(activeHero(world)) ? done({ kind: 'turn-end', hasAttacked: false }) : wait,

  prompts(_frame, position, sought) {
    const hero = activeHero(position.world);
    const isSought = (type: string) => sought === undefined || type === sought;
    const offers: Offer[] = [];
    for (const kind of TURN_OFFERS) if (kind.types.some(isSought)) offers.push(...kind.offers(position, hero, sought));
    const choice = {
      seat: hero.seat,
      blocking: true,
      text: (nameOf: NameOf) => turnText(position, hero, nameOf),
      offers,
      explain: (words: string[]) => whyNot(position, hero, words),
    };
    return isSought('dungeon.snack') ? [choice, ...snacksMeanwhile(position, hero.seat, sought)] : [choice];
  },
};

const excessCards = (position: Position, hero: Hero) => hero.hand.length - statsOf(position, hero).handSize;

export const turnEnd: RulesOf<'turn-end'> = {
  advance(frame, context) {
    const hero = activeHero(context.world);
    if (!isIn(hero)) return done();
    const [foe, ...others] = frame.hasAttacked ? [] : foesOver(context, cellOf(hero));
    if (others.length > 0) return wait;

    frame.hasAttacked = true;
    if (foe) return call(beginAttack(context, hero, foe));
    return excessCards(context, hero) > 0 ? wait : done();
  },

  prompts(frame, position) {
    const hero = activeHero(position.world);
    const { seat, hand } = hero;
    if (!frame.hasAttacked) {
      const offers = attackOffers(position, hero);
      return [{ seat, blocking: true, text: () => 'Your turn is over: choose whom to attack', offers }];
    }
    const offers = hand.map(
      (card): Offer => ({
        action: { type: 'dungeon.pick-card', card },
        say: () => pickCardWording(position.pack, hand, card, 'burn', 'Burn'),
        take(context) {
          removeOne(hand, card);
          burnCards(context, [card], 'hand', { seat });
          return call();
        },
      }),
    );
    const text = () => `Your hand is over its size: burn ${counted(excessCards(position, hero), 'card')}`;
    return [{ seat, blocking: true, text, offers, explain: () => `${text()}.` }];
  },
};
