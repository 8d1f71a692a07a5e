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
  /** What will be done, as a command, such as "Leave the game". */
  label: string;
  warning: ComponentChildren;
  action(): Promise<unknown>;
}

export function ConfirmDialog({ label, warning, action, onClose }: ConfirmProps & { onClose(): void }) {
  const task = useTask();
  const body = useRef<HTMLDivElement>(null);
  const close = () => body.current?.closest('dialog')?.close();
  const confirm = () => task.run(() => action().then(close));
  return (
    <Dialog title={`${label}?`} onClose={onClose}>
      <p>{warning}</p>
      <Failure message={task.failure} />
      <div class="row" ref={body}>
        <button type="button" class="danger" aria-disabled={task.isBusy} onClick={confirm}>
          Yes, {label.toLowerCase()}
        </button>
        <button type="button" onClick={close}>
          No
        </button>
      </div>
    </Dialog>
  );
}

interface ConfirmButtonProps extends ConfirmProps {
  /** Replaces `label` as the button's text. */
  children?: ComponentChildren;
  /** For a screen reader, where several buttons have the same text. */
  name?: string;
  class?: string;
}

export function ConfirmButton({ children, name, class: classes, ...question }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={classes} aria-label={name} onClick={() => setAsking(true)}>
        {children ?? question.label}
      </button>
      {isAsking && <ConfirmDialog {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
