import { afterAll, beforeAll, expect, it } from 'vitest';
import { databaseFailure } from '../../src/cli/location.js';
import { createLog } from '../../src/cli/log.js';
import { isUnavailable } from '../../src/persistence/errors.js';
import { openDatabase } from '../../src/persistence/open.js';
import { backupOf } from '../support/backups.js';
import { runServe } from '../support/process.js';
import { playOneMove, startInstance } from './instances.js';
import { describeWithPrograms, startTlsCluster } from './servers.js';

describeWithPrograms(['openssl', 'initdb', 'postgres'], 'a server whose certificate is from a private CA', () => {
  let cluster = null;
  beforeAll(async () => {
    cluster = await startTlsCluster();
  });
  afterAll(() => cluster.stop());

  const urlWith = (query, host = '127.0.0.1') =>
    `postgresql://postgres@${host}:${cluster.port}/postgres?${query.replace('CA', cluster.caFile)}`;

  async function outcome(url) {
    try {
      await (await openDatabase({ url }, createLog('silent'))).close();
      return 'connected';
    } catch (error) {
      return databaseFailure('open', { url }, error).message;
    }
  }

  it('stops the start with one line that names the cause and the fix', async () => {
    const server = runServe({ DATABASE_URL: urlWith('sslmode=require') });

    expect(await server.exited).toBe(1);
    expect(server.output).toMatch(/^[^\n]*not signed by a trusted CA[^\n]*sslrootcert=[^\n]*\n$/);
  });

  it.each(['allow', 'prefer', 'require', 'verify-ca', 'verify-full'])(
    'must have a trusted certificate for its host name under sslmode=%s',
    async (mode) => {
      expect(await outcome(urlWith(`sslmode=${mode}`))).toContain('not signed by a trusted CA');
      expect(await outcome(urlWith(`sslmode=${mode}&sslrootcert=CA`, 'localhost'))).toContain('another host name');
      expect(await outcome(urlWith(`sslmode=${mode}&sslrootcert=CA`))).toBe('connected');
    },
  );

  it.each([
    ['sslmode=no-verify', 'connected'],
    ['uselibpqcompat=true&sslmode=require', 'connected'],
    ['uselibpqcompat=true&sslmode=verify-ca&sslrootcert=CA', 'connected'],
    ['sslmode=disable', 'add sslmode=verify-full'],
    ['', 'add sslmode=verify-full'],
    ['sslmode=require&sslrootcert=/no/such.crt', 'Its certificate or key file /no/such.crt cannot be read'],
  ])('with "%s" gives: %s', async (query, expected) => {
    expect(await outcome(urlWith(query, 'localhost'))).toContain(expected);
  });

  it('serves games and backups once the CA is given', async () => {
    const url = urlWith('sslmode=require&sslrootcert=CA');
    const instance = await startInstance(url);

    await playOneMove(instance);

    expect((await instance.nobody.get('/readyz')).status).toBe(200);
    expect((await backupOf({ url })).counts.games).toBe(1);
  });

  it('counts as unreachable if its certificate is rejected', async () => {
    const error = await openDatabase({ url: urlWith('sslmode=require') }, createLog('silent')).catch((cause) => cause);

    expect(isUnavailable(error)).toBe(true);
  });
});
