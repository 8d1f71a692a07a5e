// The headers of an incoming mail: its sender, whether a program sent it, and what a bounce reports.

import { describe, expect, it } from 'vitest';
import { parseMail } from '../../../src/mail/reading/message.js';
import { multipartMail, parsed, rawMail } from './mails.js';

const withHeaders = (headers: Record<string, string>) => parsed(rawMail(['end'], headers));

describe('parseMail', () => {
  it('reads an ordinary reply', async () => {
    const headers = { Cc: 'Club: Bob@home.test, games+k3y@example.test;', 'Delivered-To': 'inbox@example.test' };
    expect(await withHeaders(headers)).toEqual({
      messageId: 'reply-1@home.test',
      from: 'alice@home.test',
      fromName: 'Alice Smith',
      recipients: ['inbox@example.test', 'games+k3y@example.test', 'bob@home.test'],
      date: '2026-01-05T14:00:00.000Z',
      isAutomatic: false,
      isReport: false,
      failedAuthentication: false,
      bounce: null,
      body: { text: 'end\n', html: null },
    });
  });

  it('reads a header block alone', async () => {
    const raw = Buffer.from('From: alice@home.test\r\nContent-Type: multipart/report; boundary=x\r\nDate: soon');
    expect(await parsed(raw)).toMatchObject({ from: 'alice@home.test', isAutomatic: true, date: null, bounce: null });
  });

  it.each(['', 'not a mail', `Subject: ${'x'.repeat(300_000)}`])(
    'is null for input that is no mail (%#)',
    async (raw) => {
      expect(await parseMail(Buffer.from(raw))).toBeNull();
    },
  );

  it.each<Record<string, string>>([
    { From: 'alice@home.test, bob@home.test' },
    { From: 'Club: alice@home.test;' },
    { From: 'Alice' },
    { from: 'bob@home.test' },
    { 'From ': 'bob@home.test' },
  ])('has no sender with %o', async (headers) => {
    expect((await withHeaders(headers)).from).toBeNull();
  });

  it('bounds the recipients and removes control characters', async () => {
    const addresses = Array.from({ length: 500 }, (_, index) => `player${index}@home.test`);
    const mail = await withHeaders({ Cc: addresses.join(', '), From: '=?utf-8?Q?a=00b=0D=0Ac?= <alice@home.test>' });
    expect(mail.recipients).toHaveLength(50);
    expect(mail.fromName).toBe('a b c');
  });

  it('leaves an attached message out of the body', async () => {
    const attached = ['message/rfc822', 'From: bob@home.test', '', 'resign'];
    expect((await parsed(multipartMail('mixed', [['text/plain', 'end'], attached]))).body.text?.trim()).toBe('end');
  });

  it.each([
    [['mx.example.test; spf=pass; dmarc=fail (p=none) header.from=home.test', 'home.test; dmarc=pass'], true],
    [['mx.example.test; dmarc=pass', 'list.test; dmarc=fail'], false],
    [['mx.example.test; arc=pass (i=1 dmarc=fail); dmarc=pass'], false],
  ])('takes the DMARC result from the topmost of %j', async (results, failed) => {
    const fields = results.map((result) => `Authentication-Results: ${result}\r\n`).join('');
    expect((await parsed(Buffer.concat([Buffer.from(fields), rawMail([])]))).failedAuthentication).toBe(failed);
  });
});

describe('automatic mail', () => {
  it.each<Record<string, string>>([
    { 'Auto-Submitted': 'auto-replied' },
    { Precedence: 'bulk' },
    { 'X-Autoreply': 'yes' },
    { 'X-Autorespond': 'Away' },
    { 'Return-Path': '<>' },
    { From: 'Mail Delivery System <MAILER-DAEMON@home.test>' },
    { 'Content-Type': 'multipart/report; report-type=disposition-notification; boundary=x' },
    { 'X-Auto-Response-Suppress': 'All' },
    { 'List-Id': '<club.home.test>' },
    { Subject: 'Automatic reply: Friday game [f7Bq2L]' },
    { Subject: 'Out of Office Re: Friday game [f7Bq2L]' },
    { Subject: '=?utf-8?Q?R=C3=A9ponse_automatique=C2=A0:_Friday_game?=' },
    { Subject: '自動応答: Friday game [f7Bq2L]' },
  ])('is recognized by %o', async (headers) => {
    expect((await withHeaders(headers)).isAutomatic).toBe(true);
  });

  it.each<Record<string, string>>([
    { 'Auto-Submitted': 'No (a person)' },
    { 'Return-Path': '<alice@home.test>' },
    { 'X-Auto-Response-Suppress': 'DR, OOF, AutoReply' },
    { Subject: 'Re: Out of office [f7Bq2L]' },
    { Subject: 'Out of office [f7Bq2L]' },
    { Subject: 'AW: Automatic reply: the game [f7Bq2L]' },
  ])('is not assumed from %o', async (headers) => {
    expect((await withHeaders(headers)).isAutomatic).toBe(false);
  });
});

describe('bounces', () => {
  const recipient = (action: string, status: string) => [
    '',
    'Final-Recipient: rfc822; Alice@Home.test',
    `Action: ${action}`,
    `Status: ${status}`,
    'Diagnostic-Code: smtp; 550 No such',
    '  user',
  ];

  async function bounceOf(recipients: string[], returned = ['text/rfc822-headers', 'Message-ID: <t1@example.test>']) {
    const status = ['message/delivery-status', 'Reporting-MTA: dns; mx.home.test', ...recipients];
    const parts = [['text/plain', 'Your message could not be delivered.'], status, returned];
    return (await parsed(multipartMail('report; report-type=delivery-status', parts))).bounce;
  }

  it.each(['text/rfc822-headers', 'message/rfc822'])('reads a permanent failure that returns %s', async (type) => {
    const returned = [type, 'Subject: Friday game', 'Message-ID:', ' <t1@example.test>', '', 'Message-ID: <no@x.test>'];
    expect(await bounceOf([...recipient('delayed', '4.4.1'), ...recipient('failed', '5.1.1')], returned)).toEqual({
      originalMessageId: 't1@example.test',
      recipient: 'alice@home.test',
      status: '5.1.1',
      diagnostic: '550 No such user',
    });
  });

  it('prefers the address that we wrote to over the one that it forwards to', async () => {
    const fields = [...recipient('failed', '5.1.1'), 'Original-Recipient: rfc822;<alice@club.test>'];
    expect((await bounceOf(fields))?.recipient).toBe('alice@club.test');
  });

  it('ignores delays, temporary failures and reports that name no message', async () => {
    expect(await bounceOf(recipient('delayed', '5.0.0'))).toBeNull();
    expect(await bounceOf(recipient('failed', '4.2.2'))).toBeNull();
    expect(await bounceOf(recipient('failed', '5.1.1'), ['text/plain', 'Nothing is returned.'])).toBeNull();
  });
});
