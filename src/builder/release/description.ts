// A table's Workshop page, in Steam's markup.
import { VERSION } from "../../files/project";
import type { GameTooling } from "../game-tooling";
import { ENGLISH, type Language } from "../messages/languages";
import { sharedWords } from "../messages/speak";

function list(tag: "list" | "olist", items: readonly string[]): string {
  return [`[${tag}]`, ...items.map((item) => `[*]${item}`), `[/${tag}]`].join("\n");
}

function linkTo(site: string, id: string, language: Language): string {
  const address = new URL(site.replace(/(\/|(\.html))?$/, (_end, _any, page?: string) => page ?? "/"));
  address.searchParams.set("table", id);
  if (language !== ENGLISH) address.searchParams.set("lang", language);
  // A bracket would end the tag.
  return address.href.replaceAll("]", "%5D");
}

/** `site` is where the browser tables are hosted. */
export function descriptionOf(
  { table: { rules, words }, about, catalogue }: GameTooling,
  site?: string,
): string {
  const pageWords = sharedWords(catalogue.language).printed.workshop;
  const paragraphs = [
    `[h1]${words.title}[/h1]\n[b]${pageWords.players({ fewest: rules.minPlayers, most: rules.maxPlayers })}[/b]`,
    about.pitch,
    ...(site === undefined
      ? []
      : [`[url=${linkTo(site, rules.id, catalogue.language)}]${pageWords.tryIt}[/url]`]),
    `[h2]${pageWords.featuresTitle}[/h2]\n${list("list", pageWords.features)}`,
    `[h2]${pageWords.startTitle}[/h2]\n${list("olist", pageWords.steps({ start: words.start.label }))}`,
    `[h2]${pageWords.creditsTitle}[/h2]\n${about.credit}\n${pageWords.ownIt}`,
    pageWords.licences({ version: VERSION }),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
