import { setFlagsFromString } from 'node:v8';

/**
 * Keeps a busy server's heap close to its live size. V8 reads these two flags at each collection, so they can be set
 * at run time, however the server is started.
 */
export function limitHeapGrowth(): void {
  // By default the heap may grow to four times its live size.
  setFlagsFromString('--heap-growing-percent=60');
  // After a burst in which some objects survive, V8 would allocate all later objects from those sites in the old
  // generation.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
