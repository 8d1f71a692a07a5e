/** Makes text show as it is in each kind of markup, and mention nobody. */

/** A zero-width space after `@` stops every forum and chat service from reading a mention. */
const unmentioned = (text: string) => text.replaceAll('@', '@\u200b');

export function asMarkdown(text: string): string {
  return unmentioned(text)
    .replace(/[\\`*_~|<>[\]#&]|:(?=\/\/|\w+:)|(?<=discord)\./gi, '\\$&')
    .replace(/^(\d*)([-+.)])/, '$1\\$2');
}

/** BBCode has no escape that all forums know, so brackets become their full-width twins. */
export function asBbcode(text: string): string {
  return unmentioned(text).replaceAll('[', '\uff3b').replaceAll(']', '\uff3d');
}

export function asSlack(text: string): string {
  return unmentioned(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
