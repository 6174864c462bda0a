import { samplerTooling } from "../../testing/suite/small-games";
import { standInModels } from "../../testing/suite/stand-in-models";
import { modelAppearance, PAPER, scenery } from "../../table/ui/widgets";
import { ball, box } from "../art/solids";
import { definitionFaults } from "../definition-faults";
import { saveOf } from "./build";
import { madeModel, withDeclaredModels } from "./models";

const { table } = samplerTooling;
const [model] = table.models;
const artWith = (models) => ({ images: {}, models });
const cube = () => box(1, 1, 1);

test.each([
  ["missing", undefined, "its art has no model called marker"],
  ["misnamed", { pawn: cube }, "its art has no model called marker"],
  ["empty", { marker: () => cube().without(box(2, 2, 2)) }, "the model marker cannot be made: it is empty"],
  ["flat", { marker: () => box(1, 0, 1) }, "the model marker cannot be made: it is empty"],
  ["too large", { marker: () => ball(1, 320) }, /the model marker .* 25,\d+ vertices, .* fewer than 25,000/],
  ["not a number", { marker: () => cube().moved(NaN, 0, 0) }, "the model marker cannot be made"],
])("a model that is %s is an error that names it", async (_name, models, message) => {
  await expect(madeModel(artWith(models), model, samplerTooling)).rejects.toThrow(message);
});

test("art may have no models, and may not have one that the game does not declare", () => {
  expect(withDeclaredModels({ images: {} }, samplerTooling)).toEqual({ images: {} });
  expect(() => withDeclaredModels(artWith({ marker: cube, ship: cube }), samplerTooling)).toThrow(
    "its art has a model called ship, which is not in ui.models",
  );
});

test("a piece of the lobby whose model is not declared is an error that names both", () => {
  const piece = scenery("flag", modelAppearance({ ...model, name: "ship" }, PAPER), { x: 0, z: 0 }, 0);
  const areas = [{ key: "port", draw: (_publicView, { pieces }) => pieces.push(piece) }];
  const tooling = { ...samplerTooling, table: { ...table, areas } };
  expect(() => saveOf({ tooling, script: "", images: [], models: standInModels(tooling) }, String)).toThrow(
    "its piece flag shows the model ship, which is not in ui.models",
  );
});

test.each([
  [[model], []],
  [[model, { ...model, width: 9 }], ['two of its models are called "marker"']],
  [[{ ...model, name: "a b" }], ['the name of its model "a b" must be letters, digits and hyphens']],
  [[{ ...model, height: 0 }], ['its model "marker" needs a width, a height and a depth above 0']],
])("the declaration %j has the faults %j", (models, faults) => {
  expect(definitionFaults({ ...table, models }, false)).toEqual(faults);
});
