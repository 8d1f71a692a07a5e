/** The screen for an invite link, to join a lobby or to take over a seat as a substitute. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf, gameParams } from '../api/client.js';
import { isProblem } from '../api/errors.js';
import { useRuleset } from '../api/rulesets.js';
import { ensureTimeZone } from '../api/time-zone.js';
import type { GameSummary, Seat } from '../api/types.js';
import { isOver } from '../format.js';
import { Failure, Form, Select } from '../parts/fields.js';
import { GameFacts } from '../parts/game-facts.js';
import { ErrorPage, Loading, Page } from '../parts/page.js';
import { CollapsibleRules } from '../parts/rules.js';
import { isFree, SeatsCard } from '../parts/seats.js';
import { useSignUp } from '../parts/sign-up.js';
import { SeatOffer, SignInOffer } from '../sign-in/ways-back.js';
import { identity, seatKeptForMe } from '../state/identity.js';
import { saveInvite } from '../state/invites.js';
import { paths, redirect } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { useLoaded, useTask } from '../state/tasks.js';

/** A visitor who already has a seat, or whose game is over, goes straight to the game. */
const cannotJoin = (game: GameSummary) => game.you !== null || isOver(game);

const ANY_SEAT = -1;

const describeSeat = ({ seat, role }: Seat) => `Seat ${seat + 1}${role ? `: ${role}` : ''}`;

function SeatChoice({ game, value, onChange }: { game: GameSummary; value: number; onChange(seat: number): void }) {
  const free = game.seats.filter(isFree);
  const [only] = free;
  if (game.status !== 'lobby' || !only || seatKeptForMe(game)) return null;
  if (free.length === 1) return <p>One seat is free. {describeSeat(only)}.</p>;
  const choices = [
    [ANY_SEAT, 'The first free one'] as const,
    ...free.map((one) => [one.seat, describeSeat(one)] as const),
  ];
  return <Select label="Your seat" pointer="/seat" {...{ value, choices, onChange }} />;
}

export function Join({ gameId, invite }: { gameId: string; invite: string }) {
  const params = gameParams(gameId);
  const body = { invite: invite || undefined };
  const me = useStore(identity);
  const { fields, ensurePlayer } = useSignUp();
  const task = useTask();
  const [seat, setSeat] = useState(ANY_SEAT);
  const preview = (signal?: AbortSignal) => dataOf(api.POST('/v1/games/{id}/preview', { params, body, signal }));
  const { value: game, failure, replace } = useLoaded(preview);
  const ruleset = useRuleset(game?.ruleset);

  function showGame() {
    saveInvite(gameId);
    redirect(paths.game(gameId));
  }

  useEffect(() => {
    if (game && cannotJoin(game)) showGame();
  }, [game]);

  async function join() {
    await ensurePlayer();
    // The clock may start with this join.
    if (game?.clock?.weekends === 'pause') await ensureTimeZone();
    const wanted = { ...body, seat: seat === ANY_SEAT ? undefined : seat };
    await dataOf(api.POST('/v1/games/{id}/join', { params, body: wanted })).catch(async (error) => {
      if (isProblem(error, 'seat-taken', 'game-full')) {
        setSeat(ANY_SEAT);
        replace(await preview());
      }
      throw error;
    });
    showGame();
  }

  if (failure)
    return (
      <ErrorPage title="This invite does not work" reason={`${failure} Ask the host for a new link.`}>
        {!me && <SeatOffer gameId={gameId} />}
      </ErrorPage>
    );
  if (!game || cannotJoin(game)) return <Loading />;
  return (
    <Page title="You are invited">
      <div>
        <p class="eyebrow">{game.status === 'lobby' ? `${game.host.name} invites you to` : 'You are invited to'}</p>
        <h1>{game.name}</h1>
      </div>
      {ruleset && <p>{ruleset.summary[0]}</p>}
      <GameFacts game={game} />
      <SeatsCard game={game} />
      <Form class="card stack" onSubmit={() => task.run(join)}>
        {game.status === 'active' && (
          <p class="tip">This game has begun. You can join only if your link is for a seat that is being handed on.</p>
        )}
        {fields}
        <SeatChoice game={game} value={seat} onChange={setSeat} />
        <Failure message={task.failure} />
        <button type="submit" class="primary large" aria-disabled={task.isBusy}>
          {me ? `Join as ${me.name}` : 'Join the game'}
        </button>
        {game.visibility !== 'private' && (
          <a class="button plain" href={paths.game(gameId)} onClick={() => invite && saveInvite(gameId, invite)}>
            Just watch
          </a>
        )}
      </Form>
      {!me && <SignInOffer question="Already have a seat in this game?" gameId={gameId} />}
      {ruleset && <CollapsibleRules ruleset={ruleset} packId={game.pack} />}
    </Page>
  );
}
