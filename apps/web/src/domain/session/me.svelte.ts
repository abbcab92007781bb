import type { ApiRoute, Player, PlayerRef, RouteResponse } from '@pyramid/core/protocol';
import { mount } from 'svelte';
import { invalidateQueries, clearQueryCache } from '../../lib/api/api-query.svelte.ts';
import { ApiError, callApi, sendRequest } from '../../lib/api/client.ts';
import { buildRequest, type InputArguments, type ApiRequest } from '../../lib/api/request.ts';
import { parseJson, readStored, writeStored } from '../../lib/storage/storage.ts';
import SignedOutDialog from './SignedOutDialog.svelte';

/** Holds the id of this device's last player, or NO_PLAYER after its own sign-out or deletion. */
const PLAYER_ID_KEY = 'pyramid.player-id';
const NO_PLAYER = 'null';

/** The browser's current player. None exists until the first request that requires one. */
export class Identity {
  /** Undefined until `GET /me` responds, and null if there is no player. */
  player = $state.raw<Player | null>();

  /**
   * Whether this device had a player, and lost it other than by its own sign-out or deletion. It stays true, also
   * after a reload, until the user signs in or calls `continueAsGuest`. It is false while `player` is undefined.
   */
  isSignedOut = $state(false);

  /** Whether `isSignedOut` has blocked a request since `SignedOutDialog` was last closed. */
  isRequestBlocked = $state(false);

  generatedNamesOnly = $state(false);

  /** Whether the player had made a move in an online game at the last `GET /me`. */
  hasPlayed = false;

  /** Whether this device had a player on its previous visit. It is known before `player`, and offline. */
  readonly hadPlayer = ![NO_PLAYER, ''].includes(readStored(PLAYER_ID_KEY));

  readonly #listeners: (() => void)[] = [];
  #playerVersion = 0;
  /** Shared by concurrent requests, which would otherwise create a player each. */
  #pendingGuest?: Promise<void>;

  /** Calls `listener` whenever the player's id changes. */
  onPlayerChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Renames the current player, or creates one with this name. */
  async saveName(name: string): Promise<void> {
    // Without a valid session, `POST /players` would create another player.
    await this.#loadPlayer();
    this.#assertNotSignedOut();
    if (this.player) this.setPlayer(await callApi('POST /players', { body: { name } }));
    else await this.#createPlayer(name);
  }

  readonly continueAsGuest = (): Promise<void> =>
    (this.#pendingGuest ??= this.#createPlayer().finally(() => (this.#pendingGuest = undefined)));

  /** Call after a response sets or clears the session cookie. */
  setPlayer(player: Player | null): void {
    this.#playerVersion += 1;
    this.isSignedOut = false;
    writeStored(PLAYER_ID_KEY, JSON.stringify(player?.id ?? null));
    this.#applyPlayer(player, player?.id !== this.player?.id);
  }

  /** Like the plain `callApi`, but first creates a guest player if this browser has none. Rejects if `isSignedOut`. */
  callApi<Route extends ApiRoute>(
    route: Route,
    ...input: InputArguments<NoInfer<Route>>
  ): Promise<RouteResponse<Route>> {
    return this.sendRequest(buildRequest<Route>(route, ...input));
  }

  /** Like `callApi`, for a request that is already built. */
  async sendRequest<Route extends ApiRoute>(request: ApiRequest<Route>): Promise<RouteResponse<Route>> {
    if (this.player === undefined) await this.#loadPlayer();
    this.#assertNotSignedOut();
    if (!this.player) await this.continueAsGuest();
    return sendRequest(request).catch(async (error: unknown) => {
      if (error instanceof ApiError && error.code === 'unauthenticated') {
        await this.#loadPlayer();
        this.#assertNotSignedOut();
      }
      throw error;
    });
  }

  readonly refreshPlayer = (): Promise<void> => this.#loadPlayer().catch(() => undefined);

  /** Whether this device's last player is known to have been deleted or to have expired. */
  async isLastPlayerDeleted(): Promise<boolean> {
    const previousId = parseJson(readStored(PLAYER_ID_KEY));
    if (typeof previousId !== 'string') return false;
    const response = await callApi('GET /me', { query: { previousId } }).catch(() => undefined);
    return response?.previousDeleted ?? false;
  }

  async #loadPlayer(): Promise<void> {
    const playerVersion = this.#playerVersion;
    const {
      player,
      signedOut = false,
      hasPlayed = false,
      generatedNamesOnly = false,
    } = await callApi('GET /me');
    this.generatedNamesOnly = generatedNamesOnly;
    if (playerVersion !== this.#playerVersion) return;
    this.hasPlayed = hasPlayed;
    // `signedOut` covers a device whose storage was deleted, and `storedId` one whose cookie was.
    const storedId = readStored(PLAYER_ID_KEY) || JSON.stringify(this.player?.id ?? null);
    this.isSignedOut = !player && (signedOut || storedId !== NO_PLAYER);
    writeStored(PLAYER_ID_KEY, player ? JSON.stringify(player.id) : storedId);
    this.#applyPlayer(player, this.player !== undefined && player?.id !== this.player?.id);
  }

  /** A player without `name` gets a generated one. */
  async #createPlayer(name?: string): Promise<void> {
    await callApi('POST /players', { body: { name } });
    // The cookie is HttpOnly, so only a second request shows whether the browser stored it.
    const { player } = await callApi('GET /me');
    if (!player) throw new ApiError('unauthenticated', 'cookies-blocked');
    this.setPlayer(player);
  }

  #assertNotSignedOut(): void {
    if (!this.isSignedOut) return;
    this.isRequestBlocked = true;
    throw new ApiError('unauthenticated', 'signed-out');
  }

  #applyPlayer(player: Player | null, hasChanged: boolean): void {
    const hadPlayer = this.player !== null;
    this.player = player;
    if (player) this.isRequestBlocked = false;
    if (!hasChanged) return;
    // Responses fetched without a player are public, so they stay on screen while they are refetched.
    if (hadPlayer) clearQueryCache();
    else void invalidateQueries();
    for (const listener of this.#listeners) listener();
  }
}

export const me = new Identity();

void me.refreshPlayer();
// Another tab may have created a player, signed in or signed out.
addEventListener('focus', () => void me.refreshPlayer());
addEventListener('storage', ({ key }) => key === PLAYER_ID_KEY && void me.refreshPlayer());
mount(SignedOutDialog, { target: document.body, props: { identity: me } });

export const toPlayerRef = ({ id, name, tag }: Player): PlayerRef => ({ playerId: id, name, tag });
