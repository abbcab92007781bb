import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { LimitFactory } from '../rate-limit/limit-factory.ts';
import { enforceRoutePolicies } from './route-policy.ts';

test.for([{}, { auth: 'none' }, { cost: 1 }])('a route with config=%j fails the start', async (config) => {
  await using http = Fastify();
  enforceRoutePolicies(http, { limits: new LimitFactory(true, () => 0) });
  http.get('/declared', { config: { auth: 'none', cost: 1 } }, () => '');
  http.get('/undeclared', { config }, () => '');
  await expect(http.ready()).rejects.toThrow(
    'Route GET /undeclared must declare config.auth and config.cost.',
  );
});
