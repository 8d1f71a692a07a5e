/** Card text, generated from a card's data so that it cannot disagree with it. */
import { capitalised, counted, listed } from '../../shared/phrases.js';
import { bossAt, monsterAt } from '../difficulty.js';
import { offsetsOf } from '../grid.js';
import { BURN_PILE_REACH, type Condition, type Effect, type Passive } from './effects.js';
import { cardName, isMonster } from './lookup.js';
import type { Adventurer, AttackAbility, Boss, Card, Monster, Pack, Powers, RoomSide } from './schema.js';

const ROOM = { here: 'your room', near: 'your room or one beside it' };
const HEALED = { self: '', room: ' on everyone in your room', party: ' on everyone' };
const LOOTED = {
  deck: "the deck's top card",
  burn: `one of the burn pile's top ${BURN_PILE_REACH} cards`,
  monster: 'a card from a monster whose area you are in',
};
const away = (way: 'chosen' | 'away') => (way === 'away' ? ' away' : '');

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'heal':
      return `heal ${effect.amount}${HEALED[effect.who]}`;
    case 'damage':
      return `take ${effect.amount} damage`;
    case 'halt':
      return 'halt';
    case 'boost':
      return `+${effect.amount} ${effect.stat} this turn`;
    case 'jump':
      return `jump ${effect.distance}${away(effect.way)}`;
    case 'slide':
      return `slide${away(effect.way)}`;
    case 'short-slide':
      return `slide ${effect.distance}${away(effect.way)}`;
    case 'join':
      return "go to another adventurer's room";
    case 'summon':
      return 'bring another adventurer to your room';
    case 'build':
      return `build the ${effect.from === 'deck' ? "deck's top card" : "burn pile's top room"}`;
    case 'shift':
      return `shift ${ROOM[effect.reach]}${away(effect.way)}`;
    case 'twist':
      return `twist ${ROOM[effect.reach]}`;
    case 'twist-monster':
      return 'twist a monster whose area you are in';
    case 'burn-room':
      return 'burn a room beside yours';
    case 'shuffle-room':
      return 'shuffle an empty room beside yours into the deck';
    case 'loot':
      return `loot ${LOOTED[effect.from]}`;
    case 'shuffle-hand':
      return 'shuffle your hand into the deck and loot as many cards';
    case 'burn-card':
      return 'burn a card from your hand';
    case 'burn-deck':
      return `burn ${counted(effect.amount, 'card')} from the deck`;
    case 'burn-gear':
      return `burn your ${effect.slot}`;
    case 'strike':
      return `deal ${effect.amount} damage to a monster or boss whose area you are in`;
    case 'monster-heal':
      return `it heals ${effect.amount}`;
    case 'monster-loot':
      return `it loots ${effect.from === 'deck' ? LOOTED.deck : 'a card from your hand'}`;
    case 'add-to-roll':
      return `add ${effect.amount} to your roll`;
    case 'set-die':
      return `turn your rolled die to ${effect.to}`;
    case 'reroll':
      return `reroll ${effect.whose === 'own' ? 'your die' : "the monsters' highest die"}`;
  }
}

export const effectsText = (effects: Effect[]): string => effects.map(effectText).join(', then ') || 'nothing';

const BONUSES = {
  attack: 'attack',
  speed: 'speed',
  hand: 'hand size',
  traps: 'on traps',
  damage: 'damage',
  assist: 'when assisting',
};

export function powersText(powers: Powers): string {
  const bonuses = Object.entries(BONUSES).flatMap(([stat, words]) => {
    const amount = powers[stat as keyof typeof BONUSES];
    return amount === undefined ? [] : [`${amount < 0 ? '' : '+'}${amount} ${words}`];
  });
  const parts = [
    [...(powers.health ? [`${powers.health} health`] : []), ...bonuses].join(', '),
    powers.ability && `once a turn, ${effectsText(powers.ability)}`,
    powers.onWin && `after a won attack, ${effectsText(powers.onWin)}`,
    powers.onLoss && `after a lost attack, ${effectsText(powers.onLoss)}`,
  ];
  return parts.filter(Boolean).join('; ') || 'nothing';
}

function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'boss-awake':
      return 'Once the boss is awake';
    case 'wounded':
      return `While you are down by ${condition.amount} health or more`;
    case 'cleared-lairs':
      return `With ${counted(condition.count, 'cleared lair')} on the map`;
    case 'total-rooms':
      return `With ${counted(condition.count, 'room')} on the map`;
  }
}

