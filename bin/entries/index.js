require("tsx/cjs");
module.exports = require("../../src/index.ts");
