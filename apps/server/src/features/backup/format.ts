// A backup is gzipped lines of JSON: a header, then each table's name followed by arrays of its rows, then an end
// marker. gzip's checksum detects corruption, and the end marker truncation. Every later release must read this
// format.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';

const FORMAT = 'pyramid-race-backup';
const VERSION = 1;
/** Above 500 rows of the longest logs. */
const MAX_LINE_CHARS = 128 * 1024 * 1024;
export const ROWS_PER_LINE = 500;

const HEADER_PREFIX = `{"format":"${FORMAT}",`;
const CORRUPT_MESSAGE = 'it is damaged or cut short.';
const UNKNOWN_FORMAT_MESSAGE = 'it is not a backup of Pyramid Race.';

const markerSchema = z.union([
  z.object({
    version: z.literal(VERSION),
    createdAt: z.iso.datetime(),
    migrations: z.array(z.string()).min(1),
  }),
  z.object({ table: z.string() }),
  z.object({ end: z.literal(true) }),
]);

export type BackupHeader = Extract<z.output<typeof markerSchema>, { version: number }>;

export interface RowBatch {
  readonly table: string;
  /** A JSON array, which only PostgreSQL parses. */
  readonly rows: string;
}

export const formatHeaderLine = (createdAt: Date, migrations: readonly string[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, createdAt, migrations })}\n`;
export const formatTableLine = (table: string): string => `${JSON.stringify({ table })}\n`;
export const formatRowsLine = (rows: readonly string[]): string => `[${rows.join()}]\n`;
export const END_LINE = '{"end":true}\n';

/** Reads the whole file, so that a corrupt one is rejected before anything is changed. */
export async function validateBackup(file: string): Promise<BackupHeader> {
  const batches = readBackup(file);
  for (;;) {
    const { done, value } = await batches.next();
    if (done) return value;
  }
}

export async function* readBackup(file: string): AsyncGenerator<RowBatch, BackupHeader> {
  let header: BackupHeader | undefined;
  let table: string | undefined;
  let hasEnded = false;
  for await (const line of readGzipLines(file)) {
    if (hasEnded) throw new Error(CORRUPT_MESSAGE);
    if (table !== undefined && line.startsWith('[')) yield { table, rows: line };
    else {
      const marker = parseMarker(line);
      if ('table' in marker) table = marker.table;
      else if ('end' in marker) hasEnded = true;
      else header = marker;
    }
  }
  if (!header || !hasEnded) throw new Error(CORRUPT_MESSAGE);
  return header;
}

function parseMarker(line: string): z.output<typeof markerSchema> {
  if (Number(/^[^,]*,"version":(\d+)/.exec(line)?.[1]) > VERSION)
    throw new Error('a newer version wrote it.');
  try {
    return markerSchema.parse(JSON.parse(line));
  } catch {
    throw new Error(CORRUPT_MESSAGE);
  }
}

/** `readline` is unsuitable: it buffers a thousand lines, and has no limit on their length. */
async function* readGzipLines(file: string): AsyncGenerator<string> {
  // An error is also thrown from the loop below, so the callback can ignore it.
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), () => null);
  let hasHeader = false;
  let partialLine = '';
  try {
    for await (const chunk of text.setEncoding('utf8') as AsyncIterable<string>) {
      hasHeader ||= chunk.startsWith(HEADER_PREFIX);
      if (!hasHeader) break;
      const [first = '', ...others] = chunk.split('\n');
      const lines = [partialLine + first, ...others];
      partialLine = lines.pop() ?? '';
      if (partialLine.length > MAX_LINE_CHARS) throw new Error(CORRUPT_MESSAGE);
      yield* lines;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    // zlib may detect corruption before it has produced any text.
    throw new Error(hasHeader ? CORRUPT_MESSAGE : 'it is damaged, or not a backup of Pyramid Race.', {
      cause: error,
    });
  }
  if (!hasHeader) throw new Error(UNKNOWN_FORMAT_MESSAGE);
}
