/**
 * Builds a game of Escape! from a picture. Rows are A, B, C from the top, and columns count from the
 * right, as in play:
 *
 *       3 2 1
 *     A . . ^      S B R  Ada's scavenger, brute and sprinter (seat 0, red)
 *     B B s .      s b r  Ben's (seat 1, green)       1 2 3  Cy's (seat 2, blue)
 *                  O the Ooze   # wall   ^ rubble   $ goods   E exit
 *
 * Walls surround the picture. Without an `O`, the Ooze is already dead and takes no rounds.
 */
import { resume, start } from '../../src/domain/engine/kernel.js';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { boggartId } from '../../src/domain/escape/names.js';
import { newBoggart } from '../../src/domain/escape/rules/setup.js';
import { squareAt } from '../../src/domain/escape/sewer.js';
import { byId, removeOne } from '../../src/domain/shared/deck.js';
import { sum } from '../../src/domain/shared/ranking.js';
import { scriptedChance, tableFor } from '../support/table.js';

export const [ADA, BEN, CY, DI] = [0, 1, 2, 3];
export const BLANKS = ['blank', 'blank', 'blank'];

const GANG_MARKS = ['SBR', 'sbr', '123'];
const KINDS = ['scavenger', 'brute', 'sprinter'];
const BRUTE = byId(ruleset.pack.boggarts, 'brute');

function figureOf(mark) {
  const seat = GANG_MARKS.findIndex((marks) => marks.includes(mark));
  return seat < 0 ? undefined : { seat, kind: KINDS[GANG_MARKS[seat].indexOf(mark)] };
}

const threeDice = (faces) => [...faces, ...BLANKS].slice(0, 3);

function withFigures(table) {
  return Object.assign(table, {
    boggart(mark) {
      const { seat, kind } = figureOf(mark);
      return byId(table.view().boggarts, boggartId(seat, kind));
    },
    /** Where each of these boggarts stands; `null` once it has left the sewer. */
    squares: (marks) => [...marks].map((mark) => table.boggart(mark).square),
    ooze: () => table.view().ooze,
    dice: () => table.view().round.dice,
    hand: (seat) => table.view(seat).hand.map(({ id }) => id),
  });
}

function putOnTop(deck, cards) {
  for (const card of cards) removeOne(deck, card);
  deck.push(...cards.toReversed());
}

function placePieces(world, pack, cells, { boggarts = {}, goods = {}, turned = {}, oozeHealth = pack.ooze.health }) {
  world.ooze.health = 0;
  for (const { mark, square } of cells) {
    const figure = figureOf(mark);
    if (figure) {
      const boggart = newBoggart(figure.seat, byId(pack.boggarts, figure.kind), square, pack.startingGoods);
      world.boggarts.push({ ...boggart, ...boggarts[mark] });
    }
    if (mark === 'O') Object.assign(world.ooze, { square, health: oozeHealth });
    if (mark === '^' || square in turned) world.rubble.push({ square, card: turned[square] ?? null });
    if (mark === '$' || square in goods) world.goods.push({ square, count: goods[square] ?? 1 });
  }
}

function dealTheRest(world, { hands = [], rubble = [], deck = [], turned = {}, supply }) {
  hands.forEach((hand, seat) => {
    for (const card of hand) removeOne(world.actionDeck, card);
    world.hands[seat] = [...hand];
  });
  putOnTop(world.actionDeck, deck);
  for (const card of Object.values(turned)) removeOne(world.tileDeck, card);
  putOnTop(world.tileDeck, [rubble].flat());

  const inPlay = sum([...world.goods.map((pile) => pile.count), ...world.boggarts.map((boggart) => boggart.goods)]);
  const spare = world.goodsSupply - inPlay;
  world.goodsSupply = supply ?? spare;
  world.goodsEaten = spare - world.goodsSupply;
}

/**
 * The scene opens on turn 1 with Ada to pick a boggart, unless it is given dice. Dice are padded with blanks.
 *
 * - `dice`: Ada has rolled these for `active`, by default her first boggart in the picture.
 * - `oozeDice`: every boggart has gone, and the Ooze has rolled these.
 * - `rolls`: the dice that come after those.
 * - `hands`: action cards by seat. `deck` and `rubble`: the next action cards and tile cards to be drawn.
 * - `cards`: action cards to add to the pack. `kinds`: ids of kinds of boggart to add, each a copy of the Brute.
 * - `boggarts`: changes by mark, such as `{ s: { health: 1 } }`. Each carries one goods token otherwise.
 * - `goods`, `turned`: counts of goods and face-up tile cards by square, which may be under a figure.
 * - `oozeHealth`, `supply`, `options`: the Ooze's health, the spare goods tokens, the game's options.
 * - `openEdge`: the left side is the far edge of the laid tiles, not a wall.
 * - `arrange`: a function that makes any other change to the world.
 */
export function scene(picture, settings = {}) {
  const { dice, oozeDice, active, rolls = [], options = {}, openEdge, arrange } = settings;
  const grid = picture.map((row) => row.split(' '));
  const cells = grid.flatMap((row, down) =>
    row.map((mark, index) => ({ mark, square: squareAt(down, row.length - index) })),
  );
  const rows = grid.map((row) => (openEdge ? '' : '#') + row.join('').replace(/[^#E]/g, '.'));
  const face = { id: 'scene', name: 'Scene', rows };
  const pack = {
    ...ruleset.pack,
    tiles: { ...ruleset.pack.tiles, starter: [face] },
    actionCards: [...ruleset.pack.actionCards, ...(settings.cards ?? [])],
    boggarts: [...ruleset.pack.boggarts, ...(settings.kinds ?? []).map((id) => ({ ...BRUTE, id, name: id }))],
  };
  const gangs = 1 + Math.max(...cells.map(({ mark }) => figureOf(mark)?.seat ?? 0));
  const seats = gangs + (options.oozePlayer ? 1 : 0);

  const firstRoll = dice ?? oozeDice;
  const chance = scriptedChance([...(firstRoll ? threeDice(firstRoll) : []), ...rolls]);
  const { world } = ruleset.setup({ ...ruleset.defaults, ...options }, seats, pack, chance);
  Object.assign(world, { turn: 1, tiles: [face.id] });
  placePieces(world, pack, cells, settings);
  dealTheRest(world, settings);
  for (const boggart of world.boggarts) boggart.hasGone ||= oozeDice !== undefined;
  arrange?.(world);

  const rules = { ruleset, pack };
  const state = { world, stack: [{ kind: 'turn', nextGang: 0, oozeHasGone: false }], outcome: null };
  const game = withFigures(tableFor(rules, resume(rules, state, chance), chance));
  if (!dice) return game;
  const { kind } = active ? figureOf(active) : world.boggarts.find((boggart) => boggart.seat === ADA);
  return game.play(`roll ${kind}`);
}

/** A whole game from its set-up. `rolls` holds the three opening faces, then the dice for initiative. */
export function newGame({ seats, rolls, options = {}, tiles = ruleset.pack.tiles }) {
  const rules = { ruleset, pack: { ...ruleset.pack, tiles } };
  const chance = scriptedChance(rolls);
  return withFigures(tableFor(rules, start(rules, { ...ruleset.defaults, ...options }, seats, chance), chance));
}
