import { Command } from 'commander';
import { resolveInstallation } from '../platform/config/installation.ts';
import { UserError } from '../platform/errors/user-error.ts';
import type { DealFlags } from './deal.ts';
import { addModerationCommands } from './moderation-commands.ts';
import { escapeControlCharacters } from './output.ts';
import type { SolveFlags } from './solve.ts';

// This module is bundled into dist/chunks.
const installation = resolveInstallation(new URL('../..', import.meta.url));

// Each command imports its code on demand, which keeps start-up short.
const program = new Command('pyramid').description(
  'Pyramid and Giza solitaire as a multiplayer web service.',
);

program
  .command('serve')
  .description('run the service and the web app on one port')
  .addHelpText(
    'after',
    '\nSettings: PORT, HOST, DATA_DIR, DATABASE_URL, REDIS_URL, PUBLIC_URL, TRUST_PROXY, RATE_LIMITS,\nNAMES, LOG_LEVEL, METRICS_TOKEN.',
  )
  .action(async () => (await import('./serve.ts')).runServeCommand(installation));

program
  .command('replay')
  .description('check games, one {"rules","deck","moves"} a line, and give the position each ends in')
  .argument('[file]', 'defaults to standard input')
  .option('--json', 'write a line of JSON for each game', false)
  .action(async (file: string | undefined, options: { json: boolean }) =>
    (await import('./replay.ts')).runReplayCommand(file, options),
  );

program
  .command('solve')
  .description('find the shortest win for each deck of 52 cards, or prove that there is none')
  .argument('[file]', 'defaults to standard input')
  .option('--rules <rules>', 'a variant and its options, such as apophis,no-cover,passes=3', 'pyramid')
  .option('--any', 'accept any win, which is much quicker', false)
  .option('--json', 'write a line of JSON for each deck', false)
  .option('--seconds <number>', 'how long to search each deck', '60')
  .option('--memory <megabytes>', 'about how much memory a search may take (default: half of all)')
  .action(async (file: string | undefined, flags: SolveFlags) =>
    (await import('./solve.ts')).runSolveCommand(file, flags),
  );

program
  .command('deal')
  .description('write new winnable decks, one a line')
  .option('--rules <rules>', 'a variant and its options, such as apophis,no-cover,passes=3', 'pyramid')
  .option('--difficulty <grade>', 'easy, medium, hard or expert (default: any)')
  .option('--count <number>', 'how many decks', '1')
  .action(async (flags: DealFlags) => (await import('./deal.ts')).runDealCommand(flags));

program
  .command('backup')
  .description('copy all data into a file, whether or not the server is running')
  .argument('<file>', 'or - for standard output')
  .action(async (file: string) => (await import('./backup.ts')).runBackupCommand(installation, file));

program
  .command('restore')
  .description('copy a backup into an empty database, embedded or PostgreSQL')
  .argument('<file>', 'or - for standard input')
  .action(async (file: string) => (await import('./backup.ts')).runRestoreCommand(installation, file));

addModerationCommands(program, installation);

// A reader that closes the pipe early, such as `head`, is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`pyramid: ${escapeControlCharacters(error.message)}`);
  process.exitCode = 1;
}
