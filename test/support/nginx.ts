/** Runs a real nginx on loopback. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeWithProgram, startProgram } from './programs.js';

export const describeWithNginx = (name, tests) => describeWithProgram('nginx', name, tests);

/** One foreground process, which writes only in its own folder. */
const configuration = (port, locations) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  server {
    listen 127.0.0.1:${port};
    ${locations}
  }
}`;

/** `locations` is the content of the `server` block. Returns a function that stops nginx. */
export async function startNginx(port, locations) {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-nginx-'));
  writeFileSync(join(folder, 'nginx.conf'), configuration(port, locations));
  const stop = await startProgram('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
  return async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
