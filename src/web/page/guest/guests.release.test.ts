// A hosted table in real browsers, one of them a phone.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firstOffered, FITTING_CARD, PHONE, plainPage } from "../../../testing/suite/browsers";
import { launchChromium } from "../../chromium";
import { startHost } from "../../host/visitor";

const cwd = mkdtempSync(join(tmpdir(), "tablewright-"));
let browser, host;

beforeAll(async () => {
  [browser, host] = await Promise.all([launchChromium(), startHost(["macao-cards"], cwd)]);
}, 300_000);
afterAll(async () => {
  await browser.close();
  host.process.kill();
  await once(host.process, "exit");
  rmSync(cwd, { recursive: true });
});

async function arrive(link, name, color, device) {
  const page = await plainPage(browser, device);
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...values) {
      globalThis.hasChimed = true;
      start.apply(this, values);
    };
  });
  const press = (locator) => (device === PHONE ? locator.tap() : locator.click());
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await press(page.getByRole("dialog").getByRole("button", { name: color }));
  await page.locator(`#stage[data-viewer=${color}]`).waitFor();
  const [table, panel] = (device === PHONE ? ["#sheet", "#sheet"] : ["#buttons", "#screen"]).map((id) =>
    page.locator(id),
  );
  const hand = async () => {
    await page.locator(`#stage[data-viewer=${color}]`).waitFor();
    const cards = page.locator('.thing.movable[aria-label*=" of "]');
    await cards.first().waitFor();
    return (await cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).sort();
  };
  await press(table.getByRole("button", { name: "Setup", exact: true }).first());
  await page
    .locator("#chat p", { hasText: /is player \d\.$/ })
    .nth(["White", "Red", "Yellow"].indexOf(color))
    .waitFor({ state: "attached" });
  return { page, press, table, panel, hand, errors };
}

test("three browsers finish a game, through a refresh, a lost connection and a killed server", async () => {
  const ann = await arrive(host.links.host, "Ann", "White");
  const bo = await arrive(host.links.guest, "<img src=x> Bo", "Red");
  const cy = await arrive(host.links.guest, "Cy", "Yellow", PHONE);
  const everyone = [ann, bo, cy];
  await ann.table.getByRole("button", { name: "Start", exact: true }).click();
  const hands = await Promise.all(everyone.map(({ hand }) => hand()));
  expect(new Set(hands.flat()).size).toBe(hands.flat().length);

  await cy.page.getByRole("button", { name: "Chat" }).tap();
  await cy.page.getByLabel("Message").fill("<b>Good</b> [b]luck");
  await cy.page.getByRole("button", { name: "Send" }).tap();
  await cy.page.getByRole("button", { name: "Chat" }).tap();
  await ann.page
    .locator("#chat p", { hasText: "Cy (Yellow): <b>Good</b> [b]luck" })
    .waitFor({ state: "attached" });
  await ann.page.getByRole("button", { name: "People" }).click();
  expect(await ann.page.locator("#present li").allTextContents()).toEqual([
    "AnnWhite · host",
    "img src=x BoRed",
    "CyYellow",
  ]);
  expect(
    await Promise.all(
      [ann, bo].map(({ page }) => page.getByRole("button", { name: "Download save" }).count()),
    ),
  ).toEqual([1, 0]);

  const outage = async ({ page }, begin, end) => {
    await begin();
    const notice = page.getByRole("alert").filter({ hasText: "no connection" });
    await notice.waitFor();
    await end();
    for (const each of everyone) await each.page.locator("#problem").waitFor({ state: "hidden" });
  };
  const mishaps = [
    () => bo.page.reload(),
    () =>
      outage(
        cy,
        () => cy.page.context().setOffline(true),
        () => cy.page.context().setOffline(false),
      ),
    () =>
      outage(
        ann,
        () => Promise.all([once(host.process, "exit"), host.process.kill("SIGKILL")]),
        async () => (host = await startHost(["macao-cards", "--port", new URL(host.links.host).port], cwd)),
      ),
  ];
  const isOver = async () => (await ann.table.getByRole("button", { name: "Rematch" }).count()) > 0;
  for (let step = 1; !(await isOver()); step++) {
    await ann.page.waitForTimeout(400);
    if (step % 2 === 0 && mishaps.length > 0) {
      const before = await Promise.all(everyone.map(({ hand }) => hand()));
      await mishaps.shift()();
      await ann.page.waitForTimeout(1000);
      expect(await Promise.all(everyone.map(({ hand }) => hand()))).toEqual(before);
    }
    for (const { page, panel, press } of everyone) {
      if (!(await page.title()).includes("Your move")) continue;
      const answers = page.locator("#dialog button");
      const wishes = [
        answers,
        panel.locator(FITTING_CARD),
        panel.getByRole("button", { name: /^(Draw|Pass|Keep)/ }),
      ];
      const offered = await firstOffered(wishes);
      if (offered !== undefined) await press(offered);
      break;
    }
  }
  await cy.page.locator("#status", { hasText: "wins" }).waitFor();
  expect([mishaps, everyone.flatMap(({ errors }) => errors), await cy.page.evaluate("hasChimed")]).toEqual([
    [],
    [],
    true,
  ]);
}, 600_000);
