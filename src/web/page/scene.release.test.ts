// How the page draws a table and answers the pointer, on a small table that has one of everything.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { startPlay } from "../../testing/suite/served";
import { writeTrialTable } from "../../testing/suite/trial-table";
import { launchChromium } from "../chromium";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
const complaints = [];
let browser, served, page;

async function open(query = "", prepare = () => undefined) {
  await page?.close();
  page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(30_000);
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  await prepare();
  await page.goto(served.address + query);
  await button("Send").waitFor();
  await atRest();
}

beforeAll(async () => {
  [browser, served] = await Promise.all([launchChromium(), startPlay(writeTrialTable(folder))]);
});
afterAll(async () => {
  served.stop();
  await browser.close();
  rmSync(folder, { recursive: true });
});
afterEach(async () => {
  expect([...complaints.splice(0), ...(await page.locator("#chat .error").allTextContents())]).toEqual([]);
});

const button = (name) => page.getByRole("button", { name, exact: true });
const piece = (name) => page.getByRole("img", { name, exact: true });
const atRest = () => page.locator("#stage[data-resting]").waitFor();
const said = (text) => page.locator("#chat p", { hasText: text });
const heard = (text) => said(text).first().waitFor({ state: "attached" });
const dialog = () => page.getByRole("alertdialog");
async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
/** Names the colour at each point by the channels that stand out: "r" is red, and "gb" is cyan. */
async function huesAt(...points) {
  const { data, info } = await sharp(await page.screenshot())
    .raw()
    .toBuffer({ resolveWithObject: true });
  return points.map(({ x, y }) => {
    const start = (Math.round(y) * info.width + Math.round(x)) * info.channels;
    return ["r", "g", "b"].filter((_, channel) => data[start + channel] > 130).join("");
  });
}
async function drag({ x, y }, right, down, options = {}) {
  await page.mouse.move(x, y);
  await page.mouse.down(options);
  await page.mouse.move(x + right, y + down, { steps: 2 });
  await page.mouse.up(options);
}
async function spireAndButton() {
  const behind = await middleOf(button("What Behind does, at some length,"));
  return huesAt(behind, { ...behind, x: behind.x + 35 });
}

