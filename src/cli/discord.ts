/** Starts the Discord bot inside the server, and registers its commands. */
import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { InjectOptions } from 'fastify';
import { clientFactory } from '../discord/api.js';
import { commandFor, inviteLink } from '../discord/commands.js';
import { receiveDelivery } from '../discord/deliveries.js';
import { serveInteractions } from '../discord/endpoint.js';
import { HOOK_SCHEME } from '../discord/hooks.js';
import { type Credentials, discordClient, hasErrorCode } from '../discord/rest.js';
import type { App } from '../routes/openapi/operation.js';
import { IN_PROCESS } from '../routes/plugins/rate-limit.js';
import { rulesetInfos } from '../service/games/rules.js';
import { openAccount } from '../service/notifications/in-process.js';
import type { Service } from '../service/service.js';
import { publicBaseUrl, readSettings, required, type Settings } from './settings.js';

function readCredentials(settings: Settings): Credentials {
  const [applicationId, botToken] = required(settings, 'Discord', 'DISCORD_APPLICATION_ID', 'DISCORD_BOT_TOKEN');
  return { applicationId, botToken, apiUrl: settings.DISCORD_API_URL };
}

/** A `fetch` that runs requests through the whole app, like any client's, but without the network. */
function inProcessFetch(app: App) {
  return async (request: Request): Promise<Response> => {
    const { pathname, search } = new URL(request.url);
    const user = request.headers.get('turnkeep-as');
    const { rawPayload, statusCode } = await app.inject({
      method: request.method as InjectOptions['method'],
      url: pathname + search,
      headers: Object.fromEntries(request.headers),
      // Routes without a token are rate limited by address, so each Discord user gets an address of its own.
      remoteAddress: user === null ? IN_PROCESS : `discord-${user}`,
      payload: await request.text(),
    });
    return new Response(rawPayload.length > 0 ? rawPayload : null, { status: statusCode });
  };
}

/** Returns a function that waits for the bot's unfinished replies. */
export async function startDiscord(app: App, service: Service, settings: Settings): Promise<() => Promise<void>> {
  const credentials = readCredentials(settings);
  const [publicKey] = required(settings, 'Discord', 'DISCORD_PUBLIC_KEY');
  const { applicationId, botToken } = credentials;
  const { accountId, token } = await openAccount(service, 'Discord', applicationId, botToken);
  const bot = {
    applicationId,
    discord: discordClient(credentials),
    clientFor: clientFactory(token, inProcessFetch(app)),
    publicUrl: publicBaseUrl(settings) ?? null,
    log: service.log,
  };
  service.inProcessHandlers.set(HOOK_SCHEME, { accountId, receive: (request) => receiveDelivery(bot, request) });
  return serveInteractions(app, bot, publicKey);
}

function explainError(error: Error & { status?: number }): string {
  if (error.status === 401) return 'DISCORD_BOT_TOKEN was refused.';
  const isWrongApplication = error.status === 403 || hasErrorCode(error, RESTJSONErrorCodes.UnknownApplication);
  return isWrongApplication ? 'DISCORD_APPLICATION_ID is not the application of that token.' : error.message;
}

/** `turnkeep discord register`. */
export async function register(): Promise<void> {
  const settings = readSettings();
  const credentials = readCredentials(settings);
  const { applicationId } = credentials;
  await discordClient(credentials)
    .put(Routes.applicationCommands(applicationId), { body: [commandFor(rulesetInfos)] })
    .catch((error) => {
      throw new Error(`Cannot install the commands on Discord: ${explainError(error)}`);
    });

  const address = publicBaseUrl(settings) ?? "<the server's public HTTPS address>";
  console.log(`The /turnkeep command is installed.

With the server running, set the application's Interactions Endpoint URL to:
  ${address}/discord/interactions

Then add the bot to your Discord server:
  ${inviteLink(applicationId)}`);
}
