import { parseArgs } from 'node:util';
import { PRESETS, getRuleSet, type RuleSet, VARIANT_IDS } from '../../packages/core/src/rules/index.ts';
import { ALL_RULE_SETS } from '../../packages/core/src/solver/test/rule-sets.ts';
import { measureHints } from './hints.ts';
import { compareWithPeer } from './peer.ts';
import { measureShares } from './shares.ts';
import { measureSpeed } from './speed.ts';

const USAGE = `Usage: pnpm bench:solver [speed | hints | shares] [--deals N] [--all | RULE_SET...]
       pnpm bench:solver peer [--deals N] -- COMMAND...

Without rule sets it measures each variant and each preset. Times are in milliseconds of CPU.`;

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string' }, all: { type: 'boolean' } },
  allowPositionals: true,
});
const [benchmark = 'speed', ...words] = positionals;

function getRuleSets(): readonly RuleSet[] {
  if (values.all) return ALL_RULE_SETS;
  return (words.length > 0 ? words : [...VARIANT_IDS, ...PRESETS]).map(getRuleSet);
}

const getDealCount = (defaultCount: number): number => Number(values.deals ?? defaultCount);

if (!Number.isInteger(getDealCount(1)) || getDealCount(1) < 1) printUsage();
else if (benchmark === 'speed') measureSpeed(getRuleSets(), getDealCount(1000));
else if (benchmark === 'hints') measureHints(getRuleSets(), getDealCount(100));
else if (benchmark === 'shares') measureShares(getRuleSets(), getDealCount(10_000));
else if (benchmark === 'peer' && words.length > 0) compareWithPeer(words, getDealCount(200));
else printUsage();

function printUsage(): void {
  console.error(USAGE);
  process.exitCode = 1;
}
