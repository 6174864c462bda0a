// Compiles an ES module for jest. ts-jest would leave `import.meta` in it, which jest cannot run.
const { pathToFileURL } = require("node:url");
const { transformSync } = require("esbuild");

module.exports = {
  process: (source, path) =>
    transformSync(source, {
      format: "cjs",
      sourcefile: path,
      sourcemap: true,
      supported: { "dynamic-import": false },
      define: { "import.meta.url": JSON.stringify(pathToFileURL(path).href) },
    }),
};
