/** The files that the server reads at run time. */
export interface Installation {
  readonly migrations: URL;
  readonly web: URL;
  readonly embeddedWorker: URL;
  readonly solverWorker: URL;
}

/** `root` is the directory of the root package, in a checkout or installed. */
export const resolveInstallation = (root: URL): Installation => ({
  migrations: new URL('prisma/migrations/', root),
  web: new URL('dist/web/', root),
  embeddedWorker: new URL('dist/embedded.worker.js', root),
  solverWorker: new URL('dist/solver.worker.js', root),
});
