/** The deliveries that the sender compares a due one with, to find whether its address already has the same news. */
import { IS_FOR_PEOPLE, type StoredDelivery, type StoredHook } from './hooks.js';
import type { Notice } from './records.js';

/** News of one topic that comes within this time of the last is combined. */
export const REPEAT_WINDOW_MS = 5 * 60_000;

/** How many of a hook's deliveries are looked at, before the due one and after it. It bounds the cost of a busy hook. */
const MAX_NEIGHBOURS = 200;

/** Times are in milliseconds since 1970. */
export interface RelatedDelivery
  extends Pick<StoredDelivery, 'hookId' | 'status' | 'failures' | 'heldFor'>,
    Pick<StoredHook, 'url' | 'gameId' | 'types'> {
  notice: Notice;
  dueAt: number | null;
  createdAt: number;
}

const GAME_ID = "delivery.notice->>'gameId'";

/** The players whose hooks can be told about the game. */
const FOLLOWERS = `ARRAY(
  SELECT unnest(ARRAY[player_id, account_id]) FROM tenures WHERE game_id = ${GAME_ID}
  UNION SELECT unnest(ARRAY[host_id, account_id] || kept_for) FROM games WHERE id = ${GAME_ID}
  UNION SELECT hook.player_id
)`;

const neighbours = (comparison: '<' | '>', order: 'ASC' | 'DESC') => `(
  SELECT * FROM deliveries WHERE hook_id = sibling.id AND position ${comparison} delivery.position
  ORDER BY position ${order} LIMIT ${MAX_NEIGHBOURS}
)`;

/**
 * A subquery on rows with the aliases `delivery` and `hook`. It gives, as JSON, the recent and later deliveries about the
 * same game to any hook for people. Addresses have many spellings, so the caller compares them.
 */
export const RELATED_DELIVERIES = `
  SELECT coalesce(json_agg(json_build_object(
    'hookId', sibling.id, 'url', sibling.url, 'gameId', sibling.game_id, 'types', sibling.types,
    'notice', other.notice, 'status', other.status, 'failures', other.failures, 'heldFor', other.held_for,
    'dueAt', extract(epoch FROM other.due_at) * 1000, 'createdAt', extract(epoch FROM other.created_at) * 1000
  ) ORDER BY other.position), '[]')
  FROM (
    SELECT * FROM hooks
    WHERE (game_id = ${GAME_ID} OR player_id = ANY (${FOLLOWERS}) AND game_id IS NULL) AND ${IS_FOR_PEOPLE}
  ) sibling,
  LATERAL (${neighbours('<', 'DESC')} UNION ALL ${neighbours('>', 'ASC')}) other
  WHERE other.notice->>'gameId' = ${GAME_ID} AND other.notice->>'type' NOT LIKE 'mail.%' AND other.status <> 'failed'
    AND other.created_at > delivery.created_at - interval '${REPEAT_WINDOW_MS} milliseconds'`;
