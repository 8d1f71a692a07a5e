/** Laying sewer tiles (E3). */
import { call, done, wait } from '../../engine/next.js';
import type { Seat } from '../../engine/ruleset.js';
import { counted } from '../../shared/phrases.js';
import { answerableByOrders } from '../../shared/prompts.js';
import type { TileFace } from '../pack/schema.js';
import { columnOf, squaresMarked, TERRAIN } from '../sewer.js';
import type { Offer, Position, RuleContext, RulesOf } from '../types.js';
import { goodsAt, isOutOfTurn, sewerAt } from './figures.js';
import { fromSupply, setGoods } from './goods.js';

export function layTile(context: RuleContext, face: TileFace, seat: Seat | null): void {
  const { world } = context;
  const laidBefore = sewerAt(context).columns;
  world.tiles.push(face.id);
  const onTile = (mark: string) =>
    squaresMarked(sewerAt(context), mark).filter((square) => columnOf(square) > laidBefore);

  for (const square of onTile(TERRAIN.rubble)) world.rubble.push({ square, card: null });
  for (const square of onTile(TERRAIN.goods)) setGoods(world, square, fromSupply(world, 1));
  const goods = onTile(TERRAIN.goods).filter((square) => goodsAt(world, square) > 0);
  context.emit({ type: 'escape.tile-laid', tile: face.id, seat, rows: face.rows, offset: laidBefore, goods });
}

/** Middle tiles still to lay, plus one for the exit. */
export const tilesToLay = ({ world }: Position): number => world.middleTiles + 2 - world.tiles.length;

/** A tile is used a second time only once every middle tile is on the table. */
function facesOnOffer(position: Position): TileFace[] {
  const { middle, exit } = position.pack.tiles;
  if (tilesToLay(position) === 1) return exit;
  const unused = middle.filter((faces) => !faces.some((face) => position.world.tiles.includes(face.id)));
  return (unused.length > 0 ? unused : middle).flat();
}

function layOffer(face: TileFace, seat: Seat): Offer {
  const marked = (mark: string) => face.rows.join('').split(mark).length - 1;
  return {
    action: { type: 'escape.lay', tile: face.id },
    say: () => ({
      command: `lay ${face.id}`,
      label: `Lay the ${face.name} (${marked(TERRAIN.rubble)} rubble, ${marked(TERRAIN.goods)} goods)`,
      aliases: [face.id],
    }),
    take(context) {
      layTile(context, face, seat);
      return call();
    },
  };
}

export const lay: RulesOf<'lay'> = {
  advance: (_frame, context) => (tilesToLay(context) > 0 ? wait : done()),
  prompts({ seat }, position) {
    const left = tilesToLay(position);
    const text =
      left === 1 ? 'Choose the exit tile' : `Choose the next tile (${counted(left - 1, 'tile')} before the exit)`;
    const offers = facesOnOffer(position).map((face) => layOffer(face, seat));
    return [answerableByOrders({ seat, blocking: true, text: () => text, offers }, isOutOfTurn(position, seat))];
  },
};
