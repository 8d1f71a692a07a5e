/** Compares two OpenAPI documents with `redocly diff`, and holds its findings to what the API promises. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const REDOCLY = resolve('node_modules/@redocly/cli/bin/cli.js');
const OFFLINE = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };

async function changesBetween(baseline, document) {
  const cwd = mkdtempSync(join(tmpdir(), 'turnkeep-diff-'));
  try {
    writeFileSync(join(cwd, 'redocly.yaml'), 'extends: [diff-recommended]');
    writeFileSync(join(cwd, 'old.json'), JSON.stringify(baseline, null, 1));
    writeFileSync(join(cwd, 'new.json'), JSON.stringify(document, null, 1));
    const args = [REDOCLY, ...'diff old.json new.json --fail-on none --format json --output diff.json'.split(' ')];
    await promisify(execFile)(process.execPath, args, { cwd, env: { ...process.env, ...OFFLINE } });
    return JSON.parse(readFileSync(join(cwd, 'diff.json'), 'utf8')).changes;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Clients are told to ignore codes, events and other kinds of object that they do not know. */
function isPromisedGrowth({ ruleId }, { kind, path, base, revision }) {
  if (ruleId === 'enum-values-added') return Array.isArray(base?.value) && Array.isArray(revision?.value);
  const isMember = ruleId === 'schema-combinator-changed' && /\/(oneOf|anyOf)\/\d+$/.test(path);
  return isMember && kind === 'added' && revision.value.type === 'object';
}

/** Redocly lets a reply stop giving a value. Here error codes are stable, since clients branch on them. */
function lostCodes(baseline, document) {
  const [before, after] = [baseline, document].map(({ components }) => components.schemas.ProblemCode?.enum ?? []);
  return before.filter((code) => !after.includes(code)).map((code) => `ProblemCode: The code ${code} was removed.`);
}

/** One line for each change that would break a client of `baseline`. */
export async function breaksBetween(baseline, document) {
  const lines = (await changesBetween(baseline, document)).flatMap((change) =>
    change.verdicts
      .filter((verdict) => verdict.impact === 'major' && !isPromisedGrowth(verdict, change))
      .map(
        ({ location, message }) =>
          `${location.pointer.replaceAll('~1', '/').replace('/paths//', '/paths/')}: ${message}`,
      ),
  );
  return [...new Set(lines), ...lostCodes(baseline, document)];
}
