// Each fault injects a failure and then reverts it. The caller then waits for play to resume.
import { execFileSync } from 'node:child_process';
import type { Link } from '../e2e/support/link.ts';
import type { Simulation, GameScope } from './simulation/simulation.ts';
import { startDaily } from './simulation/workloads.ts';
import { playGame } from './simulation/play-game.ts';
import type { Tab } from './simulation/tab.ts';
import type { Cluster, Deployment } from './infrastructure/deployment.ts';

interface FaultContext<Topology extends Deployment> extends GameScope {
  readonly host: Topology;
  readonly simulation: Simulation;
  /** For each tab, the time from the kill of its server to its resynchronization through the other server. */
  readonly failoversMs: number[];
}

export type Faults<Topology extends Deployment> = Record<
  string,
  (context: FaultContext<Topology>) => Promise<void>
>;
type AnyFaultContext = FaultContext<Deployment>;

/** The name of the prepared append statement in the PostgreSQL wire protocol. */
const APPEND = /\0append\0/;
/** An UPDATE of at least one row followed by an idle ReadyForQuery, which means that it is committed. */
const COMMITTED_UPDATE = /UPDATE [1-9]\d*\0Z\0{3}.I$/s;

export const SERVER_FAULTS = {
  'SIGKILL a server': (context) => restartServer(context, 'SIGKILL'),
  'SIGTERM a server': (context) => restartServer(context, 'SIGTERM'),
} satisfies Faults<Deployment>;

export const CONNECTION_FAULTS = {
  'cut connections': (context) => injectLinkFault(context, (link) => link.dropConnections(), restoreLink),
  'stall connections': (context) => injectLinkFault(context, (link) => link.pauseTraffic(), restoreLink),
  'drop responses, then cut': (context) =>
    injectLinkFault(context, (link) => link.dropResponses(), resetLink),
  'half-close towards players': (context) => injectLinkFault(context, (link) => link.halfClose('device')),
  'open second tabs': openSecondTabs,
} satisfies Faults<Deployment>;

