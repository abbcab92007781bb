// Colyseus: a room with synchronised state, patched every 50 ms, and state views that hide an opponent's board.
import { type Client, Room, Server } from '@colyseus/core';
import { schema, type SchemaType, StateView, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import {
  type Move,
  playMove,
  getProgress,
  getRuleSet,
  type Run,
  startRun,
  type KnownDeck,
} from '../../../packages/core/src/rules/index.ts';

const RaceClient = schema(
  {
    cardsLeft: t.uint8(),
    fewestLeft: t.uint8(),
    cleared: t.uint32(),
    moves: t.array('string').view(),
    cards: t.array('string').view(),
  },
  'Racer',
);
const State = schema({ racers: t.array(RaceClient) }, 'State');

class Duel extends Room<{ state: SchemaType<typeof State> }> {
  override state = new State();

  readonly #seats = new Map<Client, number>();
  /** Shared by all spectators, so that their patch is encoded once. */
  readonly #spectatorView = new StateView();
  #runs: Run[] = [];

  override onCreate({ deck }: { deck: KnownDeck }): void {
    this.#runs = [0, 1].map(() => startRun(getRuleSet('pyramid'), deck));
    for (const run of this.#runs) {
      const racer = new RaceClient(getProgress(run));
      racer.cards.push(...deck.slice(0, run.seenCount));
      this.state.racers.push(racer);
      this.#spectatorView.add(racer);
    }

    this.onMessage('move', (client, move: Move) => {
      const seat = this.#seats.get(client) ?? -1;
      const [run, racer] = [this.#runs[seat], this.state.racers[seat]];
      const next = run && playMove(run, move);
      if (!run || !racer || !next?.ok) return;
      this.#runs[seat] = next.value;
      racer.assign(getProgress(next.value));
      racer.moves.push(move);
      if (next.value.seenCount > run.seenCount)
        racer.cards.push(...deck.slice(run.seenCount, next.value.seenCount));
    });
  }

  override onJoin(client: Client, { seat = -1 }: { seat?: number }): void {
    const racer = this.state.racers[seat];
    client.view = racer ? new StateView() : this.#spectatorView;
    if (!racer) return;
    client.view.add(racer);
    this.#seats.set(client, seat);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('duel', Duel);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('Serving');
