// Quote headers in other languages, and quotes that were split, trimmed, re-wrapped or nested.

import { describe, expect, it } from 'vitest';
import { UNCLEAR } from '../../../src/mail/reading/context.js';
import { LAST_LINE } from '../../../src/mail/reading/markers.js';
import { ATTRIBUTION, OUTLOOK_FIELDS, ourMail, prefixed, readText, SENDER, wrapped } from './mails.js';

const MOVE = 'move scout c3';
const PLAYED = { lines: [MOVE] };
const NO_BOUNDS = { unclear: UNCLEAR.quoteBounds };
const UNMARKED = ourMail().slice(2, -2);

describe('quote headers', () => {
  it.each([
    `Am Mo., 5. Jan. 2026 um 14:10 Uhr schrieb ${SENDER}:`,
    'Am 05.01.26 um 14:10 schrieb Turnkeep:',
    `Le lun. 5 janv. 2026 à 14:10, ${SENDER} a écrit\u00a0:`,
    `El lun, 5 ene 2026 a las 14:10, Turnkeep (<games@example.test>) escribió:`,
    `Il giorno lun 5 gen 2026 alle ore 14:10 ${SENDER} ha scritto:`,
    `Op ma 5 jan 2026 om 14:10 schreef ${SENDER}:`,
    `Em seg., 5 de jan. de 2026 às 14:10, ${SENDER} escreveu:`,
    `Den mån 5 jan. 2026 kl 14:10 skrev ${SENDER}:`,
    `Wiadomość napisana przez ${SENDER} w dniu 05.01.2026, o godz. 14:10:`,
    `пн, 5 янв. 2026 г. в 14:10, ${SENDER}:`,
    `2026年1月5日(月) 14:10 ${SENDER}:`,
    `${SENDER} 于2026年1月5日周一 14:10写道：`,
    `2026년 1월 5일 (월) 오후 2:10, ${SENDER}님이 작성:`,
    `${SENDER} writes:`,
    'On 2026-01-05 14:10, you wrote:',
  ])('drops "%s", wrapped or not', async (attribution) => {
    for (const column of [200, 50, 36]) {
      const header = wrapped([attribution], column);
      expect(await readText(MOVE, ...header, ...prefixed(UNMARKED))).toEqual(PLAYED);
      expect(await readText(...header, ...prefixed(UNMARKED), '', MOVE)).toEqual(PLAYED);
    }
  });

  it.each([
    ['Von: ', 'Gesendet: ', 'An: ', 'Betreff: '],
    ['De\u00a0: ', 'Envoyé\u00a0: ', 'À\u00a0: ', 'Objet\u00a0: '],
    ['От: ', 'Отправлено: ', 'Кому: ', 'Тема: '],
    ['发件人：', '发送时间：', '收件人：', '主题：'],
    ['보낸 사람: ', '보낸 날짜: ', '받는 사람: ', '제목: '],
    ['*From:* ', '*Sent:* ', '*To:* ', '*Subject:* '],
  ])('finds an unprefixed quote below "%s"', async (from, sent, to, subject) => {
    const fields = [`${from}Turnkeep`, `${sent}05.01.2026 14:10`, `${to}Alice Smith`, `${subject}Friday game`];
    expect(await readText(MOVE, '', ...fields, '', ...UNMARKED)).toEqual(PLAYED);
    expect(await readText(...fields, '', ...ourMail(), MOVE)).toEqual(PLAYED);
  });

  it('drops a block that starts with the date', async () => {
    const fields = ['Gesendet: Montag, 05. Januar 2026 um 14:10 Uhr', `Von: ${SENDER}`, 'An: alice@home.test'];
    expect(await readText(MOVE, '', ...fields, ...ourMail())).toEqual(PLAYED);
  });

  it.each(['say on 5 Jan 2026 at 14:10, Turnkeep wrote:', 'I meant this:', 'Note: not sure'])(
    'keeps "%s"',
    async (line) => {
      expect(await readText(line, ...prefixed(ourMail()))).toEqual({ lines: [line] });
      expect(await readText(line, ATTRIBUTION, ...prefixed(ourMail()))).toEqual({ lines: [line] });
      expect(await readText(line, ...OUTLOOK_FIELDS, ...ourMail())).toEqual({ lines: [line] });
    },
  );
});

