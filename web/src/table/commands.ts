/** The requests that a player can make in a game. Each takes effect once, and updates the displayed game. */
import { api, dataOf, gameParams } from '../api/client.js';
import type { Game, LegalAction, Orders } from '../api/types.js';
import { navigate, paths } from '../state/routes.js';
import type { LiveGame } from './live-game.js';

export type Commands = ReturnType<typeof commandsFor>;

function saveFile(name: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), { download: name, href: URL.createObjectURL(file) });
  link.click();
}

/** Requests name the displayed `game`'s prompt or version, so the server rejects a choice made on a stale position. */
export function commandsFor(live: LiveGame, game: Game) {
  const params = gameParams(game.id);

  async function change(sent: Promise<Parameters<LiveGame['accept']>[0]>): Promise<void> {
    try {
      live.accept(await sent);
    } catch (error) {
      // Most rejections mean that the game has changed.
      await live.refresh();
      throw error;
    }
  }

  return {
    move({ action }: LegalAction) {
      const body = { action, prompt: game.prompt?.id };
      live.markRead();
      return change(dataOf(api.POST('/v1/games/{id}/actions', { params, body })));
    },
    undo: () => change(dataOf(api.POST('/v1/games/{id}/undo', { params, body: { version: game.version } }))),
    rewind: (version: number) => change(dataOf(api.POST('/v1/games/{id}/rewind', { params, body: { version } }))),
    say: (text: string) => change(dataOf(api.POST('/v1/games/{id}/messages', { params, body: { text } }))),

    readHint: () => dataOf(api.GET('/v1/games/{id}/hint', { params })),
    readOrders: (signal: AbortSignal) => dataOf(api.GET('/v1/games/{id}/orders', { params, signal })),
    async setOrders(body: Partial<Orders>): Promise<Orders> {
      const orders = await dataOf(api.PUT('/v1/games/{id}/orders', { params, body }));
      await live.refresh();
      return orders;
    },

    async offerSeat(seat: number): Promise<string> {
      const ofSeat = { path: { id: game.id, seat } };
      return (await dataOf(api.POST('/v1/games/{id}/seats/{seat}/offer', { params: ofSeat }))).invite;
    },
    async fork(version: number) {
      const copy = await dataOf(api.POST('/v1/games/{id}/forks', { params, body: { version } }));
      navigate(paths.game(copy.id));
    },
    async leave() {
      await dataOf(api.POST('/v1/games/{id}/leave', { params }));
      navigate(paths.home);
    },
    async download() {
      const record = await dataOf(api.GET('/v1/games/{id}/export', { params, parseAs: 'blob' }));
      saveFile(`turnkeep-${game.id}.json`, record);
    },
  };
}
