/** The deadline by which a game is ranked in a player's list, from the few fields that determine it. */
import { earliest, haveAllStoppedPlaying, timeInWait } from './clock.js';
import type { GameHeader, Holiday } from './model.js';

/** A running game. */
export interface GameTiming extends Pick<GameHeader, 'id' | 'clock' | 'attendance'> {
  /** The seats that people hold. `isOwn` marks those of the player whose list it is. */
  people: { seat: number; holidays: Holiday[]; isOwn: boolean }[];
}

/** The player's own deadline if it has one, and otherwise the game's. */
export function rankingDeadline({ clock, attendance, people }: GameTiming): Date | null {
  if (!clock?.seconds || haveAllStoppedPlaying(attendance, people)) return null;
  const { seconds } = clock;
  const earliestOf = (holders: GameTiming['people']) =>
    earliest(
      holders.map(({ seat, holidays }) => {
        const wait = attendance[seat]?.wait;
        return wait ? timeInWait(wait, seconds, holidays) : null;
      }),
    );
  return earliestOf(people.filter(({ isOwn }) => isOwn)) ?? earliestOf(people);
}
