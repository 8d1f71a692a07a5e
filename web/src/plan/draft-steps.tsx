/** The steps of a draft, with the controls that reorder, remove and retype them. */
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../parts/icon.js';
import type { Draft, DraftStep } from './draft.js';

interface DraftStepsProps {
  draft: Draft;
  /** The server's reason for refusing the draft, which quotes the step at fault. */
  refusal: string | null;
  /** A command to show in an empty field. */
  example: string | undefined;
  onChange(steps: DraftStep[]): void;
  /** Called when Enter is pressed in a field, or the focused row is removed. */
  onLeave(): void;
}

/** The server quotes a step without any markup that was typed around it, and then only its number identifies it. */
function isRefusedStep(steps: DraftStep[], step: DraftStep, refusal: string): boolean {
  const isQuoted = ({ command }: DraftStep) => refusal.includes(`"${command.trim()}"`);
  if (steps.some(isQuoted)) return isQuoted(step);
  const sent = steps.filter(({ command }) => command.trim() !== '');
  return refusal.startsWith(`Step ${sent.indexOf(step) + 1},`);
}

export function DraftSteps({ draft: { steps, added }, refusal, example, onChange, onLeave }: DraftStepsProps) {
  const list = useRef<HTMLOListElement>(null);
  const focusedButton = useRef<HTMLElement | null>(null);

  useLayoutEffect(() => {
    // An element loses the focus when it is moved in the document.
    focusedButton.current?.focus();
    focusedButton.current = null;
  }, [steps]);

  useEffect(() => {
    const row = list.current?.children[steps.findIndex(({ key }) => key === added)];
    row?.scrollIntoView({ block: 'nearest' });
  }, [added]);

  useLayoutEffect(() => {
    if (steps.at(-1)?.command === '') list.current?.lastElementChild?.querySelector('input')?.focus();
  }, [added]);

  function move(step: DraftStep, to: number, button: HTMLElement) {
    if (to < 0 || to >= steps.length) return;
    focusedButton.current = button;
    onChange(steps.filter((other) => other !== step).toSpliced(to, 0, step));
  }
  function remove(step: DraftStep) {
    onLeave();
    onChange(steps.filter((other) => other !== step));
  }

  function renderStep(step: DraftStep, index: number) {
    const name = `step ${index + 1}`;
    const isRefused = refusal !== null && isRefusedStep(steps, step, refusal);
    const mover = (direction: 'up' | 'down', to: number) => (
      <button
        type="button"
        aria-label={`Move ${name} ${direction}`}
        aria-disabled={to < 0 || to >= steps.length}
        onClick={({ currentTarget }) => move(step, to, currentTarget)}
      >
        <Icon name={direction} />
      </button>
    );
    return (
      <li key={step.key} class={isRefused ? 'refused' : undefined}>
        <span class="step-number">{index + 1}</span>
        {step.isTyped ? (
          <input
            aria-label={`Command of ${name}`}
            aria-invalid={isRefused}
            placeholder={example && `e.g. ${example}`}
            autocomplete="off"
            autocapitalize="none"
            value={step.command}
            onInput={({ currentTarget }) => onChange(steps.with(index, { ...step, command: currentTarget.value }))}
            onKeyUp={({ key }) => key === 'Enter' && step.command !== '' && onLeave()}
          />
        ) : (
          <span class="grow">{step.label}</span>
        )}
        {steps.length > 1 && mover('up', index - 1)}
        {steps.length > 1 && mover('down', index + 1)}
        <button type="button" aria-label={`Remove ${name}`} onClick={() => remove(step)}>
          <Icon name="close" />
        </button>
      </li>
    );
  }

  return (
    <ol class="steps" ref={list} aria-label="Steps">
      {steps.map(renderStep)}
    </ol>
  );
}
