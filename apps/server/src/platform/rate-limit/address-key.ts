import ipaddr from 'ipaddr.js';

/** The key under which an address is limited. For IPv6 it is the /64, within which a client can choose any address. */
export function getAddressKey(address: string | undefined = ''): string {
  // Some proxies add the caller's port, which differs for each connection.
  const host = address.replace(/^\[(.*)\]:\d+$|^([\d.]+):\d+$/, '$1$2');
  if (!host.includes(':') || !ipaddr.isValid(host)) return host;
  const parsed = ipaddr.process(host);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
