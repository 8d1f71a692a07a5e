/** The game that boardgame.io and the floor server run. It checks nothing, and its state is the size of one of ours. */
const COUNTERS = 40;

/**
 * About 80 bytes of JSON.
 * @param {number} number
 */
const counter = (number) => ({
  name: `counter ${number}`,
  nudges: 0,
  row: number,
  worn: false,
  tags: ['red', 'round'],
});

module.exports = {
  name: 'nudge',
  turn: { maxMoves: 4 },
  maxPlayers: 1,
  setup: () => ({ counters: [...Array(COUNTERS).keys()].map(counter) }),
  moves: {
    nudge: {
      // Only the server applies it, so that the client waits for the stored result.
      client: false,
      /**
       * @param {{ G: { counters: { nudges: number }[] } }} context
       * @param {number} count
       */
      move({ G }, count) {
        const nudged = G.counters[count % COUNTERS];
        if (nudged) nudged.nudges += 1;
      },
    },
  },
};
