import { expect, it } from 'vitest';
import { readCommandText } from '../../src/domain/engine/command-text.js';
import { wordsOf } from '../../src/domain/engine/words.js';

function read(text) {
  const { commands, refused } = readCommandText(text);
  return refused ?? commands.map((command) => wordsOf(command).join(' ')).join('; ');
}

it.each([
  '> roll scavenger\nroll brute',
  '>roll scavenger; end\r\n\r\nroll brute',
  'roll brute\n>>> roll scavenger\nend',
  'roll brute; > end',
  '&gt; roll scavenger\nroll brute',
  '&amp;gt; roll scavenger\n&#62; end\nroll brute',
  ' \u200b＞ roll scavenger\nroll brute',
  '**> roll scavenger**\n- > end\n1. > end\nroll brute',
  '<@123> > roll scavenger\n@bot > end\nroll brute',
  '<p>&gt; roll scavenger</p><p>roll brute</p>',
  '> a [quote]b[/quote] end\nroll brute',
  '[quote]a[/quote] > end\nroll brute',
  '[QUOTE="Ben, post: 12"][quote=Cy]end[/quote]\nroll scavenger[/QUOTE]roll brute',
  '[q="Ben"]roll scavenger[/q] roll brute',
  '<blockquote class="x"><blockquote>end</blockquote>roll scavenger</blockquote>roll brute',
  'On Tue, 5 Jan 2027 at 18:00, Ben <ben@example.com> wrote:\n\n> roll scavenger\n\nroll brute',
  'roll brute\n**Ben said:**\n> end',
  'Ben:\n[quote]end[/quote]\nroll brute',
  'roll brute:\n> end',
  'roll ~~scavenger~~ brute',
  '~~roll scavenger\nend~~ roll brute',
  '~roll scavenger~ roll brute',
  '[s]roll scavenger[/s] <del>end</del> <span style="text-decoration: line-through">end</span> roll brute',
  'e\u0336n\u0336d\u0336 roll brute',
])('leaves out what is quoted or struck through in %j', (text) => expect(read(text)).toBe('roll brute'));

it.each([
  '**roll** _brute_',
  '`roll brute`',
  '```text\nroll brute\n```',
  '||roll brute||',
  '>!roll brute!<',
  '[b][color=#f00]roll brute[/color][/b]',
  '[list][*]roll brute[/list]',
  '<ul><li><b>roll</b>&nbsp;brute</li></ul>',
  '- [x] roll brute',
  '## roll brute\n---',
  '1) roll brute',
  '1️⃣ roll brute',
  'Step 1: roll brute',
  '<@!123456> roll brute',
  '<@U12AB|turnkeep>: roll brute',
  'roll brute @Turnkeep',
  '“roll brute”',
  '🎲 roll brute ℹ️ :game_die: <:dice:123> :D ;)',
  '[roll brute](https://example.com/a)',
])('ignores the markup in %j', (text) => expect(read(text)).toBe('roll brute'));

it.each([
  ['> roll brute', /only quoted/],
  ['Ben wrote:\n> roll brute\n👍', /only quoted/],
  ['>>> roll brute\nend', /only quoted/],
  ['~~roll brute~~', /only quoted or struck/],
  ['end\n[quote]roll brute', /a quote that is not closed/],
  ['[quote][quote]end[/quote]roll brute', /a quote that is not closed/],
  ['<blockquote>roll brute', /a quote that is not closed/],
  ['roll brute[/quote]end', /never opened/],
  ['~~roll brute', /struck-through text that is not closed/],
])('refuses %j', (text, reason) => expect(readCommandText(text).refused).toMatch(reason));

it.each([
  ['1. draw 2. build 2 north 3. end', 'draw; build 2 north; end'],
  ['1) draw, 2) end', 'draw; end'],
  ['2.', '2'],
  ['attack Ben :D brute', 'attack ben d brute'],
  ["move `s`; 's'; attack Ben`s brute", 'move south; south; attack ben brute'],
  ['```\nw\nend```', 'west; end'],
])('reads %j as %j', (text, commands) => expect(read(text)).toBe(commands));
