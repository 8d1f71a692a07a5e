/** The interface of a hook format. Leases, retries, the delivery log and switching off are the same for all formats. */
import type { DueDelivery } from '../../../persistence/outbox.js';
import type { Service } from '../../service.js';
import type { Content, Readers } from '../content.js';
import type { Outcome } from '../outcome.js';

export interface HookFormat extends Readers {
  /**
   * It reaches one person's own device or mailbox, where a message about a turn that has been played is only a nuisance.
   * Such a message is skipped, and `game.updated` is not sent by default.
   */
  isPersonal?: true;
  /** The hook is deleted, not switched off, when its address is gone, because that address never works again. */
  isDeletedWhenGone?: true;
  /** Completes the sentence "A hook's address …", or returns nothing if the address is acceptable. */
  addressProblem(service: Service, address: string): string | undefined;
  /**
   * Renders the content and sends it once, within `service.hookTimeoutMs`. Any failure of the receiver is an outcome.
   * A rejected promise means that the message cannot be rendered, and the delivery then fails without a retry.
   */
  send(service: Service, delivery: DueDelivery, content: Content, stop: AbortSignal): Promise<Outcome>;
}
