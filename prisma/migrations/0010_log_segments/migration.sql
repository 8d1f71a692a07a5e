CREATE TABLE "log_segments" (
    "game_id" TEXT NOT NULL,
    "last_seq" INTEGER NOT NULL,
    "last_version" INTEGER NOT NULL,
    "after_seq" INTEGER NOT NULL,
    "first_version" INTEGER NOT NULL,
    "entry_count" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "log_segments_pkey" PRIMARY KEY ("game_id", "last_seq", "last_version")
);

ALTER TABLE "log_segments" ADD CONSTRAINT "log_segments_game_id_fkey"
    FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The data is compressed already.
ALTER TABLE "log_segments" ALTER COLUMN "data" SET STORAGE EXTERNAL;

-- The default makes every stored game due for compaction, and rewrites no row.
ALTER TABLE "games"
    ADD COLUMN "compact_at" TIMESTAMPTZ(3) DEFAULT '2000-01-01Z',
    ADD COLUMN "archived_at" TIMESTAMPTZ(3);
ALTER TABLE "games" ALTER COLUMN "compact_at" DROP DEFAULT;

ALTER TABLE "tenures"
    ADD COLUMN "archived_at" TIMESTAMPTZ(3),
    ADD COLUMN "game_created_at" TIMESTAMPTZ(3);

ALTER TABLE "players" ADD COLUMN "feed_collected_at" TIMESTAMPTZ(3);

DROP INDEX "games_host_id_idx", "tenures_player_id_idx", "tenures_account_id_idx";

CREATE INDEX "games_compact_at_idx" ON "games"("compact_at");
CREATE INDEX "games_host_id_archived_at_idx" ON "games"("host_id", "archived_at");
CREATE INDEX "games_account_id_archived_at_idx" ON "games"("account_id", "archived_at");
CREATE INDEX "games_account_id_created_at_id_idx" ON "games"("account_id", "created_at", "id") WHERE (archived_at IS NOT NULL);
CREATE INDEX "tenures_player_id_archived_at_idx" ON "tenures"("player_id", "archived_at");
CREATE INDEX "tenures_account_id_archived_at_idx" ON "tenures"("account_id", "archived_at");
CREATE INDEX "tenures_account_id_game_created_at_game_id_idx" ON "tenures"("account_id", "game_created_at", "game_id")
    WHERE (game_created_at IS NOT NULL);
CREATE INDEX "deliveries_pending_idx" ON "deliveries"("hook_id", "position") WHERE (due_at IS NOT NULL);
