-- CreateTable
CREATE TABLE "friendships" (
    "player_id" TEXT NOT NULL,
    "friend_id" TEXT NOT NULL,
    "accepted" BOOLEAN NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "friendships_pkey" PRIMARY KEY ("player_id","friend_id")
);

-- CreateTable
CREATE TABLE "blocks" (
    "player_id" TEXT NOT NULL,
    "blocked_id" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "blocks_pkey" PRIMARY KEY ("player_id","blocked_id")
);

-- CreateTable
CREATE TABLE "friend_settings" (
    "player_id" TEXT NOT NULL,
    "link_token" TEXT NOT NULL,
    "presence_hidden" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "friend_settings_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "server_leases" (
    "id" TEXT NOT NULL,
    "expires_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "server_leases_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "connections" (
    "player_id" TEXT NOT NULL,
    "server_id" TEXT NOT NULL,

    CONSTRAINT "connections_pkey" PRIMARY KEY ("player_id","server_id")
);

-- CreateTable
CREATE TABLE "invitations" (
    "game_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "inviter_id" TEXT NOT NULL,
    "expires_at" TIMESTAMP(3) NOT NULL,
    "declined" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("game_id","player_id","inviter_id")
);

-- CreateTable
CREATE TABLE "ghost_recipients" (
    "game_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "pending" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "ghost_recipients_pkey" PRIMARY KEY ("game_id","player_id")
);

-- CreateIndex
CREATE INDEX "friendships_friend_id_idx" ON "friendships"("friend_id");

-- CreateIndex
CREATE INDEX "blocks_blocked_id_idx" ON "blocks"("blocked_id");

-- CreateIndex
CREATE UNIQUE INDEX "friend_settings_link_token_key" ON "friend_settings"("link_token");

-- CreateIndex
CREATE INDEX "invitations_player_id_idx" ON "invitations"("player_id");

-- CreateIndex
CREATE INDEX "invitations_inviter_id_idx" ON "invitations"("inviter_id");

-- CreateIndex
CREATE INDEX "ghost_recipients_player_id_idx" ON "ghost_recipients"("player_id");

-- CreateIndex
CREATE INDEX "ghost_recipients_pending_idx" ON "ghost_recipients"("pending");

-- AddForeignKey
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_friend_id_fkey" FOREIGN KEY ("friend_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_fkey" FOREIGN KEY ("blocked_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "friend_settings" ADD CONSTRAINT "friend_settings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "connections" ADD CONSTRAINT "connections_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "connections" ADD CONSTRAINT "connections_server_id_fkey" FOREIGN KEY ("server_id") REFERENCES "server_leases"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_inviter_id_fkey" FOREIGN KEY ("inviter_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ghost_recipients" ADD CONSTRAINT "ghost_recipients_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ghost_recipients" ADD CONSTRAINT "ghost_recipients_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "friendships" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "blocks" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "friend_settings" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "connections" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "invitations" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "ghost_recipients" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();
