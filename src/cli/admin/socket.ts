/**
 * Carries an operator's command to the server that has the embedded database open. It is HTTP on a local socket, or on
 * Windows a named pipe. The socket's path and a secret are in a file in the data folder that only its owner can read.
 */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { createServer, request as httpRequest, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { sameSecret } from '../../domain/shared/same-secret.js';
import { privateSocket } from '../../persistence/embedded/private-socket.js';
import type { Service } from '../../service/service.js';
import { version } from '../../version.js';
import { reasonFor } from '../reasons.js';
import { UsageError } from '../usage-error.js';
import { runAdminTask, type TaskRequest } from './tasks.js';

const ADDRESS_FILE = 'admin.json';

interface Address {
  socketPath: string;
  secret: string;
  version: string;
  /** A copy of the data folder has a copy of the file, which must not lead to the original's server. */
  folder: string;
}

interface Reply {
  lines: string[];
  failure?: { message: string; isUsageError: boolean };
}

async function replyTo(service: Service, request: TaskRequest): Promise<Reply> {
  const lines: string[] = [];
  try {
    await runAdminTask(service, request, (line) => lines.push(line));
    service.log.info({ command: request.name }, 'An operator ran a command');
    return { lines };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { lines, failure: { message, isUsageError: error instanceof UsageError } };
  }
}

/** Call it while holding the folder's lock. Returns a function that stops listening and waits for running commands. */
export async function listenForCommands(service: Service, folder: string): Promise<() => Promise<void>> {
  const file = join(folder, ADDRESS_FILE);
  const { folder: socketFolder, path: socketPath } = privateSocket('turnkeep-admin-', 'socket');
  const secret = randomBytes(32).toString('hex');

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!sameSecret(request.headers.authorization ?? '', secret)) response.writeHead(403).end();
    else response.end(JSON.stringify(await replyTo(service, (await json(request)) as TaskRequest)));
  }
  const server = createServer((request, response) => handle(request, response).catch(() => response.destroy()));

  async function stop(): Promise<void> {
    await new Promise((resolve) => server.close(resolve));
    // A read-only disk must not fail the shutdown. The next start replaces the file.
    await Promise.allSettled([rm(file, { force: true }), rm(socketFolder, { recursive: true, force: true })]);
  }

  try {
    await once(server.listen(socketPath), 'listening');
    const address: Address = { socketPath, secret, version, folder: await realpath(folder) };
    // The mode applies only to a new file.
    await rm(file, { force: true });
    await writeFile(file, JSON.stringify(address), { mode: 0o600, flag: 'wx' });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

async function readAddress(folder: string): Promise<Address> {
  const notListening = new Error(
    'The process that has it open takes no commands. If that is a server that is starting, or another command, try again.',
  );
  const text = await readFile(join(folder, ADDRESS_FILE), 'utf8').catch((error) => {
    throw error.code === 'ENOENT' ? notListening : error;
  });
  const address: Address = JSON.parse(text || '{}');
  if (address.folder !== (await realpath(folder))) throw notListening;
  if (address.version !== version)
    throw new Error(`Its server is Turnkeep ${address.version}, and this is ${version}. Use the same release.`);
  return address;
}

async function exchange({ socketPath, secret }: Address, task: TaskRequest): Promise<Reply> {
  const request = httpRequest({ socketPath, method: 'POST', agent: false, headers: { authorization: secret } });
  try {
    const [response] = await once(request.end(JSON.stringify(task)), 'response');
    if (response.statusCode !== 200) throw new Error('It refused the command.');
    return (await json(response)) as Reply;
  } catch (error) {
    throw new Error(`Its server did not answer on ${socketPath}. ${reasonFor(error as Error)}`);
  }
}

/** Rejects if the server cannot be reached. A command that fails there is reported in the reply. */
export async function sendCommand(folder: string, task: TaskRequest): Promise<Reply> {
  return exchange(await readAddress(folder), task);
}
