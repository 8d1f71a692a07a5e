/** Fails if the OpenAPI document would break a client of the baseline. With --renew, makes it the baseline. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { breaksBetween, type OpenApiDocument } from './support/openapi-diff.js';

const [DOCUMENT, BASELINE] = ['openapi/openapi.json', 'openapi/baseline.json'];
const read = (path: string): OpenApiDocument => JSON.parse(readFileSync(path, 'utf8'));
const [renew, force] = ['--renew', '--force'].map((flag) => process.argv.includes(flag));

const breaks = renew && !existsSync(BASELINE) ? [] : await breaksBetween(read(BASELINE), read(DOCUMENT));
for (const line of breaks) console.error(line);

if (breaks.length > 0 && !(renew && force)) {
  console.error(`These changes would break a client of ${BASELINE}. See docs/releasing.md.`);
  process.exitCode = 1;
} else if (renew) {
  writeFileSync(BASELINE, readFileSync(DOCUMENT));
  console.log(`${BASELINE} is renewed.`);
} else {
  console.log(`Nothing would break a client of ${BASELINE}.`);
}
