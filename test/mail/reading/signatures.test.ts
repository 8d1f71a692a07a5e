// Greetings, sign-offs and signatures are dropped, and the person's other words are not.

import { describe, expect, it } from 'vitest';
import { UNCLEAR } from '../../../src/mail/reading/context.js';
import { readReply } from '../../../src/mail/reading/reply.js';
import { ATTRIBUTION, context, divs, ourMail, prefixed, readHtml, readText } from './mails.js';

const MOVE = 'move scout c3';
const QUOTE = ['', ATTRIBUTION, ...prefixed(ourMail()), ''];

describe('signatures', () => {
  it.each([
    '-- \nAnything at all',
    '--\nAnything at all',
    '____\nAnything at all',
    'Sent from my iPhone',
    'Get Outlook for iOS<https://apps.test/outlook>',
    'Von meinem iPhone gesendet',
    'Envoyé de mon iPad',
    'Outlook voor Android downloaden',
    'iPhoneから送信',
    '发自我的iPhone',
    'Thanks,\nAl',
    'Cheers',
    'CONFIDENTIALITY NOTICE\n\nIf you got this email in error, delete it.',
    'Best regards, Alice',
    'Thanks! :)',
    'Viele Grüße\nA. Schmidt',
    'Alice',
    '- Alice',
    '-A',
    'Alice Smith | Acme\nWe make things',
    'Dr A. Jones\nHead of Sales\nAcme Ltd\nTel: +44 20 7946 0000\nwww.acme.test',
    'Acme Ltd\n\nM +44 7700 900000 | sales@acme.test<mailto:sales@acme.test>',
    'This email is confidential and meant for the\naddressee only. Delete it if it is not for you.\n\nAcme Ltd',
  ])('drops %j on either side of the quote', async (text) => {
    const signature = text.split('\n');
    expect(await readText(MOVE, '', ...signature, ...QUOTE)).toEqual({ lines: [MOVE] });
    expect(await readText(MOVE, ...signature)).toEqual({ lines: [MOVE] });
    expect(await readText(MOVE, ...QUOTE, ...signature)).toEqual({ lines: [MOVE] });
    expect(await readText(...signature, ...QUOTE, MOVE)).toEqual({ lines: [MOVE] });
    expect(await readHtml(divs([MOVE, '', ...signature]))).toEqual({ lines: [MOVE] });
  });

  it.each([
    'say Thanks,',
    'say Sent from my iPhone',
    'Say www.acme.test',
    'say this email is confidential, or sent in error',
    'hmm, maybe the brute?',
    'Thanks, but do not play that yet',
    'Best not to play that',
    'Sorry, sent from my phone too early',
    'sent in error, ignore this email',
    'is this right? https://example.test/games/1',
    'Mvoe brute b2',
  ])('keeps %j', async (line) => {
    expect(await readText(MOVE, line, 'Acme Ltd', '+44 20 7946 0000')).toEqual({ lines: [MOVE, line] });
  });

  it.each(['Thanks,', 'Alice', 'Sent from my iPhone', '+44 20 7946 0000', '---'])(
    'is unclear with a command after %j',
    async (line) => {
      expect(await readText(MOVE, line, 'end')).toEqual({ unclear: UNCLEAR.inSignature });
    },
  );

  it.each(['PS no wait, use the sprinter', 'P.S. Or not?', 'pps: stop'])(
    'is unclear with %j below it',
    async (line) => {
      expect(await readText(MOVE, 'Thanks', line)).toEqual({ unclear: UNCLEAR.postscript });
    },
  );

  it('drops a command in a marked signature, and asks if there is nothing else', async () => {
    expect(await readText(MOVE, '-- ', 'Help us save paper')).toEqual({ lines: [MOVE] });
    expect(await readText('-- ', 'Alice', MOVE)).toEqual({ unclear: UNCLEAR.inSignature });
    expect(await readHtml(`<div class="gmail_signature">${MOVE}</div>`)).toEqual({ unclear: UNCLEAR.inSignature });
  });

  it('lets a player who is named after a command send it', () => {
    expect(readReply({ text: 'end', html: null }, { ...context, playerNames: ['End'] })).toEqual({ lines: ['end'] });
  });
});

describe('greetings', () => {
  it.each(['Hi,', 'Hello Turnkeep!', 'Hey Bob', 'Hallo zusammen,', '¡Hola!'])('drops %j', async (greeting) => {
    expect(await readText('', greeting, '', MOVE)).toEqual({ lines: [MOVE] });
  });

  it.each(['Hi, move brute b2', 'Hi, End', 'Hey wait'])('keeps %j', async (line) => {
    expect(await readText(line, MOVE)).toEqual({ lines: [line, MOVE] });
  });
});
