/** `turnkeep serve`: starts the API, and stops it cleanly on a signal. */
import { setFlagsFromString } from 'node:v8';
import { buildApp } from '../routes/app.js';
import { startBackgroundJobs } from '../service/jobs/background-jobs.js';
import { closeService, openService, type Service } from '../service/service.js';
import { databaseFailure, locationIn } from './location.js';
import { createLog } from './log.js';
import { reasonFor } from './reasons.js';
import { linkRootOf, readSettings, type Settings, wantsDiscord } from './settings.js';

function open(settings: Settings): Promise<Service> {
  const location = locationIn(settings);
  return openService({
    location,
    log: createLog(settings.LOG_LEVEL),
    registrationKey: settings.REGISTRATION_KEY ?? null,
    allowPrivateHooks: settings.WEBHOOK_ALLOW_PRIVATE,
  }).catch((error) => {
    throw databaseFailure('open', location, error);
  });
}

/** The listeners stay, so a signal that comes twice (from a terminal and again from npm) does not cut the stop short. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
  });
}

export async function serve(): Promise<void> {
  // On a large machine V8 would let the heap reach four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const settings = readSettings();
  const hasDiscord = wantsDiscord(settings);
  const service = await open(settings);
  try {
    const { TRUST_PROXY: proxies, PUBLIC_URL: publicUrl = null } = settings;
    const trustProxy = proxies === 'true' || proxies === 'false' ? proxies === 'true' : proxies;
    const app = await buildApp(service, { rateLimit: settings.RATE_LIMIT, trustProxy, publicUrl });
    const discordDone = hasDiscord
      ? await (await import('./discord.js')).startDiscord(app, service, settings)
      : undefined;
    const stopped = stopSignal();
    const address = await app.listen({ port: settings.PORT, host: settings.HOST }).catch(async (error) => {
      await app.close();
      throw new Error(`Cannot listen on HOST ${settings.HOST} and PORT ${settings.PORT}: ${reasonFor(error)}`);
    });
    service.publicUrl = linkRootOf(settings) ?? address;
    const stopChores = startBackgroundJobs(service);
    console.error(
      `Turnkeep is ready at ${address}. Play at ${service.publicUrl}/play/ or read the API at ${service.publicUrl}/docs`,
    );

    await stopped;
    service.log.info('Finishing the requests in flight');
    // The bot's last messages are made through the app, so that closes after them.
    await Promise.all([stopChores(), discordDone?.()]);
    await app.close();
  } finally {
    await closeService(service);
  }
}
