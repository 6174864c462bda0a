// These tests edit board.json as a user would, with both valid and invalid changes.
import { botNamed, runBots } from "../../../builder/bot-games";
import { defaultOptions } from "../../../engine/options";
import { changedJson } from "../../../testing/suite/changed-json";
import { withEdits } from "../../../testing/suite/edited-game";
import { BOARD, BOARD_FILE } from "./board";
import { boardFrom } from "./reading";

const changed = (change) => changedJson(BOARD_FILE, change);

test.each([
  ["size: expected object, but it is missing", (file) => delete file.size],
  ['regions[2].colour: "blue" is not one of', (file) => (file.regions[2].colour = "blue")],
  ["regions[0].name: a name has only letters", (file) => (file.regions[0].name = "[b]Yan")],
  ["spaces[0].id: this word cannot be an id", (file) => (file.spaces[0].id = "constructor")],
  ["spaces[3].x: expected number", (file) => (file.spaces[3].x = "12")],
  ["spaces: too big", (file) => (file.spaces = Array(5000).fill(file.spaces[0]))],
  ["spaces[1].id: yan1 is used twice", (file) => (file.spaces[1].id = "YAN1")],
  ["spaces[1].region: there is no region yen", (file) => (file.spaces[1].region = "yen")],
  ["regions[0].spaceCount: it says 6, but yan has 5 spaces", (file) => (file.regions[0].spaceCount = 6)],
  ["alliances[1].number: 1 is used twice", (file) => (file.alliances[1].number = 1)],
  ["alliances[0].regions: there is no region song", (file) => (file.alliances[0].regions[1] = "song")],
  [
    "alliances[1].regions: zhao and yan have an alliance",
    (file) => (file.alliances[1].regions = ["zhao", "yan"]),
  ],
  [
    "alliances[0]: alliance 1 is not on the border of yan and chu",
    (file) => (file.alliances[0].regions[1] = "chu"),
  ],
  ["sides.B.roads[0]: there is no space yan9", (file) => (file.sides.B.roads[0][1] = "yan9")],
  [
    "sides.A.roads[54]: the road between yan2 and yan1 is listed twice",
    (file) => file.sides.A.roads.push(["yan2", "yan1"]),
  ],
  [
    "sides.A.roads[54]: the road between yan1 and yan4 runs over the seat of yan",
    (file) => file.sides.A.roads.push(["yan1", "yan4"]),
  ],
  [
    "sides.A.roads[54]: the road between wei6 and han2 crosses",
    (file) => {
      file.sides.A.bonusSpaces.wei = ["wei1", "wei3"];
      file.sides.A.roads.push(["wei6", "han2"]);
    },
  ],
  [
    "sides.A.bonusSpaces.qi[0]: qi2 is a junction of 3 roads",
    (file) => (file.sides.A.bonusSpaces.qi[0] = "qi2"),
  ],
  ["sides.A.bonusSpaces.qi[0]: qi has no space lu1", (file) => (file.sides.A.bonusSpaces.qi[0] = "lu1")],
  ["sides.B.bonusSpaces.qi: a region needs at least 2", (file) => file.sides.B.bonusSpaces.qi.pop()],
  ["sides: neither side is for 5 players", (file) => file.sides.B.players.pop()],
  ["cardsRemovedPerColour.3: there are only 1 red cards", (file) => (file.cards.red = 1)],
  ["cards: 3 players need 23 cards, and would have 7", (file) => (file.cardsRemovedPerColour[3] = 10)],
  ["bonusTiles: the regions need 18 tiles, and there are 17", (file) => (file.bonusTiles.green = 5)],
  ["spaces[1]: yan2 overlaps yan1", (file) => Object.assign(file.spaces[1], { x: 1060, y: 110 })],
  ["spaces[0]: yan1 lies outside yan", (file) => Object.assign(file.spaces[0], { x: 100, y: 60 })],
  ["spaces[0]: yan1 lies off the map", (file) => (file.spaces[0].x = 1500)],
  ["regions[0].outline: yan overlaps zhao", (file) => (file.regions[0].outline[7] = [900, 170])],
  ["regions[0].outline: it crosses itself", (file) => (file.regions[0].outline[1] = [1170, 500])],
  ["size.width: too small", (file) => (file.size.width = 1.4)],
  ["radius.space: a space must be at least", (file) => (file.radius.space = 2)],
])("a faulty board is refused: %s", (message, change) => {
  expect(() => boardFrom(changed(change), "board.json")).toThrow(`board.json: ${message}`);
});

test("letter case makes no difference", () => {
  const shouted = JSON.stringify(changed(() => undefined)).replace(/"[a-z]\w*"/g, (word) =>
    word.toUpperCase(),
  );
  expect(boardFrom(JSON.parse(shouted), "board.json")).toEqual(BOARD);
});

/** Moves Yan out to sea, and takes away its roads to the mainland. */
function makeIsland(file) {
  const isInYan = (id) => id.startsWith("yan");
  const [yan] = file.regions;
  file.size.width += 120;
  yan.outline = yan.outline.map(([x, y]) => [x + 120, y - 25]);
  for (const spot of [yan.seat, ...file.spaces.filter(({ id }) => isInYan(id))])
    Object.assign(spot, { x: spot.x + 120, y: spot.y - 25 });
  for (const tag of file.alliances.filter(({ regions }) => regions.includes("yan")))
    Object.assign(tag, { x: tag.x + 60, y: tag.y - 12 });
  for (const side of Object.values(file.sides))
    side.roads = side.roads.filter(([from, to]) => isInYan(from) === isInYan(to));
}

test("a region can be an island, with its alliances across the water", () => {
  withEdits({ "games/china/data/board.json": () => JSON.stringify(changed(makeIsland)) }, ({ gameNamed }) => {
    const tooling = gameNamed("china");
    const { rules } = tooling.table;
    const bots = ["random", "greedy", "strong"].map((name) => botNamed(tooling, name));
    const moves = [];
    const { state } = runBots(tooling, { players: 3, options: defaultOptions(rules), seed: 1 }, bots, moves);
    expect([rules.fault(state), rules.result(state).length]).toEqual([undefined, 3]);
    expect(JSON.stringify(moves)).toMatch(/"yan\d"/);
  });
});
