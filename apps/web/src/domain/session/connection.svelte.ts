import { me } from './me.svelte.ts';
import { openSocket } from '../../lib/socket/socket.ts';
import { invalidateQueries } from '../../lib/api/api-query.svelte.ts';
import { onWake } from '../../lib/time/sleep.ts';

/** The app's single socket. It connects when this module is first imported. */
class Connection {
  readonly socket = openSocket();
  /** Remains `lost` during reconnection attempts. */
  status = $state<'connecting' | 'online' | 'lost'>('connecting');

  constructor() {
    this.socket
      .on('connect', () => {
        // The server closes the sockets of a player when one of their devices is signed out.
        if (this.status === 'lost') void me.refreshPlayer();
        this.status = 'online';
      })
      .on('connect_error', () => (this.status = 'lost'))
      .on(
        'disconnect',
        (reason) => (this.status = reason === 'io client disconnect' ? 'connecting' : 'lost'),
      );

    // The server reads the cookie only when a socket opens.
    me.onPlayerChange(this.reconnect);
    // After a sleep, the socket may be dead or hold messages with old timestamps.
    onWake(() => {
      this.reconnect();
      void me.refreshPlayer();
      void invalidateQueries();
    });
    addEventListener('online', this.#reconnectIfLost);
    document.addEventListener('visibilitychange', this.#reconnectIfLost);
  }

  readonly reconnect = (): void => {
    this.socket.disconnect().connect();
  };

  /** Skips the reconnection backoff when the page becomes visible or the network returns. */
  readonly #reconnectIfLost = (): void => {
    if (this.status === 'lost' && !document.hidden) this.reconnect();
  };
}

export const connection = new Connection();