describe("with WebGL and no GPU", () => {
  beforeAll(() =>
    open("", () =>
      page.addInitScript(() => {
        const { clear } = WebGL2RenderingContext.prototype;
        window.drawn = 0;
        WebGL2RenderingContext.prototype.clear = function (mask) {
          window.drawn += 1;
          clear.call(this, mask);
        };
      }),
    ),
  );

  test("a model shows in its tint and in the plain look, and covers what is behind it", async () => {
    expect(await page.locator("#solids").getAttribute("data-look")).toBe("plain");
    expect(await spireAndButton()).toEqual(["r", "g"]);
  });

  test("a lost model is a named block, a lost board is not pale, and nothing shows inside the cloth", async () => {
    const [block, board] = [await piece("Lost spire").boundingBox(), await piece("Lost board").boundingBox()];
    expect(await piece("Lost spire").innerText()).toBe("Lost spire");
    const side = { x: block.x + block.width / 2, y: block.y + block.height + 2 };
    expect(await huesAt(side, { x: board.x + 25, y: board.y + 15 })).toEqual(["r", "b"]);
    expect(await piece("Host").count()).toBe(0);
  });

  test("nothing is drawn at rest, and a move is", async () => {
    const drawn = () => page.evaluate(() => window.drawn);
    const before = await drawn();
    await button("What Behind does, at some length,").click();
    await heard("looked behind");
    await page.waitForTimeout(500);
    expect(await drawn()).toBe(before);
    const middle = await middleOf(piece("Die: 2"));
    await button("Throw").click();
    await piece("Die: 1").waitFor();
    await atRest();
    // With reduced motion the die does not tumble, so it takes a frame for each picture of the table.
    expect([1, 2]).toContain((await drawn()) - before);
    // The upper face is nearer to the camera than the middle is, so it shows further out.
    expect(
      await huesAt({ x: middle.x + 13, y: middle.y - 9 }, { x: middle.x + 13, y: middle.y - 27 }),
    ).toEqual(["", "rgb"]);
  });

  test("a frame that draws only what has changed looks like a whole one", async () => {
    const canvas = () => page.locator("#solids").evaluate((element) => element.toDataURL());
    const before = await canvas();
    await button("Shift").click();
    await heard("The spire has moved.");
    await page.waitForFunction((old) => document.getElementById("solids").toDataURL() !== old, before);
    const partial = await canvas();
    for (const key of ["ArrowLeft", "0"]) {
      await page.locator("#stage").press(key);
      await atRest();
    }
    expect(partial === (await canvas())).toBe(true);
  });

  test("a toast keeps to a far corner, and the folded chat shows its last line", async () => {
    await button("What Behind does, at some length,").click();
    const toast = await page.locator("#toasts p").last().boundingBox();
    expect([toast.x > 1000, toast.y + toast.height < 170]).toEqual([true, true]);
    expect(await page.locator("#latest").innerText()).toContain("looked behind");
    expect((await page.locator("#stage").boundingBox()).width).toBe(1366);
    await button("Chat").click();
    await said("looked behind").first().waitFor();
    await button("Chat").click();
    await page.locator("#side").waitFor({ state: "hidden" });
    await atRest();
  });

  test("a tooltip covers no button", async () => {
    await button("Ask").hover();
    const tip = await page.getByRole("tooltip").boundingBox();
    const boxes = await page
      .locator("#buttons button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlaps = ({ left, right, top, bottom }) =>
      left < tip.x + tip.width && right > tip.x && top < tip.y + tip.height && bottom > tip.y;
    expect(boxes.filter(overlaps)).toEqual([]);
  });

  test("a clear button has a name and a ring, and the lit piece under it can be clicked or dragged", async () => {
    const [take, ace] = [button("Take the ace"), await piece("Ace").boundingBox()];
    const [{ x, y, width, height }, middle] = [await take.boundingBox(), await middleOf(take)];
    const ring = { x: x + width / 2, y: y + height + 2 };
    expect(await huesAt({ x: ace.x + ace.width / 2, y: ace.y + ace.height + 2 })).toEqual(["gb"]);
    await take.hover();
    expect(await huesAt(ring)).toEqual(["rgb"]);

    await drag(middle, 3, 0);
    await heard("The ace is taken.");
    // This drag ends on the button too.
    await drag(middle, 30, 0);
    await heard("Dropped at -11.");
    expect(await said("The ace is taken.").count()).toBe(1);
  });

  test("a press on a button that moves pans, and does not click", async () => {
    const before = await middleOf(button("Ask"));
    await drag(before, -60, -20);
    expect((await middleOf(button("Ask"))).x).toBeCloseTo(before.x - 60, 0);
    await button("Whole table").click();
    await button("Take the ace").click();
    await said("The ace is taken.").nth(1).waitFor({ state: "attached" });
    expect(await dialog().count()).toBe(0);
  });

  test("the mouse and the keys orbit, and the top view and the way back are one click each", async () => {
    const slant = async () =>
      Math.round((await middleOf(button("List"))).y - (await middleOf(button("Send"))).y);
    const aspect = () =>
      piece("Cloth")
        .boundingBox()
        .then(({ width, height }) => width / height);
    const opening = await piece("Cloth").boundingBox();
    await drag({ x: 900, y: 200 }, 100, 0, { button: "right" });
    expect(await slant()).toBeLessThan(-50);
    await button("Top view").click();
    expect([await aspect(), await slant()]).toEqual([expect.closeTo(40 / 22, 2), 0]);
    await button("Top view").click();
    expect(await piece("Cloth").boundingBox()).toEqual(opening);
    await page.locator("#stage").press("Shift+ArrowRight");
    expect(await slant()).toBeGreaterThan(20);
    await page.keyboard.press("0");
    expect(await piece("Cloth").boundingBox()).toEqual(opening);
  });

  test("a question has the focus on Cancel, and goes with Escape, another move or its button", async () => {
    for (const [opener, close] of [
      ["Ask", () => page.keyboard.press("Enter")],
      ["Ask", () => page.keyboard.press("Escape")],
      ["Ask", () => button("Take the ace").click()],
      ["Hurry", () => button("Hurry").waitFor({ state: "hidden" })],
    ]) {
      await button(opener).click();
      await dialog().waitFor();
      await close();
      await dialog().waitFor({ state: "hidden" });
    }
    expect(await said(/It burns|Not possible/).count()).toBe(0);
    await button("Ask").click();
    await button("OK").click();
    await heard("It burns.");
  });

  test("a long list of options scrolls, and one click picks an entry", async () => {
    await button("List").click();
    await button("Entry 3").hover();
    const { y, height } = await dialog().boundingBox();
    expect([y > 40, y + height < 768]).toEqual([true, true]);
    await page.mouse.wheel(0, 3000);
    await page.waitForFunction(() => document.querySelector("#dialog .options").scrollTop > 500);
    await button("Entry 40").click();
    await heard("Entry 40 is picked.");
    expect(await dialog().count()).toBe(0);
  });

  test("a new piece glides from where it was spawned, and a click does not wait for it", async () => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    // The page's clock stands still, and the table's runs on in its worker.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    // The second button lies where the piece sets off from.
    await button("Send")
      .or(button("Under"))
      .evaluateAll((both) => both.forEach((each) => each.click()));
    await heard("The parcel has left.");
    const places = [(await middleOf(piece("Parcel"))).x];
    for (const wait of [250, 300]) {
      await page.clock.fastForward(wait);
      places.push((await middleOf(piece("Parcel"))).x);
    }
    expect(places.map((x) => Math.round((x - 683) / 480) + 0)).toEqual([-1, 0, 1]);
  });
});

test("the rich look shows the same table", async () => {
  await open("?look=rich");
  expect(await page.locator("#solids").getAttribute("data-look")).toBe("rich");
  expect(await spireAndButton()).toEqual(["r", "g"]);
});

test("when WebGL is lost, a model becomes a named block, and the buttons go on", async () => {
  await open();
  await page.evaluate(() =>
    document.getElementById("solids").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await page.locator("#solids").waitFor({ state: "hidden" });
  expect(
    await huesAt(
      await piece("Spire")
        .boundingBox()
        .then(({ x, y }) => ({ x: x + 8, y: y + 8 })),
    ),
  ).toEqual(["r"]);
  await button("Take the ace").click();
  await heard("The ace is taken.");
});
