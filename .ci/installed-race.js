// Starts an installed `pyramid`, and checks that the example bot wins against a player who resigns.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const [pyramid, DATA_DIR] = process.argv.slice(2);
const execFileAsync = promisify(execFile);
const options = { cwd: dirname(DATA_DIR), env: { PATH: process.env.PATH, PORT: '0', DATA_DIR } };

const server = spawn(pyramid, ['serve'], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
const exited = once(server, 'exit');
process.on('exit', () => server.kill('SIGKILL'));
setTimeout(() => assert.fail('The race timed out after 120 s.'), 120_000).unref();
const startupOutput = await Promise.race([
  once(server.stdout, 'data'),
  exited.then(() => 'The server exited before it printed its address.'),
]);
const origin = `http://127.0.0.1:${/localhost:(\d+)/.exec(startupOutput)?.[1] ?? assert.fail(String(startupOutput))}`;

let cookie = '';
async function requestPath(path, body) {
  const postOptions = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(origin + path, {
    ...postOptions,
    headers: { cookie, 'content-type': 'application/json' },
  });
  assert.equal(response.status, 200, path);
  cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
  return path.startsWith('/api/') ? response.json() : response.text();
}

const [script] = /\/assets\/[^"]+\.js/.exec(await requestPath('/'));
await requestPath(script);
await requestPath('/api/openapi.json');

await requestPath('/api/players', {});
const { id } = await requestPath('/api/races', { rules: 'pyramid' });
const bot = execFileAsync(process.execPath, ['examples/bot.js', `${origin}/g/${id}`, '0']);
process.on('exit', () => bot.child.kill());
while (!(await requestPath(`/api/games/${id}`)).runs[1]?.ready) await sleep(100);
await requestPath(`/api/games/${id}/ready`, {});
await bot;
if ((await requestPath(`/api/games/${id}`)).phase !== 'over')
  await requestPath(`/api/games/${id}/finish`, {});

const { phase, runs } = await requestPath(`/api/games/${id}`);
assert.deepEqual([phase, ...runs.map(({ place }) => place)], ['over', 2, 1]);
server.kill('SIGTERM');
assert.deepEqual(await exited, [0, null]);
