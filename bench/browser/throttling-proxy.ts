import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Network {
  readonly roundTripMs: number;
  readonly bitsPerSecond: number;
}

export interface ThrottlingProxy {
  readonly url: string;
  readonly close: () => void;
}

const PACKET_BYTES = 1460;

/** A throttling proxy on loopback. Unlike the browser's throttling, it also delays WebSockets and handshakes. */
export async function startThrottlingProxy(serverUrl: string, network: Network): Promise<ThrottlingProxy> {
  const [up, down] = [createChannel(network), createChannel(network)];
  const listener = createServer({ noDelay: true }, (device) => {
    const server = connect({ port: Number(new URL(serverUrl).port), host: '127.0.0.1', noDelay: true });
    up(device, server, performance.now() + network.roundTripMs);
    down(server, device, 0);
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, close: () => listener.close() };
}

/** One direction of the proxy. All connections share its bandwidth. */
function createChannel({ roundTripMs, bitsPerSecond }: Network) {
  let freeAt = 0;
  return (from: Socket, to: Socket, handshakeEndsAt: number): void => {
    let delivered: Promise<unknown> = Promise.resolve();
    const deliver = (at: number, action: () => unknown) => {
      delivered = delivered
        .then(() => (at > performance.now() ? sleep(at - performance.now()) : null))
        .then(action);
    };
    from.on('data', (data: Buffer) => {
      for (let start = 0; start < data.length; start += PACKET_BYTES) {
        const packet = data.subarray(start, start + PACKET_BYTES);
        freeAt = Math.max(freeAt, performance.now()) + (packet.length * 8000) / bitsPerSecond;
        deliver(Math.max(freeAt, handshakeEndsAt) + roundTripMs / 2, () => to.write(packet));
      }
    });
    from.on('error', () => to.destroy()).on('close', () => deliver(0, () => to.end()));
  };
}
