// Runs the MoonSharp lint rules on a game that lies outside this repository.

import plugin from "@typescript-eslint/eslint-plugin";
import { parseForESLint } from "@typescript-eslint/parser";
import { Linter } from "eslint";
import type ts from "typescript";
import { ROOT } from "../../files/project";
import { moonSharpRules } from "./moonsharp";
import { typedHazards } from "./typed-hazards";

export function hazardsIn(
  program: ts.Program,
  files: readonly ts.SourceFile[],
): [ts.SourceFile, Linter.LintMessage][] {
  const linter = new Linter({ cwd: ROOT });
  const config = {
    files: ["**/*.ts"],
    languageOptions: {
      parser: { parseForESLint },
      parserOptions: { programs: [program], tsconfigRootDir: ROOT },
    },
    linterOptions: { reportUnusedDisableDirectives: false },
    plugins: { "@typescript-eslint": plugin, tablewright: { rules: { "typed-hazards": typedHazards } } },
    rules: moonSharpRules,
  } as unknown as Linter.Config;
  return files.flatMap((file) =>
    linter
      .verify(file.text, config, file.fileName)
      .map((message): [ts.SourceFile, Linter.LintMessage] => [file, message]),
  );
}
