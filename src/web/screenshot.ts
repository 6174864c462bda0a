// Opens a game that a driver has played in the browser table, to measure it or to take its picture.
import type { Browser, Page, ViewportSize } from "playwright-core";
import type { Language } from "../builder/messages/languages";
import { ROOT } from "../files/project";
import { type Kept, keyOf, type Manifest } from "../simulator/client/manifest";
import type { TableDriver } from "../testing/table-driver";
import { launchChromium } from "./chromium";
import { serve } from "./server";
import { shownSave, siteOf } from "./site";

const CHAT_LINES = 60;
/** A table redraws itself over some frames after a load, so it has settled only after this long at rest. */
const QUIET_MS = 800;
const LONGEST_WAIT_MS = 120_000;

export interface Viewing {
  viewport: ViewportSize;
  language?: Language;
  /** The default is the first person at the table. */
  viewer?: string;
  look?: "rich" | "plain";
}

async function settled(page: Page): Promise<void> {
  const stage = page.locator("#stage[data-viewer][data-resting]");
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (let before = "", now = "?"; before !== now && Date.now() < deadline;) {
    before = await stage.innerHTML({ timeout: LONGEST_WAIT_MS });
    await page.waitForTimeout(QUIET_MS);
    now = await stage.innerHTML({ timeout: LONGEST_WAIT_MS });
  }
}

/** Runs `use` on a page that shows the driver's table at rest. */
export async function inPage<Result>(
  browser: Browser,
  driver: TableDriver,
  { viewport, language, viewer = driver.people[0]?.color ?? "Grey", look = "rich" }: Viewing,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const save = await driver.save();
  const site = await siteOf([shownSave("table", save, ROOT)], false, language);
  const { tables } = JSON.parse(String(site.get("tables.json")?.body)) as Manifest;
  const kept: Kept = { save, people: driver.people, viewer, chat: driver.chat.slice(-CHAT_LINES) };
  const { server, address } = await serve(site, 0);
  const localStorage = tables.map((listing) => ({ name: keyOf(listing), value: JSON.stringify(kept) }));
  const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
  const page = await browser.newPage({ viewport, storageState, reducedMotion: "reduce" });
  try {
    // A tab that has not chosen a seat would hide every hand.
    for (const listing of tables)
      await page.addInitScript(`sessionStorage.setItem(...${JSON.stringify([keyOf(listing), viewer])})`);
    await page.goto(`${address}?look=${look}`);
    await settled(page);
    // The offer to pass the screen on is no part of the table.
    await page.evaluate(`document.getElementById("offer").replaceChildren()`);
    return await use(page);
  } finally {
    await page.close();
    server.close();
  }
}

/** The page's policy allows no style sheet to be added, so each element is told. */
const TABLE_ALONE = `for (const { style } of document.querySelectorAll("body, #stage")) style.background = "none";
  document.documentElement.style.colorScheme = "light";
  for (const { style } of document.querySelectorAll("header, #side, #screen, #latest, #toasts")) style.display = "none";
  document.getElementById("stage").style.gridRow = "1 / -1";`;

/** Returns a PNG of the table alone, on a clear ground. */
export async function photoOf(driver: TableDriver, viewing: Viewing): Promise<Buffer> {
  const browser = await launchChromium();
  return inPage(browser, driver, viewing, async (page) => {
    await page.evaluate(TABLE_ALONE);
    await settled(page);
    return page.screenshot({ omitBackground: true });
  }).finally(() => browser.close());
}
