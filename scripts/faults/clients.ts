/** Clients that play whole games knowing no rules, and write down all that they send and are told. */
import type { ActionResult } from '../../src/contract/events.js';
import type { Game } from '../../src/contract/games.js';
import { catalog } from '../../src/domain/catalog.js';
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import type { Sent } from './discrepancies.js';
import { MISHAPS, type Mishap, obtain, send, sendInHaste } from './requests.js';
import { between, pause, type Run } from './run.js';

export interface Played {
  /** As its host first saw it. */
  game: Game;
  /** By seat. */
  tokens: string[];
  sent: Sent[];
}

/** Short enough that games finish during the faults. */
const SHORT: Record<string, object> = { escape: { turnLimit: 6 }, dungeon: { roundLimit: 6 } };
const THINKING_MS = 25;

function mishapFor(run: Run, chance: Chance, oneIn: number): Mishap | undefined {
  const mishap = MISHAPS[between(chance, 0, MISHAPS.length * oneIn - 1)];
  return run.isStormy ? mishap : undefined;
}

async function playOut(run: Run, { game: { id }, tokens, sent }: Played, chance: Chance): Promise<void> {
  const look = (seat: number) => obtain<Game>(run, { path: `/v1/games/${id}`, token: tokens[seat] });
  let game = await look(0);
  /** A request that was given up may still land, for as long as the game stands at this version. */
  let doubtfulVersion = 0;

  while (game.status === 'active') {
    await pause(run, THINKING_MS);
    const [seat = 0] = game.waitingOn;
    if (game.you !== seat || !game.prompt) {
      game = await look(tokens[seat] ? seat : 0);
      continue;
    }

    const { action } = chance.roll(game.legal);
    const givesUp = between(chance, 1, 30) === 1 && run.isStormy;
    if (givesUp) doubtfulVersion = game.version;
    // Without a prompt's id, only the key stands between a retry and a second move.
    const body = { action, ...(game.version === doubtfulVersion && { prompt: game.prompt.id }) };
    const request = { path: `/v1/games/${id}/actions`, token: tokens[seat], body };
    const reply = await (givesUp
      ? sendInHaste<ActionResult>(run, request, chance)
      : send<ActionResult>(run, request, mishapFor(run, chance, 8)));

    const asked = { seat, action, atVersion: game.version };
    if (reply?.ok) sent.push({ ...asked, fate: 'acknowledged', events: reply.body.events });
    else sent.push({ ...asked, fate: reply ? 'refused' : 'unknown', events: [] });
    game = reply?.ok ? reply.body.game : await look(seat);
  }
}

export async function register(run: Run, name: string): Promise<string> {
  return (await obtain<{ token: string }>(run, { path: '/v1/players', body: { name } })).token;
}

/** Two people and a bot play one game after another while the faults last, and then finish the one in hand. */
export async function playAtTable(run: Run, table: number, tokens: string[]): Promise<Played[]> {
  const games: Played[] = [];
  do {
    const seed = `${run.seed} ${table} ${games.length}`;
    const chance = seededChance(seed, 'table');
    const ruleset = catalog[(table + games.length) % catalog.length]?.id ?? '';
    const seats = [{ kind: 'me' }, { kind: 'open' }, { kind: 'bot' }];
    const founding = { path: '/v1/games', token: tokens[0], body: { ruleset, seats, seed, options: SHORT[ruleset] } };
    const game = await obtain<Game>(run, founding, mishapFor(run, chance, 1));
    const joining = { path: `/v1/games/${game.id}/join`, token: tokens[1], body: { invite: game.invite } };
    await obtain(run, joining, mishapFor(run, chance, 1));

    const played = { game, tokens, sent: [] };
    games.push(played);
    await playOut(run, played, chance);
  } while (run.isStormy);
  return games;
}
