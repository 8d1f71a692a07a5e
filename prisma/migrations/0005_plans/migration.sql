-- A holder's secret plan, and its standing order for forced moves.
ALTER TABLE "tenures" ADD COLUMN "plan" JSON;
ALTER TABLE "tenures" ADD COLUMN "forced_moves" TEXT NOT NULL DEFAULT 'ask';
