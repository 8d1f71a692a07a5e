/** Opens a game, and shows its lobby or its table. */
import { useEffect, useMemo } from 'preact/hooks';
import { useRulesets } from '../api/rulesets.js';
import { Lobby } from '../lobby/lobby.js';
import { ErrorPage, Loading } from '../parts/page.js';
import { ReferenceProvider } from '../reference/reference.js';
import { SeatOffer } from '../sign-in/ways-back.js';
import { useStore } from '../state/store.js';
import { commandsFor } from './commands.js';
import { openGame } from './live-game.js';
import { Table } from './table.js';

export function GameScreen({ gameId }: { gameId: string }) {
  const live = useMemo(() => openGame(gameId), [gameId]);
  useEffect(() => live.close, [live]);
  const snapshot = useStore(live.snapshot);
  const { game, events, failure } = snapshot;
  // A tip that came after the table would move the buttons from under a finger.
  const { rulesets, failure: rulesFailure } = useRulesets();
  const hasRules = rulesets !== undefined || rulesFailure !== undefined;

  if (!failure && (!game || !hasRules)) return <Loading />;
  if (!game) {
    const reason = `${failure} If it is a private game, only its players can open it.`;
    return (
      <ErrorPage title="This game cannot be opened" reason={reason}>
        <SeatOffer gameId={gameId} />
      </ErrorPage>
    );
  }
  const commands = commandsFor(live, game);
  if (game.status === 'lobby') return <Lobby {...{ game, snapshot, commands }} />;
  if (game.version === 0) {
    const isExpired = events.some(({ type }) => type === 'game.expired');
    const reason = isExpired
      ? 'This lobby was closed, because nothing had happened in it for 30 days.'
      : 'The host cancelled this game before it began.';
    return <ErrorPage title={game.name} reason={reason} />;
  }
  return (
    <ReferenceProvider game={game}>
      <Table {...{ game, snapshot, commands }} onRead={live.markRead} />
    </ReferenceProvider>
  );
}
