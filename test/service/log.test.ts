/** Nothing secret reaches the log, at the most verbose level, whether things work or fail. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { listen } from '../support/stream.js';

const REGISTRATION_KEY = 'open-sesame';
const SEED = 'lucky-seven';
const HOOK_HOST = 'only-ada-knows.example.com';

function capturedLog() {
  const lines = [];
  return { lines, log: createLog('trace', { write: (line) => lines.push(line) }) };
}

describe('a server', () => {
  const { lines, log } = capturedLog();
  const api = useApiWithClock({
    log,
    registrationKey: REGISTRATION_KEY,
    resolve: async (name) => {
      throw Object.assign(new Error(`getaddrinfo ENOTFOUND ${name}`), { code: 'ENOTFOUND', syscall: 'getaddrinfo' });
    },
  });
  const register = (name) => api.nobody.withToken(REGISTRATION_KEY).register(name);

  /** Uses each feature that has a secret, and gives them all. */
  async function playThrough() {
    const receiver = await startReceiver(() => 410);
    const [ada, ben] = [await register('Ada'), await register('Ben')];
    const hooks = [
      await ada.hook({ url: `${receiver.url}/private-path` }),
      await ada.hook({ url: `https://${HOOK_HOST}/private-path`, format: 'slack' }),
    ];
    const lobby = await ada.create(['me', 'open'], { seed: SEED, clock: { seconds: 60 } });
    const game = await ben.join(lobby);
    const { ticket } = (await ada.post('/v1/me/tickets')).body;
    const stream = await listen(api.nobody, `/v1/games/${game.id}/stream?ticket=${ticket}`);
    await stream.upTo(1);
    stream.close();
    await api.wait(DAY);
    const offer = await ben.do(game, 'seats/1/offer');
    const { token } = (await ben.post('/v1/me/token')).body;
    const [{ seed }] = await api.sql('SELECT seed FROM games WHERE id = $1', [game.id]);

    const secrets = [ada.token, ben.token, token, lobby.invite, offer.invite, ticket, seed, SEED, REGISTRATION_KEY];
    return { ada, game, secrets: [...secrets, ...hooks.flatMap(({ url, secret }) => [url, secret])] };
  }

  function expectNoneLogged(secrets) {
    const written = lines.join('');
    // A part would do as well as the whole, and an address may be escaped.
    const parts = [...secrets.map((secret) => secret.slice(-11)), HOOK_HOST];
    expect(parts.filter((part) => written.includes(part) || written.includes(encodeURIComponent(part)))).toEqual([]);
  }

  it('logs no secret that is used, or sent where it does not belong', async () => {
    const { ada, game, secrets } = await playThrough();

    for (const secret of secrets) {
      const escaped = encodeURIComponent(secret);
      await ada.get(`/v1/games/${escaped}?invite=${escaped}`);
      await ada.get(`/v1/games/${escaped}%E0`);
      await ada.get(`/join/${escaped}?token=${escaped}`);
      await ada.post(`/v1/me/hooks/${escaped}/test`);
      await ada.withToken(secret).get('/v1/me');
      await ada.post(`/v1/games/${game.id}/join`, `{"invite": ${secret}}`);
      const socket = connect(new URL(api.url).port, '127.0.0.1').end(`GET /${escaped} NOT-HTTP\r\n\r\n`);
      await once(socket.resume(), 'close');
    }

    expect(lines.join('')).toContain('"route":"/v1/games/:id/join"');
    expect(lines.join('')).toContain(`Server listening at ${api.url}`);
    expect(lines.join('')).toContain('A hook was switched off');
    expectNoneLogged(secrets);
  });

  it('logs what failed in the database, but none of the values that its errors quote', async () => {
    const { ada, game, secrets } = await playThrough();
    await api.sql(`
      CREATE FUNCTION complain() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN RAISE EXCEPTION 'Cannot store % % %', NEW.invite, NEW.seed, NEW USING DETAIL = NEW.seed; END $$;
      CREATE TRIGGER complain BEFORE UPDATE ON games FOR EACH ROW WHEN (NEW.revision > OLD.revision) EXECUTE FUNCTION complain();
      ALTER TABLE hooks ADD CONSTRAINT is_a_number CHECK (game_id IS NULL OR url::int > 0) NOT VALID;
      ALTER TABLE hooks ADD CONSTRAINT is_never_discord CHECK (format <> 'discord') NOT VALID`);
    onTestFinished(() => api.sql('DROP FUNCTION complain CASCADE'));
    const url = `https://${HOOK_HOST}/private-path`;

    const replies = [
      await ada.attempt(game, 'messages', { text: 'Hello' }),
      await ada.attempt(game, 'hooks', { url }),
      await ada.post('/v1/me/hooks', { url, format: 'discord' }),
    ];

    expect(replies.map(refusal)).toEqual(Array(3).fill('500 internal'));
    const errors = lines.map((line) => JSON.parse(line).err).filter((error) => error?.code && error.stack);
    expect(errors.at(-3)).toMatchObject({ code: 'P0001', message: expect.stringMatching(/^Cannot store/) });
    expect(JSON.stringify(errors.at(-2))).toContain('invalid input syntax for type integer');
    expect(JSON.stringify(errors.at(-1))).toContain('is_never_discord');
    expectNoneLogged(secrets);
  });
});

describe('a line', () => {
  const INVITE = 'Hn4Rw8Yc1Kp6Ts3Xb9Mf2G';
  const TOKEN = `tk_${'ab'.repeat(32)}`;

  function lineOf(write) {
    const { lines, log } = capturedLog();
    write(log);
    const { level, time, pid, hostname, ...fields } = JSON.parse(lines[0]);
    return fields;
  }

  it.each([
    [
      (log) => log.info({ gameId: INVITE, moves: 3 }, "A game's turn"),
      { gameId: INVITE, moves: 3, msg: "A game's turn" },
    ],
    [(log) => log.info(`Joined with ${INVITE} and ${TOKEN}`), { msg: 'Joined with Hn4R… and [hidden]' }],
    [(log) => log.info('Posting to %s now', 'https://a.example/b'), { msg: 'Posting to [hidden] now' }],
    [(log) => log.child({ reqId: TOKEN }).info({}), { reqId: '[hidden]' }],
    [(log) => log.info({ game: { seed: SEED, invite: 'x' } }), { game: { seed: '[hidden]', invite: '[hidden]' } }],
    [(log) => log.info({ err: SEED }), { err: { type: 'string' } }],
  ])('is cleaned whoever writes it, case %#', (write, fields) => expect(lineOf(write)).toEqual(fields));

  it("keeps an error's place and causes, and cuts each message where it starts to quote", () => {
    const cause = Object.assign(new Error(`connect ETIMEDOUT ${HOOK_HOST}`), { code: 'ETIMEDOUT', syscall: 'connect' });
    const error = new SyntaxError(`Unexpected token '${SEED}'\n    at ${SEED}`, { cause });

    const line = lineOf((log) => log.error(error));

    expect(line).toMatchObject({
      msg: 'Unexpected token …',
      err: {
        type: 'SyntaxError',
        stack: expect.stringContaining('log.test.ts'),
        cause: { message: 'connect ETIMEDOUT' },
      },
    });
    expect(JSON.stringify(line)).not.toContain(SEED);
  });
});
