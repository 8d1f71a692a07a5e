ALTER TABLE "games" ADD COLUMN "log_bytes" INTEGER NOT NULL DEFAULT 0;

-- Only running games are measured, because the others can hardly grow. The estimate is capped at the soft limit, so
-- that a game which is already past it can still be finished.
UPDATE "games" SET "log_bytes" = least(16777216, (
  SELECT coalesce(sum(
    200 + octet_length("events"::text) + octet_length("back"::text) + coalesce(octet_length("action"::text), 0)
      + 4 * coalesce(cardinality("drawn"), 0)
  ), 0)
  FROM "moves" WHERE "game_id" = "games"."id"
))
WHERE "status" = 'active';
