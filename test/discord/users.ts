/** Discord's side of interactions: users who type commands and click buttons, in signed requests. */
import { generateKeyPairSync, sign } from 'node:crypto';
import { expect } from 'vitest';
import { choiceFaults, modalFaults } from './limits.js';
import { APPLICATION_ID, BOT_TOKEN, CHANNEL, EPHEMERAL } from './stand-in.js';

const { publicKey, privateKey } = generateKeyPairSync('ed25519');

export const settingsFor = (discord) => ({
  DISCORD_APPLICATION_ID: APPLICATION_ID,
  DISCORD_BOT_TOKEN: BOT_TOKEN,
  DISCORD_PUBLIC_KEY: Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex'),
  DISCORD_API_URL: discord.url,
});

export function signed(body, timestamp = String(Math.floor(Date.now() / 1000))) {
  const signature = sign(null, Buffer.from(timestamp + body), privateKey).toString('hex');
  return { 'content-type': 'application/json', 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp };
}

export const isPrivate = ({ flags }) => (flags & EPHEMERAL) !== 0;
export const buttonsOf = ({ components = [] }) => components.flatMap((row) => row.components);
export const labelsOf = (message) => buttonsOf(message).flatMap(({ label }) => label ?? []);
export const movesOf = (panel) => buttonsOf(panel).filter(({ custom_id: id }) => id.startsWith('act:'));
/** The menu whose id has this part, such as `goal` or `alerts`. */
export const menuOf = (message, part) =>
  buttonsOf(message).find(({ type, custom_id: id }) => type === 3 && id.split(':').includes(part));
export const commandOf = ({ custom_id: id }) => id.split(':').at(-1);

const PERMISSION_BITS = { view: 10n, messages: 11n, files: 15n, threads: 35n, threadMessages: 38n };
const ADMINISTRATOR_AND_MANAGE_THREADS = (1n << 3n) | (1n << 34n);

/** A thread reports the permissions of its parent channel, even to a bot that is not one of its members. */
function appPermissions({ denies }) {
  const denied = denies.reduce((bits, name) => bits | (1n << PERMISSION_BITS[name]), ADMINISTRATOR_AND_MANAGE_THREADS);
  return String((2n ** 40n - 1n) & ~denied);
}

/** Applies the HTTP reply as Discord would. */
function acknowledge(discord, interaction, clicked, { type, data = {} }) {
  expect(clicked ? [4, 5, 6, 7] : [4, 5]).toContain(type);
  const { channelId } = interaction;
  if (type === 5 || type === 6)
    expect(Object.keys(data).filter((field) => field !== 'flags' || type === 6)).toEqual([]);
  if (type === 5)
    discord.messages.push({ id: discord.newId(), channelId, flags: data.flags ?? 0, pinged: [], isLoading: true });
  if (type === 4 || type === 7) {
    const target = type === 7 ? clicked : undefined;
    interaction.results.push(discord.write(data, { target, channelId, allowedFlags: target ? 0 : EPHEMERAL }).body);
  }
  Object.assign(interaction, {
    isAcknowledged: true,
    callback: type,
    original: type >= 6 ? clicked : discord.messages.at(-1),
  });
}

/** Only what was registered can be typed. */
function commandData(discord, name, values, focused) {
  const [command] = discord.commands;
  const known = command.options.find((option) => option.name === name).options;
  const options = Object.entries(values).map(([field, value]) => {
    const { type, choices } = known.find((option) => option.name === field);
    if (choices) expect(choices.map((choice) => choice.value)).toContain(value);
    return { name: field, type, value, ...(focused && { focused }) };
  });
  return { name: command.name, type: 1, options: [{ name, type: 1, options }] };
}

