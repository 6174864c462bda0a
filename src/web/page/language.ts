// The page's language: which one it is, its words, and the list that changes it.
import type { Manifest, PageWords } from "../../simulator/client/manifest";
import { make } from "./dom";

let current: PageWords | undefined;

export function words(): PageWords {
  if (current === undefined) throw new Error("The page has no language yet.");
  return current;
}

/** A text with its placeholders, such as `{name}`, replaced. */
export function filledIn(
  key: Exclude<keyof PageWords, "colors" | "rewordings">,
  values: Record<string, string>,
): string {
  return words()[key].replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

/** Picks the language in the URL, or else the browser's language, if the site has it. */
export function wantedLanguage({ language, languages, followsBrowser }: Manifest): string {
  const wishes = [
    new URLSearchParams(location.search).get("lang") ?? "",
    ...(followsBrowser ? navigator.languages : []),
  ];
  const codes = wishes.map((wish) => wish.toLowerCase().replace(/[-_].*/, ""));
  return codes.find((wish) => languages.some(({ code }) => code === wish)) ?? language;
}

function offerLanguages(select: HTMLSelectElement, { language, languages }: Manifest): void {
  select.append(
    ...languages.map(({ code, name }) =>
      Object.assign(make("option", "", name), { value: code, lang: code }),
    ),
  );
  select.value = language;
  select.hidden = languages.length < 2;
  select.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", select.value);
    location.assign(address);
  });
}

export async function speak(manifest: Manifest): Promise<void> {
  current = manifest.words;
  // Text that is laid out before its font has loaded can stay as boxes. The font is fetched only for Japanese
  // text.
  await document.fonts.load("1em Japanese", current.name).catch(() => undefined);
  document.documentElement.lang = manifest.language;
  const wordFor = (key: string): string => words()[key as "name"];
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset;
    if (text !== undefined) element.textContent = wordFor(text);
    if (label !== undefined) element.ariaLabel = wordFor(label);
    if (label !== undefined && element.matches("button, a")) element.title = wordFor(label);
  }
  for (const select of document.querySelectorAll<HTMLSelectElement>("select.language"))
    offerLanguages(select, manifest);
}
