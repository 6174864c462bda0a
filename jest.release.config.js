// `npm run test:release`: every test file, at full size. src/tools/testing/tier.ts reads the global.
module.exports = {
  ...require("./jest.config"),
  testPathIgnorePatterns: [],
  globals: { TABLEWRIGHT_RELEASE: true },
  testTimeout: 600_000,
};
