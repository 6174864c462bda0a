// The buttons' sizes in a laptop's window, in the view that the page opens with.
import { gameNamed } from "../../builder/games";
import { cornersAround, fittedLens, LAPTOP_FRAME } from "../../simulator/client/projection";
import { openingView } from "../../table/ui/camera";
import { TABLE_TOP } from "../../table/ui/objects";
import { testsOf } from "../../testing/game-tests";
import { builtSave } from "../../testing/suite/saves";
import { TableDriver } from "../../testing/table-driver";
import { measuredButtons, predictedSize, tooSmall } from "../button-sizes";
import { launchChromium } from "../chromium";
import { inPage } from "../screenshot";

const LAPTOP = { viewport: { width: 1366, height: 768 }, look: "plain" } as const;

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

/** Plays to a position, and returns its buttons as the page shows them and as the simulator has them. */
async function buttonsAt(tooling, playTo) {
  const driver = await TableDriver.open(tooling, builtSave(tooling), 7);
  await playTo(driver);
  const { picture } = await driver.send({ do: "look", color: driver.people[0].color, picture: true });
  const measured = await inPage(browser, driver, LAPTOP, measuredButtons);
  driver.close();
  return { measured, buttons: picture.buttons.filter(({ clickable }) => clickable) };
}

test("each button is where the projection puts it, and as large", async () => {
  const tooling = gameNamed("machi-koro");
  const { measured, buttons } = await buttonsAt(tooling, testsOf(tooling).positions["mid-game"]);
  const { size } = tooling.table;
  const { position, ...angles } = openingView(size);
  const view = { ...angles, position: [position.x, position.y, position.z] };
  const lens = fittedLens(view, cornersAround([0, TABLE_TOP, 0], size.width, size.depth), LAPTOP_FRAME);

  // A load can make the buttons in another order.
  const inOrder = (sizes) => sizes.toSorted((a, b) => Math.round(a.y - b.y) || a.x - b.x);
  const roughly = (sizes) =>
    Object.fromEntries(Object.entries(sizes).map(([key, value]) => [key, value && expect.closeTo(value, 0)]));
  expect([measured.length > 10, tooSmall(measured)]).toEqual([true, []]);
  expect(inOrder(measured)).toMatchObject(
    inOrder(buttons.map((button) => predictedSize(button, view, lens))).map(roughly),
  );
});

// The test above has five players.
test.each(["two-players", "three-players", "four-players"])(
  "no button of Machi Koro is too small at %s",
  async (name) => {
    const tooling = gameNamed("machi-koro");
    const { measured } = await buttonsAt(tooling, testsOf(tooling).positions[name]);
    expect([measured.length > 5, tooSmall(measured)]).toEqual([true, []]);
  },
);

test("a button is too small if either side or its text is", () => {
  const enough = { width: 24, height: 24, text: 11 };
  const small = [{ width: 23.9 }, { height: 23.9 }, { text: 10.9 }].map((size) => ({ ...enough, ...size }));
  expect(tooSmall([enough, { ...enough, text: undefined }, ...small])).toEqual(small);
});
