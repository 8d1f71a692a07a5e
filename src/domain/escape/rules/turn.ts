/** A turn: the gangs move their boggarts in the game's turn order, then the Ooze moves (E7, E32, E35). */
import { call, done, wait } from '../../engine/next.js';
import type { Seat } from '../../engine/ruleset.js';
import { clockwiseFrom } from '../../shared/ranking.js';
import type { Boggart, Frame, World } from '../state.js';
import type { Offer, Position, RuleContext, RulesOf } from '../types.js';
import { withAmulets } from './cards.js';
import { endGame } from './ending.js';
import { gangOf, isRunning, kindOf, oozeLives, runners } from './figures.js';
import { beginOozeRound } from './ooze.js';
import { beginRound } from './round.js';

export function beginTurn(context: RuleContext): Frame {
  const { world } = context;
  world.turn += 1;
  for (const boggart of world.boggarts) {
    Object.assign(boggart, { hasGone: false, slowed: boggart.slowedNext, slowedNext: false });
  }
  context.emit({ type: 'escape.turn-began', turn: world.turn });
  return { kind: 'turn', nextGang: 0, oozeHasGone: false };
}

/** Changes with each figure's round. Choosing a boggart counts as part of its round. */
export function turnKey({ world }: Position): string {
  const finished = world.boggarts.filter(({ id, hasGone }) => hasGone && id !== world.round?.boggart);
  return `${world.turn}.${world.oozeRound ? 'ooze' : finished.length}`;
}

/** Clears everything that lasts for one round. */
function clearRound(world: World): void {
  world.playedEarlier.push(...world.playedThisRound.splice(0));
  Object.assign(world, { round: null, oozeRound: null, boostsUsed: [] });
  for (const boggart of world.boggarts) boggart.stuck = false;
}

function yetToGo(world: World, seat: Seat): Boggart[] {
  return gangOf(world, seat).filter((boggart) => isRunning(boggart) && !boggart.hasGone);
}

function seatToOfferOoze(world: World): Seat | undefined {
  if (!oozeLives(world) || world.ooze.seat !== null) return undefined;
  const isDead = (boggart: Boggart) => boggart.status === 'killed' || boggart.status === 'swallowed';
  return world.order.find((seat) => !world.declinedOoze.includes(seat) && gangOf(world, seat).every(isDead));
}

export const turn: RulesOf<'turn'> = {
  advance(frame, context) {
    const { world } = context;
    clearRound(world);
    if (runners(world).length === 0) return endGame(context);

    const inLine = clockwiseFrom(world.order, frame.nextGang);
    const seat = inLine.find((gang) => yetToGo(world, gang).length > 0);
    const oozeToGo = oozeLives(world) && !frame.oozeHasGone;
    if (seat === undefined && !oozeToGo) {
      return world.turn >= world.turnLimit ? endGame(context) : done(beginTurn(context));
    }

    const candidate = seatToOfferOoze(world);
    if (candidate !== undefined) return call({ kind: 'take-over', seat: candidate });

    if (seat !== undefined) {
      // Under the house rule, the gang stays first in line until it has no boggart left to move.
      frame.nextGang = world.order.indexOf(seat) + (world.turnOrder === 'gang' ? 0 : 1);
      return call({ kind: 'pick', seat });
    }
    frame.oozeHasGone = true;
    return call(beginOozeRound(context));
  },
};

function activateOffer(position: Position, boggart: Boggart): Offer {
  return {
    action: { type: 'escape.activate', boggart: boggart.id },
    say: () => ({
      command: `roll ${boggart.kind}`,
      label: `Roll for the ${kindOf(position, boggart).name} at ${boggart.square}`,
      aliases: [boggart.kind, ...['pick', 'activate', 'choose', 'move'].map((verb) => `${verb} ${boggart.kind}`)],
    }),
    take(context) {
      clearRound(context.world);
      return done(beginRound(context, boggart));
    },
  };
}

/** Asked even with one boggart left, so that a chain of commands never runs on into the next round. */
export const pick: RulesOf<'pick'> = {
  advance: ({ seat }, { world }) => (yetToGo(world, seat).length > 0 ? wait : done()),
  prompts: ({ seat }, position) =>
    withAmulets(position, {
      seat,
      blocking: true,
      text: () => `Turn ${position.world.turn}: choose a boggart to roll for`,
      offers: yetToGo(position.world, seat).map((boggart) => activateOffer(position, boggart)),
      explain(words) {
        const named = gangOf(position.world, seat).find((boggart) => words.includes(boggart.kind));
        if (!named) return 'Choose a boggart first.';
        const { name } = kindOf(position, named);
        if (!isRunning(named)) return `Your ${name} is no longer in the sewer.`;
        return named.hasGone ? `Your ${name} has already gone this turn.` : undefined;
      },
    }),
};

export const takeOver: RulesOf<'take-over'> = {
  advance: () => wait,
  prompts({ seat }) {
    const answer = (taken: boolean) => (context: RuleContext) => {
      if (taken) context.world.ooze.seat = seat;
      else context.world.declinedOoze.push(seat);
      context.emit({ type: 'escape.ooze-offered', seat, taken });
      return done();
    };
    const offers: Offer[] = [
      {
        action: { type: 'escape.take-ooze' },
        say: () => ({ command: 'take ooze', label: 'Play on as the Ooze', aliases: ['yes', 'ooze'] }),
        take: answer(true),
      },
      {
        action: { type: 'escape.pass' },
        say: () => ({ command: 'pass', label: 'Leave the Ooze mindless', aliases: ['no', 'decline'] }),
        take: answer(false),
      },
    ];
    return [{ seat, blocking: true, text: () => 'Your gang is dead. Take over the Ooze?', offers }];
  },
};
