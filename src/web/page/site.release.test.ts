// The static site, on a host that knows nothing of it.
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { imagesOf } from "../../simulator/client/images";
import { tablewright } from "../../testing/suite/command";
import { launchChromium } from "../chromium";

const SUBPATH = "/ann/game night/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

test("the site plays from a subpath", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  expect(tablewright(["site", "machi-koro", "china", "--lang", "en", "--out", folder]).status).toBe(0);
  const missed = [];
  const server = createServer(({ url }, response) => {
    const path = decodeURIComponent(url.replace(/\?.*/, "")).replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(SUBPATH.length));
    const isThere = path.startsWith(SUBPATH) && existsSync(file);
    if (!isThere) missed.push(url);
    response.writeHead(isThere ? 200 : 404, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    });
    response.end(isThere ? readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = encodeURI(`http://127.0.0.1:${server.address().port}${SUBPATH}`);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      viewport: { width: 1920, height: 1080 },
      reducedMotion: "reduce",
    });
    page.on("pageerror", (error) => missed.push(error.message));
    await page.goto(address);
    const china = page.getByRole("listitem").filter({ hasText: "designed by Michael Schacht" });
    expect(await china.innerText()).toMatch(/3 to 5 players · About 45 minutes\s+Build houses/);
    await page.getByRole("link", { name: "Machi Koro Deluxe" }).click();
    const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
    await press("Setup");
    await page.getByRole("button", { name: "Leave", exact: true }).waitFor();
    await press("Red");
    await page.locator("#stage[data-viewer=Red]").waitFor();
    await press("Setup");
    await page.locator("#chat p", { hasText: "is player 2" }).waitFor();
    await press("White");
    await page.locator("#stage[data-viewer=White]").waitFor();
    await press("1D");
    await page.getByRole("img", { name: "Wheat Field" }).first().waitFor();
    expect(await page.locator("#chat").textContent()).not.toContain("Upload All");
    expect(await page.locator(".thing.card:not(:empty), #chat .error").count()).toBe(0);

    const [download] = await Promise.all([page.waitForEvent("download"), press("Download save")]);
    const addresses = imagesOf(JSON.parse(readFileSync(await download.path(), "utf8")));
    expect(addresses.length).toBeGreaterThan(10);
    for (const image of addresses)
      expect([image.startsWith(address), (await fetch(image)).status]).toEqual([true, 200]);
    expect(missed).toEqual([]);
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
});

test("a site holds no local path, and has its licences", () => {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  tablewright(["site", "china", "--lang", "en", "--out", folder]);
  const read = (path) => readFileSync(join(folder, path), "utf8");
  expect(read("saves/china.json") + read("tables.json")).not.toMatch(/file:/);
  expect(read("worker.js")).toMatch(/wasmoon\s+MIT License/);
  expect(read("page.js")).toMatch(/three\s+The MIT License/);
  expect(read("licences/m-plus-rounded-1c.txt")).toContain("SIL OPEN FONT LICENSE");
  rmSync(folder, { recursive: true });
});
