import { join } from "node:path";
import ts from "typescript";
import { parseConfigFileWithSystem, Transpiler } from "typescript-to-lua";
import { ROOT } from "../project";
import { plugin } from "./plugin";

const declarations = new Map<string, ts.SourceFile | undefined>();

/** Every bundle reads the same large declaration files, which are parsed once. */
function hostFor(options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  const getSourceFile: ts.CompilerHost["getSourceFile"] = (name, ...rest) => {
    if (!name.includes("/node_modules/") || !name.endsWith(".d.ts")) return host.getSourceFile(name, ...rest);
    if (!declarations.has(name)) declarations.set(name, host.getSourceFile(name, ...rest));
    return declarations.get(name);
  };
  return { ...host, getSourceFile };
}

/** One entry and all that it imports, as one Lua file, by the settings of tstl.json. */
export function compile(entry: string): string {
  const config = parseConfigFileWithSystem(join(ROOT, "tstl.json"));
  const options = Object.assign(config.options, { luaBundleEntry: entry, luaPlugins: [] });
  const program = ts.createProgram(
    [entry, ...config.fileNames.filter((file) => file.endsWith(".d.ts"))],
    options,
    hostFor(options),
  );

  let lua = "";
  const { diagnostics } = new Transpiler().emit({
    program,
    plugins: [plugin],
    writeFile: (_path, code) => {
      lua = code;
    },
  });
  // A warning of the compiler means that Lua will differ from JavaScript, so it fails the build too.
  const problems = [...config.errors, ...ts.getPreEmitDiagnostics(program), ...diagnostics];
  if (problems.length === 0) return lua;
  const host = {
    getCanonicalFileName: (name: string): string => name,
    getCurrentDirectory: (): string => ROOT,
    getNewLine: (): string => "\n",
  };
  throw new Error(`Compiling to Lua failed.\n${ts.formatDiagnostics(problems, host)}`);
}
