/** The part of `event-follower.ts` that works out a view's `pending` from events. */

const CHOICES = { boost: 'boost', reroll: 'reroll', swap: 'swap', teleport: 'teleport', 'divert-ooze': 'decoy' };

export function questionFollower() {
  /** Wounds, pushes and steps off the far edge that have begun and not ended. The innermost is last. */
  const open = [];
  let last = null;

  function continuesStep({ type, boggart, to }) {
    return type === 'escape.moved' && open.at(-1)?.mover === boggart && open.at(-1).square === to;
  }

  function closeAttack() {
    if (open.at(-1)?.isAttack) open.pop();
  }

  function stopDamage(amount) {
    open.at(-1).damage -= amount;
  }

  const handlers = {
    'edge-reached': ({ boggart, to }) => open.push({ kind: 'lay', mover: boggart, square: to }),
    'push-began': ({ boggart, to }) => open.push({ kind: 'push', mover: boggart, square: to }),
    moved: (event) => continuesStep(event) && open.pop(),
    attacked({ target, damage }) {
      closeAttack();
      open.push({ kind: 'damage', boggart: target, damage, isAttack: true });
    },
    'effect-applied'({ boggart, effect, amount }) {
      if (effect === 'damage') open.push({ kind: 'damage', boggart, damage: amount });
      if (effect === 'prevent-damage') stopDamage(amount);
    },
    blocked: () => stopDamage(1),
    pushed: () => open.pop(),
    wasted: () => open.pop(),
    wounded: () => open.pop(),
  };

  function follow(event) {
    handlers[event.type.replace('escape.', '')]?.(event);
    last = event;
  }

  function pending({ boggarts }) {
    const asked = (kind, boggart, fields) => ({ kind, boggart, damage: null, to: null, ...fields });
    if (last.type === 'escape.effect-applied' && last.effect in CHOICES)
      return asked(CHOICES[last.effect], last.boggart);
    if (last.type === 'escape.ooze-lunged') return asked('swallow', last.boggart);
    if (last.type === 'escape.push-aimed') return asked('push', last.target, { to: last.to });

    const { kind, boggart, damage, square } = open.at(-1) ?? {};
    if (kind === 'push') return asked('push', boggarts.find((other) => other.square === square)?.id);
    return kind === 'damage' ? asked('damage', boggart, { damage }) : null;
  }

  return { follow, pending, continuesStep, isSettled: (view) => open.length === 0 && pending(view) === null };
}
