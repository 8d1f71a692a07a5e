/** The `standard` format: JSON for the owner's own code. The owner runs the receiver, so its replies are not read. */
import type { Notification } from '../../../contract/hooks.js';
import { webhookFormat } from './webhook.js';

export const standard = webhookFormat({
  audience: 'programs',
  goneStatuses: [410],
  render({ data }, { url, notice, createdAt }) {
    const payload: Notification = { type: notice.type, timestamp: createdAt.toISOString(), data };
    return { url, payload };
  },
});
