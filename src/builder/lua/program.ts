// Creates a script's TypeScript program. The compiler sees a game's folder as if it were in src/games.

import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { parseConfigFileWithSystem } from "typescript-to-lua";
import { BadSource } from "../../files/bad-input";
import { ROOT } from "../../files/project";
import { ENTRIES, shownPath } from "../sources";

export interface Mount {
  /** The game's real folder on disk. */
  folder: string;
  /**
   * The path that the compiler sees. Module names come from it, so a script never contains the author's
   * paths.
   */
  at: string;
  /** The source of the entry, which exists only in memory. */
  entry: string;
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}

export function isMounted(path: string, mount: Mount | undefined): mount is Mount {
  return mount !== undefined && `${slashed(path)}/`.startsWith(`${slashed(mount.at)}/`);
}

export function realPath(path: string, mount: Mount | undefined): string {
  return isMounted(path, mount) ? join(mount.folder, relative(mount.at, path)) : path;
}

const declarations = new Map<string, ts.SourceFile | undefined>();

function hostFor(options: ts.CompilerOptions, entry: string, mount: Mount | undefined): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  const parseFile = host.getSourceFile.bind(host);
  const generated = (path: string): string | undefined =>
    slashed(path) === slashed(entry) ? mount?.entry : undefined;
  host.readFile = (path) => generated(path) ?? ts.sys.readFile(realPath(path, mount));
  // An author's package.json must not make the game an ES module, which the Lua compiler has no use for.
  host.fileExists = (path) =>
    generated(path) !== undefined ||
    (!(isMounted(path, mount) && path.endsWith("package.json")) && ts.sys.fileExists(realPath(path, mount)));
  host.directoryExists = (path) => ts.sys.directoryExists(realPath(path, mount));
  // Every bundle reads the same large declaration files, which are parsed once.
  host.getSourceFile = (name, ...rest) => {
    if (!name.endsWith(".d.ts")) return parseFile(name, ...rest);
    if (!declarations.has(name)) declarations.set(name, parseFile(name, ...rest));
    return declarations.get(name);
  };
  // When installed, our sources are under node_modules, so the compiler would take them for a library and not
  // emit them.
  host.resolveModuleNameLiterals = (literals, importer) =>
    literals.map(({ text }) => {
      const own = ENTRIES[text];
      if (own !== undefined)
        return { resolvedModule: { resolvedFileName: slashed(own), extension: ts.Extension.Ts } };
      const { resolvedModule: found } = ts.resolveModuleName(text, importer, options, host);
      const isOurs = found !== undefined && text.startsWith(".") && !found.resolvedFileName.endsWith(".d.ts");
      return { resolvedModule: isOurs ? { ...found, isExternalLibraryImport: false } : found };
    });
  return host;
}

export function luaProgram(entry: string, mount: Mount | undefined): ts.Program {
  const config = parseConfigFileWithSystem(join(ROOT, "tstl.json"));
  refuseDiagnostics(config.errors, mount);
  const options = Object.assign(config.options, { luaBundleEntry: entry, luaPlugins: [], sourceMap: true });
  return ts.createProgram(
    [entry, ...config.fileNames.filter((file) => file.endsWith(".d.ts"))],
    options,
    hostFor(options, entry, mount),
  );
}

export function refuseDiagnostics(diagnostics: readonly ts.Diagnostic[], mount: Mount | undefined): void {
  const lines = diagnostics.map(({ file, start = 0, messageText }) => {
    const { line = 0, character = 0 } = file?.getLineAndCharacterOfPosition(start) ?? {};
    const place =
      file === undefined
        ? ""
        : `${shownPath(realPath(resolve(file.fileName), mount))}:${line + 1}:${character + 1}: `;
    return place + ts.flattenDiagnosticMessageText(messageText, "\n");
  });
  if (lines.length > 0) throw new BadSource("compiling to Lua failed", lines);
}
