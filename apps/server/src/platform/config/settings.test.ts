import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('defaults to loopback with rate limits, and treats a blank setting as unset', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: undefined,
    trustProxy: false,
    rateLimits: true,
    logLevel: 'warn',
    metricsToken: undefined,
  });
});

test('accepts settings in any case and with surrounding whitespace', () => {
  const environment = {
    PORT: ' 8080\r',
    HOST: 'LocalHost',
    DATA_DIR: '~/games',
    PUBLIC_URL: 'HTTPS://Pyramid.example/',
    TRUST_PROXY: '10.0.0.0/8, ::1',
    RATE_LIMITS: 'OFF',
    LOG_LEVEL: 'WARNING',
  };
  expect(readSettings(environment)).toMatchObject({
    port: 8080,
    host: '127.0.0.1',
    dataDir: join(homedir(), 'games'),
    publicOrigin: 'https://pyramid.example',
    trustProxy: ['10.0.0.0/8', '::1'],
    rateLimits: false,
    logLevel: 'warn',
  });
});

test.for([
  ['PORT', '70000'],
  ['PORT', '80.5'],
  ['HOST', 'http://x'],
  ['DATABASE_URL', 'mysql://x/y'],
  ['DATABASE_POOL_SIZE', '0'],
  ['PUBLIC_URL', 'pyramid.example'],
  ['PUBLIC_URL', 'https://example.org/pyramid'],
  ['TRUST_PROXY', 'nginx'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['TRUST_PROXY', 'loopback, ::/0'],
  ['REDIS_URL', 'redis://host/pyramid'],
  ['REDIS_URL', 'redis://:100%@host'],
  ['RATE_LIMITS', 'sometimes'],
  ['LOG_LEVEL', 'loud'],
  ['METRICS_TOKEN', 'short'],
])('%s=%s is rejected with the name of the setting', ([name, value]) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (must|cannot) [^\n]+$`));
});
