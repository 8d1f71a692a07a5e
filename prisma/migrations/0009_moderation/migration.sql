ALTER TABLE "players"
    ADD COLUMN "suspended_at" TIMESTAMPTZ(3),
    ADD COLUMN "remove_at" TIMESTAMPTZ(3);

CREATE INDEX "players_remove_at_idx" ON "players"("remove_at");

-- Without it, deleting a player scans every game.
CREATE INDEX "games_host_id_idx" ON "games"("host_id");
