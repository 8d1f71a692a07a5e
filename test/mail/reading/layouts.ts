// How each mail client lays out a reply around the quoted mail.

import { ATTRIBUTION, divs, escaped, htmlMail, OUTLOOK_FIELDS, prefixed, rawMail, SENDER, wrapped } from './mails.js';

type Layout = (above: string[], quote: string[], below: string[]) => Buffer;

const boldFields = OUTLOOK_FIELDS.map((field) => `<b>${escaped(field).replace(':', ':</b>')}`).join('<br>\n');

const wordParagraphs = (lines: string[]) =>
  lines
    .map((line) => `<p class=MsoNormal><span>${escaped(line)}<o:p>${line ? '' : '&nbsp;'}</o:p></span></p>`)
    .join('');

const doubled = (lines: string[]) => lines.flatMap((line) => [line, '']);

export const LAYOUTS: Record<string, Layout> = {
  'Gmail, text': (above, quote, below) =>
    rawMail([
      ...wrapped(above, 76),
      '',
      'On Mon, Jan 5, 2026 at 2:10\u202fPM Turnkeep <',
      'games+k3y@example.test> wrote:',
      '',
      ...prefixed(wrapped(quote, 74)),
      '>',
      ...wrapped(below, 76),
    ]),

  'Gmail, HTML': (above, quote, below) =>
    htmlMail(`<div dir="ltr">${divs(above)}</div><br><div class="gmail_quote gmail_quote_container">
      <div dir="ltr" class="gmail_attr">On Mon, Jan 5, 2026 at 2:10 PM Turnkeep &lt;<a
      href="mailto:games@example.test">games@example.test</a>&gt; wrote:<br></div>
      <blockquote class="gmail_quote" style="margin:0 0 0 .8ex">${divs(quote)}</blockquote>${divs(below)}</div>
      <span class="gmail_signature_prefix">-- </span><br><div class="gmail_signature">Chess is life</div>`),

  'Outlook, text': (above, quote, below) =>
    rawMail([...doubled(above), '_'.repeat(32), ...OUTLOOK_FIELDS, '', ...doubled(quote), ...doubled(below)]),

  'Outlook, text wrapped narrowly': (above, quote, below) =>
    rawMail([...above, '', '-----Original Message-----', ...wrapped([...OUTLOOK_FIELDS, '', ...quote], 30), ...below]),

  'Outlook, text with prefixes': (above, quote, below) =>
    rawMail([...above, '', ...prefixed(['-----Original Message-----', ...OUTLOOK_FIELDS, '', ...quote]), '', ...below]),

  'Outlook on the web': (above, quote, below) =>
    htmlMail(`<html><head><style>P {margin:0}</style></head><body>${divs(above)}
      <div id="Signature"><div>Chess is life</div></div><div id="appendonsend"></div><hr tabindex="-1">
      <div id="divRplyFwdMsg"><font face="Calibri">${boldFields}</font><div>&nbsp;</div></div>
      <div>${divs(quote)}</div>${divs(below)}</body></html>`),

  'Outlook for Windows': (above, quote, below) =>
    htmlMail(`<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
      <!--[if gte mso 9]><xml><o:shapedefaults spidmax="1026" /></xml><![endif]--></head>
      <body><div class=WordSection1>${wordParagraphs([...above, ''])}
      <div style='border:none;border-top:solid #E1E1E1 1.0pt'><p class=MsoNormal>${boldFields}</p></div>
      ${wordParagraphs(['', ...quote, ...below])}</div></body></html>`),

  'Apple Mail, text': (above, quote, below) =>
    rawMail([
      ...above,
      '',
      'Sent from my iPhone',
      '',
      ...prefixed([ATTRIBUTION, '', `\ufeff${quote[0]}`, ...quote.slice(1)]),
      '',
      ...below,
    ]),

  'Apple Mail, HTML': (above, quote, below) =>
    htmlMail(`<html><body dir="auto">${above.map(escaped).join('<br>')}<br id="lineBreakAtBeginningOfSignature">
      <div dir="ltr">Sent from my iPhone</div><div dir="ltr"><br>
      <blockquote type="cite">${escaped(ATTRIBUTION)}<br><br></blockquote></div>
      <blockquote type="cite"><div dir="ltr">\ufeff${divs(quote)}</div></blockquote>${divs(below)}</body></html>`),

  'Thunderbird, flowed text': (above, quote, below) => {
    const flowed = (lines: string[], prefix: string) =>
      lines.map((line) => prefix + wrapped([line], 70).join(` \r\n${prefix}`));
    const attribution = 'On 1/5/26 14:10, Turnkeep wrote:';
    const body = [...flowed(above, ''), '', attribution, ...flowed(quote, '> '), '', ...flowed(below, '')];
    return rawMail([...body, '-- ', 'Chess is life'], { 'Content-Type': 'text/plain; charset=UTF-8; format=flowed' });
  },

  'Thunderbird, HTML': (above, quote, below) =>
    htmlMail(`<body><div class="moz-cite-prefix">${above.map(escaped).join('<br>')}</div>
      <div class="moz-cite-prefix">On 1/5/26 14:10, Turnkeep
        wrote:<br></div><blockquote type="cite" cite="mid:t1@example.test">${divs(quote)}</blockquote>
      ${divs(below)}<pre class="moz-signature" cols="72">-- \nChess is life</pre></body>`),

  'Yahoo, text': (above, quote, below) =>
    rawMail([
      ...above,
      `    On Monday, January 5, 2026 at 02:10:00 PM GMT, ${SENDER} wrote:  `,
      ' ',
      ...quote,
      ...below,
    ]),

  'Yahoo, HTML': (above, quote, below) =>
    htmlMail(`${divs(above)}<div id="yahoo_quoted_123" class="ydp1f2e3d4cyahoo_quoted">
      ${divs([ATTRIBUTION, '', ...quote])}</div>${divs(below)}`),

  'Proton, HTML': (above, quote, below) =>
    htmlMail(`${divs(above)}<div class="protonmail_signature_block">Sent with <a>Proton Mail</a> secure email.</div>
      <div class="protonmail_quote">------- Original Message -------<br>${escaped(ATTRIBUTION)}<br><br>
      <blockquote class="protonmail_quote" type="cite">${divs(quote)}</blockquote><br>${divs(below)}</div>`),
};
