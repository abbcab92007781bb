import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { computeSha256 } from '../crypto/hash.ts';
import { createRequestError } from '../errors/request-error.ts';
import { UNRESTRICTED } from '../http/route-policy.ts';

const BUCKETS_S = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Prometheus metrics with the prefix `pyramid_`. Label values must come from a fixed set, so that clients cannot add series. */
export class Metrics {
  readonly #registry = new Registry();

  addHistogram(name: string, help: string, labelNames: readonly string[]): Histogram {
    return new Histogram({ ...this.#describeMetric(name, help), labelNames, buckets: BUCKETS_S });
  }

  addCounter(name: string, help: string, labelNames: readonly string[]): Counter {
    return new Counter({ ...this.#describeMetric(name, help), labelNames });
  }

  addGauge(name: string, help: string, readValue: () => number | Promise<number>): Gauge {
    return new Gauge({
      ...this.#describeMetric(name, help),
      async collect() {
        this.set(await readValue());
      },
    });
  }

  /** Starts collecting process metrics, and serves /metrics to requests that carry `token`. */
  registerRoute(http: FastifyInstance, token: string): void {
    collectDefaultMetrics({ register: this.#registry });
    const expectedHash = computeSha256(token);
    http.get('/metrics', { config: UNRESTRICTED }, async ({ headers }, reply) => {
      const bearerToken = /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
      reply.header('cache-control', 'no-store');
      if (!timingSafeEqual(computeSha256(bearerToken), expectedHash))
        throw createRequestError('metrics-token-required');
      return reply.type(this.#registry.contentType).send(await this.#registry.metrics());
    });
  }

  #describeMetric(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `pyramid_${name}`, help, registers: [this.#registry] };
  }
}
