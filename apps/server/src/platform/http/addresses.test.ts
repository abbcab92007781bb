import { expect, test } from 'vitest';
import { getLocalOrigin, getNetworkOrigins } from './addresses.ts';

const createInterfaceEntry = (address, family = 'IPv4', internal = false) => ({ address, family, internal });
const interfaces = {
  lo: [createInterfaceEntry('127.0.0.1', 'IPv4', true)],
  docker0: [createInterfaceEntry('172.17.0.1')],
  wlan0: [createInterfaceEntry('fe80::1', 'IPv6'), createInterfaceEntry('192.168.1.20')],
};

test.for([
  ['0.0.0.0', 'http://localhost:3000', ['http://192.168.1.20:3000', 'http://172.17.0.1:3000']],
  ['127.0.0.1', 'http://localhost:3000', []],
  ['::1', 'http://[::1]:3000', []],
  ['192.168.1.20', 'http://192.168.1.20:3000', ['http://192.168.1.20:3000']],
])('listening on %s', ([address, local, network]) => {
  expect(getLocalOrigin({ address, port: 3000 })).toBe(local);
  expect(getNetworkOrigins({ address, port: 3000 }, interfaces)).toEqual(network);
});
