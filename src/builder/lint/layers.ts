// Defines which folder may import which. docs/architecture.md shows the same order.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { sourceFoldersOf } from "../sources";

/** A zone of `import-x/no-restricted-paths`: `target` may import nothing from `from` but `except`. */
export interface Zone {
  target: string | string[];
  from: string;
  except: string[];
}

/** Each layer may import itself and the layers before it. */
const LAYERS = [
  "engine",
  "tts",
  "table",
  "simulator",
  "files",
  "builder",
  "formats",
  "testing",
  "analysis",
  "web",
  "cli",
];
const PUBLIC_ENTRIES = ["index.ts", "art.ts", "tooling.ts", "testing/index.ts"];

function only(target: string | string[], ...except: string[]): Zone {
  return { target, from: "src", except };
}

/** `folders` are the game's own, and any that it shares. */
function gameZones(name: string, folders: readonly string[]): Zone[] {
  const targets = (...parts: string[]): string[] => parts.map((part) => `src/games/${name}/${part}`);
  const shared = (...parts: string[]): string[] =>
    folders.flatMap((folder) => parts.map((part) => `games/${folder}/${part}`));
  return [
    only(`src/games/${name}`, ...shared(""), ...PUBLIC_ENTRIES),
    // The rules import the messages only for the types of their events.
    only(targets("rules", "bots"), "index.ts", ...shared("data", "rules", "bots", "messages/index.ts")),
    only(
      targets("ui", "messages", "game.ts"),
      "index.ts",
      ...shared("data", "rules", "bots", "ui", "messages"),
    ),
  ];
}

export function layerZones(root: string): Zone[] {
  const games = readdirSync(join(root, "src/games"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [
    ...LAYERS.map((layer, index) =>
      only(
        `src/${layer}`,
        ...LAYERS.slice(0, index + 1),
        ...(layer === "testing" ? [...PUBLIC_ENTRIES, "cli/main.ts"] : []),
      ),
    ),
    only("src/tts", "tts"),
    {
      target: ["src/table/*.ts", "src/table/{state,commands,features,ui,messages}/**"],
      from: "src/table/tts",
      except: [],
    },
    // The simulator judges the table, so it shares no code with it.
    only("src/simulator/lua", "simulator/lua", "simulator/protocol.ts", "tts"),
    only(
      "src/simulator/client",
      "simulator/client",
      "simulator/protocol.ts",
      "engine",
      "tts",
      "table/messages/en.ts",
    ),
    only("src/web/page", "web/page", "simulator/client", "simulator/protocol.ts", "files", "tts"),
    only("examples", ...PUBLIC_ENTRIES),
    ...games.flatMap(({ name }) =>
      gameZones(
        name,
        sourceFoldersOf(join(root, "src/games", name)).map((folder) => basename(folder)),
      ),
    ),
  ];
}
