/**
 * Compiles `src` into a few files, which start sooner and take less memory than a file for each module. The packages
 * in `dependencies` stay outside. Any other that the source imports is copied in, with its licence.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';

/** Every output is one folder deep, like the sources that find a file by a path from `import.meta.url`. */
const ENTRY_POINTS = [
  'src/cli/main.ts',
  'src/library/client.ts',
  'src/library/engine.ts',
  'src/lab/worker.ts',
  'src/threads/*-worker.ts',
];

/** Prisma's runtime requires modules of Node.js, and an ES module has no `require`. */
const DEFINE_REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const texts = [...new Set(folders)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
    return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return texts.join('\n\n');
}

export async function bundle(outdir: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { metafile } = await build({
    entryPoints: ENTRY_POINTS,
    outbase: 'src',
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    external: Object.keys(dependencies),
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: DEFINE_REQUIRE },
    metafile: true,
    logOverride: { 'empty-glob': 'error' },
  });
  writeFileSync(join(outdir, 'BUNDLED-LICENSES.txt'), licencesOf(metafile));
}
