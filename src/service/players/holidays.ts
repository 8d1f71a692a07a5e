/** Holidays, which stop a player's clocks in every game. A player has at most one current holiday and one booked. */
import { LIMITS } from '../../contract/common.js';
import type { Away, AwayRequest, EndAwayQuery } from '../../contract/players.js';
import { invalid } from '../../contract/problem-error.js';
import { DAY_MS, formatUtc } from '../../domain/match/clock.js';
import type { Holiday } from '../../domain/match/model.js';
import { setHolidays } from '../../persistence/player-timing.js';
import type { Service } from '../service.js';
import { authenticate, type Caller } from './request-context.js';
import { storeIfNew } from './sub-players.js';

const YEAR_MS = 365 * DAY_MS;
/** So that a client whose clock is a little fast can ask for the whole allowance. */
const CLOCK_SKEW_MS = 60_000;

const currentIn = (holidays: Holiday[], now: number) => holidays.find(({ from, until }) => from <= now && now < until);
const bookedIn = (holidays: Holiday[], now: number) => holidays.find(({ from }) => from > now);

const withoutBooked = (holidays: Holiday[], now: number) => holidays.filter(({ from }) => from <= now);

function withCurrentEnded(holidays: Holiday[], now: number): Holiday[] {
  return holidays
    .map(({ from, until }) => ({ from, until: from <= now ? Math.min(until, now) : until }))
    .filter(({ from, until }) => from < until);
}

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

const asText = ({ from, until }: Holiday) => ({
  from: new Date(from).toISOString(),
  until: new Date(until).toISOString(),
});

function present(holidays: Holiday[], now: number): Away {
  const booked = bookedIn(holidays, now);
  const current = currentIn(holidays, now);
  return {
    ...(current ? asText(current) : { from: null, until: null }),
    booked: booked ? asText(booked) : null,
    daysLeft: inDays(timeLeft(withinYear(holidays, now))),
  };
}

export async function readAway(service: Service, caller: Caller): Promise<Away> {
  return present((await authenticate(service, caller)).player.holidays, service.now().getTime());
}

const refusal = (field: keyof AwayRequest, detail: string) => invalid({ pointer: `/${field}`, detail });

/** Checks the allowance, and keeps the holidays in order. */
function withAdded(others: Holiday[], added: Holiday): Holiday[] {
  const left = timeLeft(others);
  if (added.until - added.from > left + CLOCK_SKEW_MS) {
    const allowance = `you have ${inDays(left)} of a year's ${LIMITS.holidayDays} days of holiday left`;
    throw refusal('until', `is too far off: ${allowance}`);
  }
  return [...others, added].sort((one, other) => one.from - other.from);
}

function withCurrent(holidays: Holiday[], now: number, until: number): Holiday[] {
  if (!(until > now)) throw refusal('until', 'must be in the future');
  const booked = bookedIn(holidays, now);
  if (booked && until > booked.from) {
    const start = formatUtc(new Date(booked.from));
    throw refusal('until', `runs into the holiday that you have booked from ${start}. Change or cancel that one first`);
  }

  const all = withAdded(withCurrentEnded(holidays, now), { from: now, until });
  // A holiday whose end is changed stays one holiday.
  const index = all.findIndex((holiday) => holiday.until === now);
  const soFar = all[index];
  return soFar ? all.toSpliced(index, 2, { from: soFar.from, until }) : all;
}

function withBooked(holidays: Holiday[], now: number, { from, until }: Holiday): Holiday[] {
  if (!(from <= now + YEAR_MS)) throw refusal('from', 'must be within the next 365 days');
  if (!(until > from)) throw refusal('until', 'must be later than `from`');
  const current = currentIn(holidays, now);
  if (current && from < current.until) {
    const end = formatUtc(new Date(current.until));
    throw refusal('from', `is during your current holiday, which ends at ${end}. Change or end that one first`);
  }
  return withAdded(withoutBooked(holidays, now), { from, until });
}

async function changeHolidays(
  service: Service,
  caller: Caller,
  change: (holidays: Holiday[], now: number) => Holiday[],
): Promise<Away> {
  const { player } = await authenticate(service, caller);
  const now = service.now();
  const holidays = change(withinYear(player.holidays, now.getTime()), now.getTime());
  if (holidays.length > LIMITS.holidays)
    throw refusal('until', `would begin more than ${LIMITS.holidays} holidays in a year`);
  await storeIfNew(service, player);
  await setHolidays(service.database, player.id, holidays, now);
  return present(holidays, now.getTime());
}

/** Sets the booked holiday if `from` is in the future, and otherwise the current one. The other one is kept. */
export function setAway(service: Service, caller: Caller, request: AwayRequest): Promise<Away> {
  return changeHolidays(service, caller, (holidays, now) => {
    const from = request.from === undefined ? now : Date.parse(request.from);
    const until = Date.parse(request.until);
    return from <= now ? withCurrent(holidays, now, until) : withBooked(holidays, now, { from, until });
  });
}

/** Time that is not taken is given back. */
export function endAway(service: Service, caller: Caller, { holiday }: EndAwayQuery): Promise<Away> {
  return changeHolidays(service, caller, (holidays, now) => {
    const chosen = holiday ?? (currentIn(holidays, now) ? 'current' : 'booked');
    return chosen === 'current' ? withCurrentEnded(holidays, now) : withoutBooked(holidays, now);
  });
}
