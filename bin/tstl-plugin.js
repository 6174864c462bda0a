// The compiler loads plugins as JavaScript; this hands it the TypeScript one.
require("tsx/cjs");
module.exports = require("../src/builder/lua/standalone.ts").plugin;
