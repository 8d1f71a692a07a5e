/** The offer to turn notifications on, made in a player's first game with other people until it is answered. */
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import type { Game } from '../api/types.js';
import { Dialog } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { whyNoPush } from '../push/support.js';
import { loadStored, saveStored } from '../state/storage.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { Channels } from './channels.js';
import { addThisDevice, readHooks } from './requests.js';

const ANSWERED = 'answered';

/** Holds the id of the game in which the offer was made, and then `ANSWERED`. */
const offerKey = (playerId: string) => `notifications-offered:${playerId}`;

async function claimOffer(playerId: string, gameId: string, signal: AbortSignal): Promise<boolean> {
  if ((loadStored<string>(offerKey(playerId)) ?? gameId) !== gameId) return false;
  const [hooks, profile] = await Promise.all([readHooks(signal), dataOf(api.GET('/v1/me', { signal }))]);
  // A sub-player is told of its turns by the chat bot that owns it.
  const isNeeded = profile.as === null && !hooks.some(({ active }) => active);
  saveStored(offerKey(playerId), isNeeded ? gameId : ANSWERED);
  return isNeeded;
}

function Offer({ playerId, gameId }: { playerId: string; gameId: string }) {
  const isOffered = useLoaded((signal) => claimOffer(playerId, gameId, signal));
  const [isChoosing, setChoosing] = useState(false);
  const [isOn, setOn] = useState(false);
  const task = useTask();
  const canPush = whyNoPush() === null;

  function close() {
    saveStored(offerKey(playerId), ANSWERED);
    isOffered.replace(false);
  }
  async function turnOn() {
    await addThisDevice();
    saveStored(offerKey(playerId), ANSWERED);
    setOn(true);
  }

  if (!isOffered.value) return null;
  return (
    <>
      <section class="tip offer" aria-label="Notifications">
        <div class="row">
          <span class="grow" role="status">
            {isOn ? 'This device will tell you when it is your turn.' : 'Want to be told of your turns?'}
          </span>
          <button type="button" class="plain" aria-label={isOn ? 'Close' : 'No thanks'} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {!isOn && (
          <div class="row">
            {canPush && (
              <button type="button" class="primary" aria-disabled={task.isBusy} onClick={() => task.run(turnOn)}>
                Notify me here
              </button>
            )}
            <button type="button" onClick={() => setChoosing(true)}>
              {canPush ? 'Other ways' : 'Set it up'}
            </button>
          </div>
        )}
      </section>
      <Failure message={task.failure} />
      {isChoosing && (
        <Dialog title="Tell me when it is my turn" onClose={close}>
          <Channels playerId={playerId} />
          <small>You can change these in your profile, and set quiet hours there.</small>
        </Dialog>
      )}
    </>
  );
}

export function NotificationsOffer({ game: { id, status, seats, you } }: { game: Game }) {
  const playerId = you === null ? undefined : seats[you]?.playerId;
  const hasFriends = seats.some(({ kind, seat }) => kind === 'human' && seat !== you);
  return playerId && hasFriends && status === 'active' ? <Offer playerId={playerId} gameId={id} /> : null;
}
