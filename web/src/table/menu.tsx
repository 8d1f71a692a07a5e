/** The game's menu: standing orders, preferences, sharing, substitutes, the record and leaving. */
import { useState } from 'preact/hooks';
import type { Game, GameEvent, Orders } from '../api/types.js';
import { isAgainstBots } from '../format.js';
import { Settings } from '../lobby/settings.js';
import { ConfirmButton, ConfirmDialog } from '../parts/dialog.js';
import { Checkbox, Failure, Select } from '../parts/fields.js';
import { ShareLink } from '../parts/share-link.js';
import { SeatOffer } from '../sign-in/ways-back.js';
import { isHostOf, seatKeptForMe } from '../state/identity.js';
import { chosenPace, type Pace, paceFor, readTips, showsTips } from '../state/preferences.js';
import { paths } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from './commands.js';
import { Players } from './players.js';

const REACTIONS: [Orders['reactions'], string][] = [
  ['auto', 'Answer sensibly for me'],
  ['ask', 'Ask me every time'],
  ['never', 'Always pass'],
];

const PACES: [Pace, string][] = [
  ['normal', 'Play them on the board'],
  ['fast', 'Play them quickly'],
  ['off', 'Show only the outcome'],
];

interface OrdersProps {
  game: Game;
  orders: Orders;
  onChange(change: Partial<Orders>): Promise<void>;
}

function StandingOrders({ game, orders, onChange }: OrdersProps) {
  const [isAsking, setAsking] = useState(false);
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
        hint={`Being asked gives you more say${isAgainstBots(game) ? '' : ', but the others must wait for you'}.`}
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
        value={shown.autopilot || isAsking}
        onChange={(autopilot) => (autopilot && isAgainstBots(game) ? setAsking(true) : change({ autopilot }))}
      />
      {isAsking && (
        <ConfirmDialog
          label="Let the bots finish the game"
          warning="You are the only person here, so the autopilot plays the game to its end at once. You cannot take over again."
          action={() => onChange({ autopilot: true })}
          onClose={() => setAsking(false)}
        />
      )}
      <Failure message={task.failure} />
    </section>
  );
}

function Preferences() {
  const pace = paceFor(useStore(chosenPace));
  function setTips(areShown: boolean) {
    showsTips.set(areShown);
    if (areShown) readTips.set([]);
  }
  return (
    <section class="stack" aria-labelledby="preferences">
      <h3 id="preferences">On this device</h3>
      <Select label="Other seats’ moves" value={pace} choices={PACES} onChange={chosenPace.set} />
      <Checkbox
        label="Tips"
        hint="One for each new kind of question. Turning them on again starts from the first."
        value={useStore(showsTips)}
        onChange={setTips}
      />
    </section>
  );
}

interface MenuProps {
  game: Game;
  events: GameEvent[];
  commands: Commands;
  orders: Orders | undefined;
  onOrders: OrdersProps['onChange'];
}

export function Menu({ game, events, commands, orders, onOrders }: MenuProps) {
  const task = useTask();
  const isActive = game.status === 'active';
  return (
    <>
      {isActive && orders && <StandingOrders game={game} orders={orders} onChange={onOrders} />}
      <Players {...{ game, events, commands }} />
      <Preferences />
      {isHostOf(game) && <Settings game={game} commands={commands} />}
      {game.you === null && <SeatOffer gameId={game.id} />}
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
          warning="A bot takes your seat, and you can take it back while the game lasts. If no person is left, the game ends."
          action={commands.leave}
        />
      )}
      {isActive && game.you === null && isHostOf(game) && !seatKeptForMe(game) && (
        <ConfirmButton
          label="Cancel the game"
          warning="It ends for everyone, with no result."
          action={commands.cancel}
        />
      )}
    </>
  );
}
