/** A card for each ruleset, from which one click starts a game with bots. */
import { useRef, useState } from 'preact/hooks';
import { api } from '../api/client.js';
import { once } from '../api/errors.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { Dialog } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { Rules } from '../parts/rules.js';
import { useSignUp } from '../parts/sign-up.js';
import { go, paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';

/** Enough company to be lively, and little to read between one's own moves. */
const USUAL_SEATS = 3;

async function startWithBots({ id, seats: { min, max } }: Ruleset): Promise<void> {
  const count = Math.min(Math.max(USUAL_SEATS, min), max);
  const bots = Array.from({ length: count - 1 }, () => ({ kind: 'bot' as const }));
  const body = { ruleset: id, seats: [{ kind: 'me' }, ...bots] } as Schemas['NewGame'];
  const game = await once((keyed) => api.POST('/v1/games', { body, ...keyed }));
  go(paths.game(game.id));
}

export function QuickStart({ rulesets }: { rulesets: Ruleset[] }) {
  const { fields, ensurePlayer } = useSignUp();
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const [explained, setExplained] = useState<Ruleset | null>(null);

  function play(ruleset: Ruleset) {
    if (form.current?.reportValidity() === false) return;
    task.run(() => ensurePlayer().then(() => startWithBots(ruleset)));
  }

  function setUp(event: Event, ruleset: Ruleset) {
    // With no name typed, the next form asks for one.
    if (!form.current?.checkValidity()) return;
    event.preventDefault();
    task.run(() => ensurePlayer().then(() => go(paths.newGame(ruleset.id))));
  }

  /** A name alone does not say which game to start. */
  function leadToGames(event: Event) {
    event.preventDefault();
    document.querySelector<HTMLElement>('.ruleset .primary')?.focus();
  }

  return (
    <>
      {fields && (
        <form class="stack sign-up" ref={form} onSubmit={leadToGames}>
          {fields}
        </form>
      )}
      <Failure words={task.failure} />
      <div class="rulesets">
        {rulesets.map((ruleset) => (
          <section class="ruleset" key={ruleset.id} aria-label={ruleset.name}>
            <div class="cover">
              <h2>{ruleset.name}</h2>
              <span>
                {ruleset.seats.min} to {ruleset.seats.max} players
              </span>
            </div>
            <div class="stack">
              <p class="grow">{ruleset.summary[0]}</p>
              <div class="pair">
                <button type="button" class="primary" aria-disabled={task.isBusy} onClick={() => play(ruleset)}>
                  Play with bots
                </button>
                <a class="button" href={paths.newGame(ruleset.id)} onClick={(event) => setUp(event, ruleset)}>
                  Invite friends
                </a>
              </div>
              <div class="credit">
                <small class="grow">{ruleset.credit}</small>
                <button type="button" class="plain" onClick={() => setExplained(ruleset)}>
                  <Icon name="help" /> Rules
                </button>
              </div>
            </div>
          </section>
        ))}
      </div>
      {explained && (
        <Dialog title={explained.name} onClose={() => setExplained(null)}>
          <Rules ruleset={explained} />
        </Dialog>
      )}
    </>
  );
}
