/** Discord's documented limits on messages and commands. Each function returns the violations. */

const lengthOf = (text) => text?.length ?? 0;
const hasDuplicates = (items) => new Set(items).size < items.length;
const faultsAmong = (checks) => Object.keys(checks).filter((fault) => checks[fault]);

function embedFaults(embeds) {
  const texts = embeds.flatMap(({ title, description, footer }) => [title, description, footer?.text]);
  return faultsAmong({
    'over 10 embeds': embeds.length > 10,
    'over 6000 characters of embeds': texts.reduce((sum, text) => sum + lengthOf(text), 0) > 6000,
    'an embed is empty or too long': embeds.some(
      ({ title, description, footer }) =>
        !(title || description) ||
        lengthOf(title) > 256 ||
        lengthOf(description) > 4096 ||
        lengthOf(footer?.text) > 2048,
    ),
  });
}

function menuFaults({ options, placeholder, min_values: min = 1, max_values: max = 1 }) {
  return faultsAmong({
    'a menu needs 1 to 25 options': options.length < 1 || options.length > 25,
    'a placeholder over 150': lengthOf(placeholder) > 150,
    'an option is empty or too long': options.some(
      ({ label, value, description }) =>
        !label || !value || [label, value, description].some((text) => lengthOf(text) > 100),
    ),
    "an option's value is repeated": hasDuplicates(options.map(({ value }) => value)),
    'a bad number of choices': min < 0 || min > max || max > options.length,
  });
}

export function modalFaults({ custom_id: id, title, components }) {
  const inputs = components.map(({ component }) => component);
  return faultsAmong({
    'a custom_id needs 1 to 100 characters': !id || id.length > 100,
    'a title needs 1 to 45 characters': !title || title.length > 45,
    'a modal needs 1 to 5 components': components.length < 1 || components.length > 5,
    'an input needs a Label of 1 to 45 characters': components.some(
      ({ type, label }) => type !== 18 || !label || label.length > 45,
    ),
    'a bad text input': inputs.some(
      ({ type, value, placeholder, max_length: max = 4000 }) =>
        type !== 4 || max > 4000 || lengthOf(value) > max || lengthOf(placeholder) > 100,
    ),
  });
}

function componentFaults(rows) {
  const all = rows.flatMap(({ components }) => components);
  const isMenu = ({ type }) => type === 3 || type === 5;
  const buttons = all.filter((component) => !isMenu(component));
  const faults = faultsAmong({
    'a menu shares its row': rows.some(({ components }) => components.length > 1 && components.some(isMenu)),
    'over 5 rows': rows.length > 5,
    'a row needs 1 to 5 components': rows.some(
      ({ type, components }) => type !== 1 || !components.length || components.length > 5,
    ),
    'a component is not a button': buttons.some(({ type, style }) => type !== 2 || ![1, 2, 3, 4].includes(style)),
    'a label needs 1 to 80 characters': buttons.some(({ label }) => !label || label.length > 80),
    'a custom_id needs 1 to 100 characters': all.some(({ custom_id: id }) => !id || id.length > 100),
    'a custom_id is repeated': hasDuplicates(all.map(({ custom_id: id }) => id)),
  });
  return [...faults, ...all.filter(({ type }) => type === 3).flatMap(menuFaults)];
}

export function messageFaults(message, { files = [], allowedFlags = 0 } = {}) {
  const {
    content,
    embeds = [],
    components = [],
    attachments = [],
    allowed_mentions: mentions,
    nonce,
    flags = 0,
  } = message;
  return [
    ...faultsAmong({
      'content over 2000': lengthOf(content) > 2000,
      'an empty message': !content?.trim() && !embeds.length && !components.length && !files.length,
      'a lone surrogate': /\\ud[89a-f]/.test(JSON.stringify(message)),
      'nonce over 25': lengthOf(nonce) > 25,
      'a flag that is not allowed here': (flags & ~allowedFlags) !== 0,
      'users both parsed and listed': mentions?.parse?.includes('users') && mentions.users,
      'a mention is not a snowflake': mentions?.users?.some((id) => !/^\d+$/.test(id)),
      'attachments do not match the files': attachments.some(({ id }) => !files[id]),
      'alt text over 1024': attachments.some(({ description }) => lengthOf(description) > 1024),
    }),
    ...embedFaults(embeds),
    ...componentFaults(components),
  ];
}

export function choiceFaults(choices) {
  return faultsAmong({
    'over 25 choices': choices.length > 25,
    'a choice is empty or too long': choices.some(
      ({ name, value }) => !name || name.length > 100 || lengthOf(value) > 100,
    ),
  });
}

export function commandFaults({ name, description, options = [], choices, autocomplete }) {
  return [
    ...faultsAmong({
      [`bad name ${name}`]: !/^[-_a-z0-9]{1,32}$/.test(name),
      [`bad description of ${name}`]: !description || description.length > 100,
      [`bad options of ${name}`]: options.length > 25 || hasDuplicates(options.map((option) => option.name)),
      [`a required option of ${name} comes late`]: options.some(
        ({ required }, at) => required && at > 0 && !options[at - 1].required,
      ),
      [`${name} has both choices and autocomplete`]: choices && autocomplete,
    }),
    ...choiceFaults(choices ?? []),
    ...options.flatMap(commandFaults),
  ];
}

function commandSize({ name, description, value, options = [], choices = [] }) {
  const own = lengthOf(name) + lengthOf(description) + lengthOf(value?.toString());
  return [...options, ...choices].reduce((sum, part) => sum + commandSize(part), own);
}

export const commandSizeFaults = (command) => faultsAmong({ 'a command over 8000': commandSize(command) > 8000 });

/** The users that a message notifies. Without `allowed_mentions`, that is everyone it mentions. */
export function pingedBy({ content = '', allowed_mentions: allowed }) {
  const named = [...content.matchAll(/(?<!\\)<@[!&]?(\d+)>|@(everyone|here)/g)].map(([, id, all]) => id ?? all);
  return named.filter((who) => !allowed || allowed.parse?.length > 0 || allowed.users?.includes(who));
}
