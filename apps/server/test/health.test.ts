import { expect, onTestFinished, vi } from 'vitest';
import { APPEND_FAILURE_TTL_MS, createHealthCheck } from '../src/domain/games/store/health-check-store.ts';
import { test } from './support/fixtures.ts';

const getHealthStatus = async (client) => (await client.request('GET', '/healthz')).status;

/** Makes each update of a run that matches `condition` fail with `errorCode`, until the returned function is called. */
async function failRunUpdates({ pool }, condition, errorCode) {
  await pool.query(`
    CREATE FUNCTION fail_update() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN RAISE 'injected failure' USING ERRCODE = '${errorCode}'; END $$;
    CREATE TRIGGER fail_update BEFORE UPDATE ON runs FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION fail_update()`);
  const removeTrigger = () => pool.query('DROP FUNCTION IF EXISTS fail_update CASCADE');
  onTestFinished(removeTrigger);
  return removeTrigger;
}

test('/healthz is 503 while the database is read-only', async ({ server }) => {
  const client = server.createClient();
  const { runPriorityQuery } = server.db;
  // Each probe runs in a read-only transaction, as it would on a standby.
  const spy = vi
    .spyOn(server.db, 'runPriorityQuery')
    .mockImplementation(({ text }) => runPriorityQuery({ text: `SET transaction_read_only = on; ${text}` }));
  expect(await getHealthStatus(client)).toBe(503);
  await expect(spy.mock.results[0].value).rejects.toThrow('in a read-only transaction');
  spy.mockRestore();
  expect(await getHealthStatus(client)).toBe(200);
});

test('/healthz is 503 while no run can be written, even if nobody moves', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/daily/pyramid/start');
  const removeTrigger = await failRunUpdates(server.db, 'true', 'insufficient_privilege');
  expect(await getHealthStatus(ada)).toBe(503);
  expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ code: 'retry' });
  await removeTrigger();
  expect(await getHealthStatus(ada)).toBe(200);
});

test('/healthz is 503 while appends fail on a full disk, even if its own write fits', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/daily/pyramid/start');
  const removeTrigger = await failRunUpdates(server.db, 'NEW.seq > OLD.seq', 'disk_full');
  expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ code: 'retry' });
  expect(await getHealthStatus(ada)).toBe(503);
  await removeTrigger();
  expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
  expect(await getHealthStatus(ada)).toBe(200);
});

test('a failed append stops counting after APPEND_FAILURE_TTL_MS', async ({ server }) => {
  let monotonicMs = 0;
  const { appendConnection, isHealthy } = createHealthCheck(server.db, () => monotonicMs);
  const text = `DO $$ BEGIN RAISE 'injected failure' USING ERRCODE = 'disk_full'; END $$`;
  await expect(appendConnection.runPriorityQuery({ text })).rejects.toThrow('injected failure');
  monotonicMs = APPEND_FAILURE_TTL_MS - 1;
  expect(await isHealthy()).toBe(false);
  monotonicMs += 1;
  expect(await isHealthy()).toBe(true);
});

test('10,000 concurrent health checks make two queries', async ({ server }) => {
  const runPriorityQuery = vi.fn((query) => server.db.runPriorityQuery(query));
  const { isHealthy } = createHealthCheck({ runPriorityQuery });
  expect(new Set(await Promise.all(Array.from({ length: 10_000 }, isHealthy)))).toEqual(new Set([true]));
  expect(runPriorityQuery).toHaveBeenCalledTimes(2);
});
