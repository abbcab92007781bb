import { cp, mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type OutputOptions, type Plugin } from 'rolldown';
import serverConfig from '../../../apps/server/rolldown.config.ts';
import { repositoryRoot } from './pyramid.ts';
import { createTempDirectory } from './temp-directory.ts';

/** A deliberately broken server: one of its modules is replaced by a type-checked wrapper in tests/chaos/mutants. */
export interface Mutation {
  /** Relative to apps/server/src. */
  readonly module: string;
  readonly mutant: string;
}

/** Copies the built server, so that a rebuild cannot change it during a long run. */
export async function copyBuild(cleanup: AsyncDisposableStack, mutation?: Mutation): Promise<URL> {
  const [from, to] = [fileURLToPath(repositoryRoot), await createTempDirectory(cleanup, 'build')];
  await mkdir(join(to, 'prisma'));
  for (const name of ['dist', 'package.json', 'prisma/migrations'])
    await cp(join(from, name), join(to, name), { recursive: true });
  await symlink(join(from, 'node_modules'), join(to, 'node_modules'));
  if (mutation)
    await build({
      ...serverConfig,
      cwd: join(from, 'apps/server'),
      plugins: [createMutationPlugin(mutation)],
      output: { ...(serverConfig.output as OutputOptions), dir: join(to, 'dist') },
      logLevel: 'silent',
    });
  return pathToFileURL(`${to}/`);
}

function createMutationPlugin({ module, mutant }: Mutation): Plugin {
  const originalPath = fileURLToPath(new URL(`apps/server/src/${module}`, repositoryRoot));
  const mutantPath = fileURLToPath(new URL(`../mutants/${mutant}.ts`, import.meta.url));
  let isApplied = false;
  return {
    name: 'mutation',
    resolveId(specifier, importer) {
      if (!importer || importer === mutantPath || join(importer, '..', specifier) !== originalPath)
        return null;
      isApplied = true;
      return mutantPath;
    },
    buildEnd() {
      if (!isApplied) throw new Error(`The server does not import ${module}, so ${mutant} had no effect.`);
    },
  };
}
