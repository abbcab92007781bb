import type { Command } from 'commander';
import type { Installation } from '../platform/config/installation.ts';
import type { ModerationClient } from './moderation-client.ts';
import type { ListFlags } from './output.ts';

const PLAYER_HELP = 'an id, a link to a profile, or a name that only one player has';
const JSON_FLAG = ['--json', 'write a line of JSON for each', false] as const;

export function addModerationCommands(program: Command, installation: Installation): void {
  const runCommand = async (command: (client: ModerationClient) => Promise<void>): Promise<void> =>
    (await import('./moderation-client.ts')).withModerationClient(installation, command);
  const importHandlers = (): Promise<typeof import('./moderation.ts')> => import('./moderation.ts');

  const player = program.command('player').description('find, rename or hide a player');
  player
    .command('find')
    .description('list the players whose names hold a text')
    .argument('<text...>', 'or an id')
    .option(...JSON_FLAG)
    .action((words: string[], flags: ListFlags) =>
      runCommand(async (client) => (await importHandlers()).findPlayers(client, words.join(' '), flags)),
    );
  player
    .command('results')
    .description("list a player's latest dailies and challenges")
    .argument('<player>', PLAYER_HELP)
    .option(...JSON_FLAG)
    .action((reference: string, flags: ListFlags) =>
      runCommand(async (client) => (await importHandlers()).listResults(client, reference, flags)),
    );
  player
    .command('rename')
    .description("change a player's name everywhere")
    .argument('<player>', PLAYER_HELP)
    .argument('[name...]', "defaults to the player's generated name")
    .action((reference: string, words: string[]) =>
      runCommand(async (client) => (await importHandlers()).renamePlayer(client, reference, words)),
    );
  for (const [name, hidden, description] of [
    ['hide', true, 'take a player off every table and list, and their name off every game'],
    ['unhide', false, 'put a hidden player back'],
  ] as const)
    player
      .command(name)
      .description(description)
      .argument('<player>', PLAYER_HELP)
      .action((reference: string) =>
        runCommand(async (client) => (await importHandlers()).setHidden(client, reference, hidden)),
      );

  const result = program.command('result').description('strike a result, or restore it');
  for (const [name, struck, description] of [
    ['strike', true, 'take a run of the daily or of a challenge out of the ranks'],
    ['restore', false, 'rank it again'],
  ] as const)
    result
      .command(name)
      .description(description)
      .argument('<game>', 'its id or link')
      .action((game: string) =>
        runCommand(async (client) => (await importHandlers()).setStruck(client, game, struck)),
      );

  const review = program
    .command('review')
    .description('list runs or names that deserve a look, and change nothing');
  review
    .command('runs')
    .description('ranked runs that are too fast, too far-sighted or copied')
    .option('--days <number>', 'how far back to look', '7')
    .option(...JSON_FLAG)
    .action((flags: ListFlags & { days: string }) =>
      runCommand(async (client) => (await import('./review.ts')).reviewRuns(client, flags)),
    );
  review
    .command('names')
    .description('names that seem to hold an English obscenity')
    .option(...JSON_FLAG)
    .action((flags: ListFlags) =>
      runCommand(async (client) => (await import('./review.ts')).reviewNames(client, flags)),
    );
}