/** `discord.endpoint` is the Turnkeep server's address. */
export function userOf(discord, name) {
  const id = discord.newId();

  async function send(channel, fields, { id: interactionId = discord.newId(), ...quirks } = {}) {
    const { denies, hasBot, uploadRefusal, ...shown } = channel;
    const person = { id, username: 'user', global_name: name };
    const who =
      channel.type === CHANNEL.direct
        ? { user: person }
        : {
            guild_id: '1',
            app_permissions: appPermissions(channel),
            member: { user: person, nick: null },
          };
    const token = `token-${discord.newId()}`;
    const interaction = { channelId: channel.id, results: [], ...quirks };
    discord.interactions.set(token, interaction);
    const body = JSON.stringify({
      id: interactionId,
      application_id: APPLICATION_ID,
      token,
      channel: shown,
      ...who,
      ...fields,
    });
    const reply = await fetch(`${discord.endpoint}/discord/interactions`, {
      method: 'POST',
      headers: signed(body),
      body,
    });
    expect(reply.status).toBe(200);
    return { interaction, callback: await reply.json() };
  }

  async function begin(channel, fields, clicked, quirks) {
    const { interaction, callback } = await send(channel, fields, quirks);
    acknowledge(discord, interaction, clicked, callback);
    expect(discord.faults).toEqual([]);
    return interaction;
  }

  const isFinal = (message) => message && !/Setting up…|That did not work/.test(message.content);
  const resultOf = async ({ results }) => discord.until(() => isFinal(results.at(-1)) && results.at(-1));

  /** `button` is a label, or a button that the message once had. */
  function clickOn(message, button) {
    const { custom_id } =
      typeof button === 'string' ? buttonsOf(message).find(({ label }) => label === button) : button;
    return { type: 3, message, data: { custom_id, component_type: 2 } };
  }

  const beginOn = (message, fields, quirks) => begin(discord.channels.get(message.channelId), fields, message, quirks);

  const user = {
    id,
    resultOf,
    beginCommand: (channel, name, values = {}, quirks) =>
      begin(channel, { type: 2, data: commandData(discord, name, values) }, undefined, quirks),
    beginClick: (message, button, quirks) => beginOn(message, clickOn(message, button), quirks),
    async choose(message, { custom_id, options }, values) {
      expect(options.map(({ value }) => value)).toEqual(expect.arrayContaining(values));
      return resultOf(await beginOn(message, { type: 3, message, data: { custom_id, component_type: 3, values } }));
    },
    /** Picks the option with this label, or this label and description, from any of the message's menus. */
    pick(message, wanted) {
      const isWanted = ({ label, description }) => [label, `${label} (${description})`].includes(wanted);
      const menu = buttonsOf(message).find(({ options }) => options?.some(isWanted));
      return user.choose(message, menu, [menu.options.find(isWanted).value]);
    },
    async pickUser(message, picked) {
      const { custom_id } = buttonsOf(message).find(({ type }) => type === 5);
      const data = { custom_id, component_type: 5, values: [picked.id] };
      return resultOf(await beginOn(message, { type: 3, message, data }));
    },
    /** Clicks a button that opens a modal. Returns the text that it starts with, and a function that submits it. */
    async openForm(message, button) {
      const { callback } = await send(discord.channels.get(message.channelId), clickOn(message, button));
      expect([callback.type, modalFaults(callback.data)]).toEqual([9, []]);
      const { custom_id, components } = callback.data;
      const [{ component: input }] = components;
      async function submit(value) {
        const filled = [{ type: 18, id: 1, component: { type: 4, id: 2, custom_id: input.custom_id, value } }];
        return resultOf(await beginOn(message, { type: 5, message, data: { custom_id, components: filled } }));
      }
      return { text: input.value, submit };
    },
    command: async (...typed) => resultOf(await user.beginCommand(...typed)),
    click: async (...clicked) => resultOf(await user.beginClick(...clicked)),
    async complete(channel, name, values) {
      const { callback } = await send(channel, { type: 4, data: commandData(discord, name, values, true) });
      expect([callback.type, choiceFaults(callback.data.choices)]).toEqual([8, []]);
      return callback.data.choices.map(({ value }) => value);
    },
  };
  return user;
}
