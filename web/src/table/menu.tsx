/** The game's menu: standing orders, sharing, substitutes, the record and leaving. */
import { useState } from 'preact/hooks';
import type { Game, Orders, Seat } from '../api/types.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Checkbox, Failure, Select } from '../parts/fields.js';
import { ClockNote, Seats } from '../parts/seats.js';
import { ShareLink } from '../parts/share-link.js';
import { paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from './commands.js';

const REACTIONS: [Orders['reactions'], string][] = [
  ['auto', 'Answer sensibly for me'],
  ['ask', 'Ask me every time'],
  ['never', 'Always pass'],
];

interface OrdersProps {
  orders: Orders;
  onChange(change: Partial<Orders>): Promise<void>;
}

function StandingOrders({ orders, onChange }: OrdersProps) {
  const task = useTask();
  const [sent, setSent] = useState<Partial<Orders>>({});
  const shown = { ...orders, ...(task.isBusy && sent) };
  const change = (part: Partial<Orders>) =>
    task.run(() => {
      setSent(part);
      return onChange(part);
    });
  return (
    <section class="stack" aria-labelledby="orders" aria-busy={task.isBusy}>
      <h3 id="orders">Standing orders</h3>
      <Select
        label="When I could react out of turn"
        hint="Being asked gives you more say, but the others must wait for you."
        value={shown.reactions}
        choices={REACTIONS}
        onChange={(reactions) => change({ reactions })}
      />
      <Checkbox
        label="Make forced moves for me"
        hint="If the others know of only one move that you could make, it is made without asking, even if you hold a card that you could play first."
        value={shown.forcedMoves === 'auto'}
        onChange={(isAutomatic) => change({ forcedMoves: isAutomatic ? 'auto' : 'ask' })}
      />
      <Checkbox
        label="Autopilot"
        hint="A bot plays your seat until you turn this off. If only bots are left, they finish the game at once."
        value={shown.autopilot}
        onChange={(autopilot) => change({ autopilot })}
      />
      <Failure message={task.failure} />
    </section>
  );
}

interface MenuProps {
  game: Game;
  commands: Commands;
  orders: Orders | undefined;
  onOrders: OrdersProps['onChange'];
}

function Players({ game, commands }: Pick<MenuProps, 'game' | 'commands'>) {
  const task = useTask();
  const [offer, setOffer] = useState<{ name: string; invite: string } | null>(null);
  const isPlaying = game.you !== null && game.status === 'active';

  /** The server decides who may offer which seat, and says why not. */
  function substitute({ seat, name, timeouts }: Seat) {
    const mayBeInactive = timeouts !== undefined || game.waitingOn.includes(seat);
    if (!isPlaying || (seat !== game.you && !mayBeInactive)) return null;
    const makeOffer = async () => setOffer({ name, invite: await commands.offerSeat(seat) });
    return (
      <button type="button" class="plain" onClick={() => task.run(makeOffer)}>
        Find a substitute
      </button>
    );
  }

  return (
    <section class="stack" aria-labelledby="players">
      <h3 id="players">Players</h3>
      <Seats game={game} extra={substitute} />
      <Failure message={task.failure} />
      {offer && (
        <>
          <ShareLink label={`Link to the seat of ${offer.name}`} path={paths.join(game.id, offer.invite)} hasQrCode />
          <small>It works once, and expires when the seat’s holder moves.</small>
        </>
      )}
      <ClockNote game={game} />
      {game.practice && <small>This is a practice game: someone may know what is hidden.</small>}
    </section>
  );
}

export function Menu({ game, commands, orders, onOrders }: MenuProps) {
  const task = useTask();
  const isActive = game.status === 'active';
  return (
    <>
      {isActive && orders && <StandingOrders orders={orders} onChange={onOrders} />}
      <Players game={game} commands={commands} />
      {game.visibility !== 'private' && <ShareLink label="Link for spectators" path={paths.game(game.id)} />}
      {!isActive && (
        <button type="button" onClick={() => task.run(commands.download)}>
          Download the record
        </button>
      )}
      <Failure message={task.failure} />
      {isActive && game.you !== null && (
        <ConfirmButton
          label="Leave the game"
          warning="A bot takes your seat. If no person is left, the game ends."
          action={commands.leave}
        />
      )}
    </>
  );
}
