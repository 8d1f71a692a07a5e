/**
 * Installs the package in an empty folder, as a user would, and tries it: the server, and the examples of
 * docs/library.md under a strict compiler. It packs what is built, or installs what it is given, such as a git URL.
 */
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { megabytesIn } from './support/folder-size.js';

/** One entry of the output of `npm pack --json`. */
interface PackResult {
  filename: string;
  size: number;
  entryCount: number;
}

const MAX_PACKED_BYTES = 4_000_000;
const MAX_INSTALLED_MEGABYTES = 200;
const scratch = mkdtempSync(join(tmpdir(), 'turnkeep-install-'));
const project = join(scratch, 'project');
// Drop the variables that `npm run` adds, which would point npm and npx back at this repository.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  DATABASE_URL: '',
  DATA_DIR: '',
  HOST: '',
  PORT: '0',
  REGISTRATION_KEY: '',
};

async function run(command: string, args: string[], cwd = project, more = {}): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env: { ...env, ...more }, maxBuffer: 2 ** 26 })).stdout;
}

/** Packs a copy, because `npm pack` rebuilds `dist`, which running tests may be using. */
async function pack(): Promise<string> {
  const copy = join(scratch, 'copy');
  const manifest: { files: string[]; scripts: object } = JSON.parse(readFileSync('package.json', 'utf8'));
  const shipped = manifest.files.filter((path) => !path.startsWith('!'));
  for (const path of [...shipped, 'README.md', 'LICENSE']) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(
    join(copy, 'package.json'),
    JSON.stringify({ ...manifest, scripts: { ...manifest.scripts, prepare: undefined } }),
  );
  const [{ filename, size, entryCount }]: [PackResult] = JSON.parse(await run('npm', ['pack', '--json'], copy));
  console.log(`Packed ${entryCount} files in ${size} bytes.`);
  assert.ok(size < MAX_PACKED_BYTES, 'The tarball has grown. Is something in it that should not be?');
  return join(copy, filename);
}

/** Compiles the examples, each with an added line that must be a type error. The package's own declarations are checked too. */
async function compileExamples(): Promise<void> {
  const blocks = [...readFileSync('docs/library.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)];
  const [client, engine] = blocks.map(([, code]) => code);
  const refused = (line: string) => `export const wrong = () =>\n// @ts-expect-error\n${line};\n`;
  writeFileSync(join(project, 'client.ts'), client + refused("api.GET('/v1/nothing')"));
  writeFileSync(join(project, 'engine.ts'), engine + refused("play(game, 0, { type: 'nothing' })"));
  const flags = '--strict --module nodenext --target es2022 --skipDefaultLibCheck --types node --typeRoots'.split(' ');
  await run(resolve('node_modules/.bin/tsc'), [...flags, resolve('node_modules/@types'), 'client.ts', 'engine.ts']);
}

/** Runs an example with a loader that refuses the server's packages, and any bundled file with a part of the server in it. */
function runExample(name: string, more = {}): Promise<string> {
  const hooks = `export async function load(url, context, next) {
    const loaded = await next(url, context);
    const isServerPackage = /node_modules.(@?fastify|pg|@prisma|@electric-sql|@resvg)\\b/.test(url);
    if (isServerPackage || /^.. src.(routes|cli|service|persistence)\\b/m.test(String(loaded.source)))
      throw new Error('It loads ' + url);
    return loaded;
  }`;
  writeFileSync(join(project, 'hooks.js'), hooks);
  writeFileSync(join(project, 'guard.js'), "(await import('node:module')).register('./hooks.js', import.meta.url);");
  return run(process.execPath, ['--import', './guard.js', `${name}.js`], project, more);
}

async function tryServer(url: string): Promise<void> {
  async function get(path: string, type: string): Promise<Buffer> {
    const reply = await fetch(new URL(path, url));
    assert.equal(`${path} ${reply.status} ${reply.headers.get('content-type')?.split(';')[0]}`, `${path} 200 ${type}`);
    return Buffer.from(await reply.arrayBuffer());
  }

  const output = await runExample('client', { TURNKEEP_URL: url });
  const [, id] = /^illegal-action\nGame (\w+) is finished\./.exec(output) ?? assert.fail(output);
  const png = await get(`/v1/games/${id}/board.png`, 'image/png');
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  const [, script] = /src="\.\/(assets\/[^"]+\.js)"/.exec(String(await get('/play', 'text/html'))) ?? [];
  assert.ok((await fetch(`${url}/play/${script}`)).ok, "The web table's script is missing.");
  assert.match(String(await get('/docs', 'text/html')), /swagger-ui/);
}

async function withServer(work: (url: string) => Promise<void>): Promise<void> {
  // In a process group of its own, so that a signal reaches the server behind npx.
  const server = spawn('npx', ['--no', 'turnkeep', 'serve'], { cwd: project, env, detached: true });
  const closed = once(server, 'close');
  let stderr = '';
  const ready = new Promise<string>((resolve, reject) => {
    server.stdout.resume();
    server.stderr.on('data', (chunk) => {
      stderr += chunk;
      const [, url] = /ready at (http:\S+\d)/.exec(stderr) ?? [];
      if (url) resolve(url);
    });
    closed.then(() => reject(new Error(`The server did not start: ${stderr}`)));
  });
  try {
    await work(await ready);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    await closed;
  }
}

try {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', process.argv[2] ?? (await pack())]);
  const megabytes = megabytesIn(join(project, 'node_modules'));
  console.log(`Installed in ${megabytes} MB, with its dependencies.`);
  assert.ok(megabytes <= MAX_INSTALLED_MEGABYTES, 'The dependencies have grown.');
  await compileExamples();
  assert.match(await runExample('engine'), /\nResult: The .*\n$/);
  await withServer(tryServer);
  console.log('The installed package plays a game, serves /play, /docs and a PNG, and exports its library with types.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
