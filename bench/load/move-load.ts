import { createRandomDeal, getMoveAt } from './deals.ts';
import { startByteMeter, startCpuMeter } from './meters.ts';
import { runConcurrently, runOpenLoop } from './schedule.ts';
import type { Deal, Duel } from './game-server.ts';
import type { RunningServer } from './start-server.ts';

const DEALS = 50;

export interface MoveCost {
  readonly serverUs: number;
  readonly databaseUs: number;
  readonly bytes: number;
  readonly ackLatenciesMs: number[];
}

/** Generates move load: duels on random deals, whose racers move round-robin. */
export class MoveLoad<DuelType extends Duel = Duel> {
  readonly #server: Omit<RunningServer, 'openDuel'>;
  readonly duels: readonly { duel: DuelType; deal: Deal }[];
  #movesMade = 0;

  private constructor(
    server: Omit<RunningServer, 'openDuel'>,
    duels: readonly { duel: DuelType; deal: Deal }[],
  ) {
    this.#server = server;
    this.duels = duels;
  }

  static async open<DuelType extends Duel>(
    server: Omit<RunningServer, 'openDuel'> & { openDuel(deal: Deal): Promise<DuelType> },
    racers: number,
  ): Promise<MoveLoad<DuelType>> {
    const deals = Array.from({ length: DEALS }, () => createRandomDeal());
    const duels = await runConcurrently(racers / 2, async (index) => {
      const deal = deals[index % DEALS] ?? createRandomDeal();
      return { deal, duel: await server.openDuel(deal) };
    });
    await Promise.all(duels.map(({ duel }) => duel.started));
    return new MoveLoad(server, duels);
  }

  /** Returns the cost per move at `perSecond`. Calls `onSent` as each move is sent. */
  async play(
    perSecond: number,
    seconds: number,
    onSent?: (seat: number, seq: number) => void,
  ): Promise<MoveCost> {
    const count = perSecond * seconds;
    const meters = [
      startCpuMeter(this.#server.pid),
      startCpuMeter(this.#server.databasePid),
      startByteMeter(),
    ];
    const ackLatenciesMs = await runOpenLoop({ perSecond, count }, () => this.#move(onSent));
    const [serverUs = NaN, databaseUs = NaN, bytes = NaN] = meters.map((read) => read() / count);
    return { serverUs, databaseUs, bytes, ackLatenciesMs };
  }

  #move(onSent?: (seat: number, seq: number) => void): Promise<unknown> {
    const moveIndex = this.#movesMade++;
    const { length } = this.duels;
    const next = this.duels[moveIndex % length];
    if (!next) throw new Error(`No duel at index ${moveIndex % length}.`);
    // Opponents move half a round apart, so that no server benefits from batching both of their moves.
    const seat = Math.floor(moveIndex / length) % 2 === 0 ? 0 : 1;
    const seq = Math.floor(moveIndex / (2 * length)) + 1;
    onSent?.(seat, seq);
    return next.duel.move(seat, seq, getMoveAt(next.deal, seq));
  }
}
