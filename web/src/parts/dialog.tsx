/** A modal dialog, shown as a bottom sheet on a phone, and a button that asks for confirmation. */
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTask } from '../state/tasks.js';
import { Failure } from './fields.js';
import { Icon } from './icon.js';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The native `close` returns the focus to the element that opened the dialog.
  const close = () => dialog.current?.close();

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && event.detail < 2 && close()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" class="plain" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  label: string;
  warning: string;
  action(): Promise<unknown>;
}

export function ConfirmButton({ label, warning, action }: ConfirmProps) {
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  const confirm = () => task.run(() => action().then(() => setAsking(false)));
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Dialog title={`${label}?`} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <Failure message={task.failure} />
          <div class="row">
            <button type="button" class="danger" aria-disabled={task.isBusy} onClick={confirm}>
              Yes, {label.toLowerCase()}
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              No
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
