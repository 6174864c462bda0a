require("tsx/cjs");
const js = require("@eslint/js");
const imports = require("eslint-plugin-import-x");
const typescript = require("typescript-eslint");
const { layerZones } = require("./src/builder/lint/layers.ts");
const { typedHazards } = require("./src/builder/lint/typed-hazards.ts");
const { moonSharpRules } = require("./src/builder/lint/moonsharp.ts");

const tests = ["**/*.test.ts"];
const becomesLua = [
  "src/{engine,table,simulator/lua,tts}/**/*.ts",
  "src/{index,simulator/protocol}.ts",
  "src/games/*/{rules,bots,ui,messages}/**/*.ts",
  "src/games/*/game.ts",
  "src/games/*/data/{types,*-lua}.ts",
  "src/testing/sampler/{game,rules,ui}.ts",
  "examples/**/*.ts",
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
  .map((name) => ({ name, message: "Only src/table/tts calls TTS." }));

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
    files: ["{src,examples}/**/*.ts"],
    ignores: tests,
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.lua.json", "src/web/page/tsconfig.json"],
        tsconfigRootDir: __dirname,
      },
    },
    plugins: { "import-x": imports, tablewright: { rules: { "typed-hazards": typedHazards } } },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [
        imports.createNodeResolver({
          extensions: [".ts", ".js", ".json"],
          conditionNames: ["types", "require"],
        }),
      ],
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
        {
          alphabetize: { order: "asc" },
          groups: ["builtin", ["external", "internal"], "parent", ["sibling", "index"]],
        },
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
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!tablewright$)[^.]", message: "Lua has no packages." }] },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: [...tests, "src/table/tts/**"],
    rules: { "no-restricted-globals": ["error", ...ttsGlobals] },
  },
  {
    // The one module that knows how each runtime holds text.
    files: ["src/engine/characters.ts", "src/engine/characters-lua.ts"],
    rules: { "tablewright/typed-hazards": ["error", { allowIndexes: true }] },
  },
  { files: ["src/engine/characters.ts"], rules: { "no-restricted-syntax": "off" } },
];
