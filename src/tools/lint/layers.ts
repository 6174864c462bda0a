import { readdirSync } from "node:fs";
import { join } from "node:path";

/** A zone of `import-x/no-restricted-paths`: `target` may import nothing from `from` but `except`. */
export interface Zone {
  target: string | string[];
  from: string;
  except: string[];
}

const SCENE_PARTS = [
  "table/scene.ts",
  "table/widgets.ts",
  "table/assembly.ts",
  "table/meanings.ts",
  "table/owners.ts",
  "table/player-board.ts",
  "table/roster.ts",
  "table/side-panel.ts",
  "table/score-sheet.ts",
  "table/options-panel.ts",
  "table/player-text.ts",
  "table/table-controls.ts",
  "table/text",
];

/** The table of layers in docs/architecture.md, as lint zones. */
export function layerZones(root: string): Zone[] {
  const only = (target: string | string[], ...except: string[]): Zone => ({ target, from: "src", except });
  const games = readdirSync(join(root, "src/games"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );

  return [
    only("src/engine", "engine"),
    only("src/tts", "tts"),
    only("src/table", "table", "engine", "tts"),
    { target: "src/table/*.ts", from: "src/table/live", except: [] },
    only("src/simulator", "simulator", "tts"),
    only("src/driver", "driver", "engine", "tts", "simulator/protocol.ts", "table/text/en.ts"),
    only("src/input", "input", "tts"),
    only("src/browser", "browser", "driver", "input", "tts", "simulator/protocol.ts"),
    ...games.flatMap(({ name }) => {
      const game = `games/${name}`;
      const inside = (...parts: string[]): string[] => parts.map((part) => `${game}/${part}`);
      const targets = (...parts: string[]): string[] => inside(...parts).map((path) => `src/${path}`);
      return [
        only(`src/${game}`, game, "engine", "table", "input", "tools"),
        only(targets("rules", "bots"), "engine", ...inside("data", "rules", "bots")),
        only(
          targets("scene", "text"),
          "engine",
          ...SCENE_PARTS,
          ...inside("data", "rules", "bots", "scene", "text"),
        ),
        only(targets("entry.ts"), game, "table"),
      ];
    }),
  ];
}
