// A small save with one of each thing that the browser table must draw, and a script that moves them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { localAddress } from "../../builder/save/addresses";
import type { Triple } from "../../simulator/protocol";
import { savedCamera } from "../../table/ui/camera";

const TOP = 0.96;
const CLOTH = { width: 40, depth: 22 };

/** A pyramid of 2 by 2 and 9 high, which stands on its origin. */
const SPIRE =
  "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 9 0\nf 4 3 5\nf 3 2 5\nf 2 1 5\nf 1 4 5\nf 1 2 3\nf 1 3 4\n";

const SCRIPT = `
local host
local function button(name, x, z, more)
  local fields = { click_function = name, label = name, position = { x, 0.8, -z }, width = 1500, height = 700,
    font_size = 350, tooltip = "What " .. name .. " does, at some length,\\nand on a second line." }
  for key, value in pairs(more or {}) do fields[key] = value end
  host.createButton(fields)
end
function onLoad()
  host = getObjectFromGUID("000001")
  for index, name in ipairs({ "Send", "Throw", "Ask", "Hurry", "List", "Shift" }) do button(name, 3.4 * index - 10, -8) end
  button("Under", -15, -5)
  button("Behind", 0, 2, { color = { 0, 1, 0 }, label = " " })
  button("Take", -12, 0, { label = "", tooltip = "Take the ace\\nIt is free.", color = { 0, 0, 0, 0 }, height = 1500,
    position = { -12, 1.4, 0 } })
  getObjectFromGUID("000002").highlightOn({ 0, 1, 1 })
end
function Take() printToAll("The ace is taken.") end
function Under() printToAll("The parcel has left.") end
function Shift()
  getObjectFromGUID("000004").setPosition({ -4, 0.96, -2 })
  printToAll("The spire has moved.")
end
function Behind() broadcastToAll("Somebody looked behind the spire.") end
function onObjectDrop(_, object) printToAll(string.format("Dropped at %.0f.", object.getPosition().x)) end
function Send()
  local data = { Name = "BlockSquare", Nickname = "Parcel",
    Transform = { posX = -15, posY = 1.5, posZ = -5, scaleX = 1, scaleY = 1, scaleZ = 1 } }
  spawnObjectData({ data = data, callback_function = function(parcel) parcel.setPositionSmooth({ 15, 1.5, -5 }) end })
end
function Throw() getObjectFromGUID("000003").setRotationSmooth({ -90, 180, 0 }) end
function Ask(_, color) Player[color].showConfirmDialog("Burn it?", function() printToAll("It burns.") end) end
function Hurry(_, color)
  Ask(_, color)
  Wait.time(function() host.removeButton(3) end, 1.5)
end
function List(_, color)
  local entries = {}
  for number = 1, 40 do entries[number] = "Entry " .. number end
  Player[color].showOptionsDialog("Which?", entries, 1, function(entry) printToAll(entry .. " is picked.") end)
end`;

function thing(Name: string, Nickname: string, at: Triple, scale: Triple, tint: Triple): object {
  const [[posX, posY, posZ], [scaleX, scaleY, scaleZ], [r, g, b]] = [at, scale, tint];
  const Transform = { posX, posY, posZ, rotX: 0, rotY: 180, rotZ: 0, scaleX, scaleY, scaleZ };
  return { Name, Nickname, Transform, ColorDiffuse: { r, g, b }, Locked: true };
}

/** Writes the save and its model into a folder, and returns the save's path. */
export function writeTrialTable(folder: string): string {
  const one: Triple = [1, 1, 1];
  const model = (name: string, x: number, file: string): object => ({
    ...thing("Custom_Model", name, [x, TOP, 0], one, [1, 0, 0]),
    CustomMesh: { MeshURL: localAddress(join(folder, file)) },
  });
  const ObjectStates = [
    thing("BlockSquare", "Cloth", [0, TOP - 1, 0], [CLOTH.width, 2, CLOTH.depth], [0.2, 0.4, 0.35]),
    { ...thing("BlockSquare", "Host", [0, 0.4, 0], one, one), GUID: "000001" },
    { ...thing("Card", "Ace", [-12, TOP + 0.08, 0], one, one), GUID: "000002", Locked: false },
    { ...thing("Die_6", "Die", [12, TOP + 1, 0], [3, 3, 3], one), GUID: "000003" },
    { ...model("Spire", 0, "spire.obj"), GUID: "000004" },
    model("Lost spire", 6, "absent.obj"),
    {
      ...thing("Custom_Tile", "Lost board", [-6, TOP, 6], [2, 1, 2], one),
      CustomImage: { ImageURL: localAddress(join(folder, "absent.png")) },
    },
  ];
  const path = join(folder, "trial.json");
  writeFileSync(join(folder, "spire.obj"), SPIRE);
  writeFileSync(
    path,
    JSON.stringify({ LuaScript: SCRIPT, CameraStates: [savedCamera(CLOTH)], ObjectStates }),
  );
  return path;
}
