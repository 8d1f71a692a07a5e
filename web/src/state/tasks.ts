/** Hooks for asynchronous work: loading data to show, and running an action that the player asked for. */
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { errorMessage, pointerOf } from '../api/errors.js';
import { markField } from '../parts/field-faults.js';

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

/** Calls `listener` when the player next types, chooses or presses a button, until `signal` aborts. */
function onNextAction(listener: () => void, signal: AbortSignal): void {
  const options = { capture: true, signal };
  // A second click of a double click must not wipe out the answer to the first.
  const isPress = ({ target, detail }: MouseEvent) =>
    detail < 2 && target instanceof Element && target.closest('button:not(.term)');
  document.addEventListener('input', listener, options);
  document.addEventListener('click', (event) => isPress(event) && listener(), options);
}

/** A failure is shown until the player does something else, or with `keepsFailure` until the next run. */
export function useTask({ keepsFailure = false } = {}): Task {
  const [isBusy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ message: string; pointer?: string } | null>(null);
  const isRunning = useRef(false);
  const dismiss = () => setFailed(null);

  useLayoutEffect(() => {
    if (!failed || keepsFailure) return;
    const listening = new AbortController();
    // Rendering before a field's own handler has run would put back its old value, so this waits for the event to end.
    onNextAction(() => setTimeout(() => setFailed((shown) => (shown === failed ? null : shown))), listening.signal);
    return () => listening.abort();
  }, [failed]);
  useLayoutEffect(() => (failed?.pointer ? markField(failed.pointer) : undefined), [failed]);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    dismiss();
    await work().catch((error) => setFailed({ message: errorMessage(error), pointer: pointerOf(error) }));
    isRunning.current = false;
    setBusy(false);
  }
  return { isBusy, failure: failed?.message ?? null, run, dismiss };
}
