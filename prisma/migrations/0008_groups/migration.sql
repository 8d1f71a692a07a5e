CREATE TABLE "series" (
    "id" TEXT NOT NULL,
    "name" TEXT,
    "creator_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "series_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "series_creator_id_idx" ON "series"("creator_id");

ALTER TABLE "series" ADD CONSTRAINT "series_creator_id_fkey" FOREIGN KEY ("creator_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "games"
    ADD COLUMN "series_id" TEXT,
    ADD COLUMN "rematch_id" TEXT,
    ADD COLUMN "kept_for" TEXT[],
    ADD COLUMN "closes_at" TIMESTAMPTZ(3),
    ADD COLUMN "hidden" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "host_talk" INTEGER NOT NULL DEFAULT 0;

CREATE INDEX "games_series_id_idx" ON "games"("series_id");
CREATE INDEX "games_kept_for_idx" ON "games" USING GIN ("kept_for");

ALTER TABLE "games" ADD CONSTRAINT "games_series_id_fkey" FOREIGN KEY ("series_id") REFERENCES "series"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "tenures" ADD COLUMN "removed" BOOLEAN NOT NULL DEFAULT false;

-- An idle lobby is warned after 27 days, and closed three days after the warning.
UPDATE "games" SET "due_at" = "updated_at" + interval '27 days' WHERE "status" = 'lobby';
