import { buildApp } from '../../src/app/build-app.ts';
import { openDatabase } from '../../src/platform/db/database.ts';
import { decodeDeck } from '../../src/domain/games/model/encoding.ts';
import { resolveInstallation } from '../../src/platform/config/installation.ts';
import { readSettings } from '../../src/platform/config/settings.ts';
import { SteadyClock } from '../../src/platform/time/steady-clock.ts';
import { TestSite } from './client.ts';

export const repositoryRoot = new URL('../../../../', import.meta.url);
export const installation = resolveInstallation(repositoryRoot);

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A clock that changes only through `set`. With `running` it also follows real time, as browser countdowns do. */
export function createTestClock({ running = false } = {}) {
  const getElapsedMs = () => (running ? Date.now() : 0);
  let offsetMs = Date.parse('2030-01-01T12:00Z') - getElapsedMs();
  return { now: () => offsetMs + getElapsedMs(), set: (timeMs) => (offsetMs = timeMs - getElapsedMs()) };
}

/** The full server on a real port and database, with an injected clock. */
export class TestServer extends TestSite {
  wallClockErrorMs = 0;
  /** Push tests replace this with a loopback mock, so that no test contacts a real push service. */
  fetchPushService = () => Promise.reject(new Error('No push service is mocked.'));

  static async start(environment, clock = createTestClock()) {
    const server = new TestServer();
    server.clock = clock;
    server.settings = readSettings({ PORT: '0', ...environment });
    server.db = await openDatabase(server.settings, installation);
    await server.listen();
    return server;
  }

  async listen() {
    const { settings, db, clock } = this;
    const steadyClock = new SteadyClock(() => clock.now() + this.wallClockErrorMs, clock.now);
    this.app = await buildApp({
      settings,
      installation,
      database: db,
      clock: steadyClock,
      fetchPushService: (...args) => this.fetchPushService(...args),
    });
    this.url = await this.app.http.listen({ host: settings.host, port: this.port ?? 0 });
    this.port = Number(new URL(this.url).port);
  }

  /** Closes every connection and discards all in-memory state. */
  async stop() {
    await this.app.http.close();
  }

  async restart() {
    await this.stop();
    await this.listen();
  }

  async close() {
    this.closeClients();
    await this.stop();
    await this.db.close();
  }

  get today() {
    return new Date(this.clock.now()).toISOString().slice(0, 10);
  }

  async setTime(timeMs) {
    this.clock.set(timeMs);
    await this.app.services.scheduler.runPeriodicTasks();
  }

  advanceClock(durationMs) {
    return this.setTime(this.clock.now() + durationMs);
  }

  /** Steps the wall clock alone. `setTime` and `advanceClock` move the monotonic clock with it. */
  stepWallClock(deltaMs) {
    this.wallClockErrorMs += deltaMs;
    return this.advanceClock(0);
  }

  skipDays(dayCount) {
    return this.setTime(Date.parse(this.today) + dayCount * DAY + 12 * HOUR);
  }

  /** Reads the unmasked deck from the database. */
  async getDeck(id) {
    return decodeDeck((await this.db.prisma.game.findUniqueOrThrow({ where: { id } })).deck);
  }
}
