const Sequencer = require("@jest/test-sequencer").default;

/** Jest goes by file size in a fresh checkout, and would leave the longest suites for last, on one core. */
const LONGEST = [
  "budgets.release",
  "faults",
  "lane.release",
  "page.release",
  "package.release",
  "translations.release",
  "chaos",
  "table-games",
  "lane",
];

module.exports = class extends Sequencer {
  sort(tests) {
    const rank = ({ path }) => [...LONGEST, ""].findIndex((name) => path.endsWith(`${name}.test.ts`));
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
};
