// The page at 390 by 844, with fingers alone.
import { allGames } from "../../../builder/games";
import { firstOffered, FITTING_CARD, PHONE, plainPage } from "../../../testing/suite/browsers";
import { startPlay } from "../../../testing/suite/served";
import { launchChromium } from "../../chromium";

let browser, served, page;

beforeAll(async () => {
  [browser, served] = await Promise.all([launchChromium(), startPlay()]);
}, 600_000);
afterAll(async () => {
  served.stop();
  await browser.close();
});
afterEach(() => page.close());

const choice = (name) => page.locator("#sheet").getByRole("button", { name }).first();
const state = (id) =>
  page.evaluate((key) => JSON.parse(localStorage[key]).save.LuaScriptState, `tablewright-game:${id}`);

async function open(id) {
  page = await plainPage(browser, PHONE);
  await page.goto(`${served.address}?table=${id}`);
  await choice(/^Setup$/).tap();
}

async function startWithBots(id, bots) {
  await open(id);
  for (let bot = 0; bot < bots; bot++) await choice("Add bot").tap();
  await choice(/^(Start|1D)$/).tap();
  await choice("Undo").waitFor();
}

async function switchTo(color) {
  await page.getByRole("button", { name: "More" }).tap();
  await page.locator("#seats").getByRole("button", { name: color }).tap();
  await page.locator(`#stage[data-viewer=${color}]`).waitFor();
}

test.each(allGames().map(({ table }) => [table.rules.id, table.rules.minPlayers]))(
  "a move of %s is made from the sheet, whose text and buttons are large",
  async (id, players) => {
    await startWithBots(id, players - 1);
    const ownMoves = page.locator("#chat p:not(.private)", { hasText: /^White (?!is |starts)/ });
    const before = await ownMoves.count();
    const endings = /^(Accept Roll|Keep|OK|Done|Pass|Draw)\b/;
    for (let step = 0; (await ownMoves.count()) === before; step++) {
      await page.locator("#choices button:enabled").first().waitFor();
      const small = await page
        .locator("#status, #sheet button")
        .evaluateAll((all) =>
          all
            .filter(
              (each) =>
                parseFloat(getComputedStyle(each).fontSize) < 15 ||
                (each.id !== "status" && Math.min(each.offsetWidth, each.offsetHeight) < 44),
            )
            .map(({ textContent }) => textContent),
        );
      const stage = await page.locator("#stage").boundingBox();
      expect([small, stage.height > 844 / 2, step < 20]).toEqual([[], true, true]);
      const [pieces, dialog] = [page.locator("#choices .piece"), page.locator("#dialog button")];
      const count = await pieces.count();
      if ((await dialog.count()) > 0) await dialog.first().tap();
      else if (count > 0 && (step % 2 === 0 || (await choice(endings).count()) === 0)) {
        await pieces.nth(((step / 2) % count) | 0).tap();
        await page.locator("#detail .main").tap();
      } else if ((await choice(endings).count()) > 0) await choice(endings).tap();
      await page.waitForTimeout(600);
    }
  },
  120_000,
);

test("a tap on a card shows it, a swipe or a pinch from it moves the view, and only a second step buys", async () => {
  await startWithBots("machi-koro-2", 1);
  const card = page.locator('#buttons button[aria-label^="Buy "]').first();
  // The view follows the choices for as long as the market is being dealt.
  await page.waitForTimeout(2000);
  await page.locator("#choices .piece").first().tap();
  await page.getByRole("button", { name: "Close" }).tap();
  const [before, box] = [await state("machi-koro-2"), await card.boundingBox()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const touch = await page.context().newCDPSession(page);
  const gesture = async (...steps) => {
    for (const [index, touchPoints] of [...steps, []].entries())
      await touch.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd",
        touchPoints,
      });
  };
  await gesture([{ x, y }], [{ x: x + 20, y: y + 100 }]);
  expect((await card.boundingBox()).y).toBeCloseTo(box.y + 100, 0);
  const fingers = (apart) => [
    { x: x + 20, y: y + 100, id: 0 },
    { x: x + 20 + apart, y: y + 100, id: 1 },
  ];
  await gesture(fingers(40), fingers(60));
  const zoomed = await card.boundingBox();
  expect(zoomed.width / box.width).toBeCloseTo(1.5, 1);
  await page.touchscreen.tap(zoomed.x + zoomed.width / 2, zoomed.y + zoomed.height / 2);
  await page.locator("#detail .face").waitFor();
  await page.waitForTimeout(500);
  expect(await state("machi-koro-2")).toBe(before);
  await page.locator("#detail").getByRole("button", { name: /^Buy / }).tap();
  await page.locator("#chat p", { hasText: /^White bought/ }).waitFor({ state: "attached" });
});

test("at one screen, the page offers to pass it on, and shows no hand in between", async () => {
  await open("macao-cards");
  await switchTo("Yellow");
  await switchTo("Red");
  await choice(/^Setup$/).tap();
  await page.getByRole("button", { name: "More" }).tap();
  await page.locator("#name").fill("Bo");
  await page.keyboard.press("Enter");
  await page.locator("#buttons", { hasText: "Bo" }).waitFor({ state: "attached" });
  await page.locator("#seats").getByRole("button", { name: "White" }).tap();
  // Yellow was only looked from, so the start does not wait for it.
  await choice("Start").tap();
  const hand = page.locator('.thing.movable[aria-label*=" of "], #choices .hand button');
  await hand.first().waitFor();
  const pass = page.getByRole("button", { name: "Pass the screen to Bo" });
  // Whoever holds a card that fits must play it, and a card can ask a question or give another turn.
  const wishes = [
    page.locator("#dialog button"),
    page.locator(`#choices ${FITTING_CARD}`),
    choice(/^(Draw|Pass|Keep)/),
  ];
  for (let taps = 0; taps < 10 && (await pass.count()) === 0; taps++) {
    await (await firstOffered(wishes))?.tap();
    await page.waitForTimeout(600);
  }
  await pass.tap();
  await page.locator("#stage[data-viewer=Grey]").waitFor();
  expect(await hand.count()).toBe(0);
  await page.getByRole("button", { name: "I am Bo" }).tap();
  await page.locator("#choices", { hasText: "Bo's hand" }).waitFor();
  await page.getByRole("link", { name: "All tables" }).tap();
  await page.locator("#list").getByText("for one computer").waitFor();
});

test("a file that does not load is named, with what to do", async () => {
  page = await plainPage(browser, PHONE);
  await page.route("**/saves/*.json", (route) => route.abort());
  await page.goto(`${served.address}?table=china`);
  await page
    .getByRole("alert")
    .getByText(/china\.json could not be loaded.*reload/)
    .waitFor();
  await page.unrouteAll();
  await page.route("**/worker.js", (route) => route.abort());
  await page.reload();
  await page
    .getByRole("alert")
    .getByText(/a file could not be loaded.*reload/)
    .waitFor();
  expect(await page.locator("#loading").isHidden()).toBe(true);
});
