/** boardgame.io on its PostgreSQL store, at DATABASE_URL. */
const { PostgresStore } = require('bgio-postgres');
const { Server } = require('boardgame.io/server');
const game = require('./game.cjs');

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
Server({ games: [game], db, origins: [] })
  .run({ port: { port: 0, host: '127.0.0.1' } })
  .then(({ appServer }) => console.error(`ready at http://127.0.0.1:${appServer.address().port}`));
