/** Imports between folders point one way. docs/architecture.md has the map. Type-only imports count too. */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const GAME_FOLDERS = '^src/domain/(?!engine/|shared/|match/)([^/]+)/';
const LOOSE_FILES = '[^/]+\\.ts$';

/**
 * Rules for the parts of `root`, given as layers from the top down. A part may import itself and lower layers, but not
 * a higher layer or another part of its own. Every file under `root` must be in a part.
 */
function layered(root, layers) {
  const pattern = (parts) => `^${root}/(?:${parts.join('|')})`;
  const directions = layers.flatMap((layer, depth) =>
    layer.map((part) =>
      forbid(
        `layers-of-${root}`,
        'A folder imports only the layers below it.',
        { path: pattern([part]) },
        { path: `^${root}/`, pathNot: pattern([part, ...layers.slice(depth + 1).flat()]) },
      ),
    ),
  );
  const unplaced = { path: `^${root}/`, pathNot: pattern(layers.flat()) };
  return [...directions, forbid(`unplaced-in-${root}`, 'Give this folder a layer.', unplaced, {})];
}

/** Installed whole, Prisma's client is 70 MB and brings its tools. TypeBox is hundreds of modules. */
const BUNDLED = '^node_modules/(@prisma/client|typebox)/';

module.exports = {
  forbidden: [
    ...layered('src', [
      ['cli/'],
      ['routes/', 'discord/', 'lab/'],
      ['service/', 'library/'],
      ['threads/'],
      ['persistence/', 'packs/', 'render/', 'mail/'],
      ['domain/match/'],
      ['contract/'],
      ['domain/(?!match/)'],
      ['version\\.ts$'],
    ]),
    ...layered('src/service', [
      ['open\\.ts$', 'jobs/'],
      ['mail/'],
      ['notifications/', 'streams/'],
      ['games/'],
      ['players/'],
      [`(?!open\\.ts)${LOOSE_FILES}`],
    ]),
    ...layered('src/persistence', [
      ['(open|admin)\\.ts$'],
      ['embedded/'],
      ['backup/'],
      [`(?!(open|admin)\\.ts)${LOOSE_FILES}`],
      ['generated/'],
    ]),
    ...layered('src/routes', [[LOOSE_FILES], ['plugins/'], ['openapi/']]),
    ...layered('src/render', [[LOOSE_FILES], ['escape/', 'dungeon/'], ['shared/']]),
    ...layered('src/domain/match', [['transitions/'], ['replay/'], [LOOSE_FILES]]),
    ...layered('src/domain', [['match/'], ['catalog\\.ts$'], ['escape/', 'dungeon/'], ['shared/'], ['engine/']]),
    forbid(
      'domain-is-pure',
      'The domain and the contract use no I/O: only schemas, JSON patches, time zones, confusable letters, and hashing and comparison from Node.js.',
      { path: '^src/(domain|contract)/' },
      {
        pathNot:
          '^src/|^node_modules/(typebox|ajv|ajv-formats|fast-json-patch|temporal-polyfill|temporal-spec|unhomoglyph|lru-cache)/|^(node:)?(crypto|util)$',
      },
    ),
    forbid(
      'games-through-the-catalog',
      'Only the catalog and the drawings name a game.',
      { path: '^src/', pathNot: `${GAME_FOLDERS}|^src/domain/catalog|^src/render/` },
      { path: GAME_FOLDERS },
    ),
    forbid(
      'only-transitions-change-a-game',
      'The mutable draft is private to the match core.',
      { path: '^src/', pathNot: '^src/domain/match/' },
      { path: '^src/domain/match/(draft|attendance)\\.ts$' },
    ),
    forbid(
      'databases-in-persistence',
      'Only persistence knows Prisma, pg or PGlite.',
      { path: '^src/', pathNot: '^src/persistence/' },
      { path: '^node_modules/(@prisma|pg|@types/pg|@electric-sql)/|^src/persistence/generated/' },
    ),
    forbid(
      'service-knows-no-http',
      'Use cases do not import Fastify.',
      { path: '^src/service/' },
      { path: '^node_modules/@?fastify/' },
    ),
    forbid(
      'routes-are-thin',
      'Routes reach storage through the service.',
      { path: '^src/routes/' },
      { path: '^src/persistence/' },
    ),
    forbid(
      'clients-use-the-api',
      'The Discord bot and the web table reach games only through `turnkeep/client`.',
      { path: '^src/discord/|^web/src/' },
      {
        path: '^src/',
        pathNot:
          '^src/(discord/|library/(client|retrying-fetch)\\.ts$|render/(chat|markup|status)\\.ts$|domain/shared/phrases\\.ts$)',
      },
    ),
    forbid(
      'no-server-needed',
      'The library, the lab, the terminal client and `verify` load neither the service nor a database.',
      { path: '^src/(library/|lab/|cli/(play/|pack/|lab/|verify\\.ts$))' },
      { path: '^src/(service|persistence|routes)/', reachable: true },
    ),
    forbid(
      'presenting-needs-no-renderer',
      'The PNG renderer blocks its thread, so only its worker loads it.',
      { path: '^src/', pathNot: '^src/threads/png-worker\\.ts$' },
      { path: '^src/render/png\\.ts$' },
    ),
    forbid(
      'client-stands-alone',
      '`turnkeep/client` imports nothing else of the project but its types, so it also runs in a browser.',
      { path: '^src/library/(client|retrying-fetch)\\.ts$' },
      { pathNot: '^src/library/retrying-fetch\\.ts$|^node_modules/(openapi-fetch|p-retry)/|^openapi/' },
    ),
    forbid(
      'no-cycles',
      'No two modules need each other at run time.',
      { path: '^src/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'no-dev-dependencies',
      'What ships imports only what is installed with it, or what the build is meant to bundle.',
      { path: '^src/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'], pathNot: BUNDLED },
    ),
    forbid('resolvable', 'Every import is found.', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|^src/persistence/generated/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
