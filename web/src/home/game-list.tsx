/** A list of games, each told apart by its picture, its players and what last happened in it. */
import { useState } from 'preact/hooks';
import { counted, listed } from '../../../src/domain/shared/phrases.js';
import { describeStatus } from '../../../src/render/status.js';
import { useRuleset } from '../api/rulesets.js';
import type { GameSummary } from '../api/types.js';
import { deadlineOf, describeClock, formatTime, isMyTurn, isOver } from '../format.js';
import { Deadline } from '../parts/deadline.js';
import { isFree } from '../parts/seats.js';
import { isHostOf, seatKeptForMe } from '../state/identity.js';
import { paths } from '../state/routes.js';
import { Thumbnail } from './thumbnail.js';

const PAGE_SIZE = 30;

function Status({ game }: { game: GameSummary }) {
  const { status, seats, clock } = game;
  const free = seats.filter(isFree).length;
  if (isMyTurn(game)) return <span class="badge">Your turn</span>;
  if (status === 'lobby' && seatKeptForMe(game)) return <span class="badge">Rematch offered</span>;
  if (status === 'active' && seatKeptForMe(game)) return <span>You left, and can take your seat back.</span>;
  if (status === 'lobby' && free > 0) return <span>{`${counted(free, 'open seat')} · ${describeClock(clock)}`}</span>;
  return <span>{describeStatus(game)}</span>;
}

function GameRow({ game }: { game: GameSummary }) {
  const { id, name, status, seats, you, latest, practice, updatedAt } = game;
  const rulesetName = useRuleset(game.ruleset)?.name;
  const others = seats.filter(({ seat, kind }) => seat !== you && kind !== 'open').map((seat) => seat.name);
  const deadline = deadlineOf(game);
  const about = [
    rulesetName !== name && rulesetName,
    isOver(game) ? formatTime(updatedAt) : latest?.turn,
    practice && 'Practice',
  ];
  const isToJoin = status === 'lobby' && you === null && !isHostOf(game) && !seatKeptForMe(game) && seats.some(isFree);
  const href = isToJoin && game.visibility === 'public' ? paths.join(id) : paths.game(id);
  return (
    <a class={isMyTurn(game) ? 'game-row mine' : 'game-row'} href={href}>
      <Thumbnail game={game} />
      <span class="grow">
        <strong class="clipped">{name}</strong>
        <small class="clipped">{about.filter(Boolean).join(' · ')}</small>
        {others.length > 0 && <small class="clipped">With {listed(others)}</small>}
        {status === 'active' && latest && <span class="last-move">{latest.text}</span>}
        <span class="row">
          <Status game={game} />
          {deadline && <Deadline at={deadline} />}
        </span>
      </span>
    </a>
  );
}

/** `onMore` is given if the server has more games than these. */
export function GameList({ games, onMore }: { games: GameSummary[]; onMore?: () => void }) {
  const [count, setCount] = useState(PAGE_SIZE);

  function showMore() {
    const wanted = Math.min(count, games.length) + PAGE_SIZE;
    setCount(wanted);
    if (wanted > games.length) onMore?.();
  }

  return (
    <>
      <ul class="games">
        {games.slice(0, count).map((game) => (
          <li key={game.id}>
            <GameRow game={game} />
          </li>
        ))}
      </ul>
      {(games.length > count || onMore) && (
        <button type="button" onClick={showMore}>
          Show more
        </button>
      )}
    </>
  );
}
