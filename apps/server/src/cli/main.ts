#!/usr/bin/env node
import '../../../../scripts/check-node-version.js';

// Imported dynamically, because an older Node may fail to parse the rest of the program.
await import('./program.ts');
