/** Which square stands for each action. */
import type { Action } from './actions.js';
import type { View } from './view-schema.js';

export function spotOf(view: View, action: Action): string | null {
  if ('to' in action) return action.to;
  if ('square' in action) return action.square;
  if (action.type !== 'escape.activate' && action.type !== 'escape.swap') return null;
  return view.boggarts.find(({ id }) => id === action.boggart)?.square ?? null;
}
