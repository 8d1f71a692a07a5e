/** Opening the panel, and the clicks and commands that change a game. Each ends with the fresh panel. */
import { type Context, placeOfPanel, type Reply } from './interaction.js';
import { reviveHook } from './announcements.js';
import { type PanelExtras, panelOf } from './panel.js';
import { requireSeat } from './find-game.js';
import { changing, dataOf, type Game, Refusal, readGame, type Schemas } from './api.js';

function panel({ api, interaction }: Context, game: Game, extras: PanelExtras): Reply {
  requireSeat(game);
  return { ...panelOf(api, game, extras), place: placeOfPanel(interaction) };
}

export async function openPanel(context: Context, gameId: string, page = 0): Promise<Reply> {
  const game = await readGame(context.api, gameId);
  const reply = panel(context, game, { page });
  await reviveHook(context.bot, gameId);
  return reply;
}

async function change(context: Context, gameId: string, sent: Promise<Schemas['ActionResult']>): Promise<Reply> {
  try {
    const { game, events, stopped } = await sent;
    const note = stopped && `Stopped at "${stopped.command}": ${stopped.detail}`;
    return panel(context, game, { story: events.map(({ text }) => text), note });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const note =
      error.code === 'stale-prompt' ? 'The game has moved on since then. This is how it stands now.' : error.message;
    return panel(context, await readGame(context.api, gameId), { note });
  }
}

export function act(context: Context, gameId: string, command: string, prompt?: string): Promise<Reply> {
  const sent = context.api.POST('/v1/games/{id}/actions', {
    params: changing(gameId, context.key),
    body: { command, prompt },
  });
  return change(context, gameId, dataOf(sent));
}

export function undo(context: Context, gameId: string, version?: number): Promise<Reply> {
  const sent = context.api.POST('/v1/games/{id}/undo', { params: changing(gameId, context.key), body: { version } });
  return change(context, gameId, dataOf(sent));
}
