/** Hooks for asynchronous work: loading data to show, and running an action that the player asked for. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { errorMessage } from '../api/errors.js';

interface Loaded<Value> {
  value?: Value;
  failure?: string;
}

/** Loads again whenever one of `inputs` changes, and keeps the old value meanwhile. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[] = []) {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    const controller = new AbortController();
    const finish = (outcome: Loaded<Value>) => controller.signal.aborted || setLoaded(outcome);
    load(controller.signal).then(
      (value) => finish({ value }),
      (error) => finish({ failure: errorMessage(error) }),
    );
    return () => controller.abort();
  }, inputs);
  return { ...loaded, replace: (value: Value) => setLoaded({ value }) };
}

export interface Task {
  isBusy: boolean;
  failure: string | null;
  /** Does nothing while earlier work is running, so a double click runs it once. */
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
    await work().catch((error) => setFailure(errorMessage(error)));
    isRunning.current = false;
    setBusy(false);
  }
  return { isBusy, failure, run, dismiss: () => setFailure(null) };
}
