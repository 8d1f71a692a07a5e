/** A ruleset's short rules, with its credit. */
import type { Ruleset } from '../api/shapes.js';

export function Rules({ ruleset }: { ruleset: Ruleset }) {
  return (
    <>
      <ol class="rules">
        {ruleset.summary.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="tip">
        You need not learn it all first: only legal moves are offered. Pick a glowing place on the board, or a button.
      </p>
      <small>
        {ruleset.credit} {ruleset.pack.standIns}
      </small>
    </>
  );
}

export function FoldedRules({ ruleset }: { ruleset: Ruleset }) {
  return (
    <details class="card">
      <summary>How to play</summary>
      <div class="stack">
        <Rules ruleset={ruleset} />
      </div>
    </details>
  );
}
