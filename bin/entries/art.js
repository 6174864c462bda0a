require("tsx/cjs");
module.exports = require("../../src/art.ts");
