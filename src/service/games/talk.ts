/** Table talk, and recaps of what has been said and done. */
import { LIMITS } from '../../contract/common.js';
import type { ActionResult } from '../../contract/events.js';
import { Problem } from '../../contract/problem-error.js';
import type { RecapQuery } from '../../contract/requests.js';
import { attendanceOf } from '../../domain/match/attendance.js';
import { spokenTime } from '../../domain/match/clock.js';
import { announce } from '../../domain/match/draft.js';
import { presentSummary } from '../../domain/match/present.js';
import { counted } from '../../domain/shared/phrases.js';
import { RECAP_FORMATS } from '../../render/recap.js';
import { describeStatus } from '../../render/status.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { eventsBetween, showChange } from './history.js';
import { changeAsSeat } from './seated.js';

/** Each message is an entry in the log, however short it is. */
const LEAST_CHARGE = 100;

export async function say(service: Service, caller: Caller, gameId: string, text: string): Promise<ActionResult> {
  const intent = { operation: 'say', gameId, body: { text } };
  const changed = await changeAsSeat(service, caller, intent, ({ draft, tenure }) => {
    const attendance = attendanceOf(draft.game, tenure.seat);
    attendance.talk = (attendance.talk ?? 0) + Math.max(text.length, LEAST_CHARGE);
    if (attendance.talk > LIMITS.talk)
      throw new Problem('forbidden', 'This seat has used up its table talk for this game.');
    announce(draft, { type: 'game.message', tenure: tenure.number, text: text.trim() });
  });
  return showChange(service, changed);
}

/** The caller decides only where it starts. It is told as to a spectator, so it is safe to publish. */
export async function readRecap(service: Service, caller: Caller, gameId: string, query: RecapQuery): Promise<string> {
  const visitor = await loadRequestContext(service, caller, gameId);
  const game = requireVisibleGame(visitor);
  const summary = presentSummary(game, visitor.player, service.now());
  const after = query.after ?? (summary.you === null ? 0 : (attendanceOf(game, summary.you).actedSeq ?? 0));
  const afterSeq = Math.max(after, game.lastSeq - LIMITS.recapEvents);
  const events = await eventsBetween(service, game, null, { afterSeq, lastSeq: game.lastSeq });

  const skipped = afterSeq > after ? [`(${counted(afterSeq - after, 'earlier event')} left out.)`] : [];
  const lines = events.length > 0 ? [...skipped, ...events.map(({ text }) => text)] : ['Nothing new has happened.'];
  const due = summary.deadline ? ` Deadline: ${spokenTime(summary.deadline)}.` : '';
  const recap = { title: game.name, lines, status: describeStatus(summary) + due };
  return `${RECAP_FORMATS[query.format ?? 'text'](recap).join('\n')}\n`;
}
