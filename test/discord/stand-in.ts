/** A strict stand-in for Discord's REST API, on loopback. It records every malformed request in `faults`. */
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { commandFaults, commandSizeFaults, messageFaults, pingedBy } from './limits.js';

export const APPLICATION_ID = '100000000000000001';
export const BOT_TOKEN = 'stand-in.bot.token';
export const EPHEMERAL = 64;
const SILENT_FLAGS = 4 | 4096;
const PNG = '89504e47';
const USER_AGENT = /^DiscordBot \(https?:\/\/\S+, \S+\)/;
export const CHANNEL = { text: 0, direct: 1, publicThread: 11, privateThread: 12, forum: 15 };
const isThread = ({ type }) => type === CHANNEL.publicThread || type === CHANNEL.privateThread;

const refuse = (status, code, message) => ({ status, body: { code, message } });

/** A private thread is hidden from a bot that is not a member, whatever its permissions in the parent channel. */
function accessError({ type, denies, hasBot }) {
  const isHidden = denies.includes('view') || (type === CHANNEL.privateThread && !hasBot);
  return isHidden ? refuse(403, 50001, 'Missing Access') : undefined;
}

/** Send Messages has no effect in a thread, and Send Messages in Threads has none outside one. */
function sendError(channel) {
  if (channel.thread_metadata?.locked) return refuse(403, 160005, 'Thread is locked');
  const isDenied = channel.denies.includes(isThread(channel) ? 'threadMessages' : 'messages');
  return isDenied ? refuse(403, 50013, 'Missing Permissions') : undefined;
}

