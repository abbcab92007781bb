import { getErrorMessage } from '../errors/user-error.ts';
import { getErrorCode } from '../files/storage-error.ts';

/** A pooler in session mode accepts a client and then queues its first query until a connection is free. */
export const FIRST_QUERY_TIMEOUT_MESSAGE = 'Connection terminated, because its first query got no response';

const CONNECTION_LIMIT_MESSAGES = new RegExp(
  `too many (connections|clients)|remaining connection slots|no more connections allowed|query_wait_timeout|${FIRST_QUERY_TIMEOUT_MESSAGE}`,
);

/** Whether PostgreSQL or a pooler has no connection to spare. SQLSTATE 53300 is `too_many_connections`. */
export const isConnectionLimitError = (error: unknown): boolean =>
  getErrorCode(error) === '53300' || CONNECTION_LIMIT_MESSAGES.test(getErrorMessage(error));

/** The error's message, and the remedy if the cause is a known misconfiguration. */
export function describePostgresError(error: unknown): string {
  const message = getErrorMessage(error);
  const remedy = findRemedy(error, message);
  return remedy ? `${message.replace(/\.$/, '')}. ${remedy}` : message;
}

function findRemedy(error: unknown, message: string): string | undefined {
  if (isConnectionLimitError(error))
    return 'Raise the connection limit of PostgreSQL or its pooler, or lower DATABASE_POOL_SIZE on every server.';
  if (getErrorCode(error) === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'Use the host name in the certificate, or sslmode=verify-ca with sslrootcert.';
  if (/self.signed certificate|unable to (verify|get local issuer)/.test(message))
    return 'Add sslrootcert=FILE, with the certificate of the CA that signed it, to DATABASE_URL, or use sslmode=no-verify to accept any certificate.';
  if (message.includes('does not support SSL')) return 'Turn on ssl in PostgreSQL, or use sslmode=disable.';
  if (/^permission denied for (schema|database)/.test(message))
    return 'Grant the role CREATE on it, or add ?schema=NAME, for a schema that the role owns, to DATABASE_URL.';
  return undefined;
}
