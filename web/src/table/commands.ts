/** The requests that a player can make in a game. Each takes effect once, and updates the displayed game. */
import { api, dataOf, gameParams } from '../api/client.js';
import { ensureTimeZone } from '../api/time-zone.js';
import type { Game, Goal, LegalAction, Orders, Schemas } from '../api/types.js';
import { isMyTurn } from '../format.js';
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

  async function change<Result extends Parameters<LiveGame['accept']>[0]>(sent: Promise<Result>): Promise<Result> {
    try {
      const result = await sent;
      live.accept(result);
      return result;
    } catch (error) {
      // Most rejections mean that the game has changed.
      await live.refresh();
      throw error;
    }
  }

  function act(answer: Pick<Schemas['ActionRequest'], 'action' | 'command'>) {
    const body = { ...answer, prompt: game.prompt?.id };
    live.markRead();
    return change(dataOf(api.POST('/v1/games/{id}/actions', { params, body })));
  }

  /** For a request that returns no events. The stream brings those. */
  const changeGame = (sent: Promise<Game>) => change(sent.then((changed) => ({ game: changed, events: [] })));
  const ofSeat = (seat: number) => ({ params: { path: { id: game.id, seat } } });

  return {
    move: ({ action }: LegalAction) => act({ action }),
    playGoal: ({ command }: Goal) => act({ command }),
    undo: () => change(dataOf(api.POST('/v1/games/{id}/undo', { params, body: { version: game.version } }))),
    rewind: (version: number) => change(dataOf(api.POST('/v1/games/{id}/rewind', { params, body: { version } }))),
    refuseRewind: () => change(dataOf(api.DELETE('/v1/games/{id}/rewind', { params }))),
    say: (text: string) => change(dataOf(api.POST('/v1/games/{id}/messages', { params, body: { text } }))),

    readHint: () => dataOf(api.GET('/v1/games/{id}/hint', { params })),
    readOrders: (signal: AbortSignal) => dataOf(api.GET('/v1/games/{id}/orders', { params, signal })),
    async setOrders(body: Partial<Orders>): Promise<Orders> {
      const orders = await dataOf(api.PUT('/v1/games/{id}/orders', { params, body }));
      await live.refresh();
      return orders;
    },

    readPlan: (signal: AbortSignal) => dataOf(api.GET('/v1/games/{id}/plan', { params, signal })),
    async setPlan(request: Schemas['NewPlan']) {
      // A plan for a later turn must be accepted even while the others are moving.
      const body = { ...request, version: isMyTurn(game) ? game.version : undefined };
      live.markRead();
      const plan = await dataOf(api.PUT('/v1/games/{id}/plan', { params, body }));
      // If the game was waiting on the player, the plan has already moved.
      await live.refresh();
      return plan;
    },
    dropPlan: () => dataOf(api.DELETE('/v1/games/{id}/plan', { params })),

    changeSettings: (body: Schemas['GameChange']) => changeGame(dataOf(api.PATCH('/v1/games/{id}', { params, body }))),
    changeSeat: (seat: number, body: Schemas['SeatChange']) =>
      changeGame(dataOf(api.PUT('/v1/games/{id}/seats/{seat}', { ...ofSeat(seat), body }))),
    start: () => changeGame(dataOf(api.POST('/v1/games/{id}/start', { params }))),
    cancel: () => changeGame(dataOf(api.POST('/v1/games/{id}/cancel', { params }))),
    /** With no seat, takes the one that is kept for the player. */
    async takeSeat(seat?: number) {
      if (game.clock?.weekends === 'pause') await ensureTimeZone();
      await changeGame(dataOf(api.POST('/v1/games/{id}/join', { params, body: { seat } })));
    },
    voteToReplace: (seat: number) => change(dataOf(api.POST('/v1/games/{id}/seats/{seat}/replace', ofSeat(seat)))),
    withdrawVote: (seat: number) => change(dataOf(api.DELETE('/v1/games/{id}/seats/{seat}/replace', ofSeat(seat)))),
    offerSeat: async (seat: number) =>
      (await dataOf(api.POST('/v1/games/{id}/seats/{seat}/offer', ofSeat(seat)))).invite,

    async rematch() {
      const next = await dataOf(api.POST('/v1/games/{id}/rematch', { params }));
      navigate(paths.game(next.id));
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
