/** A pack in which every name contains markup. */
import { findRuleset } from '../../src/domain/catalog.js';

export const HOSTILE = '<img src=x>[b]*a*`b`@everyone<@1>&"';

export function hostilePack(ruleset) {
  const isText = (field) => ['name', 'talent', 'standIns'].includes(field);
  return JSON.parse(JSON.stringify(findRuleset(ruleset).pack), (field, value) => (isText(field) ? HOSTILE : value));
}
