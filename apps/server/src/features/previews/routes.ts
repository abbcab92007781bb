import { readFile } from 'node:fs/promises';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { NON_PAGE_PATH, trimLinkSuffix } from '@pyramid/core/protocol';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Api } from '../../platform/http/api.ts';
import { UNRESTRICTED } from '../../platform/http/route-policy.ts';
import { renderPreviewTags } from './previews.ts';
import type { PreviewService } from './service.ts';

export interface PageOptions {
  readonly webDirectory: URL;
  readonly publicOrigin: string | undefined;
}

/** A page is 2 kB, so compressing it synchronously is faster than using the thread pool. */
const COMPRESSORS = {
  br: (page: string): Buffer => brotliCompressSync(page, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (page: string): Buffer => gzipSync(page),
};

/** The client controls the Host header. Unless it is a plain host, this is empty and URLs stay relative. */
function getRequestOrigin({ protocol, host }: FastifyRequest): string {
  const origin = `${protocol}://${host}`;
  return /^https?:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(origin) ? origin : '';
}

/** Handles every path that matches no route or file. /index.html stays the built file, which the service worker caches. */
export function registerPageRoutes(
  { http }: Api,
  service: PreviewService,
  { webDirectory, publicOrigin }: PageOptions,
): void {
  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<string | Buffer> {
    const [path = ''] = request.url.split('?');
    const isPage = (request.method === 'GET' || request.method === 'HEAD') && !NON_PAGE_PATH.test(path);
    if (!isPage) throw createRequestError('unknown-path');

    const preview = await service.getPreview(trimLinkSuffix(path));
    const tags = renderPreviewTags(preview, publicOrigin ?? getRequestOrigin(request));
    const html = await readFile(new URL('index.html', webDirectory), 'utf8');
    // A replacer function, because `$&` has a special meaning in a replacement string.
    const page = html.replace('</head>', (closingTag) => tags + closingTag);

    reply
      .status(200)
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', vary: 'accept-encoding' });
    const encoding = negotiate(request.headers['accept-encoding'] ?? '', ['br', 'gzip']);
    if (!encoding) return page;
    reply.header('content-encoding', encoding);
    return COMPRESSORS[encoding](page);
  }
  http.get('/', { config: UNRESTRICTED }, sendPage);
  http.setNotFoundHandler(sendPage);
}
