/** The shape of an Escape! pack: figures, die, sewer tiles and both decks. */
import { type Static, Type } from 'typebox';
import { nullable, ofKind, strictObject, stringEnum } from '../../engine/schema.js';
import {
  between,
  CardText,
  effectList,
  Id,
  listOf,
  Name,
  Nickname,
  packHeading,
  patternString,
  ShortId,
} from '../../shared/pack-schema.js';

const Amount = between(1, 9);
const Dice = between(1, 6);

export const Face = stringEnum(['hit', 'critical', 'shield', 'blank'], {
  title: 'EscapeFace',
  description: 'A face of the die.',
});
export type Face = Static<typeof Face>;

export const Effect = Type.Union(
  [
    ofKind('prevent-damage', { amount: Amount }),
    ofKind('cancel-push', {}),
    ofKind('divert-ooze', {}),
    ofKind('extra-steps', { amount: Amount }),
    ofKind('diagonal-step', {}),
    ofKind('extra-damage', { amount: Amount }),
    ofKind('reach', { squares: Amount }),
    ofKind('reroll', {}),
    ofKind('change-die', { from: Face, to: Face }),
    ofKind('swap', {}),
    ofKind('teleport', {}),
    ofKind('gain-goods', { amount: Amount }),
    ofKind('damage', { amount: Amount }),
    ofKind('draw-card', {}),
    ofKind('boost', {}),
    ofKind('bog-down', {}),
    ofKind('die', {}),
  ],
  { title: 'EscapeEffect' },
);
export type Effect = Static<typeof Effect>;

export const Moment = stringEnum(
  ['own-round', 'any-choice', 'before-attack', 'before-damage', 'before-push', 'before-swallow'],
  { title: 'EscapeMoment', description: 'When an action card can be played.' },
);
export type Moment = Static<typeof Moment>;

const cardFields = {
  id: Id,
  name: Name,
  copies: between(1, 30),
  effects: effectList(Effect),
  text: CardText,
};

export const ActionCard = strictObject(
  {
    ...cardFields,
    nickname: Nickname,
    when: listOf(Moment, 1, 6),
  },
  { title: 'EscapeActionCard' },
);
export type ActionCard = Static<typeof ActionCard>;

export const TileCard = strictObject(cardFields, { title: 'EscapeTileCard' });
export type TileCard = Static<typeof TileCard>;

export const BoggartKind = strictObject(
  {
    id: ShortId,
    name: Name,
    letter: patternString(1, '^[A-Z0-9]$', 'must be one letter from A to Z, or a digit', {
      description: 'Its mark on the text board.',
    }),
    dice: Dice,
    health: between(1, 20),
    maxShields: between(0, 9),
    maxGoods: nullable(between(0, 99), 'null means no limit.'),
    special: nullable(stringEnum(['shove', 'reroll-shield'])),
  },
  { title: 'EscapeBoggartKind' },
);
export type BoggartKind = Static<typeof BoggartKind>;

export const TileFace = strictObject(
  {
    id: Id,
    name: Name,
    rows: listOf(patternString(10, '^[.#^$sOE]+$', 'must be drawn with the marks . # ^ $ s O E'), 3, 10, {
      description:
        'As seen on the table, with the exit to the left: `.` floor, `#` wall, `^` rubble, `$` goods, ' +
        "`s` a boggart's start, `O` the Ooze's start, `E` exit.",
    }),
  },
  { title: 'EscapeTileFace' },
);
export type TileFace = Static<typeof TileFace>;

const Tile = listOf(TileFace, 1, 4, { description: 'The faces of one tile.' });

export const Pack = strictObject(
  {
    ...packHeading,
    die: listOf(Face, 2, 20),
    goodsTokens: between(0, 99),
    startingCards: between(0, 10),
    startingGoods: between(0, 9),
    boggarts: listOf(BoggartKind, 1, 5, { description: 'In starting order, front to back.' }),
    ooze: strictObject({ dice: Dice, health: between(1, 99), rerollBeyond: between(0, 99) }),
    tiles: strictObject({ starter: Tile, middle: listOf(Tile, 2, 12), exit: Tile }),
    actionCards: listOf(ActionCard, 0, 40),
    tileCards: listOf(TileCard, 0, 40),
  },
  { title: 'EscapePack' },
);
export type Pack = Static<typeof Pack>;
