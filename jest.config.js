module.exports = {
  roots: ["<rootDir>/src"],
  testMatch: ["**/*.test.ts"],
  globalSetup: "<rootDir>/src/tools/testing/global-setup.ts",
  testTimeout: 300_000,
  transform: {
    "\\.[jt]s$": [
      "ts-jest",
      {
        tsconfig: { module: "commonjs", target: "ES2022", isolatedModules: true, allowJs: true },
        diagnostics: false,
      },
    ],
  },
  // wasmoon calls import(), which jest cannot run until it is compiled to require().
  transformIgnorePatterns: ["node_modules[\\\\/](?!wasmoon)"],
};
