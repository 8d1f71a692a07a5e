/** Looks for a text in the whole database. */

/** The tables in which any of these texts stands, in any column. */
export async function tablesHolding(api, ...texts) {
  const found = [];
  for (const { tablename } of await api.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
    const rows = await api.sql(`SELECT FROM "${tablename}" entry WHERE entry::text ~ $1`, [texts.join('|')]);
    if (rows.length > 0) found.push(tablename);
  }
  return found;
}
