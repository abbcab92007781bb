import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';

export const SESSION_COOKIE = 'pyramid_session';
/** The longest that browsers allow. Every visit renews it. */
const COOKIE_MAX_AGE_S = 400 * 24 * 3600;

/** Returns an empty string if the request has no session cookie. */
export const readSessionSecret = (headers: IncomingHttpHeaders): string =>
  fastifyCookie.parse(headers.cookie ?? '')[SESSION_COOKIE] ?? '';

export function setSessionCookie(reply: FastifyReply, secret: string): void {
  reply.setCookie(SESSION_COOKIE, secret, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    maxAge: COOKIE_MAX_AGE_S,
  });
}

export function clearSessionCookie(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, { path: '/' });
}
