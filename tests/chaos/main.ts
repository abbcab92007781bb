// The fault run: see docs/operators/reliability.md.
// Usage: pnpm test:chaos [--short] [--seed 1] [--only cluster] [--verbose]
import { parseArgs } from 'node:util';
import { formatMs, computePercentile } from '../../bench/report.ts';
import { FULL, type Part, SHORT } from './plans.ts';
import type { Report } from './run.ts';
import { createInterruptSignal, printViolations } from './session.ts';

const { values } = parseArgs({
  options: {
    short: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', multiple: true },
    verbose: { type: 'boolean', default: false },
  },
});
const parts = values.short ? SHORT : FULL;
const interrupted = createInterruptSignal();

const chosen = (values.only ?? Object.keys(parts)).map((argument): [string, Part] => {
  const name = argument.trim().toLowerCase();
  const part = new Map(Object.entries(parts)).get(name);
  if (part) return [name, part];
  console.error(`Unknown part "${argument}". Choose from: ${Object.keys(parts).join(', ')}.`);
  return process.exit(2);
});

for (const [name, { run, expectedViolation: mustFind }] of chosen) {
  const [logLines, startedAt] = [[] as string[], performance.now()];
  const formatElapsed = () => `${((performance.now() - startedAt) / 1000).toFixed(0)} s`;
  const log = (line: string): void => {
    if (values.verbose) console.log(`  ${formatElapsed()}, ${line}`);
    else logLines.push(`  ${formatElapsed()}, ${line}`);
  };
  const report = await run({ seed: values.seed, interrupted, log });
  const { violations } = report;
  const found = violations.find(({ kind }) => kind === mustFind);

  if (found)
    console.log(`ok ${name} (${formatElapsed()}): caught as ${found.kind}. ${found.detail.slice(0, 90)}`);
  else if (!mustFind && violations.length === 0)
    console.log(`ok ${name} (${formatElapsed()}): ${formatReport(report)}`);
  else {
    process.exitCode = 1;
    const reason = mustFind ? `the broken server was not caught as ${mustFind}` : formatReport(report);
    console.log(
      [`FAILED ${name} (${formatElapsed()}, seed ${values.seed}): ${reason}`, ...logLines].join('\n'),
    );
    printViolations(violations);
  }
}

function formatReport({ moves, faults, played, failoversMs }: Report): string {
  const [median, slowest] = [0.5, 1].map((fraction) => formatMs(computePercentile(failoversMs, fraction)));
  const games = `${played.race} races, ${played['quick match']} quick matches, ${played.daily} dailies`;
  const failovers = `; ${failoversMs.length} reconnects after a kill, median ${median} ms, slowest ${slowest} ms`;
  return `${moves} moves, ${faults} faults, ${games}${failoversMs.length > 0 ? failovers : ''}`;
}
