import { getQueryParam, setQueryParam } from './router.svelte.ts';

/** The number of the page of a list that is shown, kept in the `page` query parameter. It counts from 1. */
export const pageNumber = {
  get current(): number {
    const page = Number(getQueryParam('page'));
    return Number.isSafeInteger(page) && page > 1 ? page : 1;
  },
  set current(page: number) {
    setQueryParam('page', page > 1 ? String(page) : undefined);
  },
};
