import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installation } from './support/server.ts';

// This scans the build because a browser reports a violation only when it renders the element.
test('the built app has no static style attribute, which the content security policy blocks', () => {
  const files = readdirSync(installation.web, { recursive: true }).filter((file) =>
    /\.(js|html)$/.test(file),
  );
  const markup = files.flatMap(
    (file) => readFileSync(new URL(file, installation.web), 'utf8').match(/<[a-z]+ [^<>]*>/g) ?? [],
  );
  expect(markup.filter((tag) => tag.includes(' class='))).not.toEqual([]);
  expect(markup.filter((tag) => / style=\\?["']/.test(tag))).toEqual([]);
});
