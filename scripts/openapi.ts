/** Writes the OpenAPI document, the client types and the pack schemas under openapi/. With --check, fails if they have drifted. */
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTs, { astToString } from 'openapi-typescript';
import { createLog } from '../src/cli/log.js';
import { catalog } from '../src/domain/catalog.js';
import { editorSchema } from '../src/packs/editor-schema.js';
import type { Database } from '../src/persistence/database.js';
import { buildApp } from '../src/routes/app.js';
import { createMetrics } from '../src/service/metrics.js';
import type { Service } from '../src/service/service.js';

// No request is made, so the app needs no database.
const service = { log: createLog('silent'), metrics: createMetrics({} as Database) } as Service;
const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
await app.ready();
const document = `${JSON.stringify(app.swagger(), null, 2)}\n`;
const types = astToString(await openapiTs(JSON.parse(document), { defaultNonNullable: false }));

const files = {
  'openapi/openapi.json': document,
  'openapi/schema.d.ts': `// Generated from openapi.json by \`npm run openapi\`.\n${types}`,
  ...Object.fromEntries(
    catalog.map((ruleset) => [
      `openapi/${ruleset.id}-pack.schema.json`,
      `${JSON.stringify(editorSchema(ruleset), null, 2)}\n`,
    ]),
  ),
};
for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, content);
  } else if (readFileSync(path, 'utf8') !== content) {
    console.error(`${path} differs from the schemas in src. Run: npm run openapi`);
    process.exitCode = 1;
  }
}
