/** What boardgame.io and the floor are given to referee. It checks nothing, and its state is the size of one of ours. */
const COUNTERS = 40;

/** Some 80 bytes of JSON. */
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
      move({ G }, count) {
        G.counters[count % COUNTERS].nudges += 1;
      },
    },
  },
};
