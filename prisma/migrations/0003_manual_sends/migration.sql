-- These counters tell the sender that a test or a redelivery was requested while its attempt was in flight.
ALTER TABLE "hooks" ADD COLUMN "manual_sends" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "deliveries" ADD COLUMN "redeliveries" INTEGER NOT NULL DEFAULT 0;
