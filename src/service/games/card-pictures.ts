/** The picture of one card of a pack. */
import { Problem } from '../../contract/problem-error.js';
import { cardSvg } from '../../render/picture.js';
import type { Service } from '../service.js';
import { findAnyRules } from './rules.js';

export async function drawCard({ database }: Service, packId: string, cardId: string): Promise<string> {
  const rules = /^[0-9a-f]+$/.test(packId) ? await findAnyRules(database, packId) : undefined;
  if (!rules) throw new Problem('not-found', 'There is no such pack.');
  const entry = rules.ruleset.cardList(rules.pack).find(({ id }) => id === cardId);
  if (!entry) throw new Problem('not-found', 'That pack has no such card.');
  return cardSvg(rules, entry);
}
