/** Opens a game, and shows its lobby or its table. */
import { useEffect, useMemo } from 'preact/hooks';
import { ErrorPage, Loading } from '../parts/page.js';
import { useStore } from '../state/store.js';
import { commandsFor } from './commands.js';
import { openGame } from './live-game.js';
import { Lobby } from './lobby.js';
import { Table } from './table.js';

export function GameScreen({ gameId }: { gameId: string }) {
  const live = useMemo(() => openGame(gameId), [gameId]);
  useEffect(() => live.close, [live]);
  const snapshot = useStore(live.snapshot);
  const { game, events, failure } = snapshot;

  if (!game && !failure) return <Loading />;
  if (!game) {
    const reason = `${failure} If it is a private game, only its players can open it.`;
    return <ErrorPage title="This game cannot be opened" reason={reason} />;
  }
  const commands = commandsFor(live, game);
  if (game.status === 'lobby') return <Lobby game={game} events={events} commands={commands} />;
  if (game.version === 0) return <ErrorPage title={game.name} reason="The host cancelled this game before it began." />;
  return <Table {...snapshot} game={game} commands={commands} onRead={live.markRead} />;
}
