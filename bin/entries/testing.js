require("tsx/cjs");
module.exports = require("../../src/testing/index.ts");
