-- CreateTable
CREATE TABLE "solo_results" (
    "player_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "rules" TEXT NOT NULL,
    "won" BOOLEAN NOT NULL,
    "hinted" BOOLEAN NOT NULL,
    "moves" INTEGER NOT NULL,
    "time_ms" INTEGER NOT NULL,
    "deck" TEXT,
    "par" INTEGER,

    CONSTRAINT "solo_results_pkey" PRIMARY KEY ("player_id","id")
);

-- CreateIndex
CREATE INDEX "solo_results_player_id_revision_idx" ON "solo_results"("player_id", "revision");

-- AddForeignKey
ALTER TABLE "solo_results" ADD CONSTRAINT "solo_results_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "solo_results" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();
