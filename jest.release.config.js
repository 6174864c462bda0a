// `npm run test:release`: every test file, at full size. src/testing/suite/tier.ts reads the global.
module.exports = {
  ...require("./jest.config"),
  testPathIgnorePatterns: [],
  globals: { TABLEWRIGHT_RELEASE: true },
  testTimeout: 600_000,
};
