/** Clients that play whole games without knowing the rules, and record every action that they send and its reply. */
import type { ActionResult } from '../../src/contract/events.js';
import type { Game } from '../../src/contract/games.js';
import { catalog } from '../../src/domain/catalog.js';
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import type { Sent } from './discrepancies.js';
import { REQUEST_FAULTS, type RequestFault, send, sendAndAbandon, sendOrThrow } from './requests.js';
import { type Run, randomInteger, sleep } from './run.js';

export interface PlayedGame {
  /** As its host first saw it. */
  game: Game;
  /** By seat. */
  tokens: string[];
  sent: Sent[];
}

/** Short enough that games finish during the faults. */
const SHORT_GAME_OPTIONS: Record<string, object> = { escape: { turnLimit: 6 }, dungeon: { roundLimit: 6 } };
const MOVE_DELAY_MS = 25;

/** Chooses a fault for one request in `oneIn`. */
function chooseFault(run: Run, chance: Chance, oneIn: number): RequestFault | undefined {
  const fault = REQUEST_FAULTS[randomInteger(chance, 0, REQUEST_FAULTS.length * oneIn - 1)];
  return run.isInjecting ? fault : undefined;
}

async function playToEnd(run: Run, { game: { id }, tokens, sent }: PlayedGame, chance: Chance): Promise<void> {
  const fetchGame = (seat: number) => sendOrThrow<Game>(run, { path: `/v1/games/${id}`, token: tokens[seat] });
  let game = await fetchGame(0);
  /** An abandoned request may still be applied while the game is at this version. */
  let uncertainVersion = 0;

  while (game.status === 'active') {
    await sleep(run, MOVE_DELAY_MS);
    const [seat = 0] = game.waitingOn;
    if (game.you !== seat || !game.prompt) {
      game = await fetchGame(tokens[seat] ? seat : 0);
      continue;
    }

    const { action } = chance.roll(game.legal);
    const abandons = randomInteger(chance, 1, 30) === 1 && run.isInjecting;
    if (abandons) uncertainVersion = game.version;
    // The prompt id is usually left out, so that only the idempotency key keeps a retry from making a second move.
    const body = { action, ...(game.version === uncertainVersion && { prompt: game.prompt.id }) };
    const request = { path: `/v1/games/${id}/actions`, token: tokens[seat], body };
    const reply = await (abandons
      ? sendAndAbandon<ActionResult>(run, request, chance)
      : send<ActionResult>(run, request, chooseFault(run, chance, 8)));

    const attempted = { seat, action, atVersion: game.version };
    if (reply?.ok) sent.push({ ...attempted, outcome: 'acknowledged', events: reply.body.events });
    else sent.push({ ...attempted, outcome: reply ? 'refused' : 'unknown', events: [] });
    if (reply?.ok) run.totals.acknowledged += 1;
    game = reply?.ok ? reply.body.game : await fetchGame(seat);
  }
}

export async function register(run: Run, name: string): Promise<string> {
  return (await sendOrThrow<{ token: string }>(run, { path: '/v1/players', body: { name } })).token;
}

/** Two people and a bot play one game after another while the faults last, and then finish the current one. */
export async function playAtTable(run: Run, table: number, tokens: string[]): Promise<PlayedGame[]> {
  const games: PlayedGame[] = [];
  do {
    const seed = `${run.seed} ${table} ${games.length}`;
    const chance = seededChance(seed, 'table');
    const ruleset = catalog[(table + games.length) % catalog.length]?.id ?? '';
    const seats = [{ kind: 'me' }, { kind: 'open' }, { kind: 'bot' }];
    const creation = {
      path: '/v1/games',
      token: tokens[0],
      body: { ruleset, seats, seed, options: SHORT_GAME_OPTIONS[ruleset] },
    };
    const game = await sendOrThrow<Game>(run, creation, chooseFault(run, chance, 1));
    const joining = { path: `/v1/games/${game.id}/join`, token: tokens[1], body: { invite: game.invite } };
    await sendOrThrow(run, joining, chooseFault(run, chance, 1));

    const played = { game, tokens, sent: [] };
    games.push(played);
    await playToEnd(run, played, chance);
  } while (run.isInjecting);
  return games;
}
