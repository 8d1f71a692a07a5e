/** Starts PgBouncer, or a PostgreSQL cluster with TLS, on loopback in a temporary folder. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { freePort } from '../support/programs.js';

const DEBIAN_CLUSTERS = '/usr/lib/postgresql';
const NOBODY = 65534;
/** Both servers refuse to run as root. */
const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

function findProgram(name) {
  const versions = existsSync(DEBIAN_CLUSTERS) ? readdirSync(DEBIAN_CLUSTERS) : [];
  const debian = versions.map((version) => join(DEBIAN_CLUSTERS, version, 'bin'));
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin', ...debian];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Runs in the PostgreSQL pass only. A missing program skips the tests, or fails them if REQUIRE_SERVERS is 1. */
export function describeWithPrograms(programs, name, tests) {
  if (!serverUrl) return describe.skip(name, tests);
  const missing = programs.find((program) => !findProgram(program));
  if (!missing) return describe(name, tests);
  if (process.env.REQUIRE_SERVERS === '1')
    return it(name, () => {
      throw new Error(`REQUIRE_SERVERS is 1, but ${missing} is not installed.`);
    });
  process.stderr.write(`Skipped the tests of "${name}": ${missing} is not installed.\n`);
  return describe.skip(name, tests);
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-server-'));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  return folder;
}

/** Resolves to a function that stops the server and deletes its folder. */
async function startServer(program, args, folder, readyLine) {
  const child = spawn(findProgram(program), args, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'], ...owner });
  const closed = once(child, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      output += chunk;
      if (output.includes(readyLine)) resolve();
    });
    closed.then(() => reject(new Error(`${program} exited: ${output}`)), reject);
  });
  return async () => {
    child.kill('SIGQUIT');
    await closed;
    rmSync(folder, { recursive: true });
  };
}

/** PgBouncer in front of the test server. `urlFor` turns a direct URL into one that goes through it. */
export async function startPgBouncer(mode, poolSize) {
  const { hostname, port: serverPort, username, password } = new URL(serverUrl);
  const folder = temporaryFolder();
  const port = await freePort();
  writeFileSync(join(folder, 'users'), `"${decodeURIComponent(username)}" "${decodeURIComponent(password)}"\n`);
  const config = [
    '[databases]',
    `* = host=${hostname} port=${serverPort || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users',
    `pool_mode = ${mode}`,
    `default_pool_size = ${poolSize}`,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${config.join('\n')}\n`);
  const stop = await startServer('pgbouncer', ['pgbouncer.ini'], folder, 'process up');
  return { stop, urlFor: (url) => Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href };
}

/** A cluster that accepts only TLS. Its certificate names 127.0.0.1 alone, and is signed by the CA in `caFile`. */
export async function startTlsCluster() {
  const folder = temporaryFolder();
  const port = await freePort();
  const run = (program, args) =>
    execFileSync(findProgram(program), args.split(' '), { cwd: folder, stdio: 'pipe', ...owner });

  const newCertificate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2';
  run('openssl', `${newCertificate} -subj /CN=ca.test -keyout ca.key -out ca.crt`);
  run('initdb', '-D data -U postgres -A trust -E UTF8 --no-locale --no-sync');
  run(
    'openssl',
    `${newCertificate} -subj /CN=db.test -addext subjectAltName=IP:127.0.0.1 -CA ca.crt -CAkey ca.key ` +
      '-keyout data/server.key -out data/server.crt',
  );
  writeFileSync(join(folder, 'data/pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');

  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F', '-c', 'ssl=on'];
  const stop = await startServer('postgres', args, folder, 'ready to accept connections');
  return { stop, port, caFile: join(folder, 'ca.crt') };
}
