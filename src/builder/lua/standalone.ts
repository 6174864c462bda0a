// The plugin for `tstl -p tstl.json`, which runs without our build. It adds the English texts to the script.
import type { Plugin } from "typescript-to-lua";
import { gameNamed } from "../games";
import { withTexts } from "./bundles";
import { plugin as compiling } from "./plugin";

export const plugin: Plugin = {
  ...compiling,
  beforeEmit(program, options, host, files) {
    const faults = compiling.beforeEmit?.(program, options, host, files);
    const tooling = gameNamed("machi-koro");
    for (const file of files) file.code = withTexts(tooling, file.code);
    return faults;
  },
};
