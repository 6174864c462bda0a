// Images that TTS uploads, replaces or cannot load.
import { isHosted } from "../../../builder/save/addresses";
import { defaultOptions } from "../../../engine/options";
import { imagesOf, mapImages } from "../../../simulator/client/images";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { UPLOAD_FORMS } from "../../../testing/load";
import { playBots, startGame } from "../../../testing/quick-play";
import { mishap, playUntil, startedDriver } from "../../../testing/suite/night";
import { builtSave } from "../../../testing/suite/saves";
import { adapterTables } from "../../../testing/suite/tables";
import { TableDriver } from "../../../testing/table-driver";
import { keptNames } from "../../ui/fixed-objects";
import { PRIVATE_TAG } from "../../ui/objects";

let driver;
afterEach(() => driver.close());

function luminance({ r, g, b }) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
}

/** Labels with less than 3 to 1 of contrast to what they lie on. A piece whose image is missing is white. */
function faintLabels({ things, buttons }) {
  const faint = buttons.filter(({ label, clickable, color, fontColor, position: [x, y, z] }) => {
    if (label === "" || (clickable && color.a !== 0)) return false;
    const [under] = things
      .filter(({ hand, top }) => hand === undefined && top <= y)
      .filter(
        ({ position, size }) =>
          Math.abs(position[0] - x) < size[0] / 2 && Math.abs(position[2] - z) < size[2] / 2,
      )
      .sort((a, b) => b.top - a.top);
    const ratio =
      luminance(fontColor) / luminance(under.image === undefined ? under.tint : { r: 1, g: 1, b: 1 });
    return Math.max(ratio, 1 / ratio) < 3;
  });
  return faint.map(({ label }) => label);
}

