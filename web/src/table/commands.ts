/** What a player can do to a game. Each takes effect once, and leaves the game on show up to date. */
import { api, ofGame } from '../api/client.js';
import { ask, once } from '../api/errors.js';
import type { Game, LegalAction, Orders } from '../api/types.js';
import { go, paths } from '../state/routes.js';
import type { LiveGame } from './live-game.js';

export type Commands = ReturnType<typeof commandsFor>;

function save(name: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), { download: name, href: URL.createObjectURL(file) });
  link.click();
}

/** `game` is the position on show, so a choice made on an old one is refused and never applied to a new one. */
export function commandsFor(live: LiveGame, game: Game) {
  const params = ofGame(game.id);

  async function change(sent: Promise<Parameters<LiveGame['accept']>[0]>): Promise<void> {
    try {
      live.accept(await sent);
    } catch (refusal) {
      // Most refusals mean that the game has moved on.
      await live.refresh();
      throw refusal;
    }
  }

  return {
    move({ action }: LegalAction) {
      const body = { action, prompt: game.prompt?.id };
      live.markRead();
      return change(once((keyed) => api.POST('/v1/games/{id}/actions', { params, body, ...keyed })));
    },
    undo: () =>
      change(once((keyed) => api.POST('/v1/games/{id}/undo', { params, body: { version: game.version }, ...keyed }))),
    rewind: (version: number) =>
      change(once((keyed) => api.POST('/v1/games/{id}/rewind', { params, body: { version }, ...keyed }))),
    say: (text: string) =>
      change(once((keyed) => api.POST('/v1/games/{id}/messages', { params, body: { text }, ...keyed }))),

    readHint: () => ask((signal) => api.GET('/v1/games/{id}/hint', { params, signal })),
    readOrders: (end: AbortSignal) => ask((signal) => api.GET('/v1/games/{id}/orders', { params, signal }), end),
    async setOrders(body: Partial<Orders>): Promise<Orders> {
      const orders = await ask((signal) => api.PUT('/v1/games/{id}/orders', { params, body, signal }));
      await live.refresh();
      return orders;
    },

    async offerSeat(seat: number): Promise<string> {
      const ofSeat = { path: { id: game.id, seat } };
      return (await once((keyed) => api.POST('/v1/games/{id}/seats/{seat}/offer', { params: ofSeat, ...keyed })))
        .invite;
    },
    async fork(version: number) {
      const copy = await once((keyed) => api.POST('/v1/games/{id}/forks', { params, body: { version }, ...keyed }));
      go(paths.game(copy.id));
    },
    async leave() {
      await once((keyed) => api.POST('/v1/games/{id}/leave', { params, ...keyed }));
      go(paths.home);
    },
    async download() {
      const record = await ask((signal) => api.GET('/v1/games/{id}/export', { params, parseAs: 'blob', signal }));
      save(`turnkeep-${game.id}.json`, record);
    },
  };
}
