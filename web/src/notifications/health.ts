/** Says in a player's words whether a channel works. */
import type { Hook, Schemas } from '../api/types.js';
import { formatTime } from '../format.js';

type Attempt = Schemas['Attempt'];

export const CHANNEL_NAMES: Record<Hook['format'], string> = {
  email: 'Email',
  push: 'Notifications',
  ntfy: 'ntfy',
  discord: 'Discord',
  slack: 'Slack',
  standard: 'Webhook',
};

const RECEIVERS: Record<Hook['format'], string> = {
  ...CHANNEL_NAMES,
  email: 'The mail server',
  push: 'The browser’s push service',
  standard: 'The receiver',
};

export const HEALTH_LABELS: Record<Hook['health'], string> = {
  unconfirmed: 'Not confirmed',
  untested: 'Not tried yet',
  working: 'Working',
  failing: 'Not working',
  off: 'Switched off',
};

/** HTTP and SMTP both use the 200s for success. */
const isSuccess = ({ status }: Attempt) => status !== null && status >= 200 && status < 300;

export function describeAttempt({ format }: Hook, attempt: Attempt): string {
  const receiver = RECEIVERS[format];
  if (isSuccess(attempt)) return `${receiver} accepted the message.`;
  if (attempt.status === null) return `${receiver} could not be reached.`;
  return `${receiver} refused the message (error ${attempt.status}${attempt.reason ? `: ${attempt.reason}` : ''}).`;
}

export function describeHealth(hook: Hook): string {
  const { health, lastAttempt, offBecause } = hook;
  const failure = lastAttempt && !isSuccess(lastAttempt) ? describeAttempt(hook, lastAttempt) : null;
  switch (health) {
    case 'unconfirmed':
      if (offBecause?.includes('unsubscribed'))
        return 'You unsubscribed. To get mails again, confirm the address again.';
      if (!failure && offBecause?.includes('refused')) return `${offBecause} Check the address.`;
      return failure
        ? `The mail that asks you to confirm has not gone out. ${failure}`
        : 'No turns go here until you confirm the address by the link in the mail. Look in your spam folder too.';
    case 'untested':
      return '';
    case 'working':
      return lastAttempt ? `Last message: ${formatTime(lastAttempt.at)}.` : '';
    case 'failing':
      return `${failure ?? ''} ${lastAttempt ? `Last tried: ${formatTime(lastAttempt.at)}.` : ''}`.trim();
    case 'off':
      return `${failure ?? offBecause ?? ''} A test switches it on again.`.trim();
  }
}
