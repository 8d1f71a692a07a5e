/** How a component waits on the server: for something to show, or for something that the player asked for. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { wordsFor } from '../api/errors.js';

interface Loaded<Value> {
  value?: Value;
  failure?: string;
}

/** Loads again whenever one of `inputs` changes, and keeps the old value meanwhile. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[] = []) {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    const ender = new AbortController();
    const settle = (outcome: Loaded<Value>) => ender.signal.aborted || setLoaded(outcome);
    load(ender.signal).then(
      (value) => settle({ value }),
      (error) => settle({ failure: wordsFor(error) }),
    );
    return () => ender.abort();
  }, inputs);
  return { ...loaded, replace: (value: Value) => setLoaded({ value }) };
}

export interface Task {
  isBusy: boolean;
  failure: string | null;
  /** Does nothing while earlier work is under way, so a second click costs nothing. */
  run(work: () => Promise<unknown>): void;
  dismiss(): void;
}

export function useTask(): Task {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const isRunning = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setFailure(null);
    await work().catch((error) => setFailure(wordsFor(error)));
    isRunning.current = false;
    setBusy(false);
  }
  return { isBusy, failure, run, dismiss: () => setFailure(null) };
}
