import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

type Endpoint = 'device' | 'server';

interface ProxiedConnection extends Record<Endpoint, Socket> {
  /** `broken`: `dropResponses` or `halfClose` has been applied, which is permanent. */
  state: 'piped' | 'paused' | 'broken';
  /** The endpoint that `halfClose` closed. Its close is not propagated to the other endpoint. */
  closedEndpoint?: Endpoint;
}

interface ResponseDropRule {
  readonly requestPattern: RegExp;
  readonly responsePattern: RegExp;
  /** The connections that have sent a matching request. */
  readonly matchedConnections: Set<ProxiedConnection>;
  readonly onDropped: () => void;
}

/** A loopback TCP proxy between one device and a server, with fault injection. */
export class Link {
  readonly #serverPort: number;
  readonly #sourceAddress: string | undefined;
  port = 0;

  readonly #listener = createServer({ noDelay: true }, (device) => this.#acceptConnection(device));
  readonly #connections = new Set<ProxiedConnection>();
  #state: 'up' | 'paused' | 'down' = 'up';
  #dropRule?: ResponseDropRule;

  private constructor(serverPort: number, sourceAddress: string | undefined) {
    this.#serverPort = serverPort;
    this.#sourceAddress = sourceAddress;
  }

  /** `sourceAddress` is the loopback address from which the proxy connects to the server. */
  static async to(serverPort: number, sourceAddress?: string): Promise<Link> {
    const link = new Link(serverPort, sourceAddress);
    await once(link.#listener.listen(0, '127.0.0.1'), 'listening');
    link.port = (link.#listener.address() as AddressInfo).port;
    return link;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** On open connections, stops forwarding from server to device. The other direction still works. */
  dropResponses(): void {
    for (const connection of this.#connections) {
      connection.server.unpipe(connection.device);
      connection.state = 'broken';
    }
  }

  /** Buffers traffic in both directions until `restoreTraffic`. */
  pauseTraffic(): void {
    this.#state = 'paused';
    for (const connection of this.#connections)
      if (connection.state === 'piped') unpipeConnection(connection, 'paused');
  }

  /** Closes `endpoint` of each open connection. The other endpoint stays open, and its data is discarded. */
  halfClose(endpoint: Endpoint): void {
    for (const connection of this.#connections) {
      unpipeConnection(connection, 'broken');
      connection.closedEndpoint ??= endpoint;
      connection[endpoint].end();
      connection.device.resume();
      connection.server.resume();
    }
  }

  /** Destroys the next connection that sends `requestPattern`, when the server replies with `responsePattern`. */
  dropNextResponse(requestPattern: RegExp, responsePattern: RegExp): Promise<void> {
    return new Promise(
      (onDropped) =>
        (this.#dropRule = { requestPattern, responsePattern, matchedConnections: new Set(), onDropped }),
    );
  }

  /** Destroys every connection, and rejects new ones until `restoreTraffic`. */
  dropConnections(): void {
    this.#state = 'down';
    for (const connection of this.#connections) this.#destroyConnection(connection);
  }

  restoreTraffic(): void {
    this.#state = 'up';
    for (const connection of this.#connections) if (connection.state === 'paused') pipeConnection(connection);
  }

  close(): void {
    this.dropConnections();
    this.#listener.close();
  }

  #acceptConnection(device: Socket): void {
    if (this.#state === 'down') {
      device.destroy();
      return;
    }
    const server = connect({
      port: this.#serverPort,
      host: '127.0.0.1',
      localAddress: this.#sourceAddress,
      noDelay: true,
    });
    const connection: ProxiedConnection = { device, server, state: 'paused' };
    this.#connections.add(connection);
    for (const endpoint of ['device', 'server'] as const) {
      connection[endpoint]
        .prependListener('data', (data: Buffer) => this.#inspectData(connection, endpoint, data))
        .on('error', () => null)
        .on('close', () => {
          if (connection.closedEndpoint !== endpoint) this.#destroyConnection(connection);
        });
    }
    if (this.#state === 'up') pipeConnection(connection);
  }

  #inspectData(connection: ProxiedConnection, sender: Endpoint, data: Buffer): void {
    const rule = this.#dropRule;
    if (!rule) return;
    const text = data.toString('latin1');
    if (sender === 'device') {
      if (rule.requestPattern.test(text)) rule.matchedConnections.add(connection);
    } else if (rule.matchedConnections.has(connection) && rule.responsePattern.test(text)) {
      this.#dropRule = undefined;
      this.#destroyConnection(connection);
      rule.onDropped();
    }
  }

  #destroyConnection(connection: ProxiedConnection): void {
    this.#connections.delete(connection);
    connection.device.destroy();
    connection.server.destroy();
  }
}

function pipeConnection(connection: ProxiedConnection): void {
  connection.device.pipe(connection.server).pipe(connection.device);
  connection.state = 'piped';
}

function unpipeConnection(connection: ProxiedConnection, state: ProxiedConnection['state']): void {
  connection.device.unpipe(connection.server);
  connection.server.unpipe(connection.device);
  connection.state = state;
}
