/** What the table shows of a plan outside the editor: the stored steps, the suggested ones, and why it stopped. */

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Plan, PlanStep, Schemas } from '../api/types.js';
import { Failure, withCode } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { useTask } from '../state/tasks.js';
import type { Planning } from './planning.js';

export function StopNotice({ title, stop }: { title: string; stop: Schemas['PlanStop'] }) {
  return (
    <div class="stop-notice" role="alert">
      <strong>{title}</strong> {withCode(stop.detail)} {stop.command && <small>Step: {stop.command}</small>}
    </div>
  );
}

export function SecretNote() {
  return (
    <small class="secret">
      <Icon name="lock" /> Secret
    </small>
  );
}

function Steps({ steps, label }: { steps: PlanStep[]; label: string }) {
  return (
    <ol class="steps" aria-label={label}>
      {steps.map((step, index) => (
        <li key={index}>
          <span class="step-number">{index + 1}</span>
          <span class="grow">{step.label}</span>
        </li>
      ))}
    </ol>
  );
}

export function PlanPanel({ plan, planning }: { plan: Plan; planning: Planning }) {
  const task = useTask();
  const toggle = useRef<HTMLButtonElement>(null);
  const { steps, suggested, suggestedSteps, stopOn } = plan;
  const { isOfferOpen, setOfferOpen } = planning;
  const isStored = steps.length > 0;

  // Accepting or dropping a plan removes the button that did it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) toggle.current?.focus({ preventScroll: true });
  }, [isStored]);

  const accept = (command: string) => planning.isStale || task.run(() => planning.save({ command, stopOn }));

  const stored = (
    <>
      <small>Only you can see it. It plays when your turn comes, even if you are away.</small>
      <Steps steps={steps} label="Your plan" />
      <div class="pair pinned" key="stored">
        <button type="button" onClick={() => planning.edit(steps)}>
          Change the plan
        </button>
        <button type="button" aria-disabled={task.isBusy} onClick={() => task.run(planning.drop)}>
          Drop the plan
        </button>
      </div>
    </>
  );
  const offer = suggested ? (
    <>
      <small>A plan plays for you, so nobody waits. Only you can see it. Here is a suggestion:</small>
      <Steps steps={suggestedSteps} label="The suggested plan" />
      <div class="pair pinned" key="offer">
        <button
          type="button"
          class="primary"
          aria-disabled={task.isBusy || planning.isStale}
          onClick={() => accept(suggested)}
        >
          Accept this plan
        </button>
        <button type="button" onClick={() => planning.edit(suggestedSteps)}>
          Edit it first
        </button>
      </div>
    </>
  ) : (
    <button type="button" onClick={() => planning.edit([])}>
      Make a plan
    </button>
  );

  return (
    <section class={isStored ? 'plan stored' : 'plan'} aria-labelledby="plan">
      <div class="row">
        <h2 id="plan">
          <button
            type="button"
            class="plan-toggle"
            ref={toggle}
            aria-expanded={isOfferOpen}
            onClick={() => setOfferOpen(!isOfferOpen)}
          >
            <Icon name={isOfferOpen ? 'down' : 'forward'} />
            {isStored ? 'Your plan is set' : 'Plan my next turn'}
          </button>
        </h2>
        <SecretNote />
      </div>
      <Failure message={task.failure} />
      {isOfferOpen && (isStored ? stored : offer)}
    </section>
  );
}
