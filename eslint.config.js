require("tsx/cjs");
const js = require("@eslint/js");
const imports = require("eslint-plugin-import-x");
const typescript = require("typescript-eslint");
const { layerZones } = require("./src/tools/lint/layers.ts");
const { luaStrings } = require("./src/tools/lint/lua-strings.ts");
const { moonSharpRules } = require("./src/tools/lint/moonsharp.ts");

const tests = ["**/*.test.ts"];
const becomesLua = [
  "src/{engine,table,simulator,tts}/**/*.ts",
  "src/games/*/{rules,bots,scene,text}/**/*.ts",
  "src/games/*/{entry,*-lua}.ts",
  "src/games/*/data/{types,*-lua}.ts",
  "src/tools/testing/sampler/{entry,rules,scene,table}.ts",
];
const ttsGlobals = [
  "Global",
  "Player",
  "UI",
  "Wait",
  "Time",
  "Turns",
  "Notes",
  "getObjects",
  "spawnObjectData",
]
  .concat(
    "broadcastToAll",
    "broadcastToColor",
    "printToAll",
    "printToColor",
    "addHotkey",
    "addContextMenuItem",
  )
  .map((name) => ({ name, message: "Only src/table/live calls TTS." }));

module.exports = [
  { ignores: ["build"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: { process: "readonly", console: "readonly", __dirname: "readonly", __filename: "readonly" },
    },
  },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { files: tests, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  ...typescript.configs.strictTypeCheckedOnly.map((config) => ({
    ...config,
    files: ["**/*.ts"],
    ignores: tests,
  })),
  {
    files: ["src/**/*.ts"],
    ignores: tests,
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.lua.json", "src/browser/tsconfig.json"],
        tsconfigRootDir: __dirname,
      },
    },
    plugins: { "import-x": imports, tablewright: { rules: { "lua-strings": luaStrings } } },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [imports.createNodeResolver({ extensions: [".ts", ".js", ".json"] })],
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // Global typings cannot have an import statement.
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      // A callback takes its types from where it is passed.
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/strict-boolean-expressions": [
        "error",
        { allowString: false, allowNumber: false, allowNullableObject: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "import-x/order": [
        "error",
        { alphabetize: { order: "asc" }, groups: ["builtin", "external", "parent", "sibling"] },
      ],
      "import-x/no-duplicates": "error",
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: __dirname, zones: layerZones(__dirname) }],
    },
  },
  {
    files: becomesLua,
    ignores: tests,
    rules: {
      ...moonSharpRules,
      "no-restricted-imports": ["error", { patterns: [{ regex: "^[^.]", message: "Lua has no packages." }] }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: [...tests, "src/table/live/**"],
    rules: { "no-restricted-globals": ["error", ...ttsGlobals] },
  },
  {
    // The one module that knows how each runtime holds text.
    files: ["src/engine/characters.ts", "src/engine/characters-lua.ts"],
    rules: { "tablewright/lua-strings": ["error", { allowIndexes: true }] },
  },
  { files: ["src/engine/characters.ts"], rules: { "no-restricted-syntax": "off" } },
];
