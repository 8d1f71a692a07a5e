// Encodings, formatting, hard wrapping, and bodies that are very large or very deep.

import { describe, expect, it, vi } from 'vitest';
import { UNCLEAR } from '../../../src/mail/reading/context.js';
import { readReply } from '../../../src/mail/reading/reply.js';
import { context, divs, multipartMail, rawMail, read, readHtml, readText, wrapped } from './mails.js';

const MOVE = 'move scout c3';
const SAY = 'say that was a very good move and I do not see how I can get out of this, so I may resign soon';

describe('encodings', () => {
  it.each([
    ['windows-1252', 'quoted-printable', 'say d=E9j=E0=A0vu =\r\n=80', 'say déjà vu €'],
    ['utf-8', 'base64', Buffer.from('\ufeffmo\u200bve\u200d a1\r\n').toString('base64'), 'move a1'],
    ['iso-2022-jp', '7bit', 'say \u001b$B$O$$\u001b(B', 'say はい'],
    ['utf-8', '8bit', 'say 👩\u200d🚀', 'say 👩\u200d🚀'],
  ])('decodes %s in %s', async (charset, encoding, body, line) => {
    const headers = { 'Content-Type': `text/plain; charset=${charset}`, 'Content-Transfer-Encoding': encoding };
    expect(await read(rawMail([body], headers))).toEqual({ lines: [line] });
  });
});

describe('formatting', () => {
  it('prefers the HTML part, unless it shows no text', async () => {
    const withHtml = (html: string) =>
      read(
        multipartMail('alternative', [
          ['text/plain', 'end'],
          ['text/html', html],
        ]),
      );
    expect(await withHtml(divs([SAY]))).toEqual({ lines: [SAY] });
    expect(await withHtml('<div><br></div>')).toEqual({ lines: ['end'] });
  });

  it('drops list markers and image placeholders', async () => {
    const reply = await readText(
      `   1. ${MOVE}`,
      '  *   board',
      '• end',
      '[image: logo.png]',
      '[cid:image001.png@01D]',
    );
    expect(reply).toEqual({ lines: [MOVE, 'board', 'end'] });
  });

  it('reads only visible HTML', async () => {
    const html = `<title>resign</title><style>p {}</style><!-- resign --><div style="DISPLAY: none">resign</div>
      <p hidden>resign</p><s>resign</s><ul><li>mo<b>ve</b>&nbsp;scout
      c3</li></ul><p><span style="mso-list:Ignore">o </span>say a &amp; b</p><pre>board\nend</pre><img alt="resign">`;
    expect(await readHtml(html)).toEqual({ lines: [MOVE, 'say a & b', 'board', 'end'] });
  });

  it('reads an empty body as no lines', () => {
    expect(readReply({ text: null, html: null }, context)).toEqual({ lines: [] });
  });
});

describe('hard wrapping', () => {
  const chain = ['brute', 'sprinter', 'scout', 'medic', 'thief', 'bard', 'monk', 'cook']
    .map((name) => `run ${name} to exit`)
    .join('; ');

  it.each([72, 74, 76, 78])('is undone at column %i', async (column) => {
    expect(await readText(...wrapped([SAY, chain, 'end'], column))).toEqual({ lines: [SAY, chain, 'end'] });
  });

  it('leaves a command or sign-off below a full line alone', async () => {
    const full = 'run brute to exit; run sprinter to exit; run scout to exit; run medic to exit';
    expect(await readText(full, 'end')).toEqual({ lines: [full, 'end'] });
    expect(await readText(full, 'Thanks,', 'Al')).toEqual({ lines: [full] });
  });

  it('never plays the end of a wrapped message', async () => {
    const lines = wrapped([SAY], 83).flatMap((line) => line.replace('very ', ''));
    expect(lines[1]).toBe('resign soon');
    expect(await readText(...lines)).toEqual({ unclear: UNCLEAR.wrappedSay });
    expect(await readText(SAY, 'end')).toEqual({ lines: [SAY, 'end'] });
  });
});

describe('large input', () => {
  const filled = (unit: string) => unit.repeat((2 * 1024 * 1024) / unit.length);

  it.each(['<div>', '<blockquote>', '<br>', '<p>a'])('refuses 2 MiB of %s', (unit) => {
    expect(readReply({ text: null, html: filled(unit) }, context)).toEqual({ unclear: UNCLEAR.tooLong });
  });

  it.each([' ', '> ', '-', 'a@', '[cid:', '<http:', '\u200d', 'Thanks '])('reads one 2 MiB line of %j', (unit) => {
    expect(readReply({ text: `${MOVE}\n\n${filled(unit)}`, html: null }, context)).toHaveProperty('lines.0', MOVE);
  });

  it('checks a bounded number of lines for commands', () => {
    const isCommand = vi.fn(context.isCommand);
    const text = Array.from({ length: 5000 }, (_, index) => `line ${index}:\n> quote`).join('\n');
    expect(readReply({ text, html: null }, { ...context, isCommand })).toEqual({ unclear: UNCLEAR.tooLong });
    expect(isCommand.mock.calls.length).toBeLessThanOrEqual(400);
  });
});
