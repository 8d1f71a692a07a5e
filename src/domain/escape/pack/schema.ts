/** The shape of an Escape! pack: figures, die, sewer tiles and both decks. */
import { type Static, Type } from 'typebox';
import { Amount, Count, nullable, ofKind, oneWordOf, record } from '../../engine/schema.js';

export const Face = oneWordOf(['hit', 'critical', 'shield', 'blank'], { title: 'EscapeFace' });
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

export const Moment = oneWordOf(
  ['own-round', 'any-choice', 'before-attack', 'before-damage', 'before-push', 'before-swallow'],
  { title: 'EscapeMoment', description: 'When an action card can be played.' },
);
export type Moment = Static<typeof Moment>;

const cardFields = {
  id: Type.String(),
  name: Type.String(),
  copies: Amount,
  effects: Type.Array(Effect),
  text: Type.Optional(Type.String({ description: 'Generated from the effects when a pack is shown; never stored.' })),
};

export const ActionCard = record(
  {
    ...cardFields,
    nickname: Type.String({ description: 'What is typed after `play`.' }),
    when: Type.Array(Moment),
  },
  { title: 'EscapeActionCard' },
);
export type ActionCard = Static<typeof ActionCard>;

export const TileCard = record(cardFields, { title: 'EscapeTileCard' });
export type TileCard = Static<typeof TileCard>;

export const BoggartKind = record(
  {
    id: Type.String(),
    name: Type.String(),
    letter: Type.String({ description: 'Its mark on the text board.' }),
    dice: Amount,
    health: Amount,
    maxShields: Count,
    maxGoods: nullable(Count, 'null is no limit.'),
    special: nullable(oneWordOf(['shove', 'reroll-shield'])),
  },
  { title: 'EscapeBoggartKind' },
);
export type BoggartKind = Static<typeof BoggartKind>;

export const TileFace = record(
  {
    id: Type.String(),
    name: Type.String(),
    rows: Type.Array(Type.String(), {
      description:
        'As seen on the table, with the exit to the left: `.` floor, `#` wall, `^` rubble, `$` goods, ' +
        "`s` a boggart's start, `O` the Ooze's start, `E` exit.",
    }),
  },
  { title: 'EscapeTileFace' },
);
export type TileFace = Static<typeof TileFace>;

const Tile = Type.Array(TileFace, { description: 'The faces of one tile.' });

export const Pack = record(
  {
    format: Type.Literal(1),
    name: Type.String(),
    standIns: Type.String({ description: 'Which parts are not those of the published game.' }),
    die: Type.Array(Face),
    goodsTokens: Count,
    startingCards: Count,
    startingGoods: Count,
    boggarts: Type.Array(BoggartKind, { description: 'In starting order, front to back.' }),
    ooze: record({ dice: Amount, health: Amount, rerollBeyond: Count }),
    tiles: record({ starter: Tile, middle: Type.Array(Tile), exit: Tile }),
    actionCards: Type.Array(ActionCard),
    tileCards: Type.Array(TileCard),
  },
  { title: 'EscapePack' },
);
export type Pack = Static<typeof Pack>;
