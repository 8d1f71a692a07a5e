/**
 * Measures the steady bot's attack cards and shoves in Escape!, and what happens when gangs turn on the Ooze.
 * Usage: npm run tactics -- [GAMES]
 */
import type { Event } from '../src/domain/escape/events.js';
import { escapeRuleset as ruleset } from '../src/domain/escape/index.js';
import { OOZE } from '../src/domain/escape/names.js';
import { byId } from '../src/domain/shared/deck.js';
import { sum } from '../src/domain/shared/ranking.js';
import { formatInterval } from '../src/lab/format.js';
import { wilson } from '../src/lab/statistics.js';
import { wholeNumber } from './support/arguments.js';
import { type PolicyGame, playWith, truce } from './support/escape-policies.js';

const GANGS = [0, 1, 2];
const seeds = Array.from({ length: wholeNumber('GAMES', process.argv[2] ?? '400') }, (_, game) => game + 1);

function formatRate(count: number, of: number): string {
  const rate = count / of;
  return `${Math.round(100 * rate)}% (${formatInterval(wilson(rate, of))})`;
}

function isAttackCard(event: Event): boolean {
  if (event.type !== 'escape.card-played') return false;
  return byId(ruleset.pack.actionCards, event.card).effects.some(({ kind }) =>
    ['extra-damage', 'reach'].includes(kind),
  );
}

/** For each attack card that was played, whether an attack came before the next round. */
function followUps({ events }: PolicyGame): boolean[] {
  const isAttackOrRoll = ({ type }: Event) => type === 'escape.attacked' || type === 'escape.rolled';
  return events.flatMap((event, index) =>
    isAttackCard(event) ? [events.slice(index).find(isAttackOrRoll)?.type === 'escape.attacked'] : [],
  );
}

function printTactics(everyGame: PolicyGame[], games: PolicyGame[]): void {
  const plays = everyGame.flatMap(followUps);
  const shoves = games.flatMap(({ events }) => events.filter((event) => 'pay' in event));
  console.log(`Attack cards with no attack: ${plays.filter((attacked) => !attacked).length} of ${plays.length}`);
  console.log(`Shoves: ${shoves.length} in ${games.length} games between steady bots`);
}

function truceRow(games: PolicyGame[], truceGangs: number) {
  const boggarts = games.flatMap(({ world }) => world.boggarts);
  const steadySeats = GANGS.slice(truceGangs);
  const hitsOoze = ({ events, world }: PolicyGame, seat: number) =>
    events.some(
      (event) =>
        event.type === 'escape.attacked' && event.target === OOZE && byId(world.boggarts, event.boggart).seat === seat,
    );
  const steadyRate = (holds: (game: PolicyGame, seat: number) => boolean) => {
    const count = sum(games.map((game) => steadySeats.filter((seat) => holds(game, seat)).length));
    return steadySeats.length > 0 ? formatRate(count, games.length * steadySeats.length) : '';
  };
  return {
    'Gangs in the truce': truceGangs,
    'The Ooze dies': formatRate(games.filter(({ world }) => world.ooze.health === 0).length, games.length),
    Swallowed: formatRate(boggarts.filter(({ status }) => status === 'swallowed').length, boggarts.length),
    'A steady gang attacks it': steadyRate(hitsOoze),
    'A steady gang wins': steadyRate(({ winners }, seat) => winners.includes(seat)),
  };
}

const runs = [0, 1, 2, 3].map((truceGangs) => {
  const policies = GANGS.map((seat) => (seat < truceGangs ? truce : ruleset.steady));
  return seeds.map((seed) => playWith(policies, seed));
});
printTactics(runs.flat(), runs[0] ?? []);
console.table(runs.map(truceRow));