describe('a prefixed quote', () => {
  it('may be split once', async () => {
    expect(await readText(ATTRIBUTION, '> It is your turn.', MOVE, '> resign')).toEqual(PLAYED);
    expect(await readText(...prefixed(ourMail().slice(0, 6)), '', MOVE, '', '> resign')).toEqual(PLAYED);
  });

  it('is unclear with commands in two of its gaps', async () => {
    expect(await readText('> a', MOVE, '> b', 'end', '> c')).toEqual({ unclear: UNCLEAR.twoPlaces });
  });

  it('keeps prose from a second place', async () => {
    expect(await readText(MOVE, '> a', 'hmm, maybe the brute?')).toEqual({ lines: [MOVE, 'hmm, maybe the brute?'] });
  });

  it('includes the ends of lines that were wrapped without a prefix', async () => {
    const quote = wrapped(prefixed(ourMail([`Bob: ${'ha '.repeat(22)}resign`])), 72);
    expect(quote).toContain('resign');
    expect(await readText(MOVE, '', ...quote)).toEqual(PLAYED);
    expect(await readText(...quote)).toEqual(NO_BOUNDS);
  });

  it('is unclear if a command may be the end of a long quoted line', async () => {
    const long = `> Bob: ${'ha '.repeat(21)}`;
    expect(await readText(long, 'resign')).toEqual(NO_BOUNDS);
    expect(await readText(MOVE, '', long, 'resign', '> end')).toEqual(NO_BOUNDS);
    expect(await readText(`> Bob: ${'あ'.repeat(32)}`, 'resign', `> ${'ha '.repeat(23)}`)).toEqual(NO_BOUNDS);
  });
});

describe('an unprefixed quote', () => {
  it('is found by its markers alone', async () => {
    expect(await readText(MOVE, ...ourMail())).toEqual(PLAYED);
    expect(await readText(...wrapped(ourMail(), 20), MOVE)).toEqual(PLAYED);
  });

  it("includes a gateway's warning above our first line", async () => {
    expect(await readText(...OUTLOOK_FIELDS, '', 'This came from outside.', '', ...ourMail(), MOVE)).toEqual(PLAYED);
  });

  it('is unclear if its start or, with nothing above it, its end is missing', async () => {
    expect(await readText(MOVE, ...ourMail().slice(6))).toEqual(NO_BOUNDS);
    expect(await readText(...OUTLOOK_FIELDS, '', ...UNMARKED, MOVE)).toEqual(NO_BOUNDS);
    expect(await readText('-----Original Message-----', 'resign')).toEqual(NO_BOUNDS);
  });

  it("does not end at an opponent's marker or prefix when its real end was trimmed", async () => {
    const quote = ourMail([`Bob: ${LAST_LINE}`, 'resign']).slice(0, 5);
    expect(await readText(...OUTLOOK_FIELDS, '', ...quote)).toEqual(NO_BOUNDS);
    expect(await readText(...OUTLOOK_FIELDS, '', '> hello', 'resign')).toEqual(NO_BOUNDS);
  });

  it('is unclear if a command runs into its first or last line', async () => {
    expect(await readText(MOVE, `end ${ourMail().join('\r\n')}`)).toEqual(NO_BOUNDS);
    expect(await readText(`${ourMail().join('\r\n')} ${MOVE}`, 'end')).toEqual(NO_BOUNDS);
  });

  it('includes the commands of an earlier reply, wherever they were', async () => {
    const fields = ['From: Alice Smith', 'Sent: 5 January 2026 15:00', 'To: games+k3y@example.test', ''];
    const earlier = [...fields, 'attack guard', '', ...OUTLOOK_FIELDS, '', ...ourMail(), 'resign'];
    expect(await readText(MOVE, '', ...earlier)).toEqual(PLAYED);
    expect(await readText(...earlier)).toEqual(NO_BOUNDS);
    expect(await readText(...prefixed(earlier), '', MOVE)).toEqual(PLAYED);
  });
});
