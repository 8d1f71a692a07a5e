/** Migrates an empty database as the server does, then has the Prisma CLI confirm the schema and the migration history. */
import { spawnSync } from 'node:child_process';
import { createLog } from '../src/cli/log.js';
import { openDatabase } from '../src/persistence/open.js';
import { serverDatabase } from './support/scratch-database.js';

const { location, env, drop } = await serverDatabase();
try {
  await (await openDatabase(location, createLog('silent'))).close();
  for (const command of ['status', 'diff --from-config-datasource --to-schema prisma/schema.prisma --exit-code']) {
    const { status } = spawnSync('npx', ['prisma', 'migrate', ...command.split(' ')], {
      env: { ...process.env, ...env },
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
} finally {
  await drop();
}
