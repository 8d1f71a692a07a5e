/** Reads the definitions of Turnkeep's tables from PostgreSQL's catalog, so that the backup code needs no list of them. */
import pg from 'pg';
import type { Migration } from '../migrate.js';

export interface Table {
  table: string;
  columns: { name: string; type: string }[];
}

export const quoteName = pg.escapeIdentifier;
export const tableList = (tables: Table[]): string => tables.map(({ table }) => quoteName(table)).join(', ');

const TABLE_NAME_PATTERN = /(?:CREATE (?:UNLOGGED )?TABLE(?: IF NOT EXISTS)?|RENAME TO)\s+"?(\w+)/gi;

const TABLES = `
  SELECT relname AS table, json_agg(
    json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attname
  ) AS columns
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relname = ANY ($1) AND pg_table_is_visible(pg_class.oid) AND relkind IN ('r', 'p') AND NOT relispartition
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY relname ORDER BY relname`;

/** The tables that these migrations created. Other programs' tables in the same schema are left out. */
export async function tablesOf(client: pg.ClientBase, migrations: Migration[]): Promise<Table[]> {
  const names = migrations.flatMap(({ sql }) => [...sql.matchAll(TABLE_NAME_PATTERN)].map(([, name]) => name));
  return (await client.query<Table>(TABLES, [names])).rows;
}

const namesOf = (tables: Table[]) => [tables.map(({ table }) => quoteName(table))];

/** The sequences behind the tables' columns. A value is null until its sequence is first used. */
export async function sequencesOf(client: pg.ClientBase, tables: Table[]) {
  const { rows } = await client.query<{ sequence: string; value: string | null }>(
    `SELECT relname AS sequence, last_value::text AS value
     FROM pg_depend JOIN pg_class ON pg_class.oid = objid AND classid = 'pg_class'::regclass
     JOIN pg_namespace ON pg_namespace.oid = relnamespace
     JOIN pg_sequences ON schemaname = nspname AND sequencename = relname
     WHERE refobjid = ANY ($1::text[]::regclass[]) AND deptype IN ('a', 'i') ORDER BY relname`,
    namesOf(tables),
  );
  return rows;
}

/** The statements that drop each foreign key and add it again. */
export async function foreignKeysOf(client: pg.ClientBase, tables: Table[]) {
  const { rows } = await client.query<{ drop: string; add: string }>(
    `SELECT
       format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::text[]::regclass[])`,
    namesOf(tables),
  );
  return rows;
}
