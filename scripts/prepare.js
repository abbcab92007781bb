// npm runs this before it packs, and twice when it installs from git, where nothing else builds the package. pnpm
// runs it on every install, where the build is skipped.
import './check-node-version.js';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isNpm = process.env.npm_execpath?.endsWith('npm-cli.js');
const isPacking = ['pack', 'publish'].includes(process.env.npm_command);

if (isNpm && (isPacking || !existsSync('dist/web/index.html'))) {
  // The build must not inherit the options of the parent install, such as --global.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|omit)$/i.test(name),
  );
  // CI=true lets pnpm replace npm's node_modules without a prompt. stdout is reserved for the tarball name that
  // `npm pack` prints.
  execSync('npm run prestart', { env: { ...Object.fromEntries(env), CI: 'true' }, stdio: ['ignore', 2, 2] });
}
