/** Looking at one game, as JSON or as a text board. */
import type { Game } from '../contract/games.js';
import type { Rules } from '../domain/engine/kernel.js';
import { listed } from '../domain/shared/phrases.js';
import { boardLines, fitted } from '../render/text.js';
import { gameAt } from './history.js';
import { rulesOf } from './packs.js';
import { presentGame } from './present.js';
import type { Service } from './service.js';
import { type Caller, visit, watched } from './visit.js';

async function look(
  service: Service,
  caller: Caller,
  gameId: string,
  version?: number,
): Promise<{ game: Game; rules: Rules }> {
  const visitor = await visit(service, caller, gameId);
  const game = watched(visitor);
  const rules = await rulesOf(service.database, game);
  if (version === undefined || version === game.version)
    return { game: presentGame(game, rules, visitor.player), rules };

  const past = presentGame(await gameAt(service, game, rules, version), rules, visitor.player);
  return { game: { ...past, prompt: null, legal: [] }, rules };
}

export async function readGame(service: Service, caller: Caller, gameId: string, version?: number): Promise<Game> {
  return (await look(service, caller, gameId, version)).game;
}

function statusLines({ status, seats, waitingOn, result }: Game, nameOf: (seat: number) => string): string[] {
  if (result) return [result.summary];
  if (status === 'abandoned') return ['The game is abandoned.'];
  if (status === 'active') return [`Waiting on ${listed(waitingOn.map(nameOf))}.`];
  return ['Waiting for players:', ...seats.map(({ name }) => `- ${name}`)];
}

export async function readBoard(service: Service, caller: Caller, gameId: string, version?: number): Promise<string> {
  const { game, rules } = await look(service, caller, gameId, version);
  const nameOf = (seat: number) => game.seats[seat]?.name ?? '';
  return fitted([game.name, ...statusLines(game, nameOf), ...boardLines(game.view, rules.pack, nameOf)]);
}
