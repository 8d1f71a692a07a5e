/** The player's stored plan and the goals on offer, kept in sync with the server. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { errorMessage } from '../api/errors.js';
import type { Game, Plan, Schemas } from '../api/types.js';
import type { Commands } from '../table/commands.js';

/** A plan is secret, so changing it sends no event. Polling finds a change that was made on another device. */
const POLL_MS = 15_000;

interface Loaded {
  plan?: Plan;
  /** The game's version when the plan was requested. */
  version?: number;
  failure?: string;
}

/** Calls `refresh` at intervals while the page is visible, and when the player returns to it. */
function poll(refresh: () => void, signal: AbortSignal): void {
  const refreshIfVisible = () => document.hidden || refresh();
  const timer = setInterval(refreshIfVisible, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', refreshIfVisible, { signal });
  addEventListener('focus', refreshIfVisible, { signal });
}

export function useStoredPlan(game: Game, commands: Commands) {
  const [loaded, setLoaded] = useState<Loaded>({});
  const [writes, setWrites] = useState(0);
  const reading = useRef<AbortController | undefined>(undefined);
  const { version } = game;
  const isPlaying = game.you !== null && game.status === 'active';

  function refresh(): void {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    const finish = (outcome: Loaded) => signal.aborted || setLoaded({ ...outcome, version });
    commands.readPlan(signal).then(
      (plan) => finish({ plan }),
      (error) => finish({ failure: errorMessage(error) }),
    );
  }

  useEffect(() => {
    if (!isPlaying) return;
    const polling = new AbortController();
    refresh();
    poll(refresh, polling.signal);
    return () => {
      polling.abort();
      reading.current?.abort();
    };
  }, [version, isPlaying, game.you, writes]);

  /** Shows a change at once. A read that began before it is discarded, and a new one follows. */
  function showChange(change: Partial<Plan>): void {
    reading.current?.abort();
    setLoaded((shown) => ({ ...shown, plan: shown.plan && { ...shown.plan, ...change } }));
    setWrites((count) => count + 1);
  }

  return {
    plan: isPlaying ? loaded.plan : undefined,
    /** True while the plan is still that of an earlier position. */
    isStale: isPlaying && loaded.version !== version,
    failure: isPlaying ? loaded.failure : undefined,
    save: (body: Schemas['NewPlan']) => commands.setPlan(body).then(showChange),
    drop: () => commands.dropPlan().then(() => showChange({ steps: [], stopped: null })),
  };
}
