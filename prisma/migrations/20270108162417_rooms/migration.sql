-- AlterTable
ALTER TABLE "races" ADD COLUMN     "declined" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "host_plays" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "host_until" TIMESTAMP(3),
ADD COLUMN     "lineup" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "locked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "room_id" TEXT;

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "delay_ms" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "delayed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "head_start_s" SMALLINT NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "rooms" (
    "id" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "host_id" TEXT NOT NULL,
    "host_plays" BOOLEAN NOT NULL,
    "rules" TEXT NOT NULL,
    "seats" SMALLINT NOT NULL,
    "time_limit_s" SMALLINT NOT NULL,
    "private" BOOLEAN NOT NULL,
    "locked" BOOLEAN NOT NULL,
    "deal" "deal_kind" NOT NULL,
    "removed" TEXT[],
    "quick_match" BOOLEAN NOT NULL,
    "active_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "room_members" (
    "room_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "wins" INTEGER NOT NULL DEFAULT 0,
    "head_start_s" SMALLINT NOT NULL DEFAULT 0,
    "joined_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "room_members_pkey" PRIMARY KEY ("room_id","player_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "rooms_code_key" ON "rooms"("code");

-- CreateIndex
CREATE INDEX "rooms_host_id_idx" ON "rooms"("host_id");

-- CreateIndex
CREATE INDEX "rooms_active_at_idx" ON "rooms"("active_at");

-- CreateIndex
CREATE INDEX "room_members_player_id_idx" ON "room_members"("player_id");

-- CreateIndex
CREATE INDEX "races_room_id_round_idx" ON "races"("room_id", "round");

-- AddForeignKey
ALTER TABLE "races" ADD CONSTRAINT "races_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_members" ADD CONSTRAINT "room_members_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_members" ADD CONSTRAINT "room_members_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "room_members" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

-- Each chain of rematches that was active in the last 30 days becomes a room, with the id of its first round.
CREATE TEMPORARY TABLE rounds AS
WITH RECURSIVE chain AS (
  -- From the latest round backwards, so that older series are not read.
  SELECT game_id AS last_id, game_id, 0 AS depth
  FROM races JOIN games ON id = game_id
  WHERE rematch_id IS NULL AND ends_at > (now() AT TIME ZONE 'UTC') - interval '30 days'
  UNION ALL
  SELECT last_id, races.game_id, depth + 1 FROM chain JOIN races ON rematch_id = chain.game_id
)
SELECT game_id, depth, first_value(game_id) OVER (PARTITION BY last_id ORDER BY depth DESC) AS room_id FROM chain;
ANALYZE rounds;

-- A cancelled lobby or a quick match is not a room by itself.
DELETE FROM rounds USING races
WHERE rounds.room_id = races.game_id AND (abandoned_at IS NOT NULL OR (rated AND rematch_id IS NULL));

CREATE TEMPORARY TABLE series AS
SELECT DISTINCT ON (rounds.room_id) rounds.room_id AS id, code, rules, seats, time_limit_s, private, deal, removed,
  -- A rematch's lobby was hosted by whoever opened it, so the host is that of the latest round that started.
  first_value(host_id) OVER (PARTITION BY rounds.room_id ORDER BY starts_at IS NULL, depth) AS host_id,
  bool_or(rated) OVER (PARTITION BY rounds.room_id) AS quick_match,
  -- A lobby that is still open ends 24 hours after it was opened.
  ends_at - CASE WHEN phase = 'waiting' THEN interval '24 hours' ELSE interval '0' END AS active_at
FROM rounds JOIN races USING (game_id) JOIN games ON games.id = game_id
ORDER BY rounds.room_id, depth;

-- A race released its code when it ended. New codes are drawn until all are distinct.
DO $$ BEGIN
  LOOP
    UPDATE series SET code = candidate.code
    FROM (
      SELECT DISTINCT ON (code) id, code FROM (
        SELECT id, (
          SELECT string_agg(substr('BCDFGHJKLMNPQRSTVWXZ', 1 + get_byte(uuid_send(gen_random_uuid()), 0) % 20, 1), '')
          FROM generate_series(1, 6) WHERE series.id IS NOT NULL
        ) AS code
        FROM series WHERE code IS NULL OFFSET 0
      ) AS drawn
      WHERE NOT EXISTS (SELECT FROM series AS other WHERE other.code = drawn.code)
    ) AS candidate
    WHERE series.id = candidate.id;
    EXIT WHEN NOT EXISTS (SELECT FROM series WHERE code IS NULL);
  END LOOP;
END $$;

INSERT INTO rooms (id, code, host_id, host_plays, rules, seats, time_limit_s, private, locked, deal, removed, quick_match, active_at)
SELECT id, code, host_id, true, rules, seats, time_limit_s, private, false, deal, removed, quick_match, active_at FROM series;

-- A player who sat out a round restarted from no wins, so the wins are counted again. A shared first place is not one.
INSERT INTO room_members (room_id, player_id, wins, joined_at)
SELECT rooms.id, player_id,
  count(*) FILTER (WHERE place = 1 AND NOT EXISTS (
    SELECT FROM runs AS other WHERE other.game_id = runs.game_id AND other.place = 1 AND other.player_id <> runs.player_id
  ) AND phase = 'over'),
  min(least(starts_at, active_at) + seat * interval '1 millisecond')
FROM rounds JOIN rooms ON rooms.id = rounds.room_id JOIN runs USING (game_id) JOIN games ON games.id = game_id
  JOIN players ON players.id = player_id
WHERE NOT deleted AND player_id <> ALL(removed)
GROUP BY rooms.id, player_id;

-- If the host has been deleted, the earliest human member takes over. A room with none is dropped.
UPDATE rooms SET host_id = coalesce((
  SELECT player_id FROM room_members JOIN players ON players.id = player_id
  WHERE room_id = rooms.id AND bot IS NULL ORDER BY player_id <> host_id, joined_at LIMIT 1
), '');
DELETE FROM rooms WHERE host_id = '';

UPDATE races SET room_id = rooms.id, host_id = CASE WHEN phase = 'waiting' THEN rooms.host_id ELSE races.host_id END
FROM rounds JOIN rooms ON rooms.id = rounds.room_id JOIN games ON games.id = rounds.game_id
WHERE races.game_id = rounds.game_id;

UPDATE runs SET wins = room_members.wins
FROM deadlines JOIN races USING (game_id) JOIN room_members USING (room_id)
WHERE runs.game_id = deadlines.game_id AND runs.player_id = room_members.player_id;

-- A cancelled lobby is no longer its predecessor's rematch.
UPDATE races SET rematch_id = NULL FROM races AS next WHERE next.game_id = races.rematch_id AND next.abandoned_at IS NOT NULL;

DROP TABLE rounds, series;
ALTER TABLE "races" DROP COLUMN "code";
