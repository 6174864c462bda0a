require("tsx/cjs");
module.exports = require("../../src/tooling.ts");
