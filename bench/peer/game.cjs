/** A game with no rules and about 3 KB of state: a move nudges one piece. */
const PIECES = 40;

module.exports = {
  name: 'nudge',
  minPlayers: 1,
  maxPlayers: 1,
  turn: { maxMoves: 4 },
  setup() {
    const piece = (number) => ({
      id: `piece-${number}`,
      x: number,
      y: 0,
      health: 3,
      shields: 0,
      goods: 1,
      cards: ['a', 'b'],
    });
    return { pieces: [...Array(PIECES).keys()].map(piece) };
  },
  moves: {
    nudge: {
      // Only the server applies it, so that the client waits for the stored result.
      client: false,
      move({ G }, count) {
        G.pieces[count % PIECES].x += 1;
      },
    },
  },
};
