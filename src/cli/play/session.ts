/** One player's access to one game, which runs either in this process or on a server. */
import type { Event } from '../../contract/events.js';
import type { Game, LegalAction, Orders } from '../../contract/games.js';
import type { NewPlan, Plan } from '../../contract/plans.js';
import { type ProblemBody, problemBody, type Stopped } from '../../contract/problems.js';
import type { OrdersChange } from '../../contract/requests.js';
import type { Answer } from '../../domain/match/situation.js';
import { ProblemError, type Schemas } from '../../library/client.js';

/** A method throws a `ProblemError` when the referee rejects the request. */
export interface GameSession {
  getGame(): Promise<Game>;
  eventsAfter(seq: number): Promise<Event[]>;
  board(game: Game): Promise<string>;
  /** Returns the command at which a chain stopped, if it did. */
  act(answer: Answer, promptId: string | undefined): Promise<Stopped | undefined>;
  /** What the strong bot would do in the player's place. */
  hint(): Promise<LegalAction>;
  say(text: string): Promise<void>;
  undo(game: Game): Promise<void>;
  getOrders(): Promise<Orders>;
  setOrders(change: OrdersChange): Promise<Orders>;
  getPlan(): Promise<Plan>;
  /** If the game is waiting on the player, the plan starts at once. */
  setPlan(plan: NewPlan): Promise<void>;
  dropPlan(): Promise<void>;
  /** Resolves when the game differs from `game`. Absent offline, where only the player's input changes the game. */
  waitForChange?(game: Game, signal: AbortSignal): Promise<void>;
}

/** For a problem raised in this process. The two types differ only in that the API's lists every game's actions. */
export const toProblemError = (body: ProblemBody) => new ProblemError(body as Schemas['Problem']);

/** Input that the client itself rejects. Play continues, as after a refused move. */
export const inputError = (detail: string) => toProblemError(problemBody('illegal-action', detail));

export const mustAnswer = ({ prompt }: Game) => prompt?.blocking === true;
