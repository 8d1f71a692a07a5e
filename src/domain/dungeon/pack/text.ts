/** Card text, generated from a card's data so that it cannot disagree with it. */
import type { CardEntry } from '../../engine/explainer.js';
import { memoize } from '../../engine/memoize.js';
import { capitalised, counted, listed } from '../../shared/phrases.js';
import { bossAt, monsterAt } from '../difficulty.js';
import { offsetsOf } from '../grid.js';
import { effectsText, passiveText } from './effect-text.js';
import { type Condition, changesRoll, type Effect } from './effects.js';
import { cardName, isMonster } from './lookup.js';
import type { Adventurer, AttackAbility, Boss, Card, Monster, Pack, Powers, RoomSide } from './schema.js';

export { effectsText, passiveText };

/** Makes a sentence of each clause that is given. */
export function sentences(...clauses: (string | false | undefined)[]): string {
  let text = '';
  for (const clause of clauses) if (clause) text += `${text && ' '}${capitalised(clause)}.`;
  return text;
}

const BONUSES = {
  attack: 'attack',
  speed: 'speed',
  hand: 'hand size',
  traps: 'on trap rolls',
  damage: 'damage',
  assist: 'when you assist',
};

function bonusesOf(powers: Powers): string[] {
  return Object.entries(BONUSES).flatMap(([stat, words]) => {
    const amount = powers[stat as keyof typeof BONUSES];
    return amount ? [`${amount < 0 ? '' : '+'}${amount} ${words}`] : [];
  });
}

const abilityClause = (effects: Effect[]) =>
  `once a turn, ${effects.some(changesRoll) ? 'when you are losing a roll, ' : ''}you may ${effectsText(effects)}`;

/** One clause for each thing that the powers do. */
export const powerClauses = memoize((powers: Powers): readonly string[] => {
  const bonuses = bonusesOf(powers);
  const constant = [
    ...(powers.health ? [`absorbs ${powers.health} damage`] : []),
    ...(bonuses.length > 0 ? [`gives ${listed(bonuses)}`] : []),
  ];
  const clauses = [
    constant.length > 0 && `it ${constant.join(' and ')}`,
    powers.ability && abilityClause(powers.ability),
    powers.onWin && `after you win an attack, ${effectsText(powers.onWin)}`,
    powers.onLoss && `after you lose an attack, ${effectsText(powers.onLoss)}`,
  ].filter((clause) => typeof clause === 'string');
  return clauses.length > 0 ? clauses : ['it does nothing'];
});

export const powersText = (powers: Powers): string => sentences(...powerClauses(powers));

function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'boss-awake':
      return 'once the boss is awake';
    case 'wounded':
      return `while you are down by ${condition.amount} health or more`;
    case 'cleared-lairs':
      return `with ${counted(condition.count, 'cleared lair')} on the map`;
    case 'total-rooms':
      return `with ${counted(condition.count, 'room')} on the map`;
  }
}

function upgradeClause(when: string, powers: Powers): string {
  return `${when}, it is upgraded: instead, ${powerClauses(powers).join(', and ')}`;
}

function itemClauses(item: Card['item']): string[] {
  if (item.kind === 'snack') return [`it works once: ${effectsText(item.effects)}`];
  const { powers, upgrade, upgradeWhen } = item;
  return [
    ...powerClauses(powers),
    ...(upgrade ? [upgradeClause(`with ${counted(upgrade.count, upgrade.rooms)} on the map`, upgrade.powers)] : []),
    ...(upgradeWhen ? [upgradeClause(conditionText(upgradeWhen.condition), upgradeWhen.powers)] : []),
  ];
}

export const itemText = memoize((item: Card['item']): string => sentences(...itemClauses(item)));

/** A room can be turned any way, so its doors are given as a shape and not by side. */
export function doorShapeText(doors: string): string {
  if (doors.length === 2) return ['NS', 'EW'].includes(doors) ? 'two opposite doors' : 'two doors at a corner';
  return { 1: 'one door', 3: 'three doors', 4: 'four doors' }[doors.length] ?? 'no door';
}

const areaSize = (area: string[]) => counted(offsetsOf(area).length, 'cell');

/** What a room does, apart from its doors. Empty for a corridor. */
export const roomClauses = memoize((room: RoomSide): readonly string[] => {
  switch (room.kind) {
    case 'corridor':
      return [];
    case 'trap':
      return [
        'if you enter it, roll a die and add your speed',
        `on ${room.challenge + 1} or more, ${effectsText(room.success)}`,
        `otherwise, ${effectsText(room.failure)}`,
      ];
    case 'ward':
      return [`in it or its area of ${areaSize(room.area)}, ${abilityClause(room.ability)}`];
    case 'shrine':
      return [`in it, ${abilityClause(room.ability)}`];
  }
});

