/**
 * Long computations, such as a game between bots, are generators that yield after each batch of moves. A server
 * handles other requests at those points. Other callers use `runToEnd`.
 */

export type Task<Result> = Generator<void, Result, void>;

export const MOVES_PER_BATCH = 10;

export function runToEnd<Result>(task: Task<Result>): Result {
  let step = task.next();
  while (!step.done) step = task.next();
  return step.value;
}
