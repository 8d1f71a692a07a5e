/** What the loop needs from a game, whether it is in this process or on a server. */
import type { Event } from '../../contract/events.js';
import type { Game, LegalAction } from '../../contract/games.js';
import type { ProblemBody, Stopped } from '../../contract/problems.js';
import type { Answer } from '../../domain/match/commands.js';

export interface Table {
  look(): Promise<Game>;
  eventsAfter(seq: number): Promise<Event[]>;
  board(game: Game): Promise<string>;
  /** Gives the command at which a chain stopped, if it did. */
  act(answer: Answer, promptId: string | undefined): Promise<Stopped | undefined>;
  /** What the strong bot would do in the player's place. */
  hint(): Promise<LegalAction>;
  say(text: string): Promise<void>;
  undo(game: Game): Promise<void>;
  /** Ends when there is more to see than `game`. Left out if nothing happens unless the player makes it. */
  changeFrom?(game: Game, stop: AbortSignal): Promise<void>;
}

/** The referee has said no. Play can go on, which it cannot after any other error. */
export class Refusal extends Error {
  readonly code: ProblemBody['code'];

  constructor({ code, detail }: Pick<ProblemBody, 'code' | 'detail'>) {
    super(detail);
    this.code = code;
  }
}
