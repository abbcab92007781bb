-- CreateEnum
CREATE TYPE "bot_level" AS ENUM ('easy', 'medium', 'hard');

-- CreateEnum
CREATE TYPE "phase" AS ENUM ('waiting', 'countdown', 'playing', 'over');

-- CreateEnum
CREATE TYPE "run_end" AS ENUM ('cleared', 'finished', 'time', 'decided', 'void');

-- CreateEnum
CREATE TYPE "deal_kind" AS ENUM ('winnable', 'any', 'known');

-- CreateEnum
CREATE TYPE "ordering" AS ENUM ('score', 'time');

-- CreateTable
CREATE TABLE "players" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "tag" INTEGER NOT NULL DEFAULT 0,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "deleted" BOOLEAN NOT NULL DEFAULT false,
    "bot" "bot_level",
    "created_at" TIMESTAMP(3) NOT NULL,
    "expires_at" TIMESTAMP(3),
    "recovery_hash" BYTEA,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "names" (
    "player_id" TEXT NOT NULL,
    "chosen" BOOLEAN NOT NULL,
    "text" TEXT NOT NULL,
    "skeleton" TEXT NOT NULL,
    "tag" INTEGER NOT NULL,

    CONSTRAINT "names_pkey" PRIMARY KEY ("player_id","chosen")
);

-- CreateTable
CREATE TABLE "sessions" (
    "secret_hash" BYTEA NOT NULL,
    "player_id" TEXT NOT NULL,
    "device" TEXT,
    "created_at" TIMESTAMP(3) NOT NULL,
    "seen_at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "code_hash" BYTEA,
    "code_until" TIMESTAMP(3),

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("secret_hash")
);

