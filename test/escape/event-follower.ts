/** A client that draws a game of Escape! from a spectator's events alone. It has no pack and no rules. */
import { squareAt } from '../../src/domain/escape/sewer.js';
import { removeOne } from '../../src/domain/shared/deck.js';

export function eventFollower() {
  const table = { turn: 0, order: [], rows: [], rubble: {}, goods: {}, figures: {}, cards: {}, round: null };
  const { figures, goods, rubble, cards } = table;
  const addGoods = (square, count) => {
    goods[square] = (goods[square] ?? 0) + count;
    if (goods[square] === 0) delete goods[square];
  };

  const handlers = {
    'tile-laid'({ rows, offset, goods: tokens }) {
      table.rows = rows.map((row, down) => row.replace(/[^#E]/g, '.') + (table.rows[down] ?? ''));
      for (const [down, row] of rows.entries())
        for (const { index } of row.matchAll(/\^/g)) rubble[squareAt(down, offset + row.length - index)] = null;
      for (const square of tokens) addGoods(square, 1);
    },
    'figures-placed'({ boggarts, ooze }) {
      for (const { id, square, health, goods } of boggarts)
        figures[id] = { square, health, goods, shields: 0, slowedNext: false };
      figures.ooze = { square: ooze.square, health: ooze.health };
    },
    'initiative-won': ({ order }) => Object.assign(table, { order }),
    'cards-drawn': ({ seat, count }) => Object.assign(cards, { [seat]: (cards[seat] ?? 0) + count }),
    'card-played': ({ seat }) => Object.assign(cards, { [seat]: cards[seat] - 1 }),
    'turn-began'({ turn }) {
      table.turn = turn;
      for (const [id, figure] of Object.entries(figures)) if (id !== 'ooze') figure.slowedNext = false;
    },
    rolled: ({ figure, dice }) => Object.assign(table, { round: { figure, dice: [...dice] } }),
    'die-changed'({ from, to }) {
      removeOne(table.round.dice, from);
      table.round.dice.push(to);
    },
    moved: ({ boggart, to }) => Object.assign(figures[boggart], { square: to }),
    teleported: (event) => handlers.moved(event),
    swapped({ boggart, target, from, to }) {
      figures[boggart].square = to;
      figures[target].square = from;
    },
    pushed({ boggart, target, from, to, enters }) {
      figures[target].square = to;
      if (enters) figures[boggart].square = from;
    },
    wounded: ({ figure, health }) => Object.assign(figures[figure], { health }),
    'bogged-down': ({ boggart }) => Object.assign(figures[boggart], { slowedNext: true }),
    died({ figure, cause, square, goods: carried }) {
      Object.assign(figures[figure], { square: null, health: 0 }, figure !== 'ooze' && { goods: 0, shields: 0 });
      if (cause !== 'swallowed') addGoods(square, carried);
    },
    escaped: ({ boggart }) => Object.assign(figures[boggart], { square: null }),
    'goods-taken'({ boggart, count, goods: carried, source }) {
      figures[boggart].goods = carried;
      if (source === 'floor') addGoods(figures[boggart].square, -count);
    },
    'rubble-searched': ({ square, card }) => Object.assign(rubble, { [square]: card }),
    'ooze-moved': ({ path }) => Object.assign(figures.ooze, { square: path.at(-1) }),
    'ooze-ate'({ square }) {
      delete rubble[square];
      delete goods[square];
    },
  };

  function follow(event) {
    handlers[event.type.replace('escape.', '')]?.(event);
    if ('shields' in event) figures[event.boggart].shields = event.shields;
    if (event.diceLeft && table.round.figure === event.boggart) table.round.dice = [...event.diceLeft];
  }
  return { table, follow };
}
