/** Chooses the PostgreSQL schema that holds Turnkeep's tables. */
import pg from 'pg';
import { MIGRATIONS_TABLE } from './migrate.js';

export interface SchemaChoice {
  schema: string;
  /** A `?schema=` that is not followed, because release 0.1.0 ignored it and stored its data in `public`. */
  ignoredSchema: string | null;
  /** The schema that this user's sessions start in. */
  defaultSchema: string | undefined;
}

const MAX_NAME_BYTES = 63;
const PUBLIC_MIGRATIONS = `public.${MIGRATIONS_TABLE}`;

/** The schemas in which this user can read Turnkeep's tables. Another program may use Prisma too, but not `tenures`. */
const SCHEMAS = `
  SELECT current_schemas(false)::text[] AS "searchPath", ARRAY(
    SELECT nspname::text FROM pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
    WHERE relname IN ('tenures', '${MIGRATIONS_TABLE}')
      AND has_schema_privilege(pg_namespace.oid, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')
    GROUP BY nspname HAVING count(*) = 2
  ) AS installed`;

const ignoredSchemaComment = (schema: string) => `Turnkeep uses these tables for ?schema=${schema}`;

/** Release 0.1.0 had one migration. After the upgrade, only the comment tells such a database from any other. */
async function wasIgnoredByFirstRelease(client: pg.ClientBase, requested: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT WHERE obj_description('${PUBLIC_MIGRATIONS}'::regclass, 'pg_class') = $1
       OR (SELECT count(*) = 1 FROM ${PUBLIC_MIGRATIONS}) AND EXISTS (SELECT FROM public.players)`,
    [ignoredSchemaComment(requested)],
  );
  return rowCount === 1;
}

/** Changes nothing. A requested schema that does not exist is created with the first migration. */
export async function chooseSchema(client: pg.ClientBase, requested: string | null): Promise<SchemaChoice> {
  const { rows } = await client.query<{ searchPath: string[]; installed: string[] }>(SCHEMAS);
  const { searchPath = [], installed = [] } = rows[0] ?? {};
  const [defaultSchema] = searchPath;

  if (requested === null) {
    const schema = searchPath.find((name) => installed.includes(name)) ?? defaultSchema;
    if (!schema) throw new Error("This user's search_path names no existing schema. Add ?schema=NAME to the URL.");
    return { schema, ignoredSchema: null, defaultSchema };
  }
  if (
    !installed.includes(requested) &&
    installed.includes('public') &&
    (await wasIgnoredByFirstRelease(client, requested))
  )
    return { schema: 'public', ignoredSchema: requested, defaultSchema };

  // PostgreSQL would truncate a longer name, and Prisma does not escape quotes.
  if (Buffer.byteLength(requested) > MAX_NAME_BYTES || requested.includes('"'))
    throw new Error(`Its ?schema= must have at most ${MAX_NAME_BYTES} bytes and no double quote.`);
  return { schema: requested, ignoredSchema: null, defaultSchema };
}

/** Makes later starts choose `public` too. Call it before migrating. */
export async function recordIgnoredSchema(pool: pg.Pool, ignoredSchema: string): Promise<void> {
  await pool.query(`COMMENT ON TABLE ${PUBLIC_MIGRATIONS} IS ${pg.escapeLiteral(ignoredSchemaComment(ignoredSchema))}`);
}
