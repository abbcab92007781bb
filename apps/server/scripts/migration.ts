// `pnpm db:check` fails if schema.prisma and the migrations differ. `pnpm db:migration NAME` writes the difference.
import { mkdir, writeFile } from 'node:fs/promises';
import { findSchemaDrift } from './schema-drift.ts';

const prismaDirectory = new URL('../../../prisma/', import.meta.url);
const name = process.argv[2] ?? '';
const drift = await findSchemaDrift(prismaDirectory);

if (drift === null) {
  console.log('schema.prisma and the migrations match.');
} else if (/^\w+$/.test(name)) {
  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const migrationDirectory = new URL(`migrations/${timestamp}_${name}/`, prismaDirectory);
  await mkdir(migrationDirectory);
  await writeFile(new URL('migration.sql', migrationDirectory), `${drift.trim()}\n`);
  console.log(`Wrote prisma/migrations/${timestamp}_${name}.`);
} else {
  console.error(
    `The migrations lack the SQL below. Add it with \`pnpm db:migration some_name\`.\n\n${drift}`,
  );
  process.exitCode = 1;
}
