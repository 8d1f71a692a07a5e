/** Compares two OpenAPI documents with `redocly diff`, and applies the API's compatibility policy to its findings. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const REDOCLY = resolve('node_modules/@redocly/cli/bin/cli.js');
const OFFLINE = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };

export interface OpenApiDocument {
  components: { schemas: Record<string, { enum?: string[] } | undefined> };
}

/** The parts of Redocly's JSON report that are read here. */
interface Verdict {
  ruleId: string;
  impact: string;
  message: string;
  location: { pointer: string };
}

interface Change {
  kind: string;
  path: string;
  base?: { value?: unknown };
  revision?: { value?: { type?: unknown } };
  verdicts: Verdict[];
}

/** Redocly pairs the members of an `anyOf` by likeness, and new descriptions make it pair the wrong ones. */
const withoutDescriptions = (key: string, value: unknown) =>
  key === 'description' && typeof value === 'string' ? undefined : value;

async function changesBetween(baseline: OpenApiDocument, document: OpenApiDocument): Promise<Change[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'turnkeep-diff-'));
  try {
    writeFileSync(join(cwd, 'redocly.yaml'), 'extends: [diff-recommended]');
    writeFileSync(join(cwd, 'old.json'), JSON.stringify(baseline, withoutDescriptions, 1));
    writeFileSync(join(cwd, 'new.json'), JSON.stringify(document, withoutDescriptions, 1));
    const args = [REDOCLY, ...'diff old.json new.json --fail-on none --format json --output diff.json'.split(' ')];
    await promisify(execFile)(process.execPath, args, { cwd, env: { ...process.env, ...OFFLINE } });
    return JSON.parse(readFileSync(join(cwd, 'diff.json'), 'utf8')).changes;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Clients are told to ignore codes, events and other kinds of object that they do not know. */
function isAllowedAddition({ ruleId }: Verdict, { kind, path, base, revision }: Change): boolean {
  if (ruleId === 'enum-values-added') return Array.isArray(base?.value) && Array.isArray(revision?.value);
  const isMember = ruleId === 'schema-combinator-changed' && /\/(oneOf|anyOf)\/\d+$/.test(path);
  return isMember && kind === 'added' && revision?.value?.type === 'object';
}

/** Release 0.1.0 gave a record's `moves` a `maxItems` that its own exports exceeded, so no client could rely on it. */
function isCorrection({ location, message }: Verdict): boolean {
  return location.pointer.endsWith('/GameRecord/properties/moves') && /^`maxItems`.* was removed/.test(message);
}

/** Redocly allows removing an enum value from a response. Error codes must stay, because clients branch on them. */
function removedCodes(baseline: OpenApiDocument, document: OpenApiDocument): string[] {
  const codesIn = ({ components }: OpenApiDocument) => components.schemas.ProblemCode?.enum ?? [];
  const removed = codesIn(baseline).filter((code) => !codesIn(document).includes(code));
  return removed.map((code) => `ProblemCode: The code ${code} was removed.`);
}

/** One line for each change that would break a client of `baseline`. */
export async function breaksBetween(baseline: OpenApiDocument, document: OpenApiDocument): Promise<string[]> {
  const lines = (await changesBetween(baseline, document)).flatMap((change) =>
    change.verdicts
      .filter((verdict) => verdict.impact === 'major' && !isAllowedAddition(verdict, change) && !isCorrection(verdict))
      .map(
        ({ location, message }) =>
          `${location.pointer.replaceAll('~1', '/').replace('/paths//', '/paths/')}: ${message}`,
      ),
  );
  return [...new Set(lines), ...removedCodes(baseline, document)];
}
