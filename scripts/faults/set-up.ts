/** Creates the scratch folder and database for one run of the fault test. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLog } from '../../src/cli/log.js';
import { openDatabase } from '../../src/persistence/open.js';
import { serverDatabase } from '../support/scratch-database.js';
import { killAll } from './processes.js';
import { startProxy } from './proxy.js';
import { COMMON_FAULTS, type Run, type RunSettings, type ScratchServer, SERVER_FAULTS } from './run.js';

export type CleanUp = () => unknown;

async function createScratchDatabase(serverUrl: string, cleanUps: CleanUp[]): Promise<ScratchServer> {
  const { location, drop } = await serverDatabase(serverUrl);
  const { url } = location;
  cleanUps.push(drop);
  const database = await openDatabase(location, createLog('silent'));
  cleanUps.push(() => database.close());
  const proxy = await startProxy(url);
  cleanUps.push(() => proxy.close());
  return { url, database, proxy };
}

/** With no `serverUrl`, the run uses the embedded database. Adds to `cleanUps` as it goes, in case it fails halfway. */
export async function setUp(settings: RunSettings, serverUrl: string | null, cleanUps: CleanUp[]): Promise<Run> {
  const server = serverUrl ? await createScratchDatabase(serverUrl, cleanUps) : null;
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-faults-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }), killAll);

  const faults = server ? [...COMMON_FAULTS, ...SERVER_FAULTS] : COMMON_FAULTS;
  return {
    ...settings,
    folder,
    server,
    instances: [],
    isInjecting: false,
    faultCounts: new Map(faults.map((fault) => [fault, 0])),
    totals: { acknowledged: 0, retries: 0, logLines: 0 },
    findings: [],
  };
}
