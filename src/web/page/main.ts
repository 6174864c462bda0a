// The browser table. It draws whatever the simulator holds, and knows no game.
import { messageOf } from "../../files/bad-input";
import { folderOf, type Kept, type Listing, type Manifest } from "../../simulator/client/manifest";
import { byId, make, showProblem } from "./dom";
import { HostedTable } from "./guest/hosted-table";
import { Images } from "./images";
import { Keeper, OPENED } from "./keeping";
import { speak, wantedLanguage, words } from "./language";
import { openSave } from "./opening";
import { followBuilds } from "./reloading";
import { gameIn } from "./save-files";
import { firstViewer } from "./seats";
import { fetched, servedSave } from "./site";
import { Table } from "./table";

function attempt(action: () => Promise<void>): void {
  action().catch((error: unknown) => {
    byId("loading").hidden = true;
    showProblem(messageOf(error));
  });
}

function showList({ tables }: Manifest, folder: string): void {
  const items = tables.map(({ id, title, hasThumbnail, about }) => {
    const link = make("a", "", title);
    const query = new URLSearchParams(location.search);
    query.set("table", id);
    link.href = `?${query.toString()}`;
    if (hasThumbnail)
      link.prepend(
        Object.assign(make("img"), { src: `${folder}saves/${id}.png`, alt: "", width: 256, height: 256 }),
      );
    if (about === undefined) return make("li", "", link);
    const { facts, pitch, credit } = about;
    return make("li", "", link, make("p", "facts", facts), make("p", "", pitch), make("p", "credit", credit));
  });
  byId("tables").append(...items);
  byId("loading").hidden = true;
  byId("list").hidden = false;
}

/** Returns a table's `Keeper`, and the game that the New table button starts. */
async function startOf(manifest: Manifest, listing: Listing): Promise<[Keeper, Kept | undefined]> {
  if (listing === OPENED) return [new Keeper(OPENED), undefined];
  const served = await servedSave(manifest, listing);
  const keeper = new Keeper(listing, listing.isOurs === true ? served : undefined);
  return [keeper, { ...gameIn(served), isUntouched: true }];
}

function firstPage(): URL {
  const address = new URL(location.href);
  address.searchParams.delete("table");
  return address;
}

function goToFirstPage(): void {
  location.assign(firstPage());
}

async function joinTable(manifest: Manifest, listing: Listing): Promise<void> {
  const images = new Images(manifest);
  await images.measure(Object.keys(manifest.images));
  new HostedTable(listing, images);
}

async function reset(table: Table, manifest: Manifest): Promise<void> {
  const [keeper, fresh] = await startOf(manifest, table.keeper.listing);
  if (fresh === undefined) goToFirstPage();
  else if (confirm(words().reallyReset)) await table.replace(fresh, keeper);
}

async function showTable(manifest: Manifest, listing: Listing): Promise<void> {
  const [keeper, fresh] = await startOf(manifest, listing);
  const game = keeper.kept() ?? fresh;
  if (game === undefined) {
    goToFirstPage();
    return;
  }
  const table = new Table(keeper, new Images(manifest));
  byId("joining").remove();
  const file = byId("file") as HTMLInputElement;
  byId("back").hidden = !manifest.listed;
  (byId("back") as HTMLAnchorElement).href = firstPage().href;

  const actions: Record<string, () => void> = {
    download: table.download.bind(table),
    open: file.click.bind(file),
    reset: () => attempt(() => reset(table, manifest)),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  file.addEventListener("change", () => {
    const chosen = file.files?.[0];
    if (chosen !== undefined) attempt(() => openSave(chosen, table, manifest));
    file.value = "";
  });
  // The Open save button can change the URL to another table's, so going back must reload.
  addEventListener("popstate", () => location.reload());
  await table.load({ ...game, viewer: keeper.keptViewer() ?? firstViewer(game) });
}

async function manifestWanted(): Promise<Manifest> {
  const first = await fetched<Manifest>("tables.json");
  const language = wantedLanguage(first);
  if (language === first.language) return first;
  // Our own server builds a language when it is first asked for, which takes a while.
  byId("loading").textContent = first.languages.find(({ code }) => code === language)?.loading ?? "";
  return fetched<Manifest>(`${folderOf(language, first.languages)}tables.json`);
}

attempt(async () => {
  const manifest = await manifestWanted();
  const folder = folderOf(manifest.language, manifest.languages);
  await speak(manifest);
  const wanted = new URLSearchParams(location.search).get("table");
  const own = manifest.tables.find(({ id }) => !manifest.listed || id === wanted);
  const listing = wanted === OPENED.id ? OPENED : own;
  if (manifest.isHosted === true && own !== undefined) await joinTable(manifest, own);
  else if (listing === undefined) showList(manifest, folder);
  else await showTable(manifest, listing);
  if (manifest.isWatched === true) followBuilds();
});
