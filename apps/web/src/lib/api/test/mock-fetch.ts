import { expect, onTestFinished, vi } from 'vitest';

/** Replaces `fetch` with a mock whose API requests stay pending until the test calls `respond`. Pages get a 200. */
export function mockFetch() {
  const requests = [];
  const spy = vi
    .spyOn(window, 'fetch')
    .mockImplementation((url) =>
      url.startsWith('/api/')
        ? new Promise((resolve) => requests.push({ url, resolve }))
        : Promise.resolve(new Response()),
    );
  onTestFinished(() => spy.mockRestore());
  return {
    requests,
    async respond(index, body, status = 200) {
      await expect.poll(() => requests.length).toBeGreaterThan(index);
      requests[index].resolve(Response.json(body, { status }));
    },
  };
}
