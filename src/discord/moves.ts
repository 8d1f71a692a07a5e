/** Opening the panel, and the clicks and commands that change a game. Each ends with the fresh panel. */

import { dataOf, ProblemError, type Schemas } from '../library/client.js';
import { reactivateHook } from './announcements.js';
import { type Game, readGame, writeParams } from './api.js';
import { requireSeat } from './find-game.js';
import { type Context, panelPlacement, type Reply } from './interaction.js';
import { type PanelExtras, panelOf } from './panel.js';

function panelReply({ api, interaction }: Context, game: Game, extras: PanelExtras): Reply {
  requireSeat(game);
  return { ...panelOf(api, game, extras), placement: panelPlacement(interaction) };
}

export async function openPanel(context: Context, gameId: string, page = 0): Promise<Reply> {
  const game = await readGame(context.api, gameId);
  const reply = panelReply(context, game, { page });
  await reactivateHook(context.bot, gameId);
  return reply;
}

async function panelAfter(context: Context, gameId: string, sent: Promise<Schemas['ActionResult']>): Promise<Reply> {
  try {
    const { game, events, stopped } = await sent;
    const note = stopped && `Stopped at "${stopped.command}": ${stopped.detail}`;
    return panelReply(context, game, { recap: events.map(({ text }) => text), note });
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    const note =
      error.problem.code === 'stale-prompt'
        ? 'The game has moved on since then. This is how it stands now.'
        : error.message;
    return panelReply(context, await readGame(context.api, gameId), { note });
  }
}

export function act(context: Context, gameId: string, command: string, prompt?: string): Promise<Reply> {
  const sent = context.api.POST('/v1/games/{id}/actions', {
    params: writeParams(gameId, context.key),
    body: { command, prompt },
  });
  return panelAfter(context, gameId, dataOf(sent));
}

export function undo(context: Context, gameId: string, version?: number): Promise<Reply> {
  const sent = context.api.POST('/v1/games/{id}/undo', { params: writeParams(gameId, context.key), body: { version } });
  return panelAfter(context, gameId, dataOf(sent));
}
