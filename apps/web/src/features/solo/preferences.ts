import { PersistedState } from '../../lib/storage/persisted-state.svelte.ts';

export const winnableOnly = new PersistedState<boolean>('pyramid.winnable-only', true);

export const showWinnableIndicator = new PersistedState<boolean>('pyramid.winnable-light', false);

export const showPartners = new PersistedState<boolean>('pyramid.partners', false);

export const autoRemoveKings = new PersistedState<boolean>('pyramid.auto-kings', false);

export const showValues = new PersistedState<boolean>('pyramid.values', false);
