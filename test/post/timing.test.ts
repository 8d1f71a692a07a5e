/** Quiet hours and the digest. Berlin changes to summer time at 01:00 UTC on 28 March 2027, and back on 31 October. */
import { describe, expect, it } from 'vitest';
import { digestTimeFor, holdFor } from '../../src/service/notifications/timing.js';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { readersOf, useSmtp } from '../support/mail.js';
import { startReceiver } from '../support/receiver.js';

const smtp = useSmtp();
const api = useApiWithClock({ mailer: smtp.mailer });
const { inbox, onlyMail, subscribe, answer } = readersOf(api, smtp);

const NIGHT = { from: '22:00', until: '07:30' };
const at = (time) => Date.parse(`2027-${time}Z`);
const waitUntil = (time) => api.wait((at(time) - Date.parse(api.inSeconds(0))) / 1000);

/** A player in Berlin with an address. `giveTurn` starts a game that then waits on it. */
async function berliner(start, timing) {
  await waitUntil(start);
  const ben = await api.nobody.register('Ben');
  const setTiming = (change) => ben.send('patch', '/v1/me', change);
  await setTiming({ timeZone: 'Europe/Berlin', ...timing });
  const { address, hook } = await subscribe(ben);
  async function giveTurn(settings) {
    const rival = await api.nobody.register('Ada');
    const game = await rival.join(await ben.create(['me', 'open'], { seed: 'duel', ...settings }));
    if (game.waitingOn[0] === game.you) await rival.act(game, 'run brute to exit');
    return { ...game, rival };
  }
  const log = async () => (await ben.get(`/v1/me/hooks/${hook.id}/deliveries`)).body.deliveries;
  return { ben, address, hook, giveTurn, setTiming, log };
}

describe('the end of a hold', () => {
  const berlin = (quietHours, digest = null) => ({ timeZone: 'Europe/Berlin', quietHours, digest });

  it.each([
    ['03-26T20:59', NIGHT, undefined],
    ['03-26T21:00', NIGHT, '03-27T06:30'],
    ['03-27T06:30', NIGHT, undefined],
    ['03-27T21:00', NIGHT, '03-28T05:30'],
    ['10-30T20:00', NIGHT, '10-31T06:30'],
    ['06-01T11:00', { from: '09:00', until: '17:00' }, '06-01T15:00'],
    ['03-27T23:00', { from: '23:00', until: '02:30' }, '03-28T01:30'],
    ['03-27T12:00', { from: '02:30', until: '03:00' }, undefined],
    ['10-31T00:10', { from: '23:00', until: '02:30' }, '10-31T00:30'],
    ['10-31T01:10', { from: '23:00', until: '02:30' }, undefined],
  ])('at %s UTC with quiet hours %j is %s', (now, quietHours, end) => {
    expect(holdFor(berlin(quietHours), at(now))?.until.getTime()).toBe(end && at(end));
  });

  it.each([
    ['03-27T08:00', '08:00', '03-28T06:00'],
    ['03-27T12:00', '02:30', '03-28T01:30'],
    ['10-30T12:00', '02:30', '10-31T00:30'],
    ['10-31T00:45', '02:30', '11-01T01:30'],
  ])('for a message of %s UTC and a digest at %s is %s', (queued, digest, time) => {
    expect(digestTimeFor(berlin(null, digest), at(queued), null)).toBe(at(time));
  });
});

describe('quiet hours', () => {
  it('delay a turn until the morning, across the change to summer time, even if it has been started', async () => {
    const { ben, address, giveTurn, log } = await berliner('03-27T22:00', { quietHours: NIGHT });
    await ben.act(await giveTurn(), 'roll sprinter');

    await waitUntil('03-28T05:29');
    expect(await inbox(address)).toEqual([]);
    expect((await log())[0]).toMatchObject({
      status: 'pending',
      heldFor: 'quiet-hours',
      attempts: [],
      nextAttemptAt: '2027-03-28T05:30:00.000Z',
    });
    await waitUntil('03-28T05:30');
    expect((await onlyMail(address)).text).toContain('Your move, Ben.');
  });

  it('drop a turn that has been played, and send only the latest if it has come round again', async () => {
    const { ben, address, giveTurn, log } = await berliner('04-01T22:00', { quietHours: NIGHT });
    const [played, again] = [await giveTurn({ name: 'Played' }), await giveTurn({ name: 'Again' })];
    await api.wait(HOUR);
    for (const game of [played, again]) await ben.act(game, 'run sprinter to exit');
    await again.rival.act(again, 'run sprinter to exit');

    await waitUntil('04-02T05:30');

    expect((await onlyMail(address)).subject).toContain('Again');
    const statusesOf = async (...types) =>
      (await log()).filter(({ type }) => types.includes(type)).map(({ status }) => status);
    expect(await statusesOf('turn.waiting', 'mail.confirmation')).toEqual([
      'delivered',
      'skipped',
      'skipped',
      'delivered',
    ]);
    expect(await statusesOf('game.updated')).toEqual(['skipped', 'skipped']);
  });

  it("hold a chat hook too, but not a program's hook, a game's hook, a test or an answer", async () => {
    const { ben, address, hook, giveTurn } = await berliner('04-03T12:00', { quietHours: NIGHT });
    const game = await giveTurn();
    const mail = await onlyMail(address);
    const [chat, program, channel] = [await startReceiver(), await startReceiver(), await startReceiver()];
    const types = ['turn.waiting'];
    await ben.hook({ url: chat.url, format: 'slack', types });
    await ben.hook({ url: program.url, types });
    await ben.hook({ url: channel.url, format: 'slack', types }, game);
    await waitUntil('04-03T22:00');

    await answer(mail, 'run sprinter to exit');
    await game.rival.act(game, 'run sprinter to exit');
    await ben.post(`/v1/me/hooks/${hook.id}/test`);

    expect((await onlyMail(address)).text).toContain('This address works.');
    expect([chat, program, channel].map(({ requests }) => requests.length)).toEqual([0, 1, 2]);
    await waitUntil('04-04T05:30');
    expect(chat.requests).toHaveLength(1);
  });

  it('let go of what they hold when they are cleared', async () => {
    const { address, giveTurn, setTiming } = await berliner('04-05T22:00', { quietHours: NIGHT });
    await giveTurn();
    expect(await inbox(address)).toEqual([]);

    await setTiming({ quietHours: null });

    expect(await inbox(address)).toHaveLength(1);
  });
});

