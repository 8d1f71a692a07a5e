/** A client that rebuilds one viewer's view of a game of Escape! from its events. Of the pack, it has only the card list. */
import { movementOf } from '../../src/domain/escape/rules/dice.js';
import { columnOf, squareAt } from '../../src/domain/escape/sewer.js';
import { byId, removeOne } from '../../src/domain/shared/deck.js';
import { questionFollower } from './question-follower.js';

const FATES = { wounds: 'killed', fall: 'killed', swallowed: 'swallowed', time: 'lost' };
const FRESH_BOGGART = { status: 'running', shields: 0, hasGone: false, stuck: false, slowed: false, slowedNext: false };
const FRESH_ROUND = { midStride: false, freeSteps: 0, diagonals: 0, extraDamage: 0, reach: 1 };
const ROUND_BONUSES = { 'extra-steps': 'freeSteps', 'diagonal-step': 'diagonals', 'extra-damage': 'extraDamage' };

export function eventFollower(cards, viewer) {
  const view = { type: 'escape', tiles: [], rows: [], rubble: [], goods: [], hand: [], played: [], tileCardsEaten: [] };
  const questions = questionFollower();
  const figure = (id) => (id === 'ooze' ? view.ooze : byId(view.boggarts, id));
  const change = (id, fields) => Object.assign(figure(id), fields);

  function cardWithId(cardId) {
    const { id, name, text } = byId(cards, cardId);
    return { id, name, text };
  }

  function addGoods(square, added) {
    const count = (view.goods.find((pile) => pile.square === square)?.count ?? 0) + added;
    view.goods = view.goods.filter((pile) => pile.square !== square);
    if (count > 0) view.goods.push({ square, count });
  }

  function closeRound() {
    Object.assign(view, { round: null, oozeRound: null });
    for (const boggart of view.boggarts) boggart.stuck = false;
  }

  /** Only the first event of a step is charged, since the later ones repeat its `die`. */
  function payForStep(event) {
    const { boggart, from, to, die } = event;
    if (!die || view.round?.boggart !== boggart || questions.continuesStep(event)) return;
    if (from[0] !== to[0] && columnOf(from) !== columnOf(to)) view.round.diagonals -= 1;
    if (die === 'free') view.round.freeSteps -= 1;
    if (die !== 'boost') view.round.midStride = die === 'critical';
  }

  const handlers = {
    'tile-laid'({ tile, rows, offset, goods }) {
      view.tiles.push(tile);
      view.rows = rows.map((row, down) => row.replace(/[^#E]/g, '.') + (view.rows[down] ?? ''));
      for (const [down, row] of rows.entries()) {
        for (const { index } of row.matchAll(/\^/g))
          view.rubble.push({ square: squareAt(down, offset + row.length - index), card: null });
      }
      for (const square of goods) addGoods(square, 1);
      if (offset === 0) return;
      view.tilesToLay -= 1;
      view.goodsSupply -= goods.length;
    },
    'figures-placed'({ boggarts, ooze, table }) {
      Object.assign(view, table);
      view.boggarts = boggarts.map((boggart) => ({ ...boggart, ...FRESH_BOGGART }));
      view.ooze = { ...ooze, swallowed: 0 };
      view.gangs = [];
      for (const { id, seat } of boggarts)
        view.gangs[seat] = { seat, colour: id.split('-')[0], cards: 0, goodsOut: 0, boggartsOut: 0 };
    },
    'initiative-won': ({ order }) => Object.assign(view, { order }),
    'cards-drawn'({ seat, count, cards: drawn }) {
      view.gangs[seat].cards += count;
      view.actionDeck -= count;
      view.hand.push(...(drawn ?? []).map(cardWithId));
    },
    reshuffled({ count }) {
      view.played.splice(0, count);
      view.actionDeck += count;
    },
    'card-played'({ seat, card }) {
      view.gangs[seat].cards -= 1;
      view.played.push(card);
      if (seat === viewer) removeOne(view.hand, byId(view.hand, card));
    },
    'turn-began'({ turn }) {
      closeRound();
      view.turn = turn;
      for (const { id, slowedNext } of view.boggarts)
        change(id, { hasGone: false, slowed: slowedNext, slowedNext: false });
    },
    rolled({ figure: id, dice }) {
      closeRound();
      if (id === 'ooze') view.oozeRound = { dice: [...dice], stepsLeft: movementOf(dice) };
      else view.round = { boggart: change(id, { hasGone: true }).id, dice: [...dice], ...FRESH_ROUND };
    },
    'die-changed'({ from, to }) {
      const { dice } = view.round ?? view.oozeRound;
      const before = movementOf(dice);
      dice[dice.indexOf(from)] = to;
      if (view.oozeRound) view.oozeRound.stepsLeft += movementOf(dice) - before;
    },
    'effect-applied'({ effect, amount }) {
      if (effect === 'reach') view.round.reach = amount;
      if (effect in ROUND_BONUSES) view.round[ROUND_BONUSES[effect]] += amount;
    },
    'round-ended': closeRound,
    finished: closeRound,
    'edge-reached': payForStep,
    'push-began': payForStep,
    moved(event) {
      payForStep(event);
      change(event.boggart, { square: event.to });
    },
    stayed() {
      if (questions.pending(view)?.kind !== 'boost') view.round.midStride = false;
    },
    teleported: ({ boggart, to }) => change(boggart, { square: to }),
    swapped({ boggart, target, from, to }) {
      change(boggart, { square: to });
      change(target, { square: from });
    },
    pushed({ boggart, target, from, to, enters }) {
      change(target, { square: to });
      if (enters) change(boggart, { square: from });
    },
    attacked: () => Object.assign(view.round, { extraDamage: 0 }),
    wounded: ({ figure: id, health }) => change(id, { health }),
    'bogged-down': ({ boggart }) => change(boggart, { stuck: true, slowedNext: true }),
    died({ figure: id, cause, square, goods }) {
      change(id, { square: null, health: 0 });
      if (id !== 'ooze') change(id, { status: FATES[cause], goods: 0, shields: 0 });
      if (cause === 'swallowed') view.ooze.swallowed += 1;
      else addGoods(square, goods);
    },
    escaped({ boggart, goods }) {
      const { seat } = change(boggart, { square: null, status: 'escaped' });
      view.gangs[seat].goodsOut += goods;
      view.gangs[seat].boggartsOut += 1;
    },
    'goods-taken'({ boggart, count, goods, source, square }) {
      change(boggart, { goods });
      if (source === 'floor') addGoods(square, -count);
      else view.goodsSupply -= count;
    },
    'rubble-searched'({ square, card, fresh }) {
      view.rubble.find((pile) => pile.square === square).card = cardWithId(card);
      if (fresh) view.tileDeck -= 1;
    },
    'ooze-moved': ({ path }) => change('ooze', { square: path.at(-1) }),
    'ooze-ate'({ square, goods }) {
      const card = view.rubble.find((pile) => pile.square === square)?.card;
      if (card) view.tileCardsEaten.push(card.id);
      view.rubble = view.rubble.filter((pile) => pile.square !== square);
      addGoods(square, -goods);
    },
    'ooze-offered': ({ seat, taken }) => taken && change('ooze', { seat }),
  };

  /** Takes all the events of one version, and returns the view after it. */
  return function follow(events) {
    for (const event of events) {
      handlers[event.type.replace('escape.', '')]?.(event);
      questions.follow(event);
      if ('shields' in event) change(event.boggart, { shields: event.shields });
      if ('stepsLeft' in event) view.oozeRound.stepsLeft = event.stepsLeft;
      if (event.diceLeft && view.round?.boggart === event.boggart) view.round.dice = [...event.diceLeft];
    }
    view.pending = questions.pending(view);
    // A round whose boggart has left the sewer ends once nothing is left to resolve.
    if (view.round && figure(view.round.boggart).square === null && questions.isSettled(view)) closeRound();
    return view;
  };
}
