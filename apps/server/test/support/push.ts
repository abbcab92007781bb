import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A browser's push keys. `decryptMessage` implements RFC 8291 independently of the library that encrypts. */
export function createPushDevice(preferences = {}) {
  const ecdh = createECDH('prime256v1');
  const [publicKey, authSecret] = [ecdh.generateKeys(), randomBytes(16)];
  const deriveKey = (secret, salt, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  return {
    subscription: {
      endpoint: `https://fcm.googleapis.com/fcm/send/${randomBytes(8).toString('hex')}`,
      keys: { p256dh: publicKey.toString('base64url'), auth: authSecret.toString('base64url') },
      categories: ['races', 'friends', 'challenges', 'daily'],
      reminderHour: null,
      timeZone: 'UTC',
      ...preferences,
    },
    decryptMessage(body) {
      const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const keyInfo = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
      const secret = deriveKey(ecdh.computeSecret(senderKey), authSecret, keyInfo, 32);
      const decipher = createDecipheriv(
        'aes-128-gcm',
        deriveKey(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
        deriveKey(secret, salt, 'Content-Encoding: nonce\0', 12),
      ).setAuthTag(record.subarray(-16));
      const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** Receives on loopback every push that `servers` send. It responds with `nextResponses`, and then with 201. */
export async function startPushServiceMock(...servers) {
  const [requests, nextResponses] = [[], []];
  const http = createServer((request, response) => {
    void buffer(request).then((body) => {
      requests.push({ path: request.url, headers: request.headers, body });
      response.writeHead(...(nextResponses.shift() ?? [201])).end();
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${http.address().port}`;
  for (const server of servers)
    server.fetchPushService = (url, options) => fetch(origin + new URL(url).pathname, options);

  const listRequests = ({ subscription }) =>
    requests.filter(({ path }) => subscription.endpoint.endsWith(path));
  return {
    origin,
    requests,
    nextResponses,
    listRequests,
    listMessages: (device) => listRequests(device).map(({ body }) => device.decryptMessage(body)),
    [Symbol.asyncDispose]: () => http[Symbol.asyncDispose](),
  };
}
