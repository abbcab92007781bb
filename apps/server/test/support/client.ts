import { io } from 'socket.io-client';

/** Creates and tracks clients of the server at `url`. */
export class TestSite {
  #clients = [];

  createClient(cookie?) {
    const client = new TestClient(this, cookie);
    this.#clients.push(client);
    return client;
  }

  async createPlayer(name?) {
    const player = this.createClient();
    return Object.assign(player, await player.post('/api/players', { name }));
  }

  /** Creates another client with the same player's cookie. */
  openTab({ cookie, id, name }) {
    return Object.assign(this.createClient(cookie), { id, name });
  }

  closeClients() {
    for (const client of this.#clients.splice(0)) client.socket?.close();
  }
}

/** An HTTP and socket client with one cookie. It records everything that the server sends it. */
class TestClient {
  received = [];
  pushes = [];
  #lastSeqByGame = new Map();

  constructor(site, cookie) {
    this.site = site;
    this.cookie = cookie;
  }

  async request(method, path, body?, headers = {}) {
    const response = await fetch(this.site.url + path, {
      method,
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        connection: 'close',
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(this.cookie && { cookie: this.cookie }),
        ...headers,
      },
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    this.received.push(text);
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** `get` and `post` resolve with the body, or reject as `unwrapResponse` describes. */
  get = (path) => this.request('GET', path).then(unwrapResponse);
  post = (path, body = {}) => this.request('POST', path, body).then(unwrapResponse);

  getGame = (id) => this.get(`/api/games/${id}`);
  postAction = (id, action, body?) => this.post(`/api/games/${id}/${action}`, body);

  connect() {
    this.socket ??= io(this.site.url, {
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 20,
      extraHeaders: this.cookie ? { cookie: this.cookie } : {},
    }).onAny((event, payload) => {
      this.pushes.push({ event, payload });
      this.received.push(JSON.stringify(payload));
    });
    return this.socket;
  }

  async emit(event, ...payload) {
    const ack = await this.connect().emitWithAck(event, ...payload);
    this.received.push(JSON.stringify(ack));
    return ack;
  }

  watchGame = (gameId) => this.emit('watch', { gameId });
  sendMove = (gameId, seq, move) => this.emit('move', { gameId, seq, move });

  /** Pipelines `moves`, continuing from the last call's `seq`. Throws if one is rejected. */
  async playMoves(gameId, moves) {
    const previousSeq = this.#lastSeqByGame.get(gameId) ?? 0;
    this.#lastSeqByGame.set(gameId, previousSeq + moves.length);
    const acks = await Promise.all(
      moves.map((move, index) => this.sendMove(gameId, previousSeq + index + 1, move)),
    );
    const errorAck = acks.find((ack) => !ack.ok);
    if (errorAck) throw new Error(`${errorAck.code}: ${errorAck.message}`);
    return acks;
  }

  /** Returns the payloads of `event`, after a round trip that flushes pending pushes. */
  async getPushes(event) {
    await this.emit('unwatch', { gameId: 'none' });
    return this.pushes.filter((push) => push.event === event).map((push) => push.payload);
  }

  /** Every card that appears in a response or push. */
  get receivedCards() {
    return new Set(this.received.join('\n').match(/\b[2-9ATJQK][cdhs]\b/g));
  }
}

/** On an error status, throws an Error such as "409 full: ..." with `status`, `code`, `reason` and `params`. */
function unwrapResponse({ status, body }) {
  if (status < 300) return body;
  const { message, ...detail } = body.error;
  throw Object.assign(new Error(`${status} ${detail.code}: ${message}`), { status, ...detail });
}
