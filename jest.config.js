module.exports = {
  roots: ["<rootDir>/src"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["\\.release\\.test\\.ts$"],
  // Jest would leave one core idle, which on two cores is half the machine.
  maxWorkers: "100%",
  testSequencer: "<rootDir>/src/testing/suite/sequencer.js",
  // A global is slow to reach from inside jest's sandbox.
  sandboxInjectedGlobals: ["Math"],
  moduleNameMapper: {
    // budoux loads it for HTML, which we never give it.
    "^linkedom$": "<rootDir>/src/testing/suite/empty.js",
    // It is published only for import(), which jest compiles to require().
    "^manifold-3d$": "manifold-3d/manifold.js",
    "^tablewright$": "<rootDir>/src/testing/suite/package-entry.js",
    "^tablewright/(art|tooling|testing)$": "<rootDir>/src/$1",
  },
  testTimeout: 300_000,
  transform: {
    "manifold\\.js$": "<rootDir>/src/testing/suite/es-module.js",
    "\\.[jt]s$": [
      "ts-jest",
      {
        tsconfig: { module: "commonjs", target: "ES2022", isolatedModules: true, allowJs: true },
        diagnostics: false,
      },
    ],
  },
  // Both call import(), which jest cannot run until it is compiled to require().
  transformIgnorePatterns: ["node_modules[\\\\/](?!wasmoon|manifold-3d)"],
};
