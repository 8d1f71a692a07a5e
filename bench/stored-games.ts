/** Fills a database with copies of the two games in it, one finished and one running. */

const MOVES_KEPT = 10;
const GAMES_OF = { person: 40, chatBot: 1000 };

/** Runs a statement and returns its rows. */
export type Sql = (text: string, values?: unknown[]) => Promise<Record<string, unknown>[]>;

/** Copies rows of `table` from `source`. `changes` maps a column to the SQL expression that replaces its value. */
async function copyRows(sql: Sql, table: string, source: string, changes: Record<string, string>, values?: unknown[]) {
  const rows = await sql('SELECT column_name FROM information_schema.columns WHERE table_name = $1', [table]);
  const columns = rows.map((row) => String(row.column_name));
  const picked = columns.map((name) => changes[name] ?? `model."${name}"`);
  await sql(`INSERT INTO ${table} ("${columns.join('", "')}") SELECT ${picked} FROM ${source}`, values);
}

/**
 * One game in five is running, and a stranger has ten. The person and the chat bot have the same number of games
 * however many there are in all, spread evenly among them. A copy keeps only its first moves.
 */
export async function fillWithCopies(sql: Sql, count: number, personId: string, chatBotId: string): Promise<void> {
  await sql(`
    CREATE TEMPORARY TABLE copies AS
    SELECT number, md5('game' || number) AS id, model.id AS model_id, md5('player' || number / 10) AS stranger
    FROM generate_series(1, ${count}) number
    JOIN games model ON model.status = CASE WHEN abs(hashint4(number)) % 5 = 0 THEN 'active' ELSE 'finished' END`);
  await sql(`INSERT INTO players (id, name) SELECT DISTINCT stranger, 'Stranger' FROM copies`);

  const source = (table: string, id: string) => `copies JOIN ${table} model ON model.${id} = copies.model_id`;
  const made = "model.created_at - number * interval '1 minute'";
  await copyRows(sql, 'games', source('games', 'id'), {
    id: 'copies.id',
    host_id: 'stranger',
    account_id: 'stranger',
    created_at: made,
  });

  const isPersons = `copies.number % ${count / GAMES_OF.person} = 1`;
  const isChatBots = `copies.number % ${count / GAMES_OF.chatBot} = 0`;
  await copyRows(
    sql,
    'tenures',
    source('tenures', 'game_id'),
    {
      game_id: 'copies.id',
      player_id: `CASE WHEN ${isPersons} THEN $1 ELSE stranger END`,
      account_id: `CASE WHEN ${isPersons} THEN $1 WHEN ${isChatBots} THEN $2 ELSE stranger END`,
    },
    [personId, chatBotId],
  );
  await copyRows(sql, 'moves', `${source('moves', 'game_id')} AND model.version < ${MOVES_KEPT}`, {
    game_id: 'copies.id',
  });
  await sql('VACUUM ANALYZE');
  await sql('CHECKPOINT');
}
