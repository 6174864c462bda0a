const Sequencer = require("@jest/test-sequencer").default;

/** Jest goes by file size in a fresh checkout, and would leave the longest suites for last, on one core. */
const LONGEST = [
  "budgets.release",
  "page.release",
  "lane.release",
  "faults",
  "chaos",
  "translations.release",
  "table-games",
  "lane",
  "testing/rules",
  "languages.release",
  "writing.release",
  "package.release",
  "outside-game.release",
];

module.exports = class extends Sequencer {
  sort(tests) {
    const rank = ({ path }) => [...LONGEST, ""].findIndex((name) => path.endsWith(`${name}.test.ts`));
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
};
