import { loadSave } from "../testing/load";
import { at } from "../testing/suite/transform";
import { imagesOf } from "./client/images";

const SHIP = { min: [-1, -0.5, -2], max: [1, 2.5, 2] };
const WEB = "https://example.org/ship.obj";
const model = (MeshURL) => ({
  GUID: "5b1b00",
  Name: "Custom_Model",
  Locked: true,
  Transform: at(1, 1, 1, { scaleX: 2, scaleY: 2, scaleZ: 2 }),
  CustomMesh: { MeshURL, DiffuseURL: "", ColliderURL: "" },
});
const REPORT = `
  local ship = getObjectFromGUID("5b1b00")
  local size = ship.getBoundsNormalized().size
  printToAll(string.format("%s %d %d %d", tostring(ship.loading_custom), size.x, size.y, size.z))`;

let simulator;
afterEach(() => simulator.close());

async function load(address, script, options = {}) {
  const save = { LuaScript: `function onLoad() ${script} end`, ObjectStates: [model(address)] };
  let reply;
  [simulator, reply] = await loadSave(save, { seed: 1, meshes: { "ship.obj": SHIP }, ...options });
  return reply;
}
const look = () => simulator.send({ do: "look", color: "Grey", picture: true });
const said = ({ messages }) => messages.map(({ text }) => text);

test("a model has the bounds of its mesh, and its top is where the mesh has it", async () => {
  expect(said(await load("ship.obj", REPORT))).toEqual(["false 4 6 8"]);
  expect(await look()).toMatchObject({
    missingImages: [],
    picture: { things: [{ mesh: "ship.obj", position: [1, 1, 1], size: [4, 6, 8], top: 6 }] },
  });
});

test.each([
  ["is not there", "gone.obj", {}, "false 2 2 2"],
  ["is an image", "ship.png", { aspects: { "ship.png": 2 } }, "false 2 2 2"],
  ["cannot be fetched", WEB, { unreachable: [WEB] }, "false 2 2 2"],
  [
    "never loads",
    "gone.obj",
    { mishaps: [{ do: "mishap", kind: "endless-image-loading", on: true }] },
    "true 0 0 0",
  ],
])(
  "a mesh that %s is reported, is not shown, and gives no true size",
  async (_name, address, options, seen) => {
    expect(said(await load(address, REPORT, options))).toEqual([seen]);
    const { missingImages, picture } = await look();
    expect([missingImages, picture.things[0].mesh]).toEqual([[address], undefined]);
  },
);

test("a mesh on the web is taken to load, but has no size that a script could trust", async () => {
  expect(said(await load(WEB, REPORT))).toEqual(["false 0 0 0"]);
  expect((await look()).missingImages).toEqual([]);
});

test("a new model is still loading after it has spawned", async () => {
  const report = "function(ship) printToAll(tostring(ship.loading_custom)) end";
  await load(
    "ship.obj",
    `spawnObjectData({data = getObjects()[1].getData(), callback_function = ${report}})`,
  );
  expect(said(await simulator.send({ do: "wait", frames: 20 }))).toEqual(["true"]);
});

test.each([
  ["", "CustomMesh"],
  [', CustomMesh = {MeshURL = ""}', "MeshURL is empty"],
  [', CustomMesh = {MeshURL = "ship.obj", MaterialIndex = -1}', "is no material"],
])("a model with the data {%s} cannot be spawned", async (fields, error) => {
  const { errors } = await load("ship.obj", `spawnObjectData({data = {Name = "Custom_Model"${fields}}})`);
  expect(errors).toEqual([expect.stringContaining(error)]);
});

test("a picture says where a move and a turn will end, until they have", async () => {
  const script =
    "local ship = getObjects()[1] ship.setPositionSmooth({5, 1, 6}) ship.setRotationSmooth({0, -90, 0})";
  await load("ship.obj", script);
  expect((await look()).picture.things).toMatchObject([{ movingTo: [5, 1, 6], turningTo: [0, 270, 0] }]);
  await simulator.send({ do: "wait", frames: 60 });
  const [{ position, movingTo, turningTo }] = (await look()).picture.things;
  expect([position, movingTo, turningTo]).toEqual([[5, 1, 6], undefined, undefined]);
});

test("Upload All gives a mesh a new address, at which it has the same size", async () => {
  await load("ship.obj", "");
  await simulator.send({ do: "mishap", kind: "upload-all", addresses: { "ship.obj": WEB } });
  expect((await look()).picture.things).toMatchObject([{ mesh: WEB, size: [4, 6, 8] }]);
  expect(imagesOf((await simulator.save())[0].ObjectStates)).toEqual([WEB]);
});
