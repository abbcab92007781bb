import { readFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { readMigrations } from '../src/platform/db/migrations.ts';

interface EngineGlue {
  __wbg_set_wasm: (exports: unknown) => void;
  SchemaEngine: typeof SchemaEngine;
}

declare const WebAssembly: {
  instantiate: (
    bytes: Uint8Array,
    imports: object,
  ) => Promise<{ instance: { exports: { __wbindgen_start: () => void } } }>;
};

/** `prisma migrate` needs a downloaded native engine. This is the same engine as WebAssembly. */
async function loadEngine(): Promise<typeof SchemaEngine> {
  const glue = engine as unknown as EngineGlue;
  const wasm = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const { instance } = await WebAssembly.instantiate(await readFile(wasm), { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue.SchemaEngine;
}

/** The SQL that the migrations lack to match the schema, or null if they match. */
export async function findSchemaDrift(prismaDirectory: URL): Promise<string | null> {
  await using database = await PGlite.create();
  for (const { sql } of await readMigrations(new URL('migrations/', prismaDirectory)))
    await database.exec(sql);

  const path = 'schema.prisma';
  const content = await readFile(new URL(path, prismaDirectory), 'utf8');
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
  const schemaEngine = await (await loadEngine()).new({ datamodels: [[path, content]] }, () => null, adapter);
  const { exitCode, stdout } = await schemaEngine.diff({
    from: { tag: 'schemaDatasource', files: [{ path, content }], configDir: '.' },
    to: { tag: 'schemaDatamodel', files: [{ path, content }] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? '');
}
