-- A deleted player's row remains while other players' races refer to it, so foreign keys alone would accept new rows.
-- The foreign key check has locked the player by the time this runs, so a concurrent deletion is seen.
CREATE FUNCTION reject_deleted_players() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM inserted WHERE (SELECT deleted FROM players WHERE id = inserted.player_id)) THEN
    RAISE foreign_key_violation USING MESSAGE = TG_TABLE_NAME || '.player_id refers to a deleted player';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "attempts" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "challenges" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "daily_entries" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "league_members" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "names" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "ratings" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "runs" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "seeks" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "sessions" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();

CREATE TRIGGER reject_deleted_players AFTER INSERT ON "sightings" REFERENCING NEW TABLE AS inserted
  FOR EACH STATEMENT EXECUTE FUNCTION reject_deleted_players();
