import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HOUR, sendDueDeliveries, useApiWithClock } from '../support/api.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();

const DISCORD_PATH = '/api/webhooks/1/token';
const discordError = (message) => JSON.stringify({ code: 50035, message });

async function firstAttempt(format, url, hookTimeoutMs = HOUR * 1000) {
  const ada = await api.nobody.register('Ada');
  const path = `/v1/me/hooks/${(await ada.hook({ url, format })).id}`;
  await ada.post(`${path}/test`);
  await sendDueDeliveries({ ...api.service, hookTimeoutMs });
  return (await ada.get(`${path}/deliveries`)).body.deliveries[0].attempts[0];
}

async function reasonKept(format, path, status, body) {
  const { url } = await startReceiver(() => [status, {}, body]);
  const attempt = await firstAttempt(format, new URL(path, url).href);
  expect(attempt.status).toBe(status);
  return attempt.reason;
}

/** An endpoint that answers 400, and leaves the body to `write`. */
async function startRejecting(write) {
  const server = createServer((request, response) => {
    request.resume().on('end', () => write(response.writeHead(400)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${DISCORD_PATH}`;
}

describe("a receiver's reason for a rejection", () => {
  it("is kept from Slack's error code", async () => {
    expect(await reasonKept('slack', '/hook', 400, 'invalid_payload')).toBe('Slack error invalid_payload');
  });

  it('is one line of plain text, of at most 200 characters', async () => {
    const message = `a\u0000\r\n\u001b[2Jb\u202e\ud83dc ${'😀'.repeat(500)}`;

    const reason = await reasonKept('discord', DISCORD_PATH, 400, discordError(message));

    expect(reason).toMatch(/^Discord error 50035: a \[2Jb c 😀+…$/u);
    expect([...reason]).toHaveLength(200);
  });

  it("is only a number if the address is not Discord's webhook route", async () => {
    expect(await reasonKept('discord', '/admin', 400, discordError('private'))).toBe('Discord error 50035');
  });

  it.each([
    ['a standard hook', 'standard', 400, discordError('private')],
    ['a success', 'discord', 200, discordError('private')],
    ['a page', 'discord', 403, '<html>private</html>'],
    ['other JSON', 'discord', 400, '{"code": "private", "message": "private"}'],
    ['JSON null', 'discord', 400, 'null'],
    ['a body over 4 KB', 'discord', 400, discordError('x'.repeat(5000))],
    ['text that is not a Slack error code', 'slack', 400, 'The password is private'],
  ])('is not kept from %s', async (_case, format, status, body) => {
    expect(await reasonKept(format, DISCORD_PATH, status, body)).toBeUndefined();
  });

  it.each([
    ['never ends', (response) => response.write('x'.repeat(100_000)), undefined],
    ['is cut off', (response) => response.write('{', () => response.destroy()), undefined],
    ['stalls', (response) => response.write('{'), 3000],
  ])('is left out, and the status kept, if the body %s', async (_case, write, timeoutMs) => {
    const attempt = await firstAttempt('discord', await startRejecting(write), timeoutMs);

    expect(attempt).toEqual({ at: api.inSeconds(0), status: 400, error: null });
  });
});
