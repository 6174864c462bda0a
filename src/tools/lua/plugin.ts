import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import type { Plugin } from "typescript-to-lua";
import { languageOfFile } from "../text/languages";
import { compact } from "./compact";
import { countingLoop } from "./counting-loops";
import { cureForMoonSharp } from "./cures";
import { withFewerLocals } from "./locals";

function diagnostic(messageText: string): ts.Diagnostic {
  const place = { file: undefined, start: undefined, length: undefined };
  return { ...place, category: ts.DiagnosticCategory.Error, code: 0, source: "tablewright", messageText };
}

export const plugin: Plugin = {
  visitors: { [ts.SyntaxKind.ForStatement]: countingLoop },

  // Follows `moduleSuffixes`, which the type checker obeys and the bundler does not.
  moduleResolution(imported: string, importer: string): string | undefined {
    const twin = `${imported}-lua`;
    return existsSync(join(dirname(importer), `${twin}.ts`)) ? twin : undefined;
  },

  // The bundler takes a module even if only its types are imported, which would put English into every script.
  afterPrint(_program, _options, _host, files): void {
    const kept = files.filter(({ fileName }) => languageOfFile(fileName.replaceAll("\\", "/")) === undefined);
    files.splice(0, files.length, ...kept);
  },

  beforeEmit(_program, _options, _host, files): ts.Diagnostic[] {
    return files.flatMap((file) => {
      const { lua, faults } = cureForMoonSharp(file.code);
      file.code = compact(withFewerLocals(lua));
      return faults.map(diagnostic);
    });
  },
};
