/** A bound on work in flight, with a short queue in front of it. */

export interface LaneSize {
  atOnce: number;
  waiting: number;
  waitMs: number;
}

export interface Lane {
  /** False if there is no room. After true, `leave` must be called once. */
  enter(): boolean | Promise<boolean>;
  leave(): void;
}

export function openLane({ atOnce, waiting, waitMs }: LaneSize): Lane {
  const queue = new Set<(admitted: boolean) => void>();
  let running = 0;

  function wait(): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (admitted: boolean) => {
        clearTimeout(timer);
        queue.delete(answer);
        resolve(admitted);
      };
      const timer = setTimeout(answer, waitMs, false);
      queue.add(answer);
    });
  }

  return {
    enter() {
      if (running >= atOnce) return queue.size < waiting && wait();
      running += 1;
      return true;
    },
    leave() {
      const [next] = queue;
      if (next) next(true);
      else running -= 1;
    },
  };
}
