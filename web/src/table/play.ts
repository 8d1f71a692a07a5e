/** The state of play at the table: the position shown, what is on offer and selected, and the move being sent. */
import { useState } from 'preact/hooks';
import type { Game, GameEvent, Schemas } from '../api/types.js';
import { goalOffer, isGoal, type Offer } from '../moves/offers.js';
import { useSelection } from '../moves/selection.js';
import { usePlanning } from '../plan/planning.js';
import { useTask } from '../state/tasks.js';
import { usePlayback } from '../story/playback.js';
import type { Commands } from './commands.js';
import { usePosition } from './position.js';

export type Play = ReturnType<typeof usePlay>;

/** `onShowBoard` is called when the player does something whose result is on the board. */
export function usePlay(game: Game, events: GameEvent[], commands: Commands, onShowBoard: () => void) {
  const task = useTask();
  const [past, setPast] = useState<number | null>(null);
  const [lastGoal, setLastGoal] = useState<Schemas['ActionResult']>();
  const playback = usePlayback(game, events, past !== null);
  const position = usePosition(game, past, playback);
  const planning = usePlanning(game, commands);

  const isPresent = past === null && playback.version === null;
  const moves = isPresent && !planning.draft ? game.legal : [];
  const goals = isPresent ? planning.goals.map((goal) => goalOffer(goal, planning.goalUse)) : [];

  function commit(offer: Offer): void {
    onShowBoard();
    playback.skip();
    if (!isGoal(offer)) task.run(() => commands.move(offer));
    else if (offer.use === 'play') task.run(() => commands.playGoal(offer).then(setLastGoal));
    else planning.addStep(offer);
  }

  function turnToBoard(): void {
    task.dismiss();
    onShowBoard();
  }

  // The goals of an earlier position cannot be played, but a plan can be built while the others move.
  const hasStaleGoals = planning.isStale && planning.goalUse === 'play';
  const selection = useSelection({
    question: JSON.stringify([game.prompt?.id, past === null, planning.goalUse]),
    offers: hasStaleGoals ? moves : [...moves, ...goals],
    pieces: position.pieces,
    isBusy: task.isBusy,
    onCommit: commit,
    onSelect: turnToBoard,
  });

  return {
    task,
    playback,
    position,
    planning,
    selection,
    moves,
    goals,
    /** The version that History shows, or null. */
    past,
    /** False in History and during a replay, when nothing is on offer. */
    isPresent,
    /** Why the goal that was just played stopped short. */
    goalStop: lastGoal?.game.version === game.version ? lastGoal.stopped : undefined,
    showPast(version: number | null): void {
      setPast(version);
      task.dismiss();
    },
  };
}
