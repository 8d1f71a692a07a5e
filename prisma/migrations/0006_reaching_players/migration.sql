-- A player may have several tokens. Each existing token becomes its player's first session.
CREATE TABLE "sessions" (
    "id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "next_token_hash" TEXT,
    "label" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);
INSERT INTO "sessions" ("id", "player_id", "token_hash", "next_token_hash", "created_at")
SELECT "id", "id", "token_hash", "next_token_hash", "created_at" FROM "players" WHERE "token_hash" IS NOT NULL;
CREATE UNIQUE INDEX "sessions_token_hash_key" ON "sessions"("token_hash");
CREATE UNIQUE INDEX "sessions_next_token_hash_key" ON "sessions"("next_token_hash");
CREATE INDEX "sessions_player_id_idx" ON "sessions"("player_id");
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "players"
    DROP COLUMN "token_hash",
    DROP COLUMN "next_token_hash",
    ADD COLUMN "time_zone" TEXT,
    ADD COLUMN "quiet_from" TEXT,
    ADD COLUMN "quiet_until" TEXT,
    ADD COLUMN "digest" TEXT;

ALTER TABLE "hooks"
    ADD COLUMN "last_attempt" JSON,
    ADD COLUMN "push_keys" JSON,
    ADD COLUMN "session_id" TEXT,
    ADD COLUMN "confirmed_at" TIMESTAMPTZ(3),
    ADD COLUMN "unsubscribed_at" TIMESTAMPTZ(3);
UPDATE "hooks" SET "last_attempt" = (
    SELECT "attempts" -> -1 FROM "deliveries" WHERE "hook_id" = "hooks"."id" AND json_array_length("attempts") > 0
    ORDER BY "attempts" -> -1 ->> 'at' DESC LIMIT 1
);
CREATE INDEX "hooks_session_id_idx" ON "hooks"("session_id");
CREATE INDEX "hooks_url_idx" ON "hooks" USING HASH ("url");
ALTER TABLE "hooks" ADD CONSTRAINT "hooks_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "deliveries" ADD COLUMN "held_for" TEXT;

CREATE TABLE "sign_in_links" (
    "code_hash" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "session_id" TEXT,
    "hook_id" TEXT,
    "used_by" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sign_in_links_pkey" PRIMARY KEY ("code_hash")
);
CREATE INDEX "sign_in_links_player_id_idx" ON "sign_in_links"("player_id");
CREATE INDEX "sign_in_links_session_id_idx" ON "sign_in_links"("session_id");
CREATE INDEX "sign_in_links_hook_id_idx" ON "sign_in_links"("hook_id");
CREATE INDEX "sign_in_links_created_at_idx" ON "sign_in_links"("created_at");
ALTER TABLE "sign_in_links" ADD CONSTRAINT "sign_in_links_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "sign_in_links" ADD CONSTRAINT "sign_in_links_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "sign_in_links" ADD CONSTRAINT "sign_in_links_hook_id_fkey" FOREIGN KEY ("hook_id") REFERENCES "hooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "mail_threads" (
    "id" TEXT NOT NULL,
    "hook_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "game_id" TEXT,
    "first_delivery_id" TEXT NOT NULL,

    CONSTRAINT "mail_threads_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "mail_threads_hook_id_idx" ON "mail_threads"("hook_id");
CREATE INDEX "mail_threads_player_id_idx" ON "mail_threads"("player_id");
CREATE INDEX "mail_threads_game_id_idx" ON "mail_threads"("game_id");
ALTER TABLE "mail_threads" ADD CONSTRAINT "mail_threads_hook_id_fkey" FOREIGN KEY ("hook_id") REFERENCES "hooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "mail_threads" ADD CONSTRAINT "mail_threads_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "mail_threads" ADD CONSTRAINT "mail_threads_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "mail_requests" (
    "delivery_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "mailbox_hash" TEXT NOT NULL,
    "hook_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "mail_requests_pkey" PRIMARY KEY ("delivery_id")
);
CREATE INDEX "mail_requests_mailbox_hash_idx" ON "mail_requests"("mailbox_hash");
CREATE INDEX "mail_requests_created_at_idx" ON "mail_requests"("created_at");

CREATE TABLE "server_values" (
    "name" TEXT NOT NULL,
    "value" JSON NOT NULL,

    CONSTRAINT "server_values_pkey" PRIMARY KEY ("name")
);
