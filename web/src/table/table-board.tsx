/** Connects the board to the state of play: what is marked and previewed on it, and what a tap on it does. */
import type { Game, GameEvent } from '../api/types.js';
import { Board } from '../board/board.js';
import { usePreview } from '../board/preview.js';
import type { DrawnRoute } from '../board/routes.js';
import { isGoal } from '../moves/offers.js';
import { PlaybackCaption } from '../story/playback.js';
import type { Play } from './play.js';

const spotsOf = (entries: { spot?: string }[]) => entries.flatMap(({ spot }) => spot ?? []);

/** The spots of a step, with its end first. */
function placesOf({ spot, route = [] }: Pick<DrawnRoute, 'spot' | 'route'>): string[] {
  return [...(spot === undefined ? [] : [spot]), ...route.toReversed()];
}

export function TableBoard({ game, events, play }: { game: Game; events: GameEvent[]; play: Play }) {
  const { position, playback, planning, selection, task, isPresent } = play;
  const { isCurrent } = position;
  const isReplaying = playback.version !== null;
  const subject = selection.passing ?? selection.held;
  const offer = subject?.offer;
  const goal = offer && isGoal(offer) ? offer : undefined;
  // A goal's route is known already, so it needs no drawing from the server.
  const canPreview = isCurrent && !task.isBusy && !goal;
  const preview = usePreview(game, canPreview ? offer?.command : undefined);

  const planned = isPresent && !planning.isStale ? planning.routes : [];
  const routes: DrawnRoute[] = isReplaying
    ? [{ kind: 'replayed', route: playback.spots }]
    : [...planned, ...(goal ? [{ ...goal, kind: 'chosen' } as const] : [])];

  function attention(): string[] {
    if (isReplaying) return playback.spots.toReversed();
    // The view never moves under a mouse that is on the board.
    const attended = selection.isPointingAtBoard ? selection.held : subject;
    if (attended) return [...placesOf(attended.offer ?? {}), ...attended.spots];
    const lastStep = planning.draft ? planned.findLast(({ spot, route }) => spot ?? route) : undefined;
    return placesOf(lastStep ?? {});
  }

  return (
    <Board
      picture={position.picture}
      {...{ preview, isCurrent, routes }}
      marks={{
        lit: isCurrent ? spotsOf(selection.list?.offers.filter((entry) => !isGoal(entry)) ?? play.moves) : [],
        'goal-spot': isCurrent ? spotsOf(play.goals) : [],
        occupied: spotsOf(position.pieces),
        'in-area': subject?.pieces.flatMap(({ area = [] }) => area) ?? [],
        replayed: playback.spots,
        pointed: subject?.spots.slice(0, 1) ?? [],
      }}
      attention={attention()}
      meaning={`${game.version} ${isReplaying}`}
      onPoint={selection.pointAtSpots}
      onPick={(spots, press) => {
        // The last step of a replay is drawn on the present position, so a tap then also counts as a choice.
        playback.skip();
        if (isCurrent && !isReplaying) selection.pickSpots(spots, press);
      }}
      onTapElsewhere={() => {
        playback.skip();
        selection.clear();
      }}
    >
      <PlaybackCaption {...{ game, events, playback }} />
    </Board>
  );
}
