/** Holidays, which stop a player's clocks in every game. */
import { LIMITS } from '../../contract/common.js';
import type { Away } from '../../contract/players.js';
import { invalid } from '../../contract/problem-error.js';
import { awayUntil, DAY_MS } from '../../domain/match/clock.js';
import type { Holiday } from '../../domain/match/model.js';
import { setHolidays } from '../../persistence/players.js';
import type { Service } from '../service.js';
import { authenticate, type Caller } from './request-context.js';
import { storeIfNew } from './sub-players.js';

const YEAR_MS = 365 * DAY_MS;
/** So that a client whose clock is a little fast can ask for the whole allowance. */
const CLOCK_SKEW_MS = 60_000;

/** The parts of the holidays that lie in the year before `now`, or are still to come. */
function withinYear(holidays: Holiday[], now: number): Holiday[] {
  return holidays
    .map(({ from, until }) => ({ from: Math.max(from, now - YEAR_MS), until }))
    .filter(({ from, until }) => from < until);
}

function timeLeft(holidays: Holiday[]): number {
  return holidays.reduce((left, { from, until }) => left - (until - from), LIMITS.holidayDays * DAY_MS);
}

const inDays = (time: number) => Math.max(0, Math.floor(((time + CLOCK_SKEW_MS) / DAY_MS) * 10) / 10);

function present(holidays: Holiday[], now: Date): Away {
  return { until: awayUntil(holidays, now), daysLeft: inDays(timeLeft(withinYear(holidays, now.getTime()))) };
}

export async function readAway(service: Service, caller: Caller): Promise<Away> {
  return present((await authenticate(service, caller)).player.holidays, service.now());
}

function extended(taken: Holiday[], now: number, until: number): Holiday[] {
  const refuse = (detail: string) => invalid({ pointer: '/until', detail });
  if (!(until > now)) throw refuse('must be in the future');
  const left = timeLeft(taken);
  if (until - now > left + CLOCK_SKEW_MS)
    throw refuse(`is too far off: you have ${inDays(left)} of a year's ${LIMITS.holidayDays} days of holiday left`);

  const last = taken.at(-1);
  if (last?.until === now) return taken.with(-1, { from: last.from, until });
  if (taken.length >= LIMITS.holidays) throw refuse(`would begin more than ${LIMITS.holidays} holidays in a year`);
  return [...taken, { from: now, until }];
}

/** Begins, lengthens or shortens a holiday, or with null ends it. Time that is not taken is given back. */
export async function setAway(service: Service, caller: Caller, until: string | null): Promise<Away> {
  const { player } = await authenticate(service, caller);
  const now = service.now();
  const soFar = player.holidays.map(({ from, until }) => ({ from, until: Math.min(until, now.getTime()) }));
  const taken = withinYear(soFar, now.getTime());
  const holidays = until === null ? taken : extended(taken, now.getTime(), Date.parse(until));
  await storeIfNew(service, player);
  await setHolidays(service.database, player.id, holidays, now);
  return present(holidays, now);
}
