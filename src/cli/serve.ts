/** `turnkeep serve`: starts the API, and stops it cleanly on a signal. */
import { buildApp } from '../routes/app.js';
import { startChores } from '../service/chores.js';
import { closeService, openService, type Service } from '../service/service.js';
import { createLog } from './log.js';
import { linkRootOf, readSettings, type Settings } from './settings.js';

async function open(settings: Settings): Promise<Service> {
  const { DATABASE_URL: url, DATA_DIR: folder, REGISTRATION_KEY: registrationKey = null } = settings;
  try {
    return await openService({
      location: url ? { url } : { folder },
      log: createLog(settings.LOG_LEVEL),
      registrationKey,
      allowPrivateHooks: settings.WEBHOOK_ALLOW_PRIVATE,
    });
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot open the database in ${url ? 'DATABASE_URL' : 'DATA_DIR'}: ${message || code}`);
  }
}

/** The listeners stay, so a signal that comes twice (from a terminal and again from npm) does not cut the stop short. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
  });
}

export async function serve(): Promise<void> {
  const settings = readSettings();
  const service = await open(settings);
  try {
    const { TRUST_PROXY: proxies, PUBLIC_URL: publicUrl = null } = settings;
    const trustProxy = proxies === 'true' || proxies === 'false' ? proxies === 'true' : proxies;
    const app = await buildApp(service, { rateLimit: settings.RATE_LIMIT, trustProxy, publicUrl });
    const hasDiscord = settings.DISCORD_APPLICATION_ID ?? settings.DISCORD_PUBLIC_KEY ?? settings.DISCORD_BOT_TOKEN;
    const discordDone = hasDiscord
      ? await (await import('./discord.js')).startDiscord(app, service, settings)
      : undefined;
    const stopped = stopSignal();
    const address = await app.listen({ port: settings.PORT, host: settings.HOST });
    service.publicUrl = linkRootOf(settings) ?? address;
    const stopChores = startChores(service);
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
