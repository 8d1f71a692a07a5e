/** The picture of one card of a pack. */
import { Problem } from '../../contract/problem-error.js';
import { cardSvg } from '../../render/picture.js';
import type { Service } from '../service.js';
import { requirePack } from './rules.js';

export async function drawCard({ database }: Service, packId: string, cardId: string): Promise<string> {
  const rules = await requirePack(database, packId);
  const entry = rules.ruleset.cardList(rules.pack).find(({ id }) => id === cardId);
  if (!entry) throw new Problem('not-found', 'That pack has no such card.');
  return cardSvg(rules, entry);
}