describe.each(adapterTables())("%s", (_id, tooling) => {
  const { places, rules, words } = tooling.table;
  const images = keptNames(tooling.table);
  const ann = { color: places[0].color, name: "Ann" };
  const plainBlocks = async () =>
    (await driver.save()).ObjectStates.filter(({ GMNotes }) => GMNotes.includes(" plain-"));
  const complaints = () => driver.chat.filter(({ text }) => text.includes("named blocks stand in"));
  const complaint = (cause, missing = images.length) => [
    expect.objectContaining({
      to: ann.color,
      text: words.table.missingImages[cause]({ missing, images: images.length }),
    }),
  ];
  async function open(save, options = {}) {
    driver = await TableDriver.open(tooling, builtSave(tooling), 1, undefined, [{ ...ann }]);
    await driver.load(save, options);
    await driver.calm();
  }

  test.each(UPLOAD_FORMS)(
    "after Upload All by %s no address is local, and no piece is lost or doubled",
    async (form) => {
      driver = await startedDriver(tooling);
      await driver.uploadAll(form);
      await driver.calm();
      await playUntil(driver, (_next, _finality, count) => count === 3);
      const addresses = imagesOf(await driver.save());
      expect([addresses.filter((address) => !isHosted(address)), addresses.length]).toEqual([
        [],
        images.length,
      ]);
      expect([await disagreements(driver), complaints()]).toEqual([[], []]);
    },
  );

  test("a save at any moment after Upload All has replaced the objects holds every new address", async () => {
    driver = await startedDriver(tooling);
    await driver.uploadAll("respawn");
    for (let frame = 12; frame < 150; frame += 12) {
      await driver.send({ do: "wait", frames: 12 });
      const keepers = (await driver.save()).ObjectStates.filter(({ GMNotes }) =>
        GMNotes.includes(" keeper."),
      );
      expect(imagesOf(keepers).filter(isHosted)).toHaveLength(images.length);
    }
  });

  test("spawn events for the objects of a load destroy none of them", async () => {
    driver = await startedDriver(tooling);
    const save = await driver.save();
    await driver.load(save, { mishaps: [mishap("spawn-events-on-load", { on: true })] });
    await driver.calm();
    // A load takes private lights away on purpose, since a save does not hold who may see them.
    const guids = ({ ObjectStates }) =>
      ObjectStates.map(({ GUID, Tags }) => (Tags?.includes(PRIVATE_TAG) ? "private" : GUID)).sort();
    expect(guids(await driver.save())).toEqual(guids(save));
  });

  test("with no image, the host is told once, every label can be read, and every card has its name on it", async () => {
    await open(mapImages(builtSave(tooling), (address) => address.replace("images", "moved")));
    expect(faintLabels(await pictureOf(driver))).toEqual([]);
    await startGame(driver, { players: rules.maxPlayers, options: defaultOptions(rules) });
    await driver.calm();
    expect(complaints()).toEqual(complaint("local"));

    await playBots(driver, ({ movesMade }) => movesMade >= 60);
    await driver.calm();
    const picture = await pictureOf(driver);
    const cards = driver
      .drawings(await driver.tableState())
      .flatMap(({ pieces }) => pieces)
      .filter(
        ({ appearance, heldBy, name }) => appearance.form === "card" && heldBy === undefined && name !== "",
      );
    const labels = picture.buttons.map(({ label }) => label.replaceAll("\n", " "));
    expect([faintLabels(picture), cards.filter(({ name }) => !labels.includes(name))]).toEqual([[], []]);
    expect(imagesOf(await driver.save())).toHaveLength(images.length);
  });

  test("one missing image takes no other with it, and a load that finds it again has no plain block", async () => {
    const [lost] = builtSave(tooling).LuaScript.match(/(?<=oblong=\{")[^"]+/);
    const address = builtSave(tooling).ObjectStates.find(({ GMNotes }) => GMNotes.includes(`keeper.${lost}.`))
      .CustomImage.ImageURL;
    await open(mapImages(builtSave(tooling), (each) => (each === address ? `${each}.gone` : each)));
    expect(complaints()).toEqual(complaint("local", 1));
    await driver.load(mapImages(await driver.save(), (each) => each.replace(".gone", "")));
    await driver.calm();
    expect([await plainBlocks(), await disagreements(driver)]).toEqual([[], []]);
  });

  test("images on the web that never finish loading get their own cure, and those that load get no message", async () => {
    const save = mapImages(
      builtSave(tooling),
      (address) => `https://example.org/${address.split(/[\\/]/).at(-1)}`,
    );
    await open(save);
    expect([complaints(), await plainBlocks()]).toEqual([[], []]);
    await driver.load(save, {
      unreachable: imagesOf(save),
      mishaps: [mishap("endless-image-loading", { on: true })],
    });
    await driver.send({ do: "wait", frames: 6000 });
    expect(complaints()).toEqual(complaint("web"));
    await driver.fallQuiet();
  });

  test("the host alone can have the images shown anyway", async () => {
    await open(mapImages(builtSave(tooling), (address) => `${address}.gone`));
    const guest = places[1].color;
    await driver.act({ do: "sit", color: guest, name: "Bo" });
    const counts = [];
    for (const color of [guest, ann.color]) {
      await driver.act({ do: "menu", color, label: words.table.missingImages.showAnyway });
      await driver.calm();
      counts.push((await plainBlocks()).length > 0);
    }
    expect(counts).toEqual([true, false]);
  });

  test("the table is drawn if its images cannot be measured, and comes to rest if two keepers differ", async () => {
    const save = mapImages(
      builtSave(tooling),
      (address) => `https://example.org/${address.split(/[\\/]/).at(-1)}`,
    );
    save.ObjectStates.find(({ GMNotes }) => / keeper\.\S+\.2 /.test(GMNotes)).CustomImage.ImageURL +=
      "?again";
    await open(save);
    await driver.fallQuiet();
    driver.expectsErrors = true;
    await driver.load(save, { mishaps: [mishap("break-call", { name: "getBoundsNormalized" })] });
    await driver.send({ do: "wait", frames: 600 });
    expect(await disagreements(driver)).toEqual([]);
  });

  test("a host who arrives later hears that the keepers were deleted", async () => {
    const save = builtSave(tooling);
    driver = await TableDriver.open(tooling, save, 1);
    await driver.load({
      ...save,
      ObjectStates: save.ObjectStates.filter(({ GMNotes }) => !GMNotes.includes("keeper")),
    });
    await driver.calm();
    await driver.act({ do: "sit", ...ann });
    expect(complaints()).toEqual(complaint("deleted"));
  });
});
