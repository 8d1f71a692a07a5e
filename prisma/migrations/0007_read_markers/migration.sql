CREATE TABLE "read_markers" (
    "game_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,

    CONSTRAINT "read_markers_pkey" PRIMARY KEY ("game_id","player_id")
);

CREATE INDEX "read_markers_player_id_idx" ON "read_markers"("player_id");

ALTER TABLE "read_markers" ADD CONSTRAINT "read_markers_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "read_markers" ADD CONSTRAINT "read_markers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
