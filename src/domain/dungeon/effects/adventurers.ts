/** Effects on an adventurer's health, stats and turn (D16, D24). */
import { innermost } from '../../shared/stack.js';
import { cellOf, currentTurn, membersIn, standing, statsOf } from '../party.js';
import { checkGear } from '../rules/upkeep.js';
import { buildWording } from '../rules/wording.js';
import type { Frame, Hero } from '../state.js';
import { type EffectRules, type Outcome, outcomeIf, withoutFrames } from './outcomes.js';

/** Each point first cancels a point of the damage that is about to land. The rest is divided between health and armor. */
function healings(hero: Hero, amount: number, incoming: { amount: number } | undefined): Outcome[] {
  const cancelled = Math.min(amount, incoming?.amount ?? 0);
  const healed = Math.min(amount - cancelled, hero.damage + hero.armorDamage);
  if (cancelled + healed === 0) return [];

  const splits: { health: number; armor: number }[] = [];
  for (let armor = Math.max(0, healed - hero.damage); armor <= Math.min(healed, hero.armorDamage); armor++)
    splits.push({ health: healed - armor, armor });
  return splits.map(({ health, armor }) => ({
    ...(splits.length > 1 && {
      offer: {
        action: { type: 'dungeon.heal', health, armor },
        say: () => buildWording(`Heal ${health} health and ${armor} armor`, [`heal ${health}`]),
      },
    }),
    apply: withoutFrames((context) => {
      if (incoming) incoming.amount -= cancelled;
      hero.damage -= health;
      hero.armorDamage -= armor;
      const stats = statsOf(context, hero);
      const left = { healthLeft: stats.health, armorLeft: Math.max(0, stats.armor) };
      context.emit({ type: 'dungeon.healed', seat: hero.seat, cancelled, health, armor, ...left });
      checkGear(context);
    }),
  }));
}

export const heal: EffectRules<'heal'> = (position, { amount, who }, cast) => {
  const { world, stack } = position;
  const { hero } = cast;
  const threat = cast.moment === 'damage' ? innermost(stack, 'mend') : undefined;
  const incomingFor = (patient: Hero) => (threat?.seat === patient.seat ? threat : undefined);
  const patients = { self: [hero], room: membersIn(world, [cellOf(hero)]), party: standing(world) }[who];
  // Before damage lands, a snack must reach the one who is about to take it.
  if (threat && !patients.some(incomingFor)) return [];
  if (who === 'self') return healings(hero, amount, incomingFor(hero));

  const healable = patients.filter((patient) => healings(patient, amount, incomingFor(patient)).length > 0);
  function healingOf({ seat }: Hero): Frame {
    const { chooser, foe, forced, bySnack } = cast;
    return {
      kind: 'effects',
      effects: [{ kind: 'heal', amount, who: 'self' }],
      subject: seat,
      chooser,
      foe,
      forced: forced || threat !== undefined,
      moment: threat?.seat === seat ? 'damage' : 'choice',
      // A frame is stored as JSON, so it must hold no `undefined`.
      ...(bySnack && { bySnack }),
    };
  }
  return healable.length > 0 ? [{ apply: () => healable.map(healingOf) }] : [];
};

export const damage: EffectRules<'damage'> = (_position, { amount }, { hero }) => [
  { apply: () => [{ kind: 'hit', seat: hero.seat, amount }] },
];

export const halt: EffectRules<'halt'> = ({ world }, _effect, { hero }) =>
  outcomeIf(true, (context) => {
    const turn = currentTurn(world);
    hero.upsets += 1;
    if (turn.seat === hero.seat) turn.halted = true;
    context.emit({ type: 'dungeon.halted', seat: hero.seat });
  });

export const boost: EffectRules<'boost'> = ({ world }, { stat, amount }, { hero }) =>
  outcomeIf(currentTurn(world).seat === hero.seat, (context) => {
    currentTurn(world).boosts[stat] += amount;
    context.emit({ type: 'dungeon.boosted', seat: hero.seat, stat, amount });
  });
