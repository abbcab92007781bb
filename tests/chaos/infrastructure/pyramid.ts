import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Program } from './service.ts';

export const repositoryRoot = new URL('../../../', import.meta.url);

/**
 * Spawns the built CLI of the installation at `root`, with only the variables in `environment`. `wrapper` is a command,
 * such as `prlimit`, that executes its remaining arguments.
 */
export function spawnPyramid(
  args: readonly string[],
  environment: NodeJS.ProcessEnv,
  root = repositoryRoot,
  wrapper: readonly string[] = [],
): ChildProcessWithoutNullStreams {
  const script = fileURLToPath(new URL('dist/pyramid.js', root));
  const [command, ...commandArgs] = [...wrapper, process.execPath, script, ...args] as [string, ...string[]];
  return spawn(command, commandArgs, { env: environment });
}

export const createServeProgram = (
  environment: NodeJS.ProcessEnv,
  root = repositoryRoot,
  wrapper: readonly string[] = [],
): Program => ({
  launch: () => spawnPyramid(['serve'], environment, root, wrapper),
  ready: /Pyramid Race is at .*\n/,
  stopSignal: 'SIGKILL',
});