export const EMBEDDED_FAULTS = {
  'fail writes to disk': (context) => {
    const { pid } = context.random.pick(context.host.servers).child;
    const setFileSizeLimit = (limit: string): unknown =>
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${limit}:`]);
    return verifyOutageHandling(
      context,
      () => setFileSizeLimit('1'),
      () => setFileSizeLimit('unlimited'),
    );
  },
} satisfies Faults<Deployment>;

export const CLUSTER_FAULTS = {
  'crash PostgreSQL': (context) => restartPostgres(context, 'SIGQUIT'),

  'restart Redis': async (context) => {
    await context.host.redis.kill('SIGKILL');
    await sleepRandomly(context);
    await context.host.redis.start();
  },

  'drop the response to an append’s commit': (context) =>
    dropDatabaseResponse(context, APPEND, COMMITTED_UPDATE),
  'drop the response to a rated result’s commit': (context) =>
    dropDatabaseResponse(context, /UPDATE \S*"ratings"/, /COMMIT/),

  'SIGKILL a server whose writes hang': async (context) => {
    const { host, random } = context;
    const server = random.pick(host.servers);
    host.databaseLink.pauseTraffic();
    await sleepRandomly(context);
    await server.kill('SIGKILL');
    resetLink(host.databaseLink);
    await server.start();
  },
} satisfies Faults<Cluster>;

/** Excluded from `--short`, because most of them last until a timeout expires. */
export const LONG_FAULTS = {
  'restart PostgreSQL': (context) => restartPostgres(context, 'SIGINT'),
  'freeze a server': (context) => suspendProcess(context, context.random.pick(context.host.servers)),
  'freeze Redis': (context) => suspendProcess(context, context.host.redis),
  'half-close towards servers': (context) => injectLinkFault(context, (link) => link.halfClose('server')),
  'drop responses indefinitely': (context) => injectLinkFault(context, (link) => link.dropResponses()),

  'silence PostgreSQL': (context) => {
    const { databaseLink } = context.host;
    return verifyOutageHandling(
      context,
      () => databaseLink.pauseTraffic(),
      () => databaseLink.restoreTraffic(),
    );
  },
} satisfies Faults<Cluster>;

const sleepRandomly = ({ simulation, random }: AnyFaultContext): Promise<void> =>
  simulation.monitor.pause(random.nextInteger(300, 1200));

const restoreLink = (link: Link): void => link.restoreTraffic();

function resetLink(link: Link): void {
  link.dropConnections();
  link.restoreTraffic();
}

const getConnectedTabs = ({ tabs }: Simulation): Tab[] => [...tabs].filter((tab) => tab.isConnected);

const waitForReconnect = ({ monitor }: Simulation, tabs: readonly Tab[], since: number): Promise<unknown> =>
  monitor.waitUntil('tabs to reconnect', () => tabs.every((tab) => tab.isClosed || tab.resyncedAt > since));

async function restartServer(context: AnyFaultContext, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
  const { host, simulation, random } = context;
  const server = random.pick(host.servers);
  const [tabs, since] = [getConnectedTabs(simulation), performance.now()];
  const status = await server.kill(signal);
  if (signal === 'SIGTERM' && status !== 0)
    simulation.monitor.report('crash', `SIGTERM ended a server with status ${status}: ${server.output}`);

  // The server stays down until its clients have failed over to the other one.
  if (host.servers.length > 1) {
    await sleepRandomly(context);
    const dropped = tabs.filter((tab) => !tab.isClosed && tab.disconnectedAt > since);
    await waitForReconnect(simulation, dropped, since);
    const reconnected = dropped.filter((tab) => tab.resyncedAt > since);
    if (signal === 'SIGKILL') context.failoversMs.push(...reconnected.map((tab) => tab.resyncedAt - since));
  }
  await server.start();
}

/** Without `revert`, the clients must detect the fault themselves. */
async function injectLinkFault(
  context: AnyFaultContext,
  inject: (link: Link) => void,
  revert?: (link: Link) => void,
): Promise<void> {
  const { simulation, random } = context;
  const tabs = random.shuffle(getConnectedTabs(simulation));
  const [affectedTabs, since] = [tabs.slice(0, Math.ceil(tabs.length / 2)), performance.now()];
  for (const { link } of affectedTabs) inject(link);
  await (revert ? sleepRandomly(context) : waitForReconnect(simulation, affectedTabs, since));
  for (const { link } of affectedTabs) revert?.(link);
}

/** Each active player opens the game on another server too, and continues in both tabs. */
async function openSecondTabs({ simulation }: AnyFaultContext): Promise<void> {
  const { monitor, seats, endpoints } = simulation;
  await monitor.waitUntil('a second tab to play', async () => {
    const opening = [...seats].map(async (seat) => {
      const { scope, tabs, gameId } = seat;
      // The run must not end while the tab opens, or the tab would outlive its scope.
      seat.isPinned = true;
      const tab = await simulation.openTab(
        scope,
        tabs[0],
        endpoints.find((other) => other !== tabs[0].endpoint),
      );
      tab.watchGame(gameId);
      await monitor.waitUntil('a second tab to load', () => tab.state);
      tabs.push(tab);
      Object.assign(seat, { isPinned: false, movesLeft: 100 });
      await monitor.waitUntil('both tabs to play', () => !seats.has(seat));
      return seat.movesLeft <= 0;
    });
    return (await Promise.all(opening)).includes(true);
  });
}

function restartPostgres(context: FaultContext<Cluster>, signal: 'SIGQUIT' | 'SIGINT'): Promise<void> {
  const { postgres } = context.host;
  return verifyOutageHandling(
    context,
    () => postgres.kill(signal),
    () => postgres.start(),
  );
}

/** Makes one move during a database outage. The client must keep it pending, show the outage, and store it later. */
async function verifyOutageHandling(
  context: AnyFaultContext,
  begin: () => unknown,
  end: () => unknown,
): Promise<void> {
  const { simulation } = context;
  const { monitor, history } = simulation;
  const { gameId, player } = await startDaily(simulation, context, 'pyramid');
  await monitor.waitUntil('a daily to load', () => player.run);
  const { reported } = history.getRun(gameId, player.playerId ?? '');

  await begin();
  player.play(() => 'draw');
  // These are the two states in which the page shows a notice.
  const showsOutage = () => player.state?.stalled === true || !player.isConnected;
  await monitor.waitUntil('the page to show the outage', showsOutage, { kind: 'outage' });
  await sleepRandomly(context);
  if (reported.length > 0 || player.state?.pending.length !== 1)
    monitor.report('outage', `A move in ${gameId} did not stay pending during the database outage.`);
  await end();

  const hasRecovered = () =>
    reported.length === 1 && player.state?.pending.length === 0 && !player.state.stalled;
  await monitor.waitUntil('the pending move to be stored', hasRecovered, { kind: 'outage' });
  await playGame(simulation, context, { gameId, players: [player], moves: 1 });
}

async function dropDatabaseResponse(
  { host, simulation }: FaultContext<Cluster>,
  request: RegExp,
  response: RegExp,
): Promise<void> {
  let isLost = false;
  void host.databaseLink.dropNextResponse(request, response).then(() => (isLost = true));
  await simulation.monitor.waitUntil(`a statement like ${request} to commit`, () => isLost);
}

async function suspendProcess(context: AnyFaultContext, { child }: Cluster['redis']): Promise<void> {
  child.kill('SIGSTOP');
  await sleepRandomly(context).finally(() => child.kill('SIGCONT'));
}
