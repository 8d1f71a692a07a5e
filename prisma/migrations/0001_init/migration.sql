-- CreateTable
CREATE TABLE "players" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "token_hash" TEXT,
    "next_token_hash" TEXT,
    "owner_id" TEXT,
    "key" TEXT,
    "holidays" JSON NOT NULL DEFAULT '[]',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "packs" (
    "id" TEXT NOT NULL,
    "ruleset" TEXT NOT NULL,
    "content" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "packs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pack_uploads" (
    "account_id" TEXT NOT NULL,
    "pack_id" TEXT NOT NULL,

    CONSTRAINT "pack_uploads_pkey" PRIMARY KEY ("account_id","pack_id")
);

-- CreateTable
CREATE TABLE "games" (
    "id" TEXT NOT NULL,
    "ruleset" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "practice" BOOLEAN NOT NULL,
    "host_id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "ref" TEXT,
    "invite" TEXT NOT NULL,
    "seat_count" INTEGER NOT NULL,
    "options" JSON NOT NULL,
    "pack_id" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "seed_hash" TEXT NOT NULL,
    "chance_method" TEXT NOT NULL,
    "draws" INTEGER NOT NULL,
    "state" JSON,
    "state_format" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "asked_at" INTEGER[],
    "last_seq" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "waiting_on" INTEGER[],
    "result" JSON,
    "clock" JSON,
    "attendance" JSON NOT NULL,
    "undo" JSON,
    "recapped_seq" INTEGER NOT NULL,
    "imported" BOOLEAN NOT NULL,
    "fork_of" JSON,
    "due_at" TIMESTAMPTZ(3),
    "think_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tenures" (
    "game_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "player_id" TEXT,
    "account_id" TEXT,
    "bot" TEXT,
    "name" TEXT,
    "reactions" TEXT NOT NULL,
    "autopilot" BOOLEAN NOT NULL,
    "from_version" INTEGER NOT NULL,
    "to_version" INTEGER,
    "to_seq" INTEGER,

    CONSTRAINT "tenures_pkey" PRIMARY KEY ("game_id","number")
);

-- CreateTable
CREATE TABLE "moves" (
    "game_id" TEXT NOT NULL,
    "last_seq" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "seat" SMALLINT,
    "by" TEXT,
    "action" JSON,
    "events" JSON NOT NULL,
    "drawn" INTEGER[],
    "back" JSON NOT NULL,
    "back_format" SMALLINT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "moves_pkey" PRIMARY KEY ("game_id","last_seq","version")
);

-- CreateTable
CREATE TABLE "idempotency_keys" (
    "player_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "game_id" TEXT,
    "receipt" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "idempotency_keys_pkey" PRIMARY KEY ("player_id","key")
);

-- CreateTable
CREATE TABLE "hooks" (
    "id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "game_id" TEXT,
    "url" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "types" TEXT[],
    "secret" TEXT NOT NULL,
    "free_at" TIMESTAMPTZ(3) NOT NULL,
    "answered_at" TIMESTAMPTZ(3),
    "off_because" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "hooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "hook_id" TEXT NOT NULL,
    "notice" JSON NOT NULL,
    "status" TEXT NOT NULL,
    "attempts" JSON NOT NULL,
    "failures" INTEGER NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "feed" (
    "player_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "game_id" TEXT NOT NULL,
    "after_seq" INTEGER NOT NULL,
    "last_seq" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "feed_pkey" PRIMARY KEY ("player_id","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "players_token_hash_key" ON "players"("token_hash");

-- CreateIndex
CREATE UNIQUE INDEX "players_next_token_hash_key" ON "players"("next_token_hash");

-- CreateIndex
CREATE UNIQUE INDEX "players_owner_id_key_key" ON "players"("owner_id", "key");

-- CreateIndex
CREATE INDEX "games_visibility_created_at_id_idx" ON "games"("visibility", "created_at", "id");

-- CreateIndex
CREATE INDEX "games_account_id_ref_idx" ON "games"("account_id", "ref");

-- CreateIndex
CREATE INDEX "games_account_id_status_idx" ON "games"("account_id", "status");

-- CreateIndex
CREATE INDEX "games_due_at_idx" ON "games"("due_at");

-- CreateIndex
CREATE INDEX "games_think_at_idx" ON "games"("think_at");

-- CreateIndex
CREATE INDEX "tenures_player_id_idx" ON "tenures"("player_id");

-- CreateIndex
CREATE INDEX "tenures_account_id_idx" ON "tenures"("account_id");

-- CreateIndex
CREATE INDEX "idempotency_keys_created_at_idx" ON "idempotency_keys"("created_at");

-- CreateIndex
CREATE INDEX "hooks_player_id_idx" ON "hooks"("player_id");

-- CreateIndex
CREATE INDEX "hooks_game_id_idx" ON "hooks"("game_id");

-- CreateIndex
CREATE INDEX "deliveries_hook_id_position_idx" ON "deliveries"("hook_id", "position");

-- CreateIndex
CREATE INDEX "deliveries_due_at_idx" ON "deliveries"("due_at");

-- CreateIndex
CREATE INDEX "deliveries_created_at_idx" ON "deliveries"("created_at");

-- CreateIndex
CREATE INDEX "feed_player_id_game_id_last_seq_idx" ON "feed"("player_id", "game_id", "last_seq");

-- AddForeignKey
ALTER TABLE "players" ADD CONSTRAINT "players_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pack_uploads" ADD CONSTRAINT "pack_uploads_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pack_uploads" ADD CONSTRAINT "pack_uploads_pack_id_fkey" FOREIGN KEY ("pack_id") REFERENCES "packs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_pack_id_fkey" FOREIGN KEY ("pack_id") REFERENCES "packs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tenures" ADD CONSTRAINT "tenures_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tenures" ADD CONSTRAINT "tenures_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moves" ADD CONSTRAINT "moves_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "idempotency_keys" ADD CONSTRAINT "idempotency_keys_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "idempotency_keys" ADD CONSTRAINT "idempotency_keys_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "hooks" ADD CONSTRAINT "hooks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "hooks" ADD CONSTRAINT "hooks_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_hook_id_fkey" FOREIGN KEY ("hook_id") REFERENCES "hooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "feed" ADD CONSTRAINT "feed_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "feed" ADD CONSTRAINT "feed_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Not in schema.prisma, which cannot say it. A game's row is rewritten at every move. With this much room in its page,
-- and its state kept in the row, the old versions are cleared away as it goes, with no index entry and no vacuum.
ALTER TABLE "games" SET (fillfactor = 55, toast_tuple_target = 3400);
