// Adapts DATABASE_URL for `pg`, whose defaults differ from those of libpq and Prisma.

export interface PostgresUrl {
  /** Connection strings to try in order. There are two if `sslmode` makes TLS optional. */
  readonly connectionStrings: readonly string[];
  /** Prisma's `schema` parameter. */
  readonly schema: string | undefined;
}

/** PostgreSQL truncates an identifier to 63 bytes, and Prisma does not escape a quote in a schema's name. */
const SCHEMA_NAME = /^[^"\0]+$/;
const MAX_IDENTIFIER_BYTES = 63;

/** For each `sslmode`, the modes that `pg` tries in order. `no-verify` is an extension of `pg`. */
const SSL_ATTEMPTS: Partial<Record<string, readonly string[]>> = {
  disable: ['disable'],
  allow: ['disable', 'prefer'],
  prefer: ['prefer', 'disable'],
  'no-verify': ['prefer'],
  require: ['require'],
  'verify-ca': ['verify-ca'],
  'verify-full': ['verify-full'],
};

export function parsePostgresUrl(databaseUrl: string, environment = process.env): PostgresUrl {
  const url = databaseUrl.replace(/#.*/, '');
  const parameters = new URLSearchParams(/\?.*/.exec(url)?.[0]);
  const getParameter = (name: string): string | undefined =>
    [parameters.get(name), environment[`PG${name.toUpperCase()}`]].find(Boolean) ?? undefined;

  const schema = parameters.get('schema') ?? undefined;
  if (
    schema !== undefined &&
    !(SCHEMA_NAME.test(schema) && Buffer.byteLength(schema) <= MAX_IDENTIFIER_BYTES)
  )
    throw new Error(`schema must be a name of 1 to ${MAX_IDENTIFIER_BYTES} bytes, with no double quote.`);

  const rootCertificate = getParameter('sslrootcert');
  const caFile = rootCertificate === 'system' ? undefined : rootCertificate;
  // Without `sslmode`, `pg` verifies the server in full if any of its other parameters enables TLS.
  const impliesTls =
    rootCertificate === 'system' ||
    /^(true|1)$/.test(parameters.get('ssl') ?? '') ||
    ['sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation'].some((name) => parameters.has(name));
  const defaultMode = impliesTls
    ? 'verify-full'
    : parameters.get('ssl') === 'no-verify'
      ? 'no-verify'
      : 'allow';
  const mode = getParameter('sslmode') ?? defaultMode;
  const attempts = SSL_ATTEMPTS[mode];
  if (!attempts)
    throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full.');

  // A public CA certifies anyone, so without a CA file a verification must include the host name.
  // `require` verifies too, as it does in `pg`, unless the URL asks for libpq's behaviour.
  const acceptsAnyCertificate = parameters.get('uselibpqcompat') === 'true' && rootCertificate === undefined;
  const isVerified = mode === 'verify-ca' || (mode === 'require' && !acceptsAnyCertificate);
  const isUnixSocket = parameters.get('host')?.startsWith('/') ?? /^[^/]*\/\/([^/]*@)?%2f/i.test(url);
  const modes = isUnixSocket ? ['disable'] : isVerified && !caFile ? ['verify-full'] : attempts;
  // The last occurrence of a parameter applies. `query_timeout` would also limit migrations and backups.
  const prefix = `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&query_timeout=`;
  const caParameter =
    caFile === parameters.get('sslrootcert') ? '' : `&sslrootcert=${encodeURI(caFile ?? '')}`;
  return {
    connectionStrings: modes.map((sslmode) => `${prefix}${caParameter}&sslmode=${sslmode}`),
    schema,
  };
}
