/** A ruleset's short rules, with its credit. */
import { useCustomPack } from '../api/rulesets.js';
import type { Ruleset } from '../api/types.js';

interface Props {
  ruleset: Ruleset;
  /** The id of the pack in play, if there is a game. */
  packId?: string | undefined;
}

export function Rules({ ruleset, packId = ruleset.packId }: Props) {
  const isBuiltIn = packId === ruleset.packId;
  const custom = useCustomPack(isBuiltIn ? undefined : packId);
  return (
    <>
      <ol class="rules">
        {ruleset.summary.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="tip">
        You need not learn it all first: only legal moves are offered. Pick a glowing place on the board, or a button.
        Pick a place further off to set a goal, which plays the whole turn. Between turns you can store a secret plan,
        so that nobody waits for you.
      </p>
      <small>
        {ruleset.credit}{' '}
        {isBuiltIn ? ruleset.pack.standIns : custom && `Played with a custom pack, ${custom.name}. ${custom.standIns}`}
      </small>
    </>
  );
}

export function CollapsibleRules(props: Props) {
  return (
    <details class="card">
      <summary>How to play</summary>
      <div class="stack">
        <Rules {...props} />
      </div>
    </details>
  );
}
