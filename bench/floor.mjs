/** The floor: a baseline server that only loads a state and stores it again, the least that any referee on PostgreSQL does. */
import Fastify from 'fastify';
import pg from 'pg';
import game from './peer/game.cjs';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query(`
  CREATE TABLE states (id serial PRIMARY KEY, version int NOT NULL DEFAULT 0, state json);
  CREATE TABLE log (id int, version int, action json, PRIMARY KEY (id, version))`);

const READ = { name: 'read', text: 'SELECT state, version FROM states WHERE id = $1' };
const WRITE = {
  name: 'write',
  text: `WITH won AS (UPDATE states SET version = $2 + 1, state = $3 WHERE id = $1 AND version = $2 RETURNING id, version)
    INSERT INTO log SELECT id, version, $4 FROM won`,
};

const app = Fastify();
app.post(
  '/games',
  async () => (await pool.query('INSERT INTO states (state) VALUES ($1) RETURNING id', [game.setup()])).rows[0],
);
app.post('/games/:id', async (request) => {
  const { id } = /** @type {{ id: string }} */ (request.params);
  const body = /** @type {{ count: number }} */ (request.body);
  const [{ version, state }] = (await pool.query(READ, [id])).rows;
  game.moves.nudge.move({ G: state }, body.count);
  await pool.query(WRITE, [id, version, state, body]);
  return state;
});
console.error(`ready at ${await app.listen({ port: 0, host: '127.0.0.1' })}`);
