// Loads the data that each release wrote, from tests/fixtures/. tests/e2e/support/make-fixture.ts generates it.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { repositoryRoot } from './server.ts';

export const getFixturePath = (version, name) =>
  fileURLToPath(new URL(`tests/fixtures/${version}/${name}`, repositoryRoot));

const readFixtureJson = (version, name) => JSON.parse(readFileSync(getFixturePath(version, name), 'utf8'));

export const loadReleases = () =>
  readdirSync(new URL('tests/fixtures/', repositoryRoot))
    .filter((name) => /^\d/.test(name))
    .map((version) => ({
      version,
      ...readFixtureJson(version, 'facts.json'),
      browser: readFixtureJson(version, 'browser.json'),
      backup: getFixturePath(version, 'pyramid.backup'),
      extractDatabase: (dataDir) =>
        execFileSync('tar', ['-xf', '-', '-C', dataDir], {
          input: brotliDecompressSync(readFileSync(getFixturePath(version, 'database.tar.br'))),
        }),
    }));
