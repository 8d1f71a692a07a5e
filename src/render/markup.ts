/** Escapes text for each kind of markup, so that it is shown literally and mentions nobody. */

/** A zero-width space after `@` stops every forum and chat service from parsing a mention. */
const withoutMentions = (text: string) => text.replaceAll('@', '@\u200b');

export function asMarkdown(text: string): string {
  return withoutMentions(text)
    .replace(/[\\`*_~|<>[\]#&]|:(?=\/\/|\w+:)|(?<=discord)\./gi, '\\$&')
    .replace(/^(\d*)([-+.)])/, '$1\\$2');
}

/** BBCode has no escape that all forums support, so brackets become full-width brackets. */
export function asBbcode(text: string): string {
  return withoutMentions(text).replaceAll('[', '\uff3b').replaceAll(']', '\uff3d');
}

export function asSlack(text: string): string {
  return withoutMentions(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
