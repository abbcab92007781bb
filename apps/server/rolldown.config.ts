import { defineConfig } from 'rolldown';

export default defineConfig({
  input: {
    pyramid: 'src/cli/main.ts',
    'embedded.worker': 'src/platform/embedded-db/embedded.worker.ts',
    'solver.worker': 'src/domain/deals/solver.worker.ts',
  },
  platform: 'node',
  // These two load files from their own directories.
  external: [/^@electric-sql\/pglite/, 'tinypool'],
  output: { dir: '../../dist', chunkFileNames: 'chunks/[name].js' },
});