export const roomText = (room: RoomSide): string =>
  sentences(`it has ${doorShapeText(room.doors)}`, ...roomClauses(room));

function foeAbilityClause({ name, on, effects }: AttackAbility): string {
  const losing = `if you ${on === 'attacker' ? 'attack it' : 'attack it or assist'} and lose`;
  return `${losing}, ${name ? `its ${name} takes effect: ` : ''}${effectsText(effects)}`;
}

/** What a foe always does, then what it does when it wins. */
export function foeClauses({ passives = [], ability }: Pick<Monster, 'passives' | 'ability'>): string[] {
  return [...passives.map(passiveText), ...(ability ? [foeAbilityClause(ability)] : [])];
}

/** The same in one line, for a table. Empty if the foe has no ability. */
export const foeAbilitiesText = (foe: Monster | Boss): string => foeClauses(foe).join('; ');

const alternatives = (values: number[]) => `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`;
const bossNumbers = ({ attack, health }: Boss) =>
  `its attack is ${alternatives(attack)} and its health is ${alternatives(health)}`;

export const lootText = (cards: number): string => (cards > 0 ? `${counted(cards, 'card')} of loot` : 'no loot');

function foeText(foe: Monster | Boss): string {
  return sentences(
    'loot' in foe
      ? `this monster has attack ${foe.attack} and health ${foe.health}, and holds ${lootText(foe.loot)}`
      : `against 1, 2, 3 or 4 adventurers, ${bossNumbers(foe)}`,
    `it has an area of ${areaSize(foe.area)}${foe.pips > 0 ? `, and ${counted(foe.pips, 'burn pip')}` : ''}`,
    ...foeClauses(foe),
  );
}

export const talentText = ({ talent, powers }: Adventurer): string => `The talent is ${talent}. ${powersText(powers)}`;

export function adventurerText(adventurer: Adventurer): string {
  const { speed, attack, health, hand } = adventurer;
  return `You have speed ${speed}, attack ${attack}, health ${health} and hand size ${hand}. ${talentText(adventurer)}`;
}

export function cardText(card: Card | Monster): string {
  if (isMonster(card)) return foeText(card);
  const { item, room } = card;
  const [first, ...others] = itemClauses(item);
  return sentences(
    `as ${item.kind === 'armor' ? 'armor' : `a ${item.kind}`}, ${first}`,
    ...others,
    `built as a ${room.kind}, it has ${doorShapeText(room.doors)}`,
    ...roomClauses(room),
  );
}

export function withCardText(pack: Pack): Pack {
  return {
    ...pack,
    adventurers: pack.adventurers.map((adventurer) => ({ ...adventurer, text: adventurerText(adventurer) })),
    bosses: pack.bosses.map((boss) => ({ ...boss, text: foeText(boss) })),
    cards: pack.cards.map((card) => ({ ...card, text: cardText(card) })),
    monsters: pack.monsters.map((monster) => ({ ...monster, text: cardText(monster) })),
  };
}

/** A card list belongs to no one game, so it gives a foe's numbers at every difficulty. */
function listedFoeText(pack: Pack, foe: Monster | Boss): string {
  const levels = (['easy', 'hard'] as const).map((level) =>
    'loot' in foe
      ? `on ${level}, its attack is ${monsterAt(level, pack, foe).attack}`
      : `on ${level}, ${bossNumbers(bossAt(level, pack, foe))}`,
  );
  return `${foeText(foe)} ${sentences(...levels)}`;
}

/** A two-sided card is listed under the kind of its item. */
export function cardList(pack: Pack): CardEntry[] {
  const { cards, monsters, adventurers, bosses } = pack;
  const entry = ({ id, name }: { id: string; name: string }, kind: string, text: string) => ({ id, name, text, kind });
  return [
    ...cards.map((card) => entry({ id: card.id, name: cardName(pack, card.id) }, card.item.kind, cardText(card))),
    ...monsters.map((monster) => entry(monster, 'monster', listedFoeText(pack, monster))),
    ...adventurers.map((adventurer) => entry(adventurer, 'adventurer', adventurerText(adventurer))),
    ...bosses.map((boss) => entry(boss, 'boss', listedFoeText(pack, boss))),
  ];
}
