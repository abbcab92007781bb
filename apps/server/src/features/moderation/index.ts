// Moderation has no routes: its service is called by the `pyramid` command.
export { findObscenities } from './obscenities.ts';
export { formatFullName } from './player-references.ts';
export { MAX_SEARCH_RESULTS, type PlayerSummary, type RankedRun } from './queries.ts';
export { flagRuns, type ParLookup } from './run-flags.ts';
export { invokeModerationMethod, ModerationService } from './service.ts';
