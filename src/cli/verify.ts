/** `turnkeep verify`: checks an exported record, with no server. */
import { LIMITS } from '../contract/common.js';
import { GameRecord } from '../contract/record.js';
import { checkerFor } from '../contract/validation.js';
import { catalog } from '../domain/catalog.js';
import type { Rules } from '../domain/engine/kernel.js';
import { builtInPackId } from '../domain/engine/pack-id.js';
import { FIRST_REVISION, latestRevision } from '../domain/engine/revisions.js';
import { revisionOfMove } from '../domain/match/record.js';
import { verifyRecord } from '../domain/match/replay/verify.js';
import { runToEnd } from '../domain/match/task.js';
import { counted } from '../domain/shared/phrases.js';
import { rulesInRecord } from '../packs/record.js';
import { readTextFile } from './read-file.js';

/** Allows for a record that has been indented, or saved as UTF-16. */
const MAX_FILE_BYTES = 4 * LIMITS.recordBytes;

async function readRecord(path: string): Promise<GameRecord> {
  const text = await readTextFile(path, MAX_FILE_BYTES);
  let value: { code?: unknown; detail?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(
      text.trim() === ''
        ? `${path} is empty.`
        : `${path} is not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`,
    );
  }
  if (value?.code && value.detail) throw new Error(`${path} holds an error reply, not a record: ${value.detail}`);
  const faults = checkerFor(GameRecord)(value).map(({ pointer, detail }) => `${pointer.slice(1) || 'it'} ${detail}`);
  if (faults.length > 0) throw new Error(`${path} is not a Turnkeep record: ${faults.slice(0, 3).join('; ')}.`);
  return value as GameRecord;
}

/** A record declares its own revisions, so a reader should know when they are not the latest. */
function revisionCaveats({ moves }: GameRecord, { ruleset }: Rules): string[] {
  const [first = FIRST_REVISION, ...later] = new Set(moves.map(revisionOfMove));
  const latest = latestRevision(ruleset);
  if (first === latest) return [];
  const used = later.length > 0 ? `revisions ${first} to ${later.at(-1)}` : `revision ${first}`;
  return [`It was played under ${used} of the rules. The latest is ${latest}.`];
}

function caveatsOf(record: GameRecord, rules: Rules): string[] {
  const { practice, packId, moves } = record;
  const isFork = moves.some(({ events }) => events[0]?.type === 'game.forked');
  return [
    ...(isFork ? ['It is a fork, so the position that it starts from is taken on trust.'] : []),
    ...(practice ? ['It is a practice game: a player may have known what was hidden.'] : []),
    ...(catalog.some((ruleset) => builtInPackId(ruleset) === packId)
      ? []
      : ["Its pack is not one of this release's own."]),
    ...revisionCaveats(record, rules),
  ];
}

export async function verify(path: string, { seedHash }: { seedHash?: string }): Promise<void> {
  const record = await readRecord(path);
  if (seedHash !== undefined && seedHash.trim().toLowerCase() !== record.seedHash)
    throw new Error(`The record has another seed hash: ${record.seedHash}.`);
  const rules = await rulesInRecord(record);
  runToEnd(verifyRecord(record, rules));

  const actions = record.moves.filter(({ action }) => action).length;
  const numbers = record.moves.reduce((sum, { drawn }) => sum + drawn.length, 0);
  console.log(`Verified: ${counted(actions, 'action')} and ${counted(numbers, 'random number')} of ${record.ruleset}.`);
  console.log(`Seed hash: ${record.seedHash}`);
  for (const caveat of caveatsOf(record, rules)) console.log(caveat);
}
