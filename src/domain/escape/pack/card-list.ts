/** Everything in a pack that a player can look up: both decks, the sewer tiles and the figures. */
import type { CardEntry } from '../../engine/explainer.js';
import { counted, listed } from '../../shared/phrases.js';
import { TERRAIN } from '../sewer.js';
import type { BoggartKind, Pack, TileFace } from './schema.js';
import { cardView } from './text.js';
import { facesOf, type Face as PackFace } from './tile-checks.js';

// A tile or a boggart may have the same id as a card. No id in a pack has an underscore, so these cannot clash.
export const tileCardId = (face: string): string => `tile_${face}`;
export const boggartCardId = (kind: string): string => `boggart_${kind}`;
export const OOZE_CARD_ID = 'figure_ooze';

/** The tile face that an id in the card list stands for, if any. */
export function tileOfCard(pack: Pack, id: string): TileFace | undefined {
  return facesOf(pack).find(({ value }) => tileCardId(value.id) === id)?.value;
}

const TILE_ROLES: Record<PackFace['role'], string> = {
  starter: 'The race starts on this tile.',
  middle: 'This tile lies between the start and the exit.',
  exit: 'This tile holds the exit.',
};

export function tileContents({ rows }: TileFace): string {
  const marked = (mark: string) => rows.join('').split(mark).length - 1;
  const [rubble, goods] = [marked(TERRAIN.rubble), marked(TERRAIN.goods)];
  const contents = [
    rubble > 0 ? `${counted(rubble, 'square')} of rubble` : 'no rubble',
    goods > 0 ? counted(goods, 'goods token') : 'no goods',
  ];
  return `It is ${counted(rows[0]?.length ?? 0, 'square')} long, with ${listed(contents)}.`;
}

export const diceCount = (count: number): string => counted(count, 'die', 'dice');

const SPECIALS: Record<NonNullable<BoggartKind['special']>, string> = {
  shove: 'For a shield die or a shield token, it can shove a boggart beside it without moving.',
  'reroll-shield': 'Once a round, it can reroll a shield die.',
};

export function boggartText({ dice, health, maxShields, maxGoods, special }: BoggartKind): string {
  const goods = maxGoods === null ? 'any number of goods' : `up to ${counted(maxGoods, 'goods token')}`;
  const shields = maxShields > 0 ? `up to ${counted(maxShields, 'shield token')}` : 'no shield tokens';
  const numbers = `It rolls ${diceCount(dice)}, starts with ${health} health, holds ${shields} and carries ${goods}.`;
  return special ? `${numbers} ${SPECIALS[special]}` : numbers;
}

export function oozeText({ ooze }: Pack): string {
  return [
    `It moves after all the boggarts, with ${diceCount(ooze.dice)}, and can slide diagonally.`,
    'It swallows the first boggart that it reaches, whatever its health, and eats the goods and rubble on its way.',
    `If every boggart is more than ${counted(ooze.rerollBeyond, 'step')} away, it may reroll one blank.`,
    `It starts with ${ooze.health} health, and can be attacked.`,
  ].join(' ');
}

export function cardList(pack: Pack): CardEntry[] {
  return [
    ...pack.actionCards.map((card) => ({ ...cardView(card), kind: 'action' })),
    ...pack.tileCards.map((card) => ({ ...cardView(card), kind: 'rubble' })),
    ...pack.boggarts.map((kind) => ({
      id: boggartCardId(kind.id),
      name: kind.name,
      text: boggartText(kind),
      kind: 'boggart',
    })),
    { id: OOZE_CARD_ID, name: 'The Ooze', text: oozeText(pack), kind: 'ooze' },
    ...facesOf(pack).map(({ value: face, role }) => ({
      id: tileCardId(face.id),
      name: face.name,
      text: `${TILE_ROLES[role]} ${tileContents(face)}`,
      kind: 'tile',
    })),
  ];
}
