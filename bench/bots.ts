// Prints the tables of docs/players/bots.md. Deals and bots are seeded, so only the CPU times differ between runs.
import { parseArgs } from 'node:util';
import { generateBotMoves } from '../packages/core/src/bots/index.ts';
import { createSeededRandom, findWinnableDecks } from '../packages/core/src/bots/test/seeded.ts';
import { BOT_LEVELS, type BotLevel, DEFAULT_TIME_LIMIT_S } from '../packages/core/src/protocol/limits.ts';
import {
  replayMoves,
  getRuleSet,
  type RuleSet,
  unwrapResult,
  type KnownDeck,
} from '../packages/core/src/rules/index.ts';
import { formatDuration } from '../packages/core/src/format.ts';
import {
  formatMs,
  formatPercent,
  computeWilsonInterval,
  computePercentile,
  printHeading,
  printRow,
} from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: 'string', default: '1000' } },
});
const deals = Number(values.deals);
if (!Number.isInteger(deals) || deals < 1) throw new RangeError('--deals must be a positive integer.');
const ruleSets = (positionals.length > 0 ? positionals : ['pyramid', 'giza']).map((id) => getRuleSet(id));

function simulateRun(rules: RuleSet, deck: KnownDeck, level: BotLevel, seed: number) {
  const before = process.cpuUsage();
  const log = generateBotMoves(rules, deck, level, createSeededRandom(seed));
  const { user, system } = process.cpuUsage(before);

  const movesWithinLimit = log
    .filter(({ atMs }) => atMs <= DEFAULT_TIME_LIMIT_S * 1000)
    .map(({ move }) => move);
  const { fewestLeft } = unwrapResult(replayMoves(rules, deck, movesWithinLimit));
  return { fewestLeft, endMs: log.at(-1)?.atMs ?? 0, cpuMs: (user + system) / 1000 };
}

printHeading([
  'Rule set',
  'Level',
  'Wins %',
  '95% interval',
  'Median win',
  'Middle 80% of wins',
  'Median left in a loss',
  'CPU ms, median / 99%',
]);
for (const rules of ruleSets) {
  const decks = findWinnableDecks(rules, deals);
  for (const level of BOT_LEVELS) {
    const runs = decks.map((deck, seed) => simulateRun(rules, deck, level, seed));
    const winsMs = runs.filter((run) => run.fewestLeft === 0).map((run) => run.endMs);
    const losses = runs.map((run) => run.fewestLeft).filter((left) => left > 0);
    const cpuMs = runs.map((run) => run.cpuMs);
    const formatWinTime = (fraction: number) =>
      winsMs.length > 0 ? formatDuration(computePercentile(winsMs, fraction)) : '';
    const { low, high } = computeWilsonInterval(winsMs.length, deals);
    printRow([
      `\`${rules.id}\``,
      level,
      formatPercent(winsMs.length / deals),
      [low, high].map(formatPercent).join('–'),
      formatWinTime(0.5),
      [0.1, 0.9].map(formatWinTime).join('–'),
      losses.length > 0 ? computePercentile(losses, 0.5) : '',
      [0.5, 0.99].map((fraction) => formatMs(computePercentile(cpuMs, fraction))).join(' / '),
    ]);
  }
}
