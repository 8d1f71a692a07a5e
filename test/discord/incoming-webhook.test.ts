import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { useApiWithClock } from '../support/api.js';
import { CHANNEL, startStandIn } from './stand-in.js';

const discord = await startStandIn();
const api = useApiWithClock();
afterEach(() => expect(discord.faults.splice(0)).toEqual([]));
afterAll(discord.close);

const messagesIn = ({ id }) => discord.messages.filter(({ channelId }) => channelId === id);

/** Sends a test message to a new `discord` hook, and returns its first attempt. */
async function firstAttemptAt(url) {
  const ada = await api.nobody.register('Ada');
  const path = `/v1/me/hooks/${(await ada.hook({ url, format: 'discord' })).id}`;
  await ada.post(`${path}/test`);
  await api.wait(0);
  return (await ada.get(`${path}/deliveries`)).body.deliveries[0].attempts[0];
}

describe('a hook in the discord format', () => {
  it.each(['/api/', '/api/v6/', '/api/v10/'])('under %s waits seconds after a rate limit of 1.8 s', async (root) => {
    const channel = discord.newChannel({ slowMode: 1.8 });

    expect(await firstAttemptAt(discord.newWebhook(channel).replace('/api/', root))).toMatchObject({ status: 429 });
    channel.slowMode = 0;
    await api.wait(3);

    expect(messagesIn(channel)).toHaveLength(1);
  });

  it("logs Discord's reason when a forum channel needs thread_id, and posts with one", async () => {
    const url = discord.newWebhook(discord.newChannel({ type: CHANNEL.forum }));
    const post = discord.newChannel({ type: CHANNEL.publicThread });

    expect(await firstAttemptAt(url)).toMatchObject({
      status: 400,
      error: null,
      reason: 'Discord error 220001: Webhooks posted to forum channels must have a thread_name or thread_id',
    });
    expect(await firstAttemptAt(`${url}?thread_id=${post.id}`)).toEqual({
      at: api.inSeconds(0),
      status: 200,
      error: null,
    });
    expect(messagesIn(post)).toHaveLength(1);
  });
});
