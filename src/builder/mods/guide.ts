// The README of a new mod folder, which lists every image that a scan can replace.
import { scanAreaOf } from "../art/images";
import { type Size, sizeOfSvg } from "../art/raster";
import type { GameTooling } from "../game-tooling";
import { artOf } from "../games";
import { assetsFor } from "../save/assets";
import { dataFilesOf } from "./chosen";

interface Replaceable extends Size {
  id: string;
  like: readonly string[];
}

async function replaceableIn(tooling: GameTooling): Promise<Replaceable[]> {
  const art = artOf(tooling);
  const found: Replaceable[] = [];
  for (const { name, png } of (await assetsFor(tooling)).images) {
    const faces = art.sheets?.[name]?.faces ?? [];
    const size = faces[0] === undefined ? await scanAreaOf(art, name, png) : sizeOfSvg(await faces[0].draw());
    for (const { id, like = [] } of faces.length > 0 ? faces : [{ id: name, like: [] }])
      if (!found.some((other) => other.id === id)) found.push({ ...size, id, like });
  }
  return found;
}

function rowOf({ id, width, height, like }: Replaceable): string {
  const shape = width === height ? "square" : width > height ? "wide" : "upright";
  const source = like.find((other) => other !== id);
  const notes = [
    ...(like.includes(id) ? ["An upright card gives it its picture."] : []),
    ...(source === undefined ? [] : [`Without a file of its own, it is made from \`${source}\`.`]),
  ];
  return `| \`${id}\` | ${width} × ${height}, ${shape} | ${notes.join(" ")} |`;
}

/** `command` is how the game and the mod are named on a command line. */
export async function guideTo(tooling: GameTooling, command: string): Promise<string> {
  const files = dataFilesOf(tooling.folder).map((name) => `\`${name}\``);
  const data =
    files.length === 0
      ? "This game has no data files."
      : `Edit ${files.join(" and ")} in any text editor. If you delete a data file, the game's own is used.`;
  return `# A mod of ${tooling.table.words.title}

${data} The package's \`docs/mods.md\` explains mods.

\`\`\`sh
npx tablewright play ${command}      # try it in your browser
npx tablewright install ${command}   # put it in Tabletop Simulator
\`\`\`

## Pictures

Put a PNG or JPEG file of any size into \`art\`, named by one of these ids, such as \`ID.jpg\`. A card that you add has its own id. Crop the scan to the card or the board. If its shape is far from the one below, it is shown whole, with a margin.

| Id | Shape in pixels | Notes |
|---|---|---|
${(await replaceableIn(tooling)).map(rowOf).join("\n")}
`;
}
