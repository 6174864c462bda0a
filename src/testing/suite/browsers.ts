// Browser windows for tests that do not look at the 3D pieces.
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};
const LAPTOP: BrowserContextOptions = { viewport: { width: 1366, height: 768 } };

/** WebGL is slow without a GPU. */
export const WITHOUT_WEBGL = `const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };`;

/** A page in a browser profile of its own. */
export async function plainPage(browser: Browser, device = LAPTOP): Promise<Page> {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.addInitScript(WITHOUT_WEBGL);
  return page;
}

/** In the card game's panel, a card that can be played has this fill. */
export const FITTING_CARD = 'button[style*="rgb(255, 233, 160)"]';

/** The first of these controls that the page has now. */
export async function firstOffered(wishes: readonly Locator[]): Promise<Locator | undefined> {
  const counts = await Promise.all(wishes.map((wish) => wish.count()));
  return wishes[counts.findIndex((count) => count > 0)]?.first();
}
