-- Every move stored before this column existed was played under revision 1.
ALTER TABLE "moves" ADD COLUMN "rules_revision" SMALLINT NOT NULL DEFAULT 1;
