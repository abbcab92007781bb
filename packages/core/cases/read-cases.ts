import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function readCases(file) {
  const directory = process.env.CASES_DIR;
  if (!directory) throw new Error('CASES_DIR must be set to the directory of reference cases.');
  return readFileSync(join(directory, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
