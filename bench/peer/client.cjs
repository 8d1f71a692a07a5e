/** boardgame.io's own clients: one on a socket, and one with no server. */
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const game = require('./game.cjs');

/**
 * Starts a match. `step` makes a move, and resolves when the server has sent the state after it.
 * @param {string} server
 */
async function openTable(server) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 1 });
  const seat = await lobby.joinMatch(game.name, matchID, { playerID: '0', playerName: 'Bench' });
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const client = Client({
    game,
    matchID,
    playerID: '0',
    credentials: seat.playerCredentials,
    multiplayer,
    debug: false,
  });

  let awaited = { moves: 0, resolve() {} };
  client.subscribe((state) => state && state._stateID >= awaited.moves && awaited.resolve());
  /** @type {(moves: number, cause: () => void) => Promise<void>} */
  const after = (moves, cause) =>
    new Promise((resolve) => {
      awaited = { moves, resolve };
      cause();
    });
  await after(0, () => client.start());
  return {
    step: () => after(awaited.moves + 1, () => client.moves.nudge(awaited.moves)),
    leave: () => client.stop(),
  };
}

/** @param {number} moves */
function playAlone(moves) {
  const client = Client({ game, numPlayers: 1, debug: false });
  for (let count = 0; count < moves; count++) client.moves.nudge(count);
  return moves;
}

module.exports = { openTable, playAlone };