describe('the digest', () => {
  it('is one message for all games on each channel, and survives a failed attempt whole', async () => {
    const { ben, address, giveTurn, log } = await berliner('03-27T09:00', { digest: '08:00' });
    const chat = await startReceiver();
    await ben.hook({ url: chat.url, format: 'slack', types: ['turn.waiting'] });
    await giveTurn({ name: 'No clock' });
    await giveTurn({ name: 'Two days', clock: { seconds: 2 * DAY, remindAfterSeconds: HOUR } });
    await ben.act(await giveTurn({ name: 'Played' }), 'run sprinter to exit');
    await api.wait(2 * HOUR);

    await waitUntil('03-28T05:59');
    expect([smtp.mails, chat.requests]).toEqual([[], []]);
    smtp.refuse.data = '451 4.3.0 Try later';
    await waitUntil('03-28T06:00');
    smtp.refuse = {};
    await waitUntil('03-28T06:01');

    const digest = await onlyMail(address);
    expect(digest.subject).toBe('Turnkeep: It is your move in 2 games');
    expect(digest.text).toMatch(/Two days.*Mon 29 Mar, 11:00 \(Europe\/Berlin\).*No clock/s);
    expect(digest.text).not.toContain('Played');
    expect(chat.requests.map(({ raw }) => /No clock.*Two days/.test(raw))).toEqual([true]);
    expect((await log()).filter(({ status }) => status === 'pending')).toEqual([]);

    const to = decodeURIComponent(/mailto:([^?]+)/.exec(digest.text)[1]);
    expect((await answer(digest, 'roll sprinter', { to })).text).toContain('Your reply was played.');
  });

  it('of one game is its ordinary turn mail', async () => {
    const { address, giveTurn } = await berliner('04-07T09:00', { digest: '08:00' });
    await giveTurn();
    await waitUntil('04-08T06:00');

    expect((await onlyMail(address)).text).toContain('What you can reply');
  });

  it('is overridden by a deadline that is near, while quiet hours are not', async () => {
    const { address, giveTurn } = await berliner('04-09T09:00', { digest: '08:00', quietHours: NIGHT });
    const clock = (hours) => ({ seconds: hours * HOUR, remindAfterSeconds: hours * HOUR - 1 });
    await giveTurn({ name: 'Later', clock: clock(27) });
    await giveTurn({ name: 'Near', clock: clock(26) });
    expect((await onlyMail(address)).subject).toContain('Near');

    await waitUntil('04-09T21:00');
    await giveTurn({ name: 'At night', clock: clock(12) });
    expect(await inbox(address)).toEqual([]);
    await waitUntil('04-10T05:30');
    expect((await onlyMail(address)).subject).toContain('At night');
  });
});

describe('the profile', () => {
  it('takes times and zones as people type them, and keeps what a change leaves out', async () => {
    const ada = await api.nobody.register('Ada');
    await ada.send('patch', '/v1/me', {
      timeZone: ' america/new york',
      quietHours: { from: '22:00:00', until: '7:05' },
    });
    await ada.send('patch', '/v1/me', { digest: '9:00' });

    expect((await ada.send('patch', '/v1/me', { name: 'Ada L' })).body).toMatchObject({
      ...{ name: 'Ada L', timeZone: 'America/New_York', digest: '09:00' },
      quietHours: { from: '22:00', until: '07:05' },
    });
  });

  it.each([
    [{ timeZone: 'Mars/Olympus' }, 'IANA'],
    [{ timeZone: '+02:00' }, 'IANA'],
    [{ digest: '8pm' }, '24-hour clock'],
    [{ quietHours: { from: '24:00', until: '07:00' } }, '24-hour clock'],
    [{ quietHours: { from: '07:00', until: '7:00' } }, 'another time'],
    [{}, '`name` is required'],
  ])('refuses %j, and changes nothing', async (change, cause) => {
    const ada = await api.nobody.register('Ada');
    const reply = await ada.send('patch', '/v1/me', Object.keys(change).length > 0 ? { name: 'Eve', ...change } : {});

    expect([refusal(reply), reply.body.detail]).toEqual(['400 invalid-request', expect.stringContaining(cause)]);
    expect((await ada.get('/v1/me')).body.name).toBe('Ada');
  });
});
