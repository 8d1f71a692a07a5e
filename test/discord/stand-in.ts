/** A strict stand-in for Discord's REST API, on loopback. What it refuses as malformed is also kept in `faults`. */
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { commandFaults, messageFaults, pingedBy } from './limits.js';

export const APPLICATION_ID = '100000000000000001';
export const BOT_TOKEN = 'stand-in.bot.token';
export const EPHEMERAL = 64;
const SILENT_FLAGS = 4 | 4096;
const PNG = '89504e47';

const refuse = (status, code, message) => ({ status, body: { code, message } });

async function payloadOf(request) {
  const bytes = await buffer(request);
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  if (!headers['content-type'].startsWith('multipart/form-data'))
    return { body: JSON.parse(bytes.toString() || '{}'), files: [] };
  const form = await new Response(bytes, { headers }).formData();
  const file = form.get('files[0]');
  return { body: JSON.parse(form.get('payload_json')), files: file ? [Buffer.from(await file.arrayBuffer())] : [] };
}

export async function startStandIn() {
  let lastId = 900000000000000000n;
  let requests = 0;
  const changes = new EventEmitter().setMaxListeners(0);
  const discord = {
    commands: [],
    messages: [],
    faults: [],
    /** By id. Each may have `denies`, a list of `threads`, `files` and `messages`, and `slowMode` or `threadWait` in seconds. */
    channels: new Map(),
    /** By token. */
    interactions: new Map(),
    rateLimited: 0,
    isDown: false,
    newId: () => String(++lastId),
    changed: () => changes.emit('change'),
    async until(find) {
      while (!find()) {
        if (discord.faults.length > 0) throw new Error(`Discord refused: ${discord.faults}`);
        await once(changes, 'change');
      }
      return find();
    },
    newChannel(fields = {}) {
      const channel = { id: discord.newId(), type: 0, denies: [], ...fields };
      discord.channels.set(channel.id, channel);
      return channel;
    },
    /** Stores a new message, or with `target` an edit, which notifies nobody. */
    write(fields, { files = [], allowedFlags = 0, target, ...origin }) {
      const faults = messageFaults(fields, { files, allowedFlags });
      if (files.some((file) => !file.toString('hex').startsWith(PNG))) faults.push('a file is not a PNG');
      if (!fields.allowed_mentions) faults.push('mentions are left to the default');
      if (faults.length > 0) {
        discord.faults.push(...faults);
        return refuse(400, 50035, faults.join());
      }
      const message = target ?? { id: discord.newId(), pinged: pingedBy(fields), flags: fields.flags ?? 0, ...origin };
      if (!target) discord.messages.push(message);
      const { flags, ...content } = fields;
      return {
        status: 200,
        body: Object.assign(message, content, { isLoading: false, edits: (message.edits ?? -1) + 1 }),
      };
    },
  };

  function postInChannel(channelId, { body, files }) {
    const channel = discord.channels.get(channelId);
    if (!channel) return refuse(404, 10003, 'Unknown Channel');
    if (channel.slowMode) return tooMany(channel.slowMode);
    if (channel.denies.includes('messages') || (files.length > 0 && channel.denies.includes('files')))
      return refuse(403, 50013, 'Missing Permissions');
    const earlier = body.enforce_nonce && discord.messages.find(({ nonce }) => nonce === body.nonce);
    return earlier
      ? { status: 200, body: earlier }
      : discord.write(body, { files, allowedFlags: SILENT_FLAGS, channelId });
  }

  function startThread(channelId, messageId, { body }) {
    const { type, denies, threadWait } = discord.channels.get(channelId);
    if (threadWait) return tooMany(threadWait);
    const message = discord.messages.find(({ id, flags }) => id === messageId && !(flags & EPHEMERAL));
    if (denies.includes('threads')) return refuse(403, 50013, 'Missing Permissions');
    if (discord.channels.has(messageId)) return refuse(400, 160004, 'A thread has already been created');
    if (
      !message ||
      type !== 0 ||
      !body.name ||
      body.name.length > 100 ||
      ![60, 1440, 4320, 10080].includes(body.auto_archive_duration)
    )
      return malformed('a bad thread');
    return {
      status: 201,
      body: discord.newChannel({ id: messageId, type: 11, parent_id: channelId, name: body.name, thread_metadata: {} }),
    };
  }

  function useToken(token, isEdit, { body, files }) {
    const interaction = discord.interactions.get(token);
    if (!interaction?.isAcknowledged || interaction.unknownFor-- > 0) return refuse(404, 10015, 'Unknown Webhook');
    if (interaction.isExpired) {
      interaction.wasRefused = true;
      return refuse(401, 50027, 'Invalid Webhook Token');
    }
    if (files.length > 0 && discord.channels.get(interaction.channelId)?.denies.includes('files'))
      return refuse(403, 50013, 'Missing Permissions');
    // A follow-up to a message that is still loading only fills that message in, however private it asks to be.
    const target = isEdit || interaction.original.isLoading ? interaction.original : undefined;
    const written = discord.write(body, {
      files,
      target,
      allowedFlags: isEdit ? 4 : EPHEMERAL,
      channelId: interaction.channelId,
    });
    interaction.results.push(written.body);
    return written;
  }

  function setCommands({ body }) {
    const faults = body.flatMap(commandFaults);
    if (faults.length > 0) return malformed(faults.join());
    discord.commands = body;
    return { status: 200, body };
  }

  function malformed(fault, code = 50035) {
    discord.faults.push(fault);
    return refuse(400, code, fault);
  }

  function tooMany(seconds) {
    discord.rateLimited += 1;
    return {
      status: 429,
      headers: { 'retry-after': seconds },
      body: { message: 'Slow down', retry_after: seconds, global: false },
    };
  }

  function answer({ method, url, headers }, payload) {
    const route = `${method} ${decodeURIComponent(url).replace(/^\/api\/v10/, '')}`;
    const matching = (pattern) => new RegExp(`^${pattern}$`).exec(route);
    if (!url.startsWith('/api/v10/') || !headers['user-agent']?.startsWith('DiscordBot ('))
      return malformed(`a bad version or agent`);
    if (++requests % 7 === 0) return tooMany(0.001);

    const webhook = matching(`(POST|PATCH) /webhooks/${APPLICATION_ID}/([^/]+)(/messages/@original)?`);
    if (webhook && (webhook[1] === 'PATCH') === Boolean(webhook[3]))
      return useToken(webhook[2], webhook[1] === 'PATCH', payload);
    // Every interaction here is acknowledged in the HTTP reply.
    if (matching('POST /interactions/.*/callback')) return malformed('a second acknowledgement', 40060);

    if (headers.authorization !== `Bot ${BOT_TOKEN}`) return refuse(401, 0, '401: Unauthorized');
    if (matching(`PUT /applications/${APPLICATION_ID}/commands`)) return setCommands(payload);
    const [, channelId, messageId] = matching('POST /channels/(\\d+)/messages(?:/(\\d+)/threads)?') ?? [];
    if (!channelId) return malformed(`no route ${route}`);
    if (discord.isDown) return refuse(503, 0, 'Unavailable');
    return messageId ? startThread(channelId, messageId, payload) : postInChannel(channelId, payload);
  }

  const server = createServer(async (request, response) => {
    const { status, headers, body } = answer(request, await payloadOf(request));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    discord.changed();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(discord, {
    url: `http://127.0.0.1:${server.address().port}/api`,
    close: () => server.close().closeAllConnections(),
  });
}
