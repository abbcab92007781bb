// The baseline: socket.io and the rules, without authentication, schema validation, timers or storage.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import {
  type Move,
  playMove,
  getProgress,
  getRuleSet,
  startRun,
  type KnownDeck,
} from '../../../packages/core/src/rules/index.ts';

const watched = new Set<string>();
const http = createServer();

new Server(http).on('connection', (socket) => {
  socket.on(
    'sit',
    (
      { gameId, seat, deck }: { gameId: string; seat: number; deck: KnownDeck },
      acknowledgeSeat: (acknowledge: object) => void,
    ) => {
      let run = startRun(getRuleSet('pyramid'), deck);
      void socket.join(`${gameId} racers`);

      socket.on(
        'move',
        ({ seq, move }: { seq: number; move: Move }, acknowledge: (acknowledge: object) => void) => {
          const next = playMove(run, move);
          if (!next.ok) {
            acknowledge(next);
            return;
          }
          const before = run;
          run = next.value;
          const revealed = deck.slice(before.seenCount, run.seenCount);
          acknowledge({ ok: true, seq, revealed });
          if (run.board.cardsLeft !== before.board.cardsLeft)
            socket.to(`${gameId} racers`).emit('progress', { gameId, seat, ...getProgress(run) });
          if (watched.has(gameId))
            socket.to(gameId).emit('moves', { gameId, seat, seq, moves: [move], revealed });
        },
      );
      acknowledgeSeat({ ok: true });
    },
  );

  socket.on('watch', ({ gameId }: { gameId: string }, acknowledge: (acknowledge: object) => void) => {
    watched.add(gameId);
    void socket.join(gameId);
    acknowledge({ ok: true });
  });
});

http.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('Serving'));
