/** What the server's operator can do to a game. None of it runs a rule, so it works in a damaged game too. */
import type { Change } from '../change.js';
import { changeOf, draftOf, logEvent } from '../draft.js';
import type { GameModel } from '../model.js';
import type { Redaction } from '../table-events.js';

export type Moderation = Partial<Pick<GameModel, 'name' | 'visibility' | 'hidden'>>;

/** Unlike the host, the operator can do this at any stage, and when the log is nearly full. */
export function moderate(before: GameModel, now: Date, moderation: Moderation): Change {
  const draft = draftOf(before, now);
  Object.assign(draft.game, moderation);
  const settings = (['name', 'visibility'] as const).filter((setting) => draft.game[setting] !== before[setting]);
  if (settings.length > 0) logEvent(draft, { type: 'game.changed', settings });
  return changeOf(draft);
}

/** Tells clients that events which they have already read have changed. */
export function announceRedaction(before: GameModel, now: Date, cause: Redaction): Change {
  const draft = draftOf(before, now);
  logEvent(draft, { type: 'game.redacted', cause });
  return changeOf(draft);
}
