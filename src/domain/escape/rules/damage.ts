/** Attacks, and the one frame that lowers health (E12, E16, E24, E31). */

import { call, done, wait } from '../../engine/next.js';
import type { NameOf } from '../../engine/ruleset.js';
import { byId } from '../../shared/deck.js';
import { innermost } from '../../shared/stack.js';
import { figureName, OOZE } from '../names.js';
import type { Square } from '../sewer.js';
import type { Boggart, FrameOf, World } from '../state.js';
import type { Next, Offer, Position, RuleContext, RulesOf } from '../types.js';
import { couldHoldCard, reactionPrompt } from './cards.js';
import { causingCard } from './causes.js';
import { kill } from './death.js';
import { boggartAt, boggartNamed, figureAt, isRunning, stampOf, unmovedSince } from './figures.js';
import { paymentFields } from './payment.js';

/** The figure on a square, if it is the Ooze or belongs to another gang. */
export function foeAt(world: World, attacker: Boggart, square: Square): string | undefined {
  return boggartAt(world, square)?.seat === attacker.seat ? undefined : figureAt(world, square);
}

export const attack: RulesOf<'attack'> = {
  advance(frame, context) {
    const { world } = context;
    const { actor, square, damage } = frame;
    const attacker = unmovedSince(world, actor);
    const foe = attacker && foeAt(world, attacker, square);
    if (!foe) {
      context.emit({ type: 'escape.wasted', boggart: actor.boggart, what: 'attack' });
      return done();
    }
    context.emit({
      type: 'escape.attacked',
      boggart: actor.boggart,
      target: foe,
      damage,
      from: attacker.square,
      to: square,
      ...paymentFields(context, attacker.id, frame),
    });
    const victim = boggartAt(world, square);
    return done({ kind: 'wound', figure: foe, damage, attack: victim ? { frame, victim: stampOf(victim) } : null });
  },
};

function takeDamage(context: RuleContext, { figure, damage, attack }: FrameOf<'wound'>): Next {
  const { world } = context;
  const boggart = figure === OOZE ? undefined : boggartNamed(world, figure);
  const wounded = boggart ?? world.ooze;
  wounded.health = Math.max(0, wounded.health - damage);
  // Only an attack in the current round can hurt the Ooze, and its frame does not say whose.
  const attacker = (boggart ? attack?.frame.actor.boggart : world.round?.boggart) ?? null;
  const { health, square } = wounded;
  const by = attacker === null ? causingCard(context) : { attacker };
  context.emit({ type: 'escape.wounded', figure, damage, health, attacker, square, ...by });
  if (health > 0) return done();

  if (boggart) kill(context, boggart, 'wounds', by);
  else context.emit({ type: 'escape.died', figure, cause: 'wounds', square, goods: 0, ...by });
  return done();
}

function blockOffer(frame: FrameOf<'wound'>, boggart: Boggart): Offer {
  return {
    action: { type: 'escape.block' },
    say: () => ({ command: 'block', label: 'Spend a shield to stop 1 damage', aliases: ['shield', 'play shield'] }),
    take(context) {
      boggart.shields -= 1;
      frame.damage -= 1;
      context.emit({ type: 'escape.blocked', boggart: boggart.id, shields: boggart.shields });
      return call();
    },
  };
}

/** The attacker, or else the card whose effect this wound is. */
function sourceName({ attack }: FrameOf<'wound'>, { pack, stack }: Position, nameOf: NameOf): string {
  if (attack) return figureName(pack, nameOf, attack.frame.actor.boggart);
  const { deck, card } = innermost(stack, 'card');
  return byId(pack[deck], card).name;
}

export const wound: RulesOf<'wound'> = {
  advance(frame, context) {
    const { world } = context;
    // An amulet took the victim away, so the attack is aimed again at whoever holds the square.
    if (frame.attack && !unmovedSince(world, frame.attack.victim)) return done(frame.attack.frame);
    if (frame.figure === OOZE) return takeDamage(context, frame);
    const boggart = boggartNamed(world, frame.figure);
    // A card played in answer can kill the boggart, or take it out of the sewer.
    if (!isRunning(boggart)) return done();
    if (frame.damage === 0) return takeDamage(context, frame);
    return boggart.shields > 0 || couldHoldCard(world, boggart) ? wait : takeDamage(context, frame);
  },

  prompts(frame, position) {
    const boggart = boggartNamed(position.world, frame.figure);
    // One question covers the attack and its damage, so a game by post waits once. After a block, no amulet can be played.
    const mayUseAmulet = frame.attack?.frame.damage === frame.damage;
    return [
      reactionPrompt(position, boggart, {
        moments: mayUseAmulet ? ['before-attack', 'before-damage'] : ['before-damage'],
        text: (nameOf) =>
          `${figureName(position.pack, nameOf, boggart.id)} is about to take ${frame.damage} damage from ${sourceName(frame, position, nameOf)}, with ${boggart.health} health`,
        offers: boggart.shields > 0 ? [blockOffer(frame, boggart)] : [],
        passLabel: `Take ${frame.damage} damage`,
        onPass: (context) => takeDamage(context, frame),
      }),
    ];
  },
};
