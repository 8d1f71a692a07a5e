/** A card for each ruleset, from which one click starts a game with bots. */
import { useRef, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { Dialog } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { Rules } from '../parts/rules.js';
import { useSignUp } from '../parts/sign-up.js';
import { navigate, paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';

/** Three seats make a lively game, without much to read between the player's turns. */
const DEFAULT_SEATS = 3;

async function startWithBots({ id, seats: { min, max } }: Ruleset): Promise<void> {
  const count = Math.min(Math.max(DEFAULT_SEATS, min), max);
  const bots = Array.from({ length: count - 1 }, () => ({ kind: 'bot' as const }));
  const body = { ruleset: id, seats: [{ kind: 'me' }, ...bots] } as Schemas['NewGame'];
  const game = await dataOf(api.POST('/v1/games', { body }));
  navigate(paths.game(game.id));
}

export function QuickStart({ rulesets }: { rulesets: Ruleset[] }) {
  const { fields, ensurePlayer } = useSignUp();
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const [rulesShown, setRulesShown] = useState<Ruleset | null>(null);

  function play(ruleset: Ruleset) {
    if (form.current?.reportValidity() === false) return;
    task.run(() => ensurePlayer().then(() => startWithBots(ruleset)));
  }

  function setUp(event: Event, ruleset: Ruleset) {
    // With no name typed, the next form asks for one.
    if (!form.current?.checkValidity()) return;
    event.preventDefault();
    task.run(() => ensurePlayer().then(() => navigate(paths.newGame(ruleset.id))));
  }

  /** Submitting a name does not say which game to start, so it moves the focus to the first game. */
  function focusFirstGame(event: Event) {
    event.preventDefault();
    document.querySelector<HTMLElement>('.ruleset .primary')?.focus();
  }

  return (
    <>
      {fields && (
        <form class="stack sign-up" ref={form} onSubmit={focusFirstGame}>
          {fields}
        </form>
      )}
      <Failure message={task.failure} />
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
                <button type="button" class="plain" onClick={() => setRulesShown(ruleset)}>
                  <Icon name="help" /> Rules
                </button>
              </div>
            </div>
          </section>
        ))}
      </div>
      {rulesShown && (
        <Dialog title={rulesShown.name} onClose={() => setRulesShown(null)}>
          <Rules ruleset={rulesShown} />
        </Dialog>
      )}
    </>
  );
}
