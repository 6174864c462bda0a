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

/** Where the browser tables are hosted, where the source code is, and where bugs are reported. */
export interface Links {
  site?: string;
  source?: string;
  bugs?: string;
}

function link(address: string | undefined, label: string): string[] {
  return address === undefined ? [] : [`[url=${address}]${label}[/url]`];
}

/** How many can play, and for how long. */
export function factsOf({ table: { rules }, catalogue, minutes }: GameTooling): string {
  const pageWords = sharedWords(catalogue.language).printed.workshop;
  const players = pageWords.players({ fewest: rules.minPlayers, most: rules.maxPlayers });
  return minutes === undefined ? players : `${players} · ${pageWords.minutes({ minutes })}`;
}

export function descriptionOf(tooling: GameTooling, { site, source, bugs }: Links = {}): string {
  const { table, about, catalogue } = tooling;
  const { rules, words } = table;
  const pageWords = sharedWords(catalogue.language).printed.workshop;
  const tryAt = site === undefined ? undefined : linkTo(site, rules.id, catalogue.language);
  const paragraphs = [
    `[h1]${words.title}[/h1]\n[b]${factsOf(tooling)}[/b]`,
    about.pitch,
    ...link(tryAt, pageWords.tryIt),
    `[h2]${pageWords.noticeTitle}[/h2]\n${pageWords.untried}`,
    ...tooling.ownDesign(),
    ...link(bugs, pageWords.bugs),
    `[h2]${pageWords.featuresTitle}[/h2]\n${list("list", pageWords.features)}`,
    `[h2]${pageWords.startTitle}[/h2]\n${list("olist", pageWords.steps({ start: words.start.label }))}`,
    `[h2]${pageWords.creditsTitle}[/h2]\n${about.credit}\n${pageWords.ownIt}`,
    pageWords.licences({ version: VERSION }),
    ...link(source, pageWords.source),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
