/** The last event that a seat's holder has seen, on any device. Their own last move counts as seen. */
import type { Seen } from '../../contract/events.js';
import { invalid } from '../../contract/problem-error.js';
import { attendanceOf, requireTenure } from '../../domain/match/seats.js';
import { advanceReadMarker, findReadMarker } from '../../persistence/read-markers.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';

async function loadReader(service: Service, caller: Caller, gameId: string) {
  const request = await authenticate(service, caller, gameId);
  const game = requireVisibleGame(request);
  const { actedSeq = 0 } = attendanceOf(game, requireTenure(game, request.player).seat);
  return { playerId: request.player.id, lastSeq: game.lastSeq, actedSeq };
}

export async function readSeen(service: Service, caller: Caller, gameId: string): Promise<Seen> {
  const { playerId, actedSeq } = await loadReader(service, caller, gameId);
  return { seq: Math.max(actedSeq, await findReadMarker(service.database, gameId, playerId)) };
}

export async function markSeen(service: Service, caller: Caller, gameId: string, { seq }: Seen): Promise<Seen> {
  const { playerId, lastSeq, actedSeq } = await loadReader(service, caller, gameId);
  if (seq > lastSeq) throw invalid({ pointer: '/seq', detail: `is past the last event, ${lastSeq}` });
  return { seq: Math.max(actedSeq, await advanceReadMarker(service.database, gameId, playerId, seq)) };
}
