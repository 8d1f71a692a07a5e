/** Plays bots against each other and compares each built-in pack with its targets. Usage: npm run tuning -- [GAMES] [RULESET] */
import { dungeonRuleset } from '../src/domain/dungeon/index.js';
import { escapeRuleset } from '../src/domain/escape/index.js';
import { botGame } from '../test/support/selfplay.js';

const [count = '1000', only] = process.argv.slice(2);
const SEAT_COUNTS = [1, 2, 3, 4];

const percent = (items, test) => Math.round((100 * items.filter(test).length) / items.length);
const median = (numbers) => numbers.toSorted((left, right) => left - right)[Math.floor(numbers.length / 2)];

function endings(ruleset, seats, level, games) {
  const levels = Array(seats).fill(level);
  return Array.from({ length: games }, (_, game) => botGame(ruleset, { seed: `tuning-${game}`, levels }).match.state);
}

function target(what, values, low, high) {
  const met = values.every((value) => value >= low && value <= high);
  console.log(
    `${met ? 'Met' : 'MISSED'}: ${what} from ${low} to ${high} (${Math.min(...values)} to ${Math.max(...values)})`,
  );
  if (!met) process.exitCode = 1;
}

function tuneEscape(games) {
  const rows = SEAT_COUNTS.map((seats) => {
    const ends = endings(escapeRuleset, seats, 'steady', games);
    const boggarts = ends.flatMap(({ world }) => world.boggarts);
    const share = (status) => percent(boggarts, (boggart) => boggart.status === status);
    const wins = [...Array(seats).keys()].map((seat) => percent(ends, ({ outcome }) => outcome.winners.includes(seat)));
    const turns = median(ends.map(({ world }) => world.turn));
    return {
      seats,
      turns,
      swallowed: share('swallowed'),
      killed: share('killed'),
      escaped: share('escaped'),
      wins: wins.join(' '),
    };
  });
  console.table(rows);
  target(
    'median turns',
    rows.map(({ turns }) => turns),
    8,
    14,
  );
  target(
    '% swallowed',
    rows.map(({ swallowed }) => swallowed),
    25,
    50,
  );
}

function tuneDungeon(games) {
  const { bosses, adventurers } = dungeonRuleset.pack;
  const wins = (ends) => percent(ends, ({ outcome }) => outcome.winners.length > 0);
  const everyEnd = [];
  const rows = SEAT_COUNTS.map((seats) => {
    const ends = endings(dungeonRuleset, seats, 'steady', games);
    everyEnd.push(...ends);
    const byBoss = bosses.map(({ id, nickname }) => [nickname, wins(ends.filter(({ world }) => world.boss.id === id))]);
    const random = wins(endings(dungeonRuleset, seats, 'random', Math.ceil(games / 4)));
    return {
      seats,
      steady: wins(ends),
      random,
      rounds: median(ends.map(({ world }) => world.round)),
      ...Object.fromEntries(byBoss),
    };
  });
  console.table(rows);
  const withMember = (id) => everyEnd.filter(({ world }) => world.party.some(({ adventurer }) => adventurer === id));
  console.table([Object.fromEntries(adventurers.map(({ id }) => [id, wins(withMember(id))]))]);
  target(
    '% won by steady parties',
    rows.map(({ steady }) => steady),
    45,
    70,
  );
  target(
    '% won by random parties',
    rows.map(({ random }) => random),
    0,
    14,
  );
  target(
    '% won against each boss at each size',
    rows.flatMap((row) => bosses.map(({ nickname }) => row[nickname])),
    25,
    85,
  );
}

const TUNINGS = { escape: tuneEscape, dungeon: tuneDungeon };
for (const id of only ? [only] : Object.keys(TUNINGS)) TUNINGS[id](Number(count));