-- CreateTable
CREATE TABLE "games" (
    "id" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "deck" BYTEA NOT NULL,
    "phase" "phase" NOT NULL,
    "version" INTEGER NOT NULL,
    "starts_at" TIMESTAMP(3),
    "ends_at" TIMESTAMP(3) NOT NULL,
    "ghost_id" TEXT,

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "runs" (
    "game_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "log" BYTEA NOT NULL,
    "seq" INTEGER NOT NULL,
    "game_version" INTEGER NOT NULL,
    "seat" SMALLINT NOT NULL,
    "deck_start" SMALLINT NOT NULL,
    "ready_until" TIMESTAMP(3),
    "listed_at" TIMESTAMP(3),
    "end" "run_end",
    "place" SMALLINT,
    "wins" INTEGER NOT NULL,
    "rating" SMALLINT,
    "rating_change" SMALLINT,

    CONSTRAINT "runs_pkey" PRIMARY KEY ("game_id","player_id")
);

-- CreateTable
CREATE TABLE "deadlines" (
    "game_id" TEXT NOT NULL,
    "due_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "deadlines_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "races" (
    "game_id" TEXT NOT NULL,
    "host_id" TEXT NOT NULL,
    "seats" SMALLINT NOT NULL,
    "time_limit_s" SMALLINT NOT NULL,
    "private" BOOLEAN NOT NULL,
    "deal" "deal_kind" NOT NULL,
    "code" TEXT,
    "round" INTEGER NOT NULL,
    "rematch_id" TEXT,
    "rated" BOOLEAN NOT NULL,
    "removed" TEXT[],
    "queued" TEXT[],
    "listed_at" TIMESTAMP(3),
    "abandoned_at" TIMESTAMP(3),

    CONSTRAINT "races_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "daily_deals" (
    "variant" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "deck" BYTEA NOT NULL,
    "par" SMALLINT,
    "results" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "daily_deals_pkey" PRIMARY KEY ("variant","day")
);

-- CreateTable
CREATE TABLE "daily_entries" (
    "player_id" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "game_id" TEXT NOT NULL,
    "fewest_left" SMALLINT,
    "moves" SMALLINT,
    "undos" SMALLINT,
    "time_ms" INTEGER,
    "arrival" INTEGER,
    "struck" BOOLEAN NOT NULL DEFAULT false,
    "listed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "daily_entries_pkey" PRIMARY KEY ("player_id","day","variant")
);

-- CreateTable
CREATE TABLE "daily_bands" (
    "variant" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "ordering" "ordering" NOT NULL,
    "fewest_left" SMALLINT NOT NULL,
    "moves" SMALLINT NOT NULL,
    "time_ms" INTEGER NOT NULL,
    "arrival" INTEGER NOT NULL,
    "size" INTEGER NOT NULL,

    CONSTRAINT "daily_bands_pkey" PRIMARY KEY ("variant","day","ordering","arrival")
);

-- CreateTable
CREATE TABLE "challenges" (
    "id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "deck" BYTEA NOT NULL,
    "log" BYTEA NOT NULL,
    "fewest_left" SMALLINT NOT NULL,
    "moves" SMALLINT NOT NULL,
    "time_ms" INTEGER NOT NULL,
    "day" TEXT,
    "device_timed" BOOLEAN NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "challenges_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "challenge_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "game_id" TEXT NOT NULL,
    "first_sight" BOOLEAN NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "fewest_left" SMALLINT,
    "moves" SMALLINT,
    "time_ms" INTEGER,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("challenge_id","player_id")
);

-- CreateTable
CREATE TABLE "sightings" (
    "player_id" TEXT NOT NULL,
    "deal" BYTEA NOT NULL,

    CONSTRAINT "sightings_pkey" PRIMARY KEY ("player_id","deal")
);

-- CreateTable
CREATE TABLE "ratings" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("player_id","variant")
);

-- CreateTable
CREATE TABLE "seeks" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rating" SMALLINT NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,
    "game_id" TEXT,

    CONSTRAINT "seeks_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "leagues" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "owner_id" TEXT NOT NULL,
    "invite_token" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "leagues_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "league_members" (
    "league_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "joined_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "league_members_pkey" PRIMARY KEY ("league_id","player_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "players_recovery_hash_key" ON "players"("recovery_hash");

-- CreateIndex
CREATE INDEX "players_expires_at_idx" ON "players"("expires_at");

-- CreateIndex
CREATE UNIQUE INDEX "names_skeleton_tag_key" ON "names"("skeleton", "tag");

-- CreateIndex
CREATE UNIQUE INDEX "sessions_code_hash_key" ON "sessions"("code_hash");

-- CreateIndex
CREATE INDEX "sessions_player_id_idx" ON "sessions"("player_id");

-- CreateIndex
CREATE INDEX "runs_player_id_deck_start_idx" ON "runs"("player_id", "deck_start");

-- CreateIndex
CREATE INDEX "deadlines_due_at_idx" ON "deadlines"("due_at");

-- CreateIndex
CREATE UNIQUE INDEX "races_code_key" ON "races"("code");

-- CreateIndex
CREATE INDEX "races_listed_at_idx" ON "races"("listed_at");

-- CreateIndex
CREATE INDEX "races_abandoned_at_idx" ON "races"("abandoned_at");

-- CreateIndex
CREATE INDEX "races_rematch_id_idx" ON "races"("rematch_id");

-- CreateIndex
CREATE UNIQUE INDEX "daily_entries_game_id_key" ON "daily_entries"("game_id");

-- CreateIndex
CREATE INDEX "daily_entries_by_score" ON "daily_entries"("variant", "day", "listed", "fewest_left", "moves", "time_ms", "arrival");

-- CreateIndex
CREATE INDEX "daily_entries_by_time" ON "daily_entries"("variant", "day", "listed", "fewest_left", "time_ms", "moves", "arrival");

-- CreateIndex
CREATE INDEX "daily_bands_by_score" ON "daily_bands"("variant", "day", "ordering", "fewest_left", "moves", "time_ms", "arrival");

-- CreateIndex
CREATE INDEX "daily_bands_by_time" ON "daily_bands"("variant", "day", "ordering", "fewest_left", "time_ms", "moves", "arrival");

-- CreateIndex
CREATE UNIQUE INDEX "challenges_player_id_source_key" ON "challenges"("player_id", "source");

-- CreateIndex
CREATE INDEX "attempts_game_id_idx" ON "attempts"("game_id");

-- CreateIndex
CREATE INDEX "attempts_player_id_idx" ON "attempts"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "leagues_invite_token_key" ON "leagues"("invite_token");

-- CreateIndex
CREATE INDEX "leagues_owner_id_idx" ON "leagues"("owner_id");

-- CreateIndex
CREATE INDEX "league_members_player_id_idx" ON "league_members"("player_id");

-- AddForeignKey
ALTER TABLE "names" ADD CONSTRAINT "names_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deadlines" ADD CONSTRAINT "deadlines_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "races" ADD CONSTRAINT "races_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "daily_entries" ADD CONSTRAINT "daily_entries_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "daily_entries" ADD CONSTRAINT "daily_entries_variant_day_fkey" FOREIGN KEY ("variant", "day") REFERENCES "daily_deals"("variant", "day") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "daily_entries" ADD CONSTRAINT "daily_entries_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "daily_bands" ADD CONSTRAINT "daily_bands_variant_day_fkey" FOREIGN KEY ("variant", "day") REFERENCES "daily_deals"("variant", "day") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_challenge_id_fkey" FOREIGN KEY ("challenge_id") REFERENCES "challenges"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sightings" ADD CONSTRAINT "sightings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seeks" ADD CONSTRAINT "seeks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leagues" ADD CONSTRAINT "leagues_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_members" ADD CONSTRAINT "league_members_league_id_fkey" FOREIGN KEY ("league_id") REFERENCES "leagues"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_members" ADD CONSTRAINT "league_members_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