function uploadError({ denies, uploadRefusal }, files) {
  if (files.length === 0) return undefined;
  if (denies.includes('files')) return refuse(403, 50013, 'Missing Permissions');
  return uploadRefusal && refuse(...uploadRefusal);
}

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
    /**
     * By id. Besides Discord's own fields, a channel has these:
     * - `denies`: the permissions that the bot lacks, of `view`, `messages`, `threadMessages`, `threads` and `files`
     * - `hasBot`: whether the bot is a member of this private thread
     * - `uploadRefusal`: the `[status, code, message]` with which every file is refused
     * - `slowMode`, `threadWait`: the seconds of a rate limit on messages, and on new threads
     */
    channels: new Map(),
    /** The channel of each incoming webhook, by the webhook's id. */
    webhooks: new Map(),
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
      const channel = { id: discord.newId(), type: CHANNEL.text, denies: [], ...fields };
      discord.channels.set(channel.id, channel);
      return channel;
    },
    /** Returns the address as Discord's own client shows it, with no API version. */
    newWebhook(channel) {
      const id = discord.newId();
      discord.webhooks.set(id, channel);
      return `${discord.url}/webhooks/${id}/webhook_token-1`;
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
    const error = accessError(channel) ?? sendError(channel) ?? uploadError(channel, files);
    if (error) return error;
    const earlier = body.enforce_nonce && discord.messages.find(({ nonce }) => nonce === body.nonce);
    return earlier
      ? { status: 200, body: earlier }
      : discord.write(body, { files, allowedFlags: SILENT_FLAGS, channelId });
  }

  /** A message that only one user can see is not in the channel, so the bot's token cannot edit it. */
  function editInChannel(channelId, messageId, { body }) {
    const channel = discord.channels.get(channelId);
    if (!channel) return refuse(404, 10003, 'Unknown Channel');
    const target = discord.messages.find(({ id }) => id === messageId);
    if (target?.channelId !== channelId || target.flags & EPHEMERAL) return refuse(404, 10008, 'Unknown Message');
    return accessError(channel) ?? discord.write(body, { target, allowedFlags: 4 });
  }

  function getChannel(channelId) {
    const channel = discord.channels.get(channelId);
    return accessError(channel) ?? { status: 200, body: { id: channel.id, type: channel.type } };
  }

  function executeWebhook(channel, version, query, { body }) {
    if (channel.slowMode) return tooMany(version < 8 ? channel.slowMode * 1000 : Math.ceil(channel.slowMode));
    if (channel.type === CHANNEL.forum && !query.has('thread_id') && !body.thread_name)
      return refuse(400, 220001, 'Webhooks posted to forum channels must have a thread_name or thread_id');
    return discord.write(body, { allowedFlags: SILENT_FLAGS, channelId: query.get('thread_id') ?? channel.id });
  }

  function startThread(channelId, messageId, { body }) {
    const { type, denies, threadWait } = discord.channels.get(channelId);
    if (threadWait) return tooMany(threadWait);
    const message = discord.messages.find(({ id, flags }) => id === messageId && !(flags & EPHEMERAL));
    if (denies.includes('threads')) return refuse(403, 50013, 'Missing Permissions');
    if (discord.channels.has(messageId)) return refuse(400, 160004, 'A thread has already been created');
    if (
      !message ||
      type !== CHANNEL.text ||
      !body.name ||
      body.name.length > 100 ||
      ![60, 1440, 4320, 10080].includes(body.auto_archive_duration)
    )
      return malformed('a bad thread');
    const thread = { id: messageId, type: CHANNEL.publicThread, parent_id: channelId, name: body.name, denies };
    return { status: 201, body: discord.newChannel({ ...thread, thread_metadata: {} }) };
  }

  function useToken(token, isEdit, { body, files }) {
    const interaction = discord.interactions.get(token);
    if (!interaction?.isAcknowledged || interaction.unknownFor-- > 0) return refuse(404, 10015, 'Unknown Webhook');
    if (interaction.isExpired) {
      interaction.wasRefused = true;
      return refuse(401, 50027, 'Invalid Webhook Token');
    }
    const error = uploadError(discord.channels.get(interaction.channelId), files);
    if (error) return error;
    // A follow-up to a message that is still loading only edits that message, and its ephemeral flag is ignored.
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
    const faults = body.flatMap((command) => [...commandFaults(command), ...commandSizeFaults(command)]);
    if (faults.length > 0) return malformed(faults.join());
    discord.commands = body;
    return { status: 200, body };
  }

  function malformed(fault, code = 50035) {
    discord.faults.push(fault);
    return refuse(400, code, fault);
  }

  function tooMany(wait) {
    discord.rateLimited += 1;
    return {
      status: 429,
      headers: { 'retry-after': wait },
      body: { message: 'Slow down', retry_after: wait, global: false },
    };
  }

  function answer({ method, url, headers }, payload) {
    const { pathname, searchParams } = new URL(url, discord.url);
    // A path with no version gets v6, which counts a rate limit's wait in milliseconds.
    const [, version = '6', path] = /^\/api(?:\/v(\d+))?(.*)$/.exec(decodeURIComponent(pathname));
    const route = `${method} ${path}`;
    const matching = (pattern) => new RegExp(`^${pattern}$`).exec(route);
    if (!USER_AGENT.test(headers['user-agent'])) return malformed('a bad User-Agent', 40333);

    const webhookChannel = discord.webhooks.get(matching('POST /webhooks/(\\d+)/[^/]+')?.[1]);
    if (webhookChannel) return executeWebhook(webhookChannel, Number(version), searchParams, payload);
    if (version !== '10') return malformed('a bad API version');
    if (++requests % 7 === 0) return tooMany(0.001);

    const webhook = matching(`(POST|PATCH) /webhooks/${APPLICATION_ID}/([^/]+)(/messages/@original)?`);
    if (webhook && (webhook[1] === 'PATCH') === Boolean(webhook[3]))
      return useToken(webhook[2], webhook[1] === 'PATCH', payload);
    // Every interaction here is acknowledged in the HTTP reply.
    if (matching('POST /interactions/.*/callback')) return malformed('a second acknowledgement', 40060);

    if (headers.authorization !== `Bot ${BOT_TOKEN}`) return refuse(401, 0, '401: Unauthorized');
    if (matching(`PUT /applications/${APPLICATION_ID}/commands`)) return setCommands(payload);
    const wanted = matching('GET /channels/(\\d+)');
    if (wanted) return getChannel(wanted[1]);
    const edited = matching('PATCH /channels/(\\d+)/messages/(\\d+)');
    if (edited) return editInChannel(edited[1], edited[2], payload);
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
