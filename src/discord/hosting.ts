/** The host's clicks and forms. Each is sent as the user, because the API would let the bot's own account do anything. */
import { dataOf, type Schemas } from '../library/client.js';
import { findPlayerId, type Game, readGame, readPlayerId, userError, writeParams } from './api.js';
import { parseClock } from './duration.js';
import { cancelQuestion, clockForm, type HostVerb, hostPanelOf, nameForm, occupantOf } from './host-panel.js';
import { type Context, panelPlacement, type Reply } from './interaction.js';
import { refreshLobby } from './lobby-message.js';
import { button, rowsOf, titleOf } from './message.js';
import { noteFor } from './moves.js';
import { passFor } from './seats.js';

type Edit = (context: Context, game: Game, detail: string) => Promise<Game>;

async function readHostedGame({ api }: Context, gameId: string): Promise<Game> {
  const game = await readGame(api, gameId);
  if (game.host.id !== (await findPlayerId(api))) throw userError(`Only the host, ${game.host.name}, can do that.`);
  return game;
}

function changeSettings({ api }: Context, { id }: Game, body: Schemas['GameChange']): Promise<Game> {
  return dataOf(api.PATCH('/v1/games/{id}', { params: { path: { id } }, body }));
}

/** The API replaces the whole clock, so the parts that are not being changed are sent again. */
function changeClock(context: Context, game: Game, seconds: number | null, weekends = game.clock?.weekends) {
  const onTimeout = game.clock?.seconds ? game.clock.onTimeout : undefined;
  return changeSettings(context, game, { clock: seconds === null ? null : { seconds, weekends, onTimeout } });
}

function changeSeat({ api, key }: Context, { id }: Game, seat: number, body: Schemas['SeatChange']): Promise<Game> {
  const params = { ...writeParams(id, key), path: { id, seat } };
  return dataOf(api.PUT('/v1/games/{id}/seats/{seat}', { params, body }));
}

/** An option of a seat menu is a seat's number and one more word. */
function chosenIn({ values: [value = ''] }: Context): [number, string] {
  const [seat, word = ''] = value.split(':');
  return [Number(seat), word];
}

const EDITS: Partial<Record<HostVerb, Edit>> = {
  name: (context, game) => changeSettings(context, game, { name: context.values[0] ?? '' }),
  clock: (context, game) => changeClock(context, game, parseClock(context.values[0] ?? '')),
  weekends: (context, game, weekends) =>
    changeClock(context, game, game.clock?.seconds ?? null, weekends === 'pause' ? 'pause' : 'run'),
  remove(context, game) {
    const [seat, occupant] = chosenIn(context);
    const current = game.seats[seat];
    if (!current || occupantOf(current) !== occupant)
      throw userError('That seat has changed since then. This is how it stands now.');
    return changeSeat(context, game, seat, { kind: 'open' });
  },
  bot(context, game) {
    const [seat, level] = chosenIn(context);
    return changeSeat(context, game, seat, { kind: 'bot', level: level as Schemas['BotLevel'] });
  },
  start: ({ api, key }, { id }) => dataOf(api.POST('/v1/games/{id}/start', { params: writeParams(id, key), body: {} })),
  cancel: ({ api, key }, { id }) =>
    dataOf(api.POST('/v1/games/{id}/cancel', { params: writeParams(id, key), body: {} })),
};

/** With no verb, it only shows the controls. */
export async function hostClick(context: Context, gameId: string, verb = '', detail = ''): Promise<Reply> {
  const game = await readHostedGame(context, gameId);
  const placement = panelPlacement(context.interaction);
  if (verb === 'ask-cancel') return { ...cancelQuestion(game), placement };
  if (verb === 'name-form' || verb === 'clock-form') {
    const modal = verb === 'name-form' ? nameForm(game) : clockForm(game);
    return { ...hostPanelOf(game, 'The form took too long to open. Click again.'), placement, modal };
  }

  const edit = Object.hasOwn(EDITS, verb) ? EDITS[verb as HostVerb] : undefined;
  if (!edit) return { ...hostPanelOf(game), placement };
  try {
    const changed = await edit(context, game, detail);
    await refreshLobby(context.bot, gameId);
    return { ...hostPanelOf(changed), placement };
  } catch (error) {
    return { ...hostPanelOf(game, noteFor(error)), placement };
  }
}

/** Posts a button that works for that user alone. Nobody is seated without a click of their own. */
export async function readmit(context: Context, gameId: string): Promise<Reply> {
  const game = await readHostedGame(context, gameId);
  if (game.status !== 'lobby') throw userError('That lobby is no longer open.');
  const [userId] = context.values;
  const playerId = userId && game.removed.length > 0 && (await readPlayerId(context.bot.clientFor(userId)));
  if (!userId || !playerId || !game.removed.includes(playerId))
    throw userError('You have not removed them, so they can click Join.');
  return {
    placement: 'public',
    content: `<@${userId}>, the host lets you back into ${titleOf(game)}.`,
    pings: [userId],
    rows: rowsOf([button('Join', 'success', 'pass', gameId, passFor(game, playerId))]),
  };
}
