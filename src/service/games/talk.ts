/** Table talk, and recaps of what has been said and done. */
import { LIMITS } from '../../contract/common.js';
import type { ActionResult } from '../../contract/events.js';
import type { RecapQuery } from '../../contract/requests.js';
import { formatUtc } from '../../domain/match/clock.js';
import { presentSummary } from '../../domain/match/present.js';
import { attendanceOf, requireTenure, tenureOf } from '../../domain/match/seats.js';
import * as match from '../../domain/match/transitions/index.js';
import { counted } from '../../domain/shared/phrases.js';
import { RECAP_FORMATS } from '../../render/recap.js';
import { describeStatus } from '../../render/status.js';
import { type Caller, loadRequestContext, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { eventsBetween } from './history.js';
import { loadMatchContext, runTask } from './match-context.js';
import { showChange } from './reply.js';

export async function say(service: Service, caller: Caller, gameId: string, text: string): Promise<ActionResult> {
  const intent = { operation: 'say', gameId, body: { text } };
  const saved = await changeGame(service, caller, intent, async (request) => {
    const { player } = request;
    const game = requireVisibleGame(request);
    // An import stays as its record was, so its host has no say in it.
    const isSeatlessHost = game.host.id === player.id && !tenureOf(game, player) && !game.imported;
    if (isSeatlessHost) return match.sayAsHost(game, service.now(), text);
    const { seat } = requireTenure(game, player);
    return runTask(game.host, match.say(game, await loadMatchContext(service, game), seat, text));
  });
  return showChange(service, saved);
}

/** The caller affects only where it starts. It has a spectator's events, so it is safe to publish. */
export async function readRecap(service: Service, caller: Caller, gameId: string, query: RecapQuery): Promise<string> {
  const request = await loadRequestContext(service, caller, gameId);
  const game = requireVisibleGame(request);
  const summary = presentSummary(game, request.player, service.now());
  const after = query.after ?? (summary.you === null ? 0 : (attendanceOf(game, summary.you).actedSeq ?? 0));
  const afterSeq = Math.max(after, game.lastSeq - LIMITS.recapEvents);
  const events = await eventsBetween(service, game, null, { afterSeq, lastSeq: game.lastSeq });

  const skipped = afterSeq > after ? [`(${counted(afterSeq - after, 'earlier event')} left out.)`] : [];
  const lines = events.length > 0 ? [...skipped, ...events.map(({ text }) => text)] : ['Nothing new has happened.'];
  const due = summary.deadline ? ` Deadline: ${formatUtc(summary.deadline)}.` : '';
  const recap = { title: game.name, lines, status: describeStatus(summary) + due };
  return `${RECAP_FORMATS[query.format ?? 'text'](recap).join('\n')}\n`;
}
