/** The time left until a deadline, counting down. */
import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../api/client.js';
import { formatTime, formatWait } from '../format.js';
import { Icon } from './icon.js';

const URGENT_SECONDS = 60;

export function Deadline({ at }: { at: string }) {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    setNow(serverNow());
    const timer = setInterval(() => setNow(serverNow()), 1000);
    return () => clearInterval(timer);
  }, [at]);

  const seconds = Math.floor((Date.parse(at) - now) / 1000);
  return (
    <time class={seconds < URGENT_SECONDS ? 'deadline urgent' : 'deadline'} dateTime={at} title={formatTime(at)}>
      <Icon name="clock" />
      {seconds > 0 ? `${formatWait(seconds)} left` : 'Time is up'}
    </time>
  );
}
