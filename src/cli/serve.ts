/** `turnkeep serve`: starts the API, and shuts it down gracefully on a signal or if the embedded database crashes. */
import { setFlagsFromString } from 'node:v8';
import { buildApp } from '../routes/app.js';
import { startBackgroundJobs } from '../service/jobs/background-jobs.js';
import { closeService, openService } from '../service/open.js';
import type { Service } from '../service/service.js';
import { databaseFailure, locationIn } from './location.js';
import { createLog } from './log.js';
import { mailerFrom } from './mailer.js';
import { reasonFor } from './reasons.js';
import { isDiscordEnabled, publicBaseUrl, readSettings, type Settings } from './settings.js';

function open(settings: Settings): Promise<Service> {
  const location = locationIn(settings);
  return openService({
    location,
    log: createLog(settings.LOG_LEVEL),
    registrationKey: settings.REGISTRATION_KEY ?? null,
    allowPrivateHooks: settings.WEBHOOK_ALLOW_PRIVATE,
    mailer: mailerFrom(settings),
    imapUrl: settings.IMAP_URL ?? null,
  }).catch((error) => {
    throw databaseFailure('open', location, error);
  });
}

/** Only the embedded database needs it. A server that cannot take commands, as on a full disk, can still serve games. */
async function startAdminSocket(service: Service, settings: Settings): Promise<(() => Promise<void>) | undefined> {
  const location = locationIn(settings);
  if (!('folder' in location)) return undefined;
  const { listenForCommands } = await import('./admin/socket.js');
  return listenForCommands(service, location.folder).catch((error) => {
    service.log.warn({ err: error }, 'Operator commands cannot reach this server');
    return undefined;
  });
}

/** The listeners are never removed, so a repeated signal (from a terminal, then from npm) does not abort the shutdown. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
  });
}

function tuneV8(): void {
  // On a large machine V8 would let the heap reach four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  // Optimizing WebAssembly takes 15 MB for Prisma's query compiler, and on Node.js 24 over 500 MB for the embedded database.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  // Much of a game's code runs too seldom to be optimized soon, and little survives a minor collection.
  setFlagsFromString('--always-sparkplug --no-parallel-scavenge');
}

export async function serve(): Promise<void> {
  tuneV8();
  // Other commands exit if they cannot write their output. A server drops the log line, as on a full disk, and continues.
  process.stdout.removeAllListeners('error').on('error', () => {});
  const settings = readSettings();
  const hasDiscord = isDiscordEnabled(settings);
  const service = await open(settings);
  const stopAdminSocket = await startAdminSocket(service, settings);
  try {
    const { TRUST_PROXY: proxies, PUBLIC_URL: publicUrl = null } = settings;
    const trustProxy = proxies === 'true' || proxies === 'false' ? proxies === 'true' : proxies;
    const app = await buildApp(service, { rateLimit: settings.RATE_LIMIT, trustProxy, publicUrl });
    const stopDiscord = hasDiscord
      ? await (await import('./discord.js')).startDiscord(app, service, settings)
      : undefined;
    const stopped = stopSignal();
    const address = await app.listen({ port: settings.PORT, host: settings.HOST }).catch(async (error) => {
      await app.close();
      throw new Error(`Cannot listen on HOST ${settings.HOST} and PORT ${settings.PORT}: ${reasonFor(error)}`);
    });
    service.publicUrl = publicBaseUrl(settings) ?? address;
    const stopBackgroundJobs = startBackgroundJobs(service);
    console.error(
      `Turnkeep is ready at ${address}. Play at ${service.publicUrl}/play/ or read the API at ${service.publicUrl}/docs`,
    );

    const crashed = service.database.embedded?.crashed;
    await (crashed ? Promise.race([stopped, crashed]) : stopped);
    service.log.info('Finishing the requests in flight');
    // The Discord bot builds its last messages through the app, so the app closes after it.
    await Promise.all([stopBackgroundJobs(), stopDiscord?.()]);
    await app.close();
  } finally {
    await stopAdminSocket?.();
    await closeService(service).catch((error) => {
      throw databaseFailure('keep using', locationIn(settings), error);
    });
  }
}
