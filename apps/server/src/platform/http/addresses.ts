import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address);

const isWildcardAddress = (address: string): boolean => address === '0.0.0.0' || address === '::';

const formatOrigin = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

interface ListenAddress {
  address: string;
  port: number;
}

/** The origin at which a browser on this machine reaches the server. */
export const getLocalOrigin = ({ address, port }: ListenAddress): string =>
  formatOrigin(address === '127.0.0.1' || isWildcardAddress(address) ? 'localhost' : address, port);

/** The origins at which other devices reach the server, most likely first. */
export function getNetworkOrigins(
  { address, port }: ListenAddress,
  interfaces = networkInterfaces(),
): string[] {
  if (!isWildcardAddress(address)) return isLoopback(address) ? [] : [formatOrigin(address, port)];
  // Home routers assign 192.168.x.x or 10.x.x.x. Containers and VPNs tend to use the other ranges.
  const getSortKey = (ip: string): number => (ip.startsWith('192.168.') ? 0 : ip.startsWith('10.') ? 1 : 2);
  return Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal)
    .map((entry) => entry.address)
    .sort((a, b) => getSortKey(a) - getSortKey(b))
    .map((ip) => formatOrigin(ip, port));
}
