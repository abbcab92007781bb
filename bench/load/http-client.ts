import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

// `node:http` is used because `fetch` takes several times the CPU.
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** An HTTP client that stores the session cookie. Throws for any status other than 200. */
export class HttpClient {
  readonly url: string;
  readonly headers: Record<string, string>;
  cookie: string;

  constructor(url: string, cookie = '', headers: Record<string, string> = {}) {
    this.headers = headers;
    this.url = url;
    this.cookie = cookie;
  }

  async send(method: string, path: string, fields?: object): Promise<string> {
    const headers = {
      ...this.headers,
      cookie: this.cookie,
      ...(fields && { 'content-type': 'application/json' }),
    };
    const sent = request(this.url + path, { method, agent, headers }).end(fields && JSON.stringify(fields));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`${method} ${path}: ${body}`);
    this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie;
    return body;
  }

  async get<Body>(path: string): Promise<Body> {
    return JSON.parse(await this.send('GET', path)) as Body;
  }

  async post<Body = { id: string }>(path: string, fields: object = {}): Promise<Body> {
    return JSON.parse(await this.send('POST', path, fields)) as Body;
  }
}
