#!/usr/bin/env node
// Runs the sources as they are, so a checkout needs no build step and is never stale.
require("tsx/cjs");
void require("../src/cli/main.ts").main(process.argv);
