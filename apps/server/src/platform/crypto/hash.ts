import { hash } from 'node:crypto';

export type Sha256 = Uint8Array<ArrayBuffer>;

/** Also used for secrets: each is random, and either too long to search for or valid for minutes, so a fast hash suffices. */
export const computeSha256 = (data: string | Uint8Array): Sha256 =>
  new Uint8Array(hash('sha256', data, 'buffer'));
