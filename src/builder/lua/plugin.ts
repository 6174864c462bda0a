import ts from "typescript";
import type { Plugin } from "typescript-to-lua";
import { compact, nameNumber } from "./compact";
import { countingLoop } from "./counting-loops";
import { cureForMoonSharp } from "./cures";
import { withShortExports } from "./export-names";
import { withFewerLocals } from "./locals";
import { withoutUnused } from "./unused";

function diagnostic(messageText: string): ts.Diagnostic {
  const place = { file: undefined, start: undefined, length: undefined };
  return { ...place, category: ts.DiagnosticCategory.Error, code: 0, source: "tablewright", messageText };
}

/** For each importing file, the files that the type checker resolved its imports to. */
const resolved = new Map<string, Map<string, string | undefined>>();

function importsOf(file: ts.SourceFile, checker: ts.TypeChecker): Map<string, string | undefined> {
  const names = file.statements.flatMap((statement) =>
    ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)
      ? (statement.moduleSpecifier ?? [])
      : [],
  );
  const fileOf = (name: ts.Node): string | undefined =>
    checker.getSymbolAtLocation(name)?.declarations?.[0]?.getSourceFile().fileName;
  return new Map(names.filter(ts.isStringLiteral).map((name) => [name.text, fileOf(name)]));
}

export const plugin: Plugin = {
  visitors: { [ts.SyntaxKind.ForStatement]: countingLoop },

  beforeTransform(program): void {
    for (const file of program.getSourceFiles())
      resolved.set(file.fileName, importsOf(file, program.getTypeChecker()));
  },

  // The bundler's own lookup would miss the package's own name, a mounted game and `moduleSuffixes`.
  moduleResolution(imported: string, importer: string): string | undefined {
    return resolved.get(importer)?.get(imported);
  },

  beforeEmit(_program, _options, _host, files): ts.Diagnostic[] {
    return files.flatMap((file) => {
      const { lua, faults } = cureForMoonSharp(withoutUnused(file.code));
      file.code = compact(withFewerLocals(withShortExports(lua, (number) => `_${nameNumber(number)}`)));
      return faults.map(diagnostic);
    });
  },
};
