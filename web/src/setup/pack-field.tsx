/** The part of the new-game form that takes a pack file, and says what is wrong with it. */
import { useState } from 'preact/hooks';
import { api } from '../api/client.js';
import { ask, Refusal } from '../api/errors.js';
import { useOwnPack } from '../api/rulesets.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { Failure, FileField } from '../parts/fields.js';
import { useTask } from '../state/tasks.js';

/** The server hangs up on a larger upload, which would look like a lost connection. */
const MOST_BYTES = 1024 * 1024;

async function upload(ruleset: Ruleset, file: File): Promise<Schemas['PackReceipt']> {
  if (file.size > MOST_BYTES) throw new Refusal(413, { detail: `${file.name} is larger than a pack may be, 1 MiB.` });
  // The bytes go as they are, since the server works out their encoding.
  const bytes = await file.arrayBuffer();
  const request = {
    params: { query: { ruleset: ruleset.id as Schemas['NewPack']['ruleset'] } },
    headers: { 'Content-Type': 'application/yaml' },
    body: '',
    bodySerializer: () => bytes,
  };
  return ask((signal) => api.POST('/v1/packs', { ...request, signal }));
}

function Remarks({ remarks }: { remarks: Schemas['Fault'][] }) {
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks">
      {remarks.map(({ line, detail, fix }, index) => (
        <li key={index}>
          {line && <b>Line {line}: </b>}
          {detail} {fix}
        </li>
      ))}
    </ul>
  );
}

export function usePackField(ruleset: Ruleset, firstId: string | undefined, ensurePlayer: () => Promise<void>) {
  const [packId, setPackId] = useState(firstId);
  /** The faults of a file that was refused, or the warnings about one that was taken. */
  const [remarks, setRemarks] = useState<Schemas['Fault'][]>([]);
  const task = useTask();
  const pack = useOwnPack(packId);

  function clear() {
    setPackId(undefined);
    setRemarks([]);
    task.dismiss();
  }

  async function take(file: File) {
    clear();
    await ensurePlayer();
    try {
      const { id, warnings } = await upload(ruleset, file);
      setPackId(id);
      setRemarks(warnings);
    } catch (error) {
      if (!(error instanceof Refusal) || error.faults.length === 0) throw error;
      setRemarks(error.faults);
      throw new Refusal(error.status, { detail: `${file.name} cannot be used. Mend it, and choose it again.` });
    }
  }

  /** Nobody who chose a file should find themselves playing without it. */
  function requirePack(): string | undefined {
    if (task.isBusy) throw new Refusal(400, { detail: 'The pack is still being checked.' });
    if (task.failure) throw new Refusal(400, { detail: 'Choose the pack file again, or use the built-in pack.' });
    return packId;
  }

  const field = (
    <>
      <FileField
        label="Pack file"
        hint="Your own cards, tiles and dice, in YAML or JSON."
        onChange={(file) => task.run(() => take(file))}
      />
      <Failure words={task.failure}>
        <Remarks remarks={remarks} />
      </Failure>
      {packId && (
        <div class="tip" role="status">
          Playing with <bdi>{pack?.name ?? 'a custom pack'}</bdi>.
          <Remarks remarks={remarks} />
        </div>
      )}
      {(packId || task.failure) && (
        <button type="button" onClick={clear}>
          Use the built-in pack
        </button>
      )}
    </>
  );
  return { field, pack: pack ?? ruleset.pack, requirePack };
}
