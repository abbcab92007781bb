import { PersistedState } from '../../lib/storage/persisted-state.svelte.ts';

/** The host's last choice of whether a race is listed on `/watch` and `/tv`. It is the default for their next one. */
export const racesListed = new PersistedState<boolean>('pyramid.races-listed', true);
