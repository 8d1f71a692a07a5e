/** Finds equipment that would break at once, and upgrades that conflict or can never happen. */
import type { Finding, IsValid } from '../../engine/pack-rules.js';
import { warning, withPaths } from '../../shared/pack-checks.js';
import { counted } from '../../shared/phrases.js';
import { powersIn } from './effect-checks.js';
import type { Condition } from './effects.js';
import type { Pack } from './schema.js';

/** Why a condition can never be met, or undefined if it can. */
function whyNever({ cards, monsters, adventurers }: Pack, condition: Condition): string | undefined {
  switch (condition.kind) {
    case 'boss-awake':
      return undefined;
    case 'wounded':
      return adventurers.every(({ health }) => health <= condition.amount)
        ? `${condition.amount} damage knocks out every adventurer`
        : undefined;
    case 'cleared-lairs':
      return monsters.length < condition.count ? `the pack has ${counted(monsters.length, 'monster')}` : undefined;
    case 'total-rooms': {
      const others = cards.length + monsters.length - 1;
      return others < condition.count ? `the rest of the deck has ${counted(others, 'card')}` : undefined;
    }
  }
}

function* conditionFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  for (const [index, { id, item }] of pack.cards.entries()) {
    if (item.kind === 'snack' || !item.upgradeWhen) continue;
    const path = ['cards', index, 'item', 'upgradeWhen'];
    if (item.upgrade) {
      const detail = `\`${id}\` has both \`upgrade\` and \`upgradeWhen\`, but a card has only one upgrade.`;
      yield { path, detail, fix: 'Remove one. To remove that of a built-in card, set it to `null`.' };
    }
    const isReadable = isValid([...path, 'condition']) && isValid(['adventurers']);
    const reason = isReadable && whyNever(pack, item.upgradeWhen.condition);
    if (reason)
      yield warning([...path, 'condition'], `\`${id}\` can never be upgraded: ${reason}.`, 'Lower the number.');
  }
}

export function* gearFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  yield* conditionFindings(pack, isValid);
  for (const { value: powers, path, owner, holder } of powersIn(pack)) {
    const health = [...path, 'health'];
    if (holder === 'armor' && !powers.health) {
      const detail = `\`${owner}\` is armor with no health${path.includes('upgrade') || path.includes('upgradeWhen') ? ' once upgraded' : ''}, so it would break at once.`;
      yield { path: health, detail, fix: 'Give these powers a `health` of 1 or more.' };
    }
    if (holder !== 'armor' && powers.health && isValid([...path.slice(0, 3), 'kind']))
      yield warning(
        health,
        `The \`health\` among the powers of \`${owner}\` does nothing, since only armor has it.`,
        'Remove it.',
      );
  }

  if (!pack.cards.every((_, index) => isValid(['cards', index, 'room', 'kind']))) return;
  for (const { value: card, path } of withPaths(pack.cards, 'cards')) {
    const upgrade = card.item.kind === 'snack' ? undefined : card.item.upgrade;
    if (!upgrade || !isValid([...path, 'item', 'upgrade', 'rooms'])) continue;
    const others = pack.cards.filter((other) => other !== card && other.room.kind === upgrade.rooms).length;
    const possible = others + (upgrade.rooms === 'corridor' ? pack.monsters.length : 0);
    if (possible >= upgrade.count) continue;
    const detail = `\`${card.id}\` can never be upgraded: it needs ${counted(upgrade.count, upgrade.rooms)}, and the rest of the pack has ${possible}.`;
    yield warning([...path, 'item', 'upgrade', 'count'], detail, 'Lower `count`, or add such rooms.');
  }
}
