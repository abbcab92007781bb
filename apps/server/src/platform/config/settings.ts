import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { UserError } from '../errors/user-error.ts';

const PORT_MESSAGE = 'must be a whole number from 0 to 65535';
const TRUST_PROXY_MESSAGE = 'must be on, off or the addresses of your proxies, such as 127.0.0.1,10.0.0.0/8';
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const PROXY_NAMES = ['loopback', 'linklocal', 'uniquelocal'];

/** proxy-addr throws for an IPv6 zone with punctuation, which `isIP` accepts. */
const isProxyAddress = (text: string): boolean =>
  PROXY_NAMES.includes(text) ||
  (isIP(text) !== 0 && !/%.*\W/.test(text)) ||
  z.union([z.cidrv4(), z.cidrv6()]).safeParse(text).success;

/** A client would be its own trusted proxy, and so choose its address with X-Forwarded-For. */
const includesEveryAddress = (proxies: boolean | string[]): boolean =>
  Array.isArray(proxies) && proxies.some((range) => range.endsWith('/0'));

/** The host may be empty after a user name, as in libpq, which `URL` does not accept. */
const isPostgresUrl = (url: string): boolean =>
  /^postgres(ql)?:\/\//i.test(url) && (URL.canParse(url) || URL.canParse(url.replace('@/', '@localhost/')));

/** node-redis throws for a path that is not a database number, and for an invalid percent escape. */
function isRedisUrl(url: string): boolean {
  try {
    const { protocol, pathname, username, password } = new URL(url);
    decodeURIComponent(`${username}:${password}`);
    return /^rediss?:$/.test(protocol) && /^(\/\d*)?$/.test(pathname);
  } catch {
    return false;
  }
}

const switchSchema = z.stringbool('must be on or off');

const environmentSchema = z
  .object({
    PORT: z
      .string()
      .regex(/^\d+$/, PORT_MESSAGE)
      .transform(Number)
      .pipe(z.int(PORT_MESSAGE).max(65535, PORT_MESSAGE))
      .default(3000),
    HOST: z
      .string()
      .toLowerCase()
      .refine(
        (host) => isIP(host) !== 0 || z.hostname().safeParse(host).success,
        'must be an address or a host name, such as 0.0.0.0',
      )
      // For "localhost" Fastify starts two servers, and socket.io can attach to only one.
      .transform((host) => (host === 'localhost' ? '127.0.0.1' : host))
      .default('127.0.0.1'),
    DATA_DIR: z
      .string()
      .transform((directory) => resolve(directory.replace(/^~(?=$|[/\\])/, homedir)))
      .default(envPaths('pyramid-race', { suffix: '' }).data),
    DATABASE_URL: z
      .string()
      .refine(isPostgresUrl, 'must look like postgresql://user:password@host/database')
      .optional(),
    DATABASE_POOL_SIZE: z
      .string()
      .regex(/^[1-9]\d{0,2}$/, 'must be a whole number from 1 to 999')
      .transform(Number)
      .optional(),
    REDIS_URL: z.string().refine(isRedisUrl, 'must look like redis://host:6379').optional(),
    PUBLIC_URL: z
      .url({ protocol: /^https?$/, error: 'must look like https://pyramid.example.org' })
      .transform((url) => new URL(url))
      .refine((url) => url.pathname === '/', 'cannot have a path: give the site a host name of its own')
      .transform((url) => url.origin)
      .optional(),
    TRUST_PROXY: z
      .union(
        [
          switchSchema,
          z
            .string()
            .transform((list) =>
              list
                .toLowerCase()
                .split(/[\s,;]+/)
                .filter(Boolean),
            )
            .pipe(z.array(z.string().refine(isProxyAddress, TRUST_PROXY_MESSAGE))),
        ],
        TRUST_PROXY_MESSAGE,
      )
      .refine(
        (proxies) => !includesEveryAddress(proxies),
        'cannot have a /0 range, which lets a visitor claim any address: use "on" to trust whoever connects',
      )
      .default(false),
    RATE_LIMITS: switchSchema.default(true),
    NAMES: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['chosen', 'generated'], 'must be chosen or generated'))
      .default('chosen'),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .transform((level) => level.replace('warning', 'warn'))
      .pipe(z.enum(LOG_LEVELS, 'must be debug, info, warn, error or silent'))
      .default('warn'),
    METRICS_TOKEN: z
      .string()
      .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters, with no space')
      .optional(),
  })
  .refine((settings) => !settings.REDIS_URL || settings.DATABASE_URL, {
    path: ['REDIS_URL'],
    error: 'needs DATABASE_URL too: servers cannot share an embedded database',
  });

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** If unset, it is derived from the database's connection limit. */
  readonly databasePoolSize: number | undefined;
  readonly redisUrl: string | undefined;
  readonly publicOrigin: string | undefined;
  readonly trustProxy: boolean | string[];
  readonly rateLimits: boolean;
  readonly generatedNamesOnly: boolean;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly metricsToken: string | undefined;
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  // A setting left blank, as compose files often do, counts as not set.
  const entries = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(entries));
  // The value is not echoed: it may hold a password.
  if (error)
    throw new UserError(
      `${error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`).join('; ')}.`,
    );
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: data.DATA_DIR,
    databaseUrl: data.DATABASE_URL,
    databasePoolSize: data.DATABASE_POOL_SIZE,
    redisUrl: data.REDIS_URL,
    publicOrigin: data.PUBLIC_URL,
    trustProxy: data.TRUST_PROXY,
    rateLimits: data.RATE_LIMITS,
    generatedNamesOnly: data.NAMES === 'generated',
    logLevel: data.LOG_LEVEL,
    metricsToken: data.METRICS_TOKEN,
  };
}
