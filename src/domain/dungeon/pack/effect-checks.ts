/** Finds effects that can do nothing where they are used, and effects that can loop for ever. */
import type { Finding, IsValid } from '../../engine/pack-rules.js';
import { distinct } from '../../shared/deck.js';
import { type Located, warning, withPaths } from '../../shared/pack-checks.js';
import { listed } from '../../shared/phrases.js';
import { isPayableInRoll, isPrice } from '../effects/registry.js';
import { changesRoll, type Effect } from './effects.js';
import type { Card, Pack, Powers } from './schema.js';

/** What triggers a list of effects. A player chooses to use a `snack` or an `ability`; the rest are forced. */
type Trigger = 'snack' | 'ability' | 'roll' | 'loss' | 'monster' | 'boss';
type EffectList = Located<Effect[]> & { owner: string; trigger: Trigger };

const WHEN_CHOSEN = { triggers: ['snack', 'ability'], where: 'a snack or an ability that a player uses' };
const WORKS_ONLY: Partial<Record<Effect['kind'], { triggers: string[]; where: string }>> = {
  'add-to-roll': WHEN_CHOSEN,
  'set-die': WHEN_CHOSEN,
  reroll: WHEN_CHOSEN,
  'monster-heal': { triggers: ['monster', 'boss', 'loss'], where: 'a monster, a boss or `onLoss`' },
  'monster-loot': { triggers: ['monster', 'loss'], where: 'a monster or `onLoss`' },
};

/** Every set of powers in the pack, with the kind of card that has it. */
export function powersIn(pack: Pack): (Located<Powers> & { owner: string; holder: string })[] {
  const talents = withPaths(pack.adventurers, 'adventurers').map(({ value, path }) => ({
    value: value.powers,
    path: [...path, 'powers'],
    owner: value.id,
    holder: 'adventurer',
  }));
  const gear = withPaths(pack.cards, 'cards').flatMap(({ value: { id, item }, path }) => {
    if (item.kind === 'snack') return [];
    const on = (value: Powers, ...steps: string[]) => ({
      value,
      path: [...path, 'item', ...steps],
      owner: id,
      holder: item.kind,
    });
    const upgrades = (['upgrade', 'upgradeWhen'] as const).flatMap((field) =>
      item[field] ? [on(item[field].powers, field, 'powers')] : [],
    );
    return [on(item.powers, 'powers'), ...upgrades];
  });
  return [...talents, ...gear];
}

function* effectLists(pack: Pack): Iterable<EffectList> {
  for (const { value, path, owner } of powersIn(pack)) {
    if (value.ability) yield { value: value.ability, path: [...path, 'ability'], owner, trigger: 'ability' };
    if (value.onWin) yield { value: value.onWin, path: [...path, 'onWin'], owner, trigger: 'roll' };
    if (value.onLoss) yield { value: value.onLoss, path: [...path, 'onLoss'], owner, trigger: 'loss' };
  }
  for (const { value: card, path } of withPaths(pack.cards, 'cards')) {
    const { id: owner, item, room } = card;
    if (item.kind === 'snack')
      yield { value: item.effects, path: [...path, 'item', 'effects'], owner, trigger: 'snack' };
    if ('ability' in room) yield { value: room.ability, path: [...path, 'room', 'ability'], owner, trigger: 'ability' };
    if (room.kind !== 'trap') continue;
    for (const end of ['success', 'failure'] as const)
      yield { value: room[end], path: [...path, 'room', end], owner, trigger: 'roll' };
  }
  for (const [list, trigger] of [
    ['monsters', 'monster'],
    ['bosses', 'boss'],
  ] as const) {
    for (const [index, { id, ability }] of pack[list].entries()) {
      if (ability) yield { value: ability.effects, path: [list, index, 'ability', 'effects'], owner: id, trigger };
    }
  }
}

function* uselessEffects(
  { value: effects, path, owner, trigger }: EffectList,
  { die }: Pack,
  isValid: IsValid,
): Iterable<Finding> {
  if ((trigger === 'snack' || trigger === 'ability') && isValid(path) && effects.every(isPrice)) {
    const detail = `\`${owner}\` has ${trigger === 'snack' ? 'a snack' : 'an ability'} that gains nothing, so it is never offered.`;
    yield warning(path, detail, 'Add an effect that is not a price.');
  }
  for (const { value: effect, path: place } of withPaths(effects, ...path)) {
    const only = WORKS_ONLY[effect.kind];
    if (only && !only.triggers.includes(trigger)) {
      const detail = `The \`${effect.kind}\` of \`${owner}\` does nothing, since it works only on ${only.where}.`;
      yield warning(place, detail, 'Move it there, or use another effect.');
    }
    if (trigger === 'ability' && effects.some(changesRoll) && isPrice(effect) && !isPayableInRoll(effect)) {
      const detail = `\`${owner}\` can never change a roll, since its \`${effect.kind}\` cannot be paid during one.`;
      yield warning(place, detail, 'Use `burn-card`, `burn-deck` or `burn-gear` as the price.');
    }
    if (effect.kind === 'set-die' && isValid(['die']) && isValid(place) && !die.includes(effect.to)) {
      const detail = `\`${owner}\` turns the die to ${effect.to}, which is not one of its faces.`;
      yield { ...warning([...place, 'to'], detail, `Use one of ${distinct(die).join(', ')}.`), also: [['die']] };
    }
  }
}

const isFromBurnPile = (effect: Effect) => 'from' in effect && effect.from === 'burn';

/**
 * Everything else works once a turn, so an endless turn needs snacks that come back: built from the burn pile, shuffled
 * into the deck, and taken into a hand. (D15 forbids looting them directly.) Each snack played goes to the burn pile, so
 * unless one takes out two cards, only those that take one out can be part of the loop.
 */
function* endlessSnacks(pack: Pack): Iterable<Finding> {
  const effectsOf = ({ value: { item } }: Located<Card>) => (item.kind === 'snack' ? item.effects : []);
  const recovered = (card: Located<Card>) => effectsOf(card).filter(isFromBurnPile).length;
  const snacks = withPaths(pack.cards, 'cards').filter((card) => effectsOf(card).length > 0);
  const sustained = snacks.some((card) => recovered(card) > 1) ? snacks : snacks.filter((card) => recovered(card) > 0);

  const stages = [
    (effect: Effect) => effect.kind === 'build' && isFromBurnPile(effect),
    (effect: Effect) => effect.kind === 'shuffle-room',
    (effect: Effect) => ['loot', 'strike', 'shuffle-hand'].includes(effect.kind) && !isFromBurnPile(effect),
  ];
  const links = stages.flatMap((isStage) => sustained.find((card) => effectsOf(card).some(isStage)) ?? []);
  if (sustained.length < 2 || links.length < stages.length) return;
  const [path = [], ...also] = links.map((card) => [...card.path, 'item', 'effects']);
  const names = listed(distinct(links.map(({ value }) => `\`${value.id}\``)));
  yield {
    path,
    also,
    detail: `Snacks can loop for ever through ${names}: an eaten snack is built from the burn pile, shuffled into the deck and taken again.`,
    fix: 'Move one of those steps to an ability, which works once a turn.',
  };
}

export function* effectFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  for (const list of effectLists(pack)) yield* uselessEffects(list, pack, isValid);
  yield* endlessSnacks(pack);
}
