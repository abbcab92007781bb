-- AlterTable
ALTER TABLE "players" ADD COLUMN     "pending_recovery_hashes" BYTEA[] DEFAULT ARRAY[]::BYTEA[];

-- CreateIndex
CREATE INDEX "players_pending_recovery_hashes_idx" ON "players" USING GIN ("pending_recovery_hashes");
