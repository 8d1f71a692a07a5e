/** The part of the new-game form that takes a pack file, and says what is wrong with it. */
import { useState } from 'preact/hooks';
import { api, dataOf, ProblemError } from '../api/client.js';
import { FieldError } from '../api/errors.js';
import { useCustomPack } from '../api/rulesets.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { Failure, FileField } from '../parts/fields.js';
import { useTask } from '../state/tasks.js';

/** The server closes the connection on a larger upload, which would look like a lost connection. */
const MAX_PACK_BYTES = 1024 * 1024;

async function upload(ruleset: Ruleset, file: File): Promise<Schemas['PackReceipt']> {
  if (file.size > MAX_PACK_BYTES) throw new Error(`${file.name} is larger than a pack may be, 1 MiB.`);
  // Send the raw bytes, because the server detects the encoding.
  const bytes = await file.arrayBuffer();
  const request = {
    params: { query: { ruleset: ruleset.id as Schemas['NewPack']['ruleset'] } },
    headers: { 'Content-Type': 'application/yaml' },
    body: '',
    bodySerializer: () => bytes,
  };
  return dataOf(api.POST('/v1/packs', request));
}

function FaultList({ remarks }: { remarks: Schemas['Fault'][] }) {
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

export function usePackField(ruleset: Ruleset, initialId: string | undefined, ensurePlayer: () => Promise<void>) {
  const [packId, setPackId] = useState(initialId);
  /** The faults of a file that was rejected, or the warnings about one that was accepted. */
  const [remarks, setRemarks] = useState<Schemas['Fault'][]>([]);
  /** A file that was chosen before the visitor had a name. Only a player can upload one. */
  const [unsent, setUnsent] = useState<File>();
  const task = useTask({ keepsFailure: true });
  const pack = useCustomPack(packId)?.pack;

  function clear() {
    setPackId(undefined);
    setRemarks([]);
    setUnsent(undefined);
    task.dismiss();
  }

  async function choose(file: File) {
    clear();
    try {
      await ensurePlayer();
    } catch {
      // The form reports what is wrong with the name when it is submitted.
      setUnsent(file);
      return;
    }
    try {
      const { id, warnings } = await upload(ruleset, file);
      setPackId(id);
      setRemarks(warnings);
    } catch (error) {
      if (!(error instanceof ProblemError) || !error.problem.errors?.length) throw error;
      setRemarks(error.problem.errors);
      throw new Error(`${file.name} cannot be used. Fix it, and choose it again.`);
    }
  }

  /** Throws unless the chosen file was accepted, so that the game never starts with the wrong pack. */
  function requirePack(): string | undefined {
    if (unsent) task.run(() => choose(unsent));
    if (unsent || task.isBusy) throw new FieldError('/pack', 'The pack is still being checked.');
    if (task.failure) throw new FieldError('/pack', 'Choose the pack file again, or use the built-in pack.');
    return packId;
  }

  const field = (
    <>
      <FileField
        label="Pack file"
        pointer="/pack"
        hint="Your own cards, tiles and dice, in YAML or JSON."
        onChange={(file) => task.run(() => choose(file))}
      />
      <Failure message={task.failure}>
        <FaultList remarks={remarks} />
      </Failure>
      {packId && (
        <div class="tip" role="status">
          Playing with <bdi>{pack?.name ?? 'a custom pack'}</bdi>.
          <FaultList remarks={remarks} />
        </div>
      )}
      {unsent && (
        <p class="tip" role="status">
          <bdi>{unsent.name}</bdi> will be checked when you have typed your name and pressed the button below.
        </p>
      )}
      {(packId || unsent || task.failure) && (
        <button type="button" onClick={clear}>
          Use the built-in pack
        </button>
      )}
    </>
  );
  return { field, pack: pack ?? ruleset.pack, isChecking: task.isBusy, requirePack };
}
