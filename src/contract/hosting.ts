/** The bodies of the host's requests. */
import { type Static, Type } from 'typebox';
import { nullable, strictObject } from '../domain/engine/schema.js';
import { discriminatedUnion } from './common.js';
import { Visibility } from './games.js';
import { BotSeat, ClockRequest, GameName, OpenSeat } from './requests.js';

export const GameChange = strictObject(
  {
    name: Type.Optional({ ...GameName, description: 'It can change at any time.' }),
    visibility: Type.Optional(Visibility),
    clock: Type.Optional(nullable(ClockRequest, 'Replaces the whole clock. Null or `{}` removes it.')),
  },
  {
    title: 'GameChange',
    description: 'Omitted fields keep their values. Once the game has started, only `name` can change.',
    examples: [{ name: 'Friday game' }, { clock: { seconds: 172_800 } }],
  },
);
export type GameChange = Static<typeof GameChange>;

export const SeatChange = discriminatedUnion('kind', [OpenSeat, BotSeat], {
  title: 'SeatChange',
  examples: [{ kind: 'bot', level: 'steady' }, { kind: 'open' }],
});
export type SeatChange = Static<typeof SeatChange>;
