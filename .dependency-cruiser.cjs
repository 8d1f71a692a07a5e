/** Imports point inward: cli → routes → service → persistence and render → domain. */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const GAMES = '^src/domain/(?!engine/|shared/)([^/]+)/';

module.exports = {
  forbidden: [
    forbid(
      'domain-is-pure',
      'The domain imports itself, TypeBox, and hashing and comparing from Node.js.',
      { path: '^src/domain/' },
      { pathNot: '^src/domain/|^node_modules/typebox/|^(node:)?(crypto|util)$' },
    ),
    forbid(
      'kernel-knows-no-game',
      'The kernel and the shared pieces import no game.',
      { path: '^src/domain/(engine|shared)/' },
      { path: `${GAMES}|^src/domain/catalog` },
    ),
    forbid(
      'games-stand-apart',
      'One game never imports another.',
      { path: GAMES },
      { path: GAMES, pathNot: '^src/domain/$1/' },
    ),
    forbid(
      'games-through-the-catalog',
      'Only the catalog and the drawings name a game.',
      { path: '^src/', pathNot: `${GAMES}|^src/domain/catalog|^src/render/` },
      { path: GAMES },
    ),
    forbid(
      'databases-in-persistence',
      'Only persistence knows Prisma, pg or PGlite.',
      { path: '^src/', pathNot: '^src/persistence/' },
      { path: '^node_modules/(@prisma|pg|@types/pg|@electric-sql)/|^src/persistence/generated/' },
    ),
    forbid(
      'inner-layers',
      'Persistence and drawings import only the domain.',
      { path: '^src/(persistence|render)/' },
      { path: '^src/', pathNot: '^src/($1|domain)/' },
    ),
    forbid(
      'service-knows-no-http',
      'Use cases import neither routes nor Fastify.',
      { path: '^src/service/' },
      { path: '^src/(routes|cli)/|^node_modules/@?fastify/' },
    ),
    forbid(
      'routes-are-thin',
      'Routes reach storage through the service.',
      { path: '^src/routes/' },
      { path: '^src/(persistence|cli)/' },
    ),
    forbid(
      'discord-is-a-client',
      'The Discord bot reaches games only through the public API.',
      { path: '^src/discord/' },
      { path: '^src/', pathNot: '^src/discord/|^src/render/(chat|markup)\\.ts$' },
    ),
    forbid(
      'lab-needs-no-server',
      'The lab imports only the domain, drawings and threads.',
      { path: '^src/lab/' },
      { path: '^src/', pathNot: '^src/(lab|domain|render)/|^src/threads\\.ts$' },
    ),
    forbid(
      'engine-loads-no-server',
      '`turnkeep/engine` imports the domain, text boards and the checks on a set-up. `check:install` sees what it loads.',
      { path: '^src/library/(engine|saved-game)\\.ts$' },
      { path: '^src/', pathNot: '^src/(library|domain)/|^src/(render/text|service/(pack/check|packs|problem))\\.ts$' },
    ),
    forbid(
      'client-stands-alone',
      '`turnkeep/client` imports only openapi-fetch and the types, so it also runs in a browser.',
      { path: '^src/library/(client|patient-fetch)\\.ts$' },
      { pathNot: '^src/library/patient-fetch\\.ts$|^node_modules/openapi-fetch/|^openapi/' },
    ),
    forbid(
      'entries-on-top',
      'Only the command line uses the lab, and what the package exports.',
      { path: '^src/', pathNot: '^src/(library|cli|lab)/' },
      { path: '^src/(library|lab)/' },
    ),
    forbid(
      'no-cycles',
      'No two modules need each other at run time.',
      { path: '^src/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid(
      'no-dev-dependencies',
      'What ships imports only what is installed with it.',
      { path: '^src/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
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
