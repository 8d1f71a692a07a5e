/** A lobby's seats, with what the host or a player can do about each. */

import { counted } from '../../../src/domain/shared/phrases.js';
import { useRuleset } from '../api/rulesets.js';
import type { Game, Seat } from '../api/types.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { isFree, SeatsCard } from '../parts/seats.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from '../table/commands.js';

interface Props {
  game: Game;
  commands: Commands;
  isHost: boolean;
}

function StartNow({ game, commands }: Props) {
  const ruleset = useRuleset(game.ruleset);
  const present = game.seats.filter(({ kind }) => kind !== 'open').length;
  if (!ruleset || present < ruleset.seats.min) return null;
  const dropped = counted(game.seats.length - present, 'open seat');
  return (
    <ConfirmButton
      label="Start with those present"
      warning={`The game starts now with ${counted(present, 'player')}, and without its ${dropped}.`}
      action={commands.start}
    />
  );
}

export function LobbySeats(props: Props) {
  const { game, commands, isHost } = props;
  const task = useTask();
  const isLastOpen = game.seats.filter(({ kind }) => kind === 'open').length === 1;

  const act = (text: string, { seat }: Seat, work: () => Promise<unknown>) => (
    <button type="button" class="plain" aria-label={`${text}: seat ${seat + 1}`} onClick={() => task.run(work)}>
      {text}
    </button>
  );

  function hostControls(held: Seat) {
    const { seat, kind, name, keptFor } = held;
    const open = () => commands.changeSeat(seat, { kind: 'open' });
    const addBot = () => commands.changeSeat(seat, { kind: 'bot' });
    if (kind === 'bot') return act('Remove', held, open);
    if (kind === 'human') {
      const warning = `${name} loses the seat. The invite link changes too, so send the new one to anyone who has yet to join.`;
      return (
        <ConfirmButton class="plain" name={`Remove ${name}`} label="Remove this player" warning={warning} action={open}>
          Remove
        </ConfirmButton>
      );
    }
    return (
      <>
        {keptFor && act('Open to all', held, open)}
        {isLastOpen ? (
          <ConfirmButton
            class="plain"
            name={`Add a bot: seat ${seat + 1}`}
            label="Start with a bot"
            warning="This is the last open seat, so the game starts at once."
            action={addBot}
          >
            Add a bot
          </ConfirmButton>
        ) : (
          act('Add a bot', held, addBot)
        )}
      </>
    );
  }

  const controls = (held: Seat) => (
    <>
      {game.you !== null && isFree(held) && act('Sit here', held, () => commands.takeSeat(held.seat))}
      {isHost && held.seat !== game.you && hostControls(held)}
    </>
  );

  return (
    <SeatsCard game={game} extra={controls}>
      <Failure message={task.failure} />
      {isHost && <StartNow {...props} />}
    </SeatsCard>
  );
}
