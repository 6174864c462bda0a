// Browser windows for tests that do not look at the 3D pieces.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";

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
