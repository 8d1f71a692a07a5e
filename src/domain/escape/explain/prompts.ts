/** The kinds of question that Escape! asks, and a tip for each. */
import type { SeatContext } from '../../engine/goals.js';
import type { Action } from '../actions.js';
import type { Escape } from '../types.js';

const TIPS = {
  pick: 'Get your boggarts to the exit on the left, with as many goods as they can carry. Each goes once a turn, and then the Ooze moves. Choose one to roll for.',
  round:
    'Spend the dice one at a time. A hit is 1 step or 1 damage, a critical is 2 steps or 2 damage, and a shield is a token, or 1 step for a pair. A blank is nothing. Then end the round.',
  'second-step': 'A critical buys two steps in a row. Take the second now, in any direction, or give it up.',
  push: 'Choose a free square for the pushed boggart. It lands there as if it had stepped, so it takes any goods and sets off any rubble.',
  pushed:
    'A rival is pushing your boggart. A push does no damage, but the square that it lands on may. Some cards stop it.',
  damage:
    'Each shield token that you spend stops 1 damage, and some cards stop more. Health never comes back, and at 0 the boggart dies and drops its goods.',
  swallow: 'The Ooze swallows a boggart whatever its health or shields. Only a card can save it now.',
  boost: 'A boost is one extra step that costs no die. You may also stay where you are.',
  lay: 'You reached the end of the laid tiles, so you choose the rest of the sewer, one tile at a time. Look at each before you choose: every gang has to cross it.',
  reroll: 'Choose the die to roll again. You keep the new face, even if it is worse.',
  swap: 'Choose a boggart to trade squares with. Each takes the goods and sets off the rubble where it lands.',
  teleport: 'Choose a free square beside another boggart. Yours takes the goods and sets off the rubble there.',
  decoy: 'Choose where the Ooze goes instead. It stops there, and goes for any boggart on that square.',
  interrupt:
    'You hold a card that can be played while someone else is choosing. The game does not wait for it, and nobody is shown that you have it.',
  ooze: 'Slide one square at a time, diagonals included, and move onto a boggart to swallow it. You win only if no boggart escapes.',
  'take-over': 'Your gang is dead, but you can play on as the Ooze. You then win if no boggart at all escapes.',
};

export const tips = Object.entries(TIPS).map(([kind, text]) => ({ kind, text }));

export function promptKind({ view }: SeatContext<Escape>, legal: Action[]): keyof typeof TIPS {
  const offers = (type: Action['type']) => legal.some((action) => action.type === type);
  if (view.pending) return view.pending.to === null ? view.pending.kind : 'pushed';
  if (offers('escape.activate')) return 'pick';
  if (offers('escape.lay')) return 'lay';
  if (offers('escape.take-ooze')) return 'take-over';
  if (!offers('escape.end')) return 'interrupt';
  if (view.oozeRound) return 'ooze';
  return view.round?.midStride ? 'second-step' : 'round';
}
