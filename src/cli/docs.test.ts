import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { GAME_IDS } from "../builder/games";
import { ROOT } from "../files/project";
import { tutorialListings } from "../testing/suite/tutorial";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

test("the tutorial shows all of examples/pig's code, and none that is not in an example", () => {
  const listings = tutorialListings().filter(({ language }) => language !== "diff");
  expect(
    listings.filter(
      ({ file, code }) => !read(file.startsWith("examples/") ? "" : "examples/pig", file).includes(code),
    ),
  ).toEqual([]);
  const shown = listings.map(({ code }) => code).join("");
  const lines = filesIn("examples/pig", ".ts").flatMap((file) =>
    read(file)
      .replace(/^import [^;]*;\n/gm, "")
      .split("\n"),
  );
  expect(lines.filter((line) => !shown.includes(line))).toEqual([]);
});

test("every link to a file or a heading leads there", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  const broken = ["README.md", "CHANGELOG.md", ...filesIn("docs", ".md")].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = path === "" ? page : join(dirname(page), path);
      const isThere =
        existsSync(join(ROOT, target)) &&
        (anchor === undefined ||
          read(target)
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor));
      return isThere ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("each ruling that a game's code or scenarios cite is in a row of its page, by its own number", () => {
  const cited = GAME_IDS.flatMap((id) =>
    [...filesIn(`src/games/${id}`, ".ts"), ...filesIn(`src/games/${id}/test/scenarios`, ".json")]
      .filter((file) => !file.includes(`${sep}art${sep}`))
      .flatMap((file) => read(file).match(/\b[RP]\d+\b/g) ?? [])
      .map((number) => [id, number]),
  );
  expect(cited.length).toBeGreaterThan(30);
  expect(
    cited.filter(
      ([id, number]) => !new RegExp(`^\\| (\\w+, )*${number}(,| \\|)`, "m").test(read("docs", `${id}.md`)),
    ),
  ).toEqual([]);
});
