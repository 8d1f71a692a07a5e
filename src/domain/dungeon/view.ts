/** What one viewer sees. Built field by field, leaving out the deck, the loot piles and the sleeping boss (D5). */
import { copyJson } from '../engine/json.js';
import { memoize } from '../engine/memoize.js';
import type { Viewer } from '../engine/ruleset.js';
import { byId } from '../shared/deck.js';
import { monsterAt } from './difficulty.js';
import { awakeBoss, foesOf } from './foes.js';
import { doorsOf, wardArea } from './map.js';
import { cardName, cardOf, isMonster, roomSideOf } from './pack/lookup.js';
import { cardText } from './pack/text.js';
import { statsOf, wornBy } from './party.js';
import { isRoundLimitNear, roundsLeft } from './round-limit.js';
import type { Caused, Frame, Member, Room, Turn } from './state.js';
import type { Position, PublicPosition } from './types.js';
import { isUpgraded } from './upgrades.js';
import type { MemberView, Pending, View } from './view-schema.js';

const textOf = memoize(cardText);

/** A deck card's text, with a monster's numbers at this game's difficulty. */
export function textInPlay({ pack, world }: PublicPosition, id: string): string {
  const card = cardOf(pack, id);
  return textOf(isMonster(card) ? monsterAt(world.difficulty, pack, card) : card);
}

const causeOf = ({ causedBy }: Caused): Caused => (causedBy ? { causedBy: { ...causedBy } } : {});

function pendingView(frame: Frame | undefined, subject: number): Pending | null {
  switch (frame?.kind) {
    case 'choose':
      return { kind: 'adventurer' };
    case 'choose-at-once':
      return { kind: 'adventurer', chosen: [...frame.chosen] };
    case 'orient':
      return { kind: 'starting-room' };
    case 'turn':
      return { kind: 'turn', subject };
    case 'turn-end':
      return { kind: frame.hasAttacked ? 'hand-size' : 'target', subject };
    case 'monster':
    case 'build':
      return { kind: frame.kind, subject: frame.chooser, card: frame.card, ...causeOf(frame) };
    case 'trade':
      return { kind: 'trade', subject: frame.to, ...(frame.card !== null && { card: frame.card }) };
    case 'effects':
      return { kind: 'effect', subject: frame.subject, effect: copyJson(frame.effects[0]), ...causeOf(frame) };
    case 'shrine':
      return { kind: 'shrine', subject: frame.seat };
    case 'muster':
      return { kind: 'assist', subject: frame.attacker, card: frame.foe, helpers: frame.fighters.slice(1) };
    case 'roll':
      return { kind: 'roll', roll: copyJson(frame.roll) };
    case 'spoils':
      return { kind: 'spoils', subject: frame.chooser, card: frame.cards[0] };
    case 'defeat':
      return { kind: 'pips', subject: frame.attacker, card: frame.foe, amount: frame.pips };
    case 'mend':
    case 'wound':
      return {
        kind: frame.kind === 'mend' ? 'incoming-damage' : 'place-damage',
        subject: frame.seat,
        amount: frame.amount,
      };
    default:
      return null;
  }
}

function roomView({ pack }: Position, room: Room): View['rooms'][number] {
  const { cell, card, quarterTurns, under } = room;
  const { name, kind } = roomSideOf(pack, card);
  return {
    cell,
    card,
    quarterTurns,
    name,
    kind,
    doors: doorsOf(pack, room),
    area: wardArea(pack, room),
    covers: [...under],
  };
}

function memberView(position: Position, member: Member): MemberView {
  const { seat, adventurer, cell, damage, armorDamage, hand, gear } = member;
  const upgraded = wornBy(member).filter((card) => isUpgraded(position, card));
  return {
    seat,
    adventurer,
    cell,
    damage,
    armorDamage,
    hand: [...hand],
    gear: { ...gear },
    upgraded,
    stats: statsOf(position, member),
  };
}

function turnView({ seat, stepsTaken, hasDrawn, boosts, halted, used, traded, sprung, struck = [] }: Turn): Turn {
  return copyJson({ seat, stepsTaken, hasDrawn, boosts, halted, used, traded, sprung, struck });
}

function bossView(position: Position): View['boss'] {
  const { id = null, name = null, attack = null, health = null, area = [] } = awakeBoss(position) ?? {};
  const { awake, damage } = position.world.boss;
  return { id, name, awake, attack, health, damage, area: [...area] };
}

export function view(position: Position, viewer: Viewer): View {
  const { world, pack, stack } = position;
  const foes = foesOf(position);
  const hand = world.party.find(({ seat }) => seat === viewer)?.hand ?? [];
  return {
    type: 'dungeon',
    round: world.round,
    roundLimit: world.roundLimit,
    roundsLeft: roundsLeft(world),
    roundLimitNear: stack.length > 0 && isRoundLimitNear(world),
    idleRounds: world.idleRounds,
    difficulty: world.difficulty ?? 'normal',
    order: [...world.order],
    turn: world.turn && turnView(world.turn),
    pending: pendingView(stack.at(-1), world.turn?.seat ?? 0),
    rooms: world.rooms.map((room) => roomView(position, room)),
    monsters: world.monsters.map(({ cell, card, quarterTurns, damage, loot }) => {
      const { name, attack, health, area } = byId(foes, card);
      return { cell, card, quarterTurns, name, attack, health, damage, loot: loot.length, area: [...area] };
    }),
    boss: bossView(position),
    party: world.party.map((member) => memberView(position, member)),
    hand: hand.map((id) => ({ id, name: cardName(pack, id), text: textInPlay(position, id) })),
    deck: world.deck.length,
    burnPile: [...world.burnPile],
  };
}
