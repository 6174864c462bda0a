// Solid pieces and cards that lie on their side, when TTS or a player mistreats them.
import { localPathsIn } from "../../../builder/release/local-paths";
import { imagesOf, mapImages } from "../../../simulator/client/images";
import { disagreements, pictureOf } from "../../../testing/agreement";
import { inCloud } from "../../../testing/suite/cloud";
import { mishap, playToTheEnd, startedDriver } from "../../../testing/suite/night";
import { samplerTooling } from "../../../testing/suite/small-games";
import { DIE_SIZE } from "../../../tts/dice";
import { keptNames } from "../../ui/fixed-objects";

const { places, words } = samplerTooling.table;
const host = places[0].color;

let driver;
beforeEach(async () => {
  driver = await startedDriver(samplerTooling);
  await driver.calm();
});
afterEach(() => driver.close());

const allNamed = async (name) => (await pictureOf(driver)).things.filter((thing) => thing.name === name);
const named = async (name) => (await allNamed(name))[0];
const isMesh = (address) => address.endsWith(".obj");
const isMeshKeeper = ({ GMNotes }) => GMNotes.includes(" keeper.marker.obj.");
const changingMeshes = (save, change) => mapImages(save, (each) => (isMesh(each) ? change(each) : each));
const complaints = () => driver.chat.map(({ text }) => text).filter((text) => text.includes("named blocks"));
const complaint = (cause) =>
  words.table.missingImages[cause]({ missing: 1, images: keptNames(samplerTooling.table).length });

async function load(save, options) {
  await driver.load(save, options);
  await driver.calm();
}

test("a solid piece stands on the table at its size, and its keepers stay inside the table", async () => {
  const { things } = await pictureOf(driver);
  const [pawn, ...keepers] = things.filter(({ mesh }) => mesh !== undefined).sort((a, b) => b.top - a.top);
  expect(pawn).toMatchObject({ name: "Pawn", kind: "Custom_Model", size: [1.8, 3, 1.2], top: 3.96 });
  expect(keepers.map(({ top }) => top < 0.9)).toEqual([true, true]);
  expect(complaints()).toEqual([]);
});

test.each([
  { do: "delete" },
  { do: "flick", position: [9, 2, 9] },
  { do: "drop", position: [9, 2, 9] },
  { do: "copy", position: [9, 2, 9] },
  { do: "scale", factor: 2 },
  { do: "flip" },
])("after $do, the table has its one solid piece as before", async (gesture) => {
  const { guid, ...before } = await named("Pawn");
  await driver.send({ ...gesture, color: host, guid });
  await driver.calm();
  expect(await allNamed("Pawn")).toEqual([{ ...before, guid: expect.any(String) }]);
});

test("a deleted keeper comes back with its mesh's address and hash", async () => {
  const keepers = async () => (await driver.save()).ObjectStates.filter(isMeshKeeper);
  const kept = async () =>
    (await keepers()).map(({ GMNotes, CustomMesh }) => `${GMNotes} ${CustomMesh.MeshURL}`).sort();
  const before = await kept();
  for (const { GUID } of await keepers()) await driver.send({ do: "delete", color: host, guid: GUID });
  await driver.calm();
  expect([await kept(), before]).toEqual([
    before,
    Array(2).fill(expect.stringMatching(/ (\w{12}) .*\1\.obj$/)),
  ]);
});

const WEB = "https://example.org/pawn";
const NOTHING = { min: [0, 0, 0], max: [0, 0, 0] };
const moved = (save) => changingMeshes(save, (address) => `${address}.gone`);

test.each([
  ["has moved", "local", moved, {}],
  ["loads as nothing", "local", (save) => changingMeshes(save, () => "void"), { meshes: { void: NOTHING } }],
  ["loads for ever", "local", moved, { mishaps: [mishap("endless-image-loading", { on: true })] }],
  ["cannot be fetched", "web", (save) => changingMeshes(save, () => WEB), { unreachable: [WEB] }],
  [
    "has no keepers",
    "deleted",
    (save) => ({ ...save, ObjectStates: save.ObjectStates.filter((each) => !isMeshKeeper(each)) }),
    {},
  ],
])(
  "a mesh that %s leaves a named block, and takes no image with it",
  async (_name, cause, spoil, options) => {
    const { tint, position } = await named("Pawn");
    await driver.load(spoil(await driver.save()), options);
    await driver.send({ do: "wait", frames: 1800 });
    const block = await named("Pawn");
    expect(block).toMatchObject({ kind: "BlockSquare", size: [1.8, DIE_SIZE, 1.2], tint, movable: true });
    const label = (await pictureOf(driver)).buttons.find((button) => button.label === "Pawn");
    expect(label.position).toEqual([position[0], expect.closeTo(block.top + 0.02), position[2]]);
    expect(label.fontColor.g).toBeLessThan(0.3);
    expect([complaints(), (await named("Marker")).kind]).toEqual([[complaint(cause)], "Custom_Tile"]);
  },
);

test("a game with no mesh can be finished, and a load that finds the mesh shows it again", async () => {
  await load(moved(await driver.save()));
  await playToTheEnd(driver);
  expect(samplerTooling.table.rules.result((await driver.tableState()).match.state)).toBeDefined();
  await driver.calm();
  expect((await named("Pawn")).kind).toBe("BlockSquare");
  await load(mapImages(await driver.save(), (address) => address.replace(".gone", "")));
  expect([(await named("Pawn")).kind, await disagreements(driver)]).toEqual(["Custom_Model", []]);
});

test("a piece that Upload All missed takes its keepers' address", async () => {
  const save = await driver.save();
  save.ObjectStates = save.ObjectStates.map((each) => (isMeshKeeper(each) ? mapImages(each, inCloud) : each));
  await load(save);
  expect(imagesOf(await driver.save()).filter(isMesh)).toEqual([]);
  expect([await disagreements(driver), complaints()]).toEqual([[], []]);
});

test("a mesh that is still local is found by check, and by Prepare for Workshop", async () => {
  await load(mapImages(await driver.save(), (address) => (isMesh(address) ? address : inCloud(address))));
  expect(localPathsIn(await driver.save()).map(({ place }) => place.replace(/^.*?\./, ""))).toEqual(
    Array(3).fill("CustomMesh.MeshURL"),
  );
  await driver.act({ do: "menu", color: host, label: words.table.workshop.label });
  await driver.answer(host, "OK");
  expect(driver.chat.map(({ text }) => text)).toContain(words.table.workshop.uploadFirst);
});

test("a card on its side is as wide as its sheet says, and so is the block that stands in for it", async () => {
  const outline = ({ kind, size: [width, , depth] }) => [kind, width, depth];
  expect(outline(await named("Aid"))).toEqual(["Card", 4.34, 3.1]);
  await load(mapImages(await driver.save(), (address) => address.replace("-aids-", "-gone-")));
  expect([outline(await named("Aid")), complaints()]).toEqual([
    ["BlockSquare", 4.34, 3.1],
    [complaint("local")],
  ]);
});
