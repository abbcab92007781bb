import { once } from 'node:events';
import { createServer, request as sendRequest } from 'node:http';

/** A reverse proxy that redirects to its own /login while `isSignedIn` is false. /callback signs in. */
export async function startLoginProxy(serverPort) {
  const proxy = createServer((request, response) => {
    const { url: path, method, headers } = request;
    if (path === '/login') {
      response.writeHead(200, { 'content-type': 'text/html' }).end('<a href="/callback">Log in</a>');
    } else if (path === '/callback' || !proxy.isSignedIn) {
      proxy.isSignedIn = path === '/callback';
      response.writeHead(302, { location: proxy.isSignedIn ? '/watch' : '/login' }).end();
    } else {
      const upstream = sendRequest({ host: '127.0.0.1', port: serverPort, path, method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(upstream.on('error', () => response.destroy()));
    }
  }).on('upgrade', (_, socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, { isSignedIn: true, url: `http://127.0.0.1:${proxy.address().port}` });
}

export const stopProxy = (proxy) => proxy.close().closeAllConnections();
