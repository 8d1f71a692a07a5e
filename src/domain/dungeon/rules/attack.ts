/** Choosing a target, and who assists (D19 to D21). */
import { call, done, wait } from '../../engine/next.js';
import type { NameOf, Seat } from '../../engine/ruleset.js';
import { byId, removeOne } from '../../shared/deck.js';
import { listed } from '../../shared/phrases.js';
import { type Foe, foesOf, foesOver, isBoss, oddsOf, possibleHelpers, sidesOf } from '../foes.js';
import { cellOf, memberAt } from '../party.js';
import type { Frame, FrameOf, Member } from '../state.js';
import type { Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { beginRoll } from './dice.js';
import { keepCardDamage } from './foe-health.js';
import { PASS, passOffer } from './snacks.js';
import { buildWording, foePhrases, percent } from './wording.js';

export function beginAttack(context: RuleContext, attacker: Member, foe: Foe): Frame {
  const helpers = possibleHelpers(context, attacker, foe).map(({ seat }) => seat);
  context.world.stirred = true;
  keepCardDamage(context.world, foe.id);
  context.emit({ type: 'dungeon.attacked', seat: attacker.seat, foe: foe.id, cell: foe.cell });

  const [drafted, waiting] = isBoss(foe) ? [helpers, []] : [[], helpers];
  for (const seat of drafted) context.emit({ type: 'dungeon.assisted', seat });
  return { kind: 'muster', attacker: attacker.seat, foe: foe.id, fighters: [attacker.seat, ...drafted], waiting };
}

function oddsText(position: Position, nameOf: NameOf, attacker: Member, foe: Foe): string {
  const helpers = possibleHelpers(position, attacker, foe);
  const alone = `${percent(oddsOf(position, attacker, foe, []))} to win`;
  if (helpers.length === 0) return alone;
  const helped = percent(oddsOf(position, attacker, foe, helpers));
  const names = listed(helpers.map(({ seat }) => nameOf(seat)));
  return isBoss(foe) ? `${helped} to win with ${names}` : `${alone}, ${helped} with ${names}`;
}

/** An attack on each foe whose area covers the adventurer. Attacking ends the turn. */
export function attackOffers(position: Position, attacker: Member): Offer[] {
  return foesOver(position, cellOf(attacker)).map((foe) => ({
    action: { type: 'dungeon.attack', target: foe.id },
    say: (nameOf) =>
      buildWording(
        `Attack the ${foe.name} (${oddsText(position, nameOf, attacker, foe)})`,
        ['attack'],
        foePhrases(position, foe),
      ),
    take: (context) => done(beginAttack(context, attacker, foe), { kind: 'turn-end', hasAttacked: true }),
  }));
}

function fightOf(position: Position, { attacker, foe, fighters }: FrameOf<'muster'>) {
  const helpers = fighters.slice(1).map((seat) => memberAt(position.world, seat));
  return { attacker: memberAt(position.world, attacker), foe: byId(foesOf(position), foe), helpers };
}

function assistPrompt(frame: FrameOf<'muster'>, position: Position, seat: Seat): Prompt {
  const { attacker, foe, helpers } = fightOf(position, frame);
  const oddsWith = (party: Member[]) => `${percent(oddsOf(position, attacker, foe, party))} to win`;
  const answer = (assists: boolean) => (context: RuleContext) => {
    removeOne(frame.waiting, seat);
    if (assists) frame.fighters.push(seat);
    context.emit(assists ? { type: 'dungeon.assisted', seat } : { type: 'dungeon.declined', seat, what: 'assist' });
    return call();
  };
  const assist: Offer = {
    action: { type: 'dungeon.agree' },
    say: () =>
      buildWording(`Assist (${oddsWith([...helpers, memberAt(position.world, seat)])}; a loss hurts you too)`, [
        'assist',
        'help',
        'yes',
      ]),
    take: answer(true),
  };
  return {
    seat,
    blocking: true,
    text: (nameOf) => `${nameOf(attacker.seat)} attacks the ${foe.name} (${oddsWith(helpers)} so far). Assist?`,
    offers: [assist, passOffer('Stay out of it', answer(false))],
    reaction: { decline: PASS },
  };
}

export const muster: RulesOf<'muster'> = {
  simultaneous: true,
  advance(frame, context) {
    if (frame.waiting.length > 0) return wait;
    const { attacker, foe, helpers } = fightOf(context, frame);
    const { bonus, foeBonus, foeDice } = sidesOf(context, attacker, foe, helpers);
    const die = () => context.chance.roll(context.pack.die);
    // By seat, so that the dice do not depend on whose answer came first.
    const rollers = [attacker, ...helpers.toSorted((left, right) => left.seat - right.seat)];
    const dice = rollers.map(({ seat }) => ({ seat, value: die() }));
    return done(
      beginRoll(context, { against: foe.id, dice, bonus, foeDice: Array.from({ length: foeDice }, die), foeBonus }),
    );
  },
  prompts: (frame, position) => frame.waiting.map((seat) => assistPrompt(frame, position, seat)),
};
