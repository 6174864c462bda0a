// The compiler loads plugins as JavaScript; this hands it the TypeScript one.
module.exports = require("tsx/cjs/api").require("../src/tools/lua/plugin.ts", __filename).plugin;
