import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/platform/db/database.ts';
import { installation } from './server.ts';

export default async function setUpDatabase(project) {
  if (project.name === 'postgres') {
    const url = process.env.TEST_DATABASE_URL;
    if (!url) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL user who may create databases.');
    project.provide('postgresUrl', url);
    return undefined;
  }
  // Tests copy this template, because creating an embedded database takes seconds.
  const dataDir = await mkdtemp(join(tmpdir(), 'pyramid-template-'));
  await (await openDatabase({ dataDir, databaseUrl: undefined }, installation)).close();
  project.provide('templateDir', dataDir);
  return () => rm(dataDir, { recursive: true });
}
