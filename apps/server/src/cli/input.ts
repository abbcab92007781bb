import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { getErrorMessage, UserError } from '../platform/errors/user-error.ts';

export interface InputLine {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

/** By the first byte of a byte-order mark. Neither byte occurs in UTF-8. */
const UTF16_ENCODINGS = new Map<number | undefined, string>([
  [0xff, 'utf-16le'],
  [0xfe, 'utf-16be'],
]);

/** Decodes UTF-8, or UTF-16 with a byte-order mark, which is what Windows PowerShell's `>` writes. */
async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(UTF16_ENCODINGS.get(chunk[0]));
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** The lines of a file or of standard input that are not blank, trimmed, as they arrive. */
export async function* readLines(file: string | undefined): AsyncGenerator<InputLine> {
  const input = file === undefined || file === '-' ? process.stdin : createReadStream(file);
  let number = 0;
  try {
    for await (const line of createInterface({
      input: Readable.from(decodeText(input)),
      crlfDelay: Infinity,
    })) {
      number += 1;
      const text = line.trim();
      if (text) yield { text, number };
    }
  } catch (error) {
    throw new UserError(`Cannot read ${file ?? 'standard input'}: ${getErrorMessage(error)}`);
  } finally {
    input.destroy();
  }
}
