/** What is asked of a request before its body is read, so that a refusal is cheap. */
import { LIMITS } from '../../contract/common.js';
import { checkHostQuota, checkImportQuota } from '../../service/players/quotas.js';
import { authenticate, noToken } from '../../service/players/request-context.js';
import type { Service } from '../../service/service.js';
import type { App } from '../openapi/operation.js';
import { callerOf } from './caller.js';

/** By operation. Creating and joining check their own, since they may not need the room. */
const ROOM_NEEDED = new Map([
  ['forkGame', checkHostQuota],
  ['importGame', checkImportQuota],
]);

export function registerAdmission(app: App, service: Service): void {
  app.addHook('preParsing', async (request) => {
    const { schema, bodyLimit } = request.routeOptions;
    if (schema?.token !== 'required') return;
    const caller = callerOf(request);
    if (caller.token === null) throw noToken();

    // Looking a token up costs more than parsing a small body, so most routes leave it to their one read.
    const requireRoom = ROOM_NEEDED.get(schema.operationId ?? '');
    if (!requireRoom && bodyLimit <= LIMITS.bodyBytes) return;
    const { player, earlier } = await authenticate(service, caller);
    // A repeat takes no more room.
    if (!earlier) await requireRoom?.(service, player);
  });
}