export function itemText(item: Card['item']): string {
  if (item.kind === 'snack') return effectsText(item.effects);
  const { powers, upgrade, upgradeWhen } = item;
  const sentences = [
    powersText(powers),
    upgrade && `With ${counted(upgrade.count, upgrade.rooms)} built, instead: ${powersText(upgrade.powers)}`,
    upgradeWhen && `${conditionText(upgradeWhen.condition)}, instead: ${powersText(upgradeWhen.powers)}`,
  ];
  return sentences.filter(Boolean).join('. ');
}

const areaText = (area: string[]) => `area of ${counted(offsetsOf(area).length, 'cell')}`;

export function roomText(room: RoomSide): string {
  const doors = `doors ${room.doors}`;
  switch (room.kind) {
    case 'corridor':
      return doors;
    case 'trap':
      return `${doors}; over ${room.challenge}: ${effectsText(room.success)}; otherwise: ${effectsText(room.failure)}`;
    case 'ward':
      return `${doors}; here or in its ${areaText(room.area)}, once a turn, ${effectsText(room.ability)}`;
    case 'shrine':
      return `${doors}; once a turn, ${effectsText(room.ability)}`;
  }
}

export function passiveText(passive: Passive): string {
  switch (passive.kind) {
    case 'regenerate':
      return `it heals ${passive.amount} as each round begins`;
    case 'resist':
      return `it takes ${passive.amount} less damage from each hit, but at least 1`;
    case 'extra-dice':
      return `it rolls ${passive.amount} extra ${passive.amount === 1 ? 'die' : 'dice'}`;
    case 'no-assist':
      return 'nobody can assist against it';
    case 'immune-to-cards':
      return 'only a won roll can damage it';
  }
}

/** What a foe always does, then what it does when it wins. Empty if it has neither. */
export function foeAbilitiesText({ passives = [], ability }: Monster | Boss): string {
  return [...passives.map(passiveText), ...(ability ? [abilityText(ability)] : [])].join('; ');
}

function abilityText(ability: AttackAbility): string {
  return `when it wins, for ${ability.on === 'attacker' ? 'the attacker' : 'each who fought'}: ${effectsText(ability.effects)}`;
}

const bySize = (value: number | number[]) => [value].flat().join('/');

function foeText(foe: Monster | Boss): string {
  const numbers = [
    `attack ${bySize(foe.attack)}`,
    `health ${bySize(foe.health)}`,
    ...('loot' in foe ? [`loot ${foe.loot}`] : []),
    counted(foe.pips, 'burn pip'),
    areaText(foe.area),
  ];
  const abilities = foeAbilitiesText(foe);
  return `${capitalised(numbers.join(', '))}${abilities && `; ${abilities}`}.`;
}

export function adventurerText({ speed, attack, health, talent, powers }: Adventurer): string {
  return `Speed ${listed([`${speed}`, `attack ${attack}`, `health ${health}`])}. ${talent}: ${powersText(powers)}.`;
}

export function cardText(card: Card | Monster): string {
  if (isMonster(card)) return foeText(card);
  const { item, room } = card;
  return `${capitalised(item.kind)}: ${itemText(item)}. Or ${room.kind}: ${roomText(room)}.`;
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
  const levels = (['easy', 'hard'] as const).map((level) => {
    if ('loot' in foe) return `On ${level}: attack ${monsterAt(level, pack, foe).attack}.`;
    const { attack, health } = bossAt(level, pack, foe);
    return `On ${level}: attack ${bySize(attack)}, health ${bySize(health)}.`;
  });
  return [foeText(foe), ...levels].join(' ');
}

export function cardList(pack: Pack) {
  const { cards, monsters, adventurers, bosses } = pack;
  const foeEntry = (foe: Monster | Boss) => ({ id: foe.id, name: foe.name, text: listedFoeText(pack, foe) });
  return [
    ...cards.map((card) => ({ id: card.id, name: cardName(pack, card.id), text: cardText(card) })),
    ...monsters.map(foeEntry),
    ...adventurers.map((adventurer) => ({
      id: adventurer.id,
      name: adventurer.name,
      text: adventurerText(adventurer),
    })),
    ...bosses.map(foeEntry),
  ];
}
