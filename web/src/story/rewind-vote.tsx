/** An open request to rewind, which a player can agree to, decline or withdraw. */

import { counted } from '../../../src/domain/shared/phrases.js';
import type { Game } from '../api/types.js';
import { isAgainstBots } from '../format.js';
import { ConfirmButton } from '../parts/dialog.js';
import type { Task } from '../state/tasks.js';
import type { Commands } from '../table/commands.js';

export function rewindWarning(game: Game, version: number): string {
  const when = isAgainstBots(game) ? 'at once' : 'once every person at the table agrees';
  return (
    `The game goes back to move ${version} ${when}, which takes back ${counted(game.version - version, 'move')}. ` +
    'The decks are reshuffled, stored plans are dropped, and the game counts as practice from then on.'
  );
}

interface VoteProps {
  game: Game;
  commands: Commands;
  task: Task;
  onShow(version: number): void;
}

export function RewindVote({ game, commands, task, onShow }: VoteProps) {
  const own = game.seats.find(({ seat }) => seat === game.you);
  const proposer = game.seats.find(({ rewindTo }) => rewindTo && rewindTo !== own?.rewindTo);
  const version = proposer?.rewindTo ?? own?.rewindTo;
  if (!own || !version || game.status !== 'active') return null;
  return (
    <div class="notice rewind-vote" role="status">
      <p class="grow">
        <bdi>{proposer?.name ?? 'You'}</bdi> {proposer ? 'asks' : 'asked'} to rewind to move {version}.
        {!proposer && ' The others must agree.'}
      </p>
      <div class="row">
        {proposer && (
          <>
            <button type="button" onClick={() => onShow(version)}>
              Look
            </button>
            <ConfirmButton
              label="Agree to rewind"
              warning={rewindWarning(game, version)}
              action={() => commands.rewind(version)}
            >
              Agree
            </ConfirmButton>
          </>
        )}
        <button type="button" onClick={() => task.run(commands.refuseRewind)}>
          {proposer ? 'Decline' : 'Withdraw'}
        </button>
      </div>
    </div>
  );
}
