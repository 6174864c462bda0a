// Runs the MoonSharp lint rules on a game that lies outside this repository.

import plugin from "@typescript-eslint/eslint-plugin";
import { parseForESLint } from "@typescript-eslint/parser";
import { Linter } from "eslint";
import type ts from "typescript";
import { ROOT } from "../../files/project";
import { moonSharpRules } from "./moonsharp";
import { typedHazards } from "./typed-hazards";

/** Our own rules name their cure, and the one that we borrow does not. */
function withCure(found: Linter.LintMessage): Linter.LintMessage {
  const message =
    'In Lua, 0 and "" count as true. Compare the value, as in `count > 0` or `found !== undefined`.';
  return found.ruleId === "@typescript-eslint/strict-boolean-expressions" ? { ...found, message } : found;
}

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
      .map((message): [ts.SourceFile, Linter.LintMessage] => [file, withCure(message)]),
  );
}
