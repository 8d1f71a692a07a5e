/** The menu's list of players, from which a seat is offered to a substitute or its holder is voted out. */
import { useState } from 'preact/hooks';
import type { Game, GameEvent, Seat } from '../api/types.js';
import { describeClock } from '../format.js';
import { Failure } from '../parts/fields.js';
import { Seats } from '../parts/seats.js';
import { ShareLink } from '../parts/share-link.js';
import { isHostOf } from '../state/identity.js';
import { paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from './commands.js';
import { ReplacementButton } from './seat-notices.js';

/** Whether a person has left the seat or been voted out of it. Version 0 is the lobby. */
const wasVacated = (seat: number, events: GameEvent[]): boolean =>
  events.some(
    (event) =>
      (event.type === 'game.left' || event.type === 'game.removed') && event.data.seat === seat && event.version > 0,
  );

export function Players({ game, events, commands }: { game: Game; events: GameEvent[]; commands: Commands }) {
  const task = useTask();
  const [offer, setOffer] = useState<{ name: string; invite: string } | null>(null);
  const isHost = isHostOf(game);

  /** The server decides who may offer which seat, and says why not. */
  function substitute({ seat, kind, name, timeouts }: Seat) {
    const mayBeInactive =
      kind === 'bot' ? isHost && wasVacated(seat, events) : timeouts !== undefined || game.waitingOn.includes(seat);
    if (seat !== game.you && !(mayBeInactive && (isHost || game.you !== null))) return null;
    const makeOffer = async () => setOffer({ name, invite: await commands.offerSeat(seat) });
    return (
      <button type="button" class="plain" onClick={() => task.run(makeOffer)}>
        Find a substitute
      </button>
    );
  }

  const controls = (seat: Seat) => (
    <>
      {substitute(seat)}
      <ReplacementButton {...{ game, commands, task }} target={seat} />
    </>
  );

  return (
    <section class="stack" aria-labelledby="players">
      <h3 id="players">Players</h3>
      <Seats game={game} extra={game.status === 'active' ? controls : undefined} />
      <Failure message={task.failure} />
      {offer && (
        <>
          <ShareLink label={`Link to the seat of ${offer.name}`} path={paths.join(game.id, offer.invite)} hasQrCode />
          <small>It works once, and expires when the seat’s holder moves.</small>
        </>
      )}
      {game.clock?.seconds && <small>Clock: {describeClock(game.clock)}.</small>}
      {game.practice && <small>This is a practice game: someone may know what is hidden.</small>}
      {game.series && <a href={paths.series(game.series)}>Standings of this series</a>}
    </section>
  );
}
