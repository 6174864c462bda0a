import { loadSave } from "../testing/load";
import { at } from "../testing/suite/transform";

const BLOCK = { GUID: "b10c00", Name: "BlockSquare", Transform: at(10, 1, 5), Locked: true };
const SHEET = { 1: { FaceURL: "face", BackURL: "back", NumWidth: 2, NumHeight: 2, BackIsHidden: true } };
const card = (GUID, Transform) => ({
  GUID,
  Name: "Card",
  Nickname: "Ace",
  CardID: 100,
  CustomDeck: SHEET,
  Hands: true,
  HideWhenFaceDown: true,
  Transform,
});
const hand = (FogColor, x) => ({
  Name: "HandTrigger",
  FogColor,
  Transform: at(x, 3, -20, { scaleX: 10, scaleY: 6, scaleZ: 4 }),
});
const ANN = { color: "Red", name: "Ann" };
const GET_BLOCK = 'local block = getObjectFromGUID("b10c00")';

async function table(LuaScript, more = {}, seed = 1) {
  const save = {
    LuaScript,
    ObjectStates: [BLOCK, hand("Red", 0), hand("Blue", 20)],
    XmlUI: '<Text id="note">old</Text>',
    ...more,
  };
  const [simulator, loaded] = await loadSave(save, { seed, people: [ANN] });
  const heard = { said: [], errors: [] };
  const hear = (reply) => {
    heard.said.push(...reply.messages.map(({ text }) => text));
    heard.errors.push(...reply.errors);
    return reply;
  };
  hear(loaded);
  const send = async (request) => hear(await simulator.send(request));
  return {
    ...heard,
    simulator,
    send,
    wait: (frames) => send({ do: "wait", frames }),
    look: (color = "Red") => send({ do: "look", color, picture: true }),
  };
}

test.each([
  ["block.setColour('Red')", "Object has no setColour"],
  ["block.colour = 1", "cannot be set"],
  ["block:getName()", "takes a dot"],
  ["Player:getPlayers()", "takes a dot"],
  ["local _ = Player.Grey", "has no Grey"],
  ["broadcastToColor('hi', 'Blue')", "nobody is seated at Blue"],
  ["printToColor('hi', 'Grey')", "nobody is seated at Grey"],
  ["block.createButton({click_function = 'f', colour = 'Red'})", "no field colour"],
  ["block.removeButton(0)", "no button 0"],
  ["block.setPosition({0 / 0, 0, 0})", "finite"],
  ["UI.setAttribute('missing', 'text', 'x')", "no element with the id missing"],
  ["UI.setAttribute('note', 'colour', 'red')", "no attribute colour"],
  ["UI.setAttribute('note', 'alignment', 'Left')", "cannot be"],
  ["UI.setXml('<Label/>')", "no element <Label>"],
  ["UI.setXml('<Text>a & b</Text>')", "bare &"],
  ["UI.setXml('<Panel><Text></Panel>')", "</Text is expected"],
  ["JSON.encode({block})", "cannot encode Object"],
  ["spawnObjectData({data = {Name = 'Card', CardID = 205, CustomDeck = {}}})", "names no sheet"],
  ["Player.Red.changeColor('Blue') Player.Blue.changeColor('Red')", "second colour change"],
  ["require('x')", "nil value"],
  ["load('return 1')", "nil value"],
  ["io.write('x')", "nil value"],
  ["utf8.char(65)", "nil value"],
  ["os.exit()", "nil value"],
  ["while true do pcall(function() while true do end end) end", "ran too long"],
  ["coroutine.wrap(function() while true do end end)()", "ran too long"],
])("%s is an error", async (code, error) => {
  expect((await table(`function onLoad() ${GET_BLOCK} ${code} end`)).errors).toEqual([
    expect.stringContaining(error),
  ]);
});

test("a spawn takes frames, and its GUID settles late", async () => {
  const { said, wait } = await table(`
    local function spawn(guid)
      local object = spawnObjectData({data = {Name = "BlockSquare", GUID = guid}, callback_function = function(o) printToAll(tostring(o.guid == guid)) end})
      printToAll(tostring(object.spawning) .. " " .. tostring(object.guid == guid))
    end
    spawn("abcdef") spawn("b10c00")`);
  await wait(1);
  expect(said).toEqual(["true false", "true false"]);
  await wait(5);
  expect(said.slice(2)).toEqual(["true", "false"]);
});

test("a destroyed object works in that frame, and throws in the next", async () => {
  const { said, errors, wait } = await table(`${GET_BLOCK}
    function onObjectDestroy(o) printToAll(o.guid) end
    block.destruct()
    Wait.frames(function() printToAll(tostring(block.isDestroyed())) block.getName() end, 1)`);
  await wait(1);
  expect([said, errors]).toEqual([["b10c00", "true"], [expect.stringContaining("destroyed object")]]);
});

test("timers run when time passes, and an error ends a loop", async () => {
  const { said, wait } = await table(`
    Wait.time(function() printToAll("tick") error("stop") end, 0.5, -1)
    Wait.stop(Wait.frames(function() printToAll("stopped") end, 2))
    Wait.condition(function() printToAll("met") end, function() return false end, 1, function() printToAll("timeout") end)`);
  await wait(29);
  expect(said).toEqual([]);
  await wait(200);
  expect(said).toEqual(["tick", "timeout"]);
});

test("a button's x is mirrored, and its click names the host and the colour", async () => {
  const script = `function go(o, color, alt) printToAll(o.guid .. color .. tostring(alt)) end ${GET_BLOCK}
    block.createButton({click_function = "go", label = "Go", position = {2, 1, 3}, width = 1000, height = 500})
    block.createButton({click_function = "go", label = "Note", width = 0, height = 0})`;
  const upright = await table(script);
  const { controls, texts, picture } = await upright.look();
  expect([controls, texts]).toMatchObject([[{ label: "Go", position: [12, 2, 2] }], ["Note", "old"]]);
  expect(picture.buttons[0]).toMatchObject({ width: 2, height: 1, yaw: 180 });
  await upright.send({ do: "click", color: "Red", id: controls[0].id });
  expect(upright.said).toEqual(["b10c00Redfalse"]);

  const turned = await table(script, {
    ObjectStates: [{ ...BLOCK, Transform: at(10, 1, 5, { rotY: 90, scaleX: 2 }) }],
  });
  expect((await turned.look()).controls[0].position).toEqual([13, 2, 9]);

  const covered = await table(script, {
    ObjectStates: [BLOCK, { Name: "BlockSquare", Transform: at(12, 2, 2) }],
  });
  expect((await covered.send({ do: "click", color: "Red", id: controls[0].id })).error).toContain(
    "lies under",
  );
});

test("a load keeps the state and the objects, and loses buttons, timers and UI changes", async () => {
  const first = await table(`function onSave() return "kept" end
    function onLoad(state) ${GET_BLOCK}
      printToAll("state " .. state)
      if state ~= "" then return end
      block.setName("Moved") block.createButton({click_function = "f"})
      Wait.frames(function() UI.setValue("note", "new") end, 3)
      Wait.frames(function() printToAll("timer") end, 5)
    end`);
  await first.wait(3);
  expect((await first.look()).texts).toEqual(["new"]);
  const [save] = await first.simulator.save();
  const second = await table(save.LuaScript, save);
  await second.wait(10);
  expect(await second.look()).toMatchObject({ controls: [], texts: ["old"], pieces: [{ name: "Moved" }] });
  expect(second.said).toEqual(["state kept"]);
});

test("loose cards merge, unless the script refuses", async () => {
  const ObjectStates = [card("aaaaaa", at(0, 1, 0)), card("bbbbbb", at(5, 1, 0))];
  for (const [script, kinds] of [
    ["", ["Deck"]],
    ["function tryObjectEnterContainer() return false end", ["Card", "Card"]],
  ]) {
    const { send, wait, look } = await table(script, { ObjectStates });
    await send({ do: "drop", color: "Red", guid: "bbbbbb", position: [0.2, 2, 0] });
    await wait(30);
    expect((await look()).picture.things.map(({ kind }) => kind)).toEqual(kinds);
  }
});

test("each colour sees only what it may", async () => {
  const ObjectStates = [
    hand("Red", 0),
    card("aaaaaa", at(0, 3, -20)),
    card("bbbbbb", at(5, 1, 0, { rotZ: 180 })),
    card("cccccc", at(9, 1, 0)),
  ];
  const XmlUI =
    '<Panel visibility="Red|Black"><Text>secret</Text></Panel><Text visibility="">open</Text><Text active="false">off</Text>';
  const { look } = await table('getObjectFromGUID("cccccc").setHiddenFrom({"Blue"})', {
    ObjectStates,
    XmlUI,
  });
  const seen = async (color) => {
    const { pieces, texts, picture } = await look(color);
    return [
      pieces.map(({ name }) => name).join(),
      picture.things
        .slice(1)
        .map(({ image }) => image.url)
        .join(),
      texts.join(),
    ];
  };
  expect(await seen("Red")).toEqual(["Ace,,Ace", "face,back,face", "secret,open"]);
  expect(await seen("Blue")).toEqual([",,", "back,back,back", "open"]);
  expect(await seen("Grey")).toEqual([",,Ace", "back,back,face", "open"]);
});

test("a screen button passes the player, a value and its id, and a write during setXml is lost", async () => {
  const { said, send, wait, look } = await table(`
    function go(player, value, id) printToAll(player.steam_name .. value .. id) end
    UI.setXml('<Button id="a" onClick="go">A &amp; <b>B</b></Button><Button id="b" onClick="go(x)" text="C"/>')
    UI.setAttribute("note", "active", "false")`);
  await wait(3);
  const { controls } = await look();
  expect(controls.map(({ label }) => label)).toEqual(["A & B", "C"]);
  for (const { id } of controls) await send({ do: "click", color: "Red", id });
  expect(said).toEqual(["Ann-1a", "Annxb"]);
});

test("JSON has TTS's quirks", async () => {
  const { said } = await table(`
    printToAll(JSON.encode({}) .. JSON.encode({[3] = 1}) .. tostring(JSON.decode("")) .. tostring(JSON.decode("[1, null, 3]")[2]))
    printToAll(tostring(JSON.decode(JSON.encode({7, a = 1}))["1"]) .. JSON.decode('"\\\\u00e9"'))`);
  expect(said).toEqual(["[][null,null,1]nilnil", "7Ã©"]);
});

test("people come, change colour and go", async () => {
  const { said, send } = await table(`
    function onPlayerConnect(p) printToAll("in " .. p.steam_name .. p.color .. tostring(p.host)) end
    function onPlayerDisconnect(p) printToAll("out " .. p.color) end
    function onPlayerChangeColor(color) printToAll(color .. tostring(Player.Blue.seated)) end`);
  expect((await send({ do: "sit", color: "Red", name: "Bo" })).error).toContain("Ann already sits");
  expect((await send({ do: "sit", color: "Pink", name: "Bo" })).error).toContain("not a seat");
  await send({ do: "sit", color: "Blue", name: "Bo" });
  await send({ do: "leave", color: "Blue" });
  expect(said).toEqual(["in BoGreyfalse", "Bluetrue", "out Blue", "Greyfalse"]);
  expect((await send({ do: "drop", color: "Red", guid: "b10c00", position: [0, 1, 0] })).error).toContain(
    "locked",
  );
});

test("noise changes math.random, whatever the seed", async () => {
  const save = { LuaScript: "printToAll(math.random(1000000))", ObjectStates: [] };
  const drawn = async (noise) => (await loadSave(save, { seed: 1, noise }))[1].messages[0].text;
  expect(new Set([await drawn([]), await drawn([0.25]), await drawn([0.5])]).size).toBe(3);
});

test("the seed fixes the clock and math.random", async () => {
  const luck = async (seed) =>
    (await table("printToAll(os.time() .. ' ' .. math.random(1000000))", {}, seed)).said[0].split(" ");
  const [first, again, other] = [await luck(1), await luck(1), await luck(2)];
  expect(again).toEqual(first);
  expect(other.filter((value) => first.includes(value))).toEqual([]);
});

test("a die shows the face that its rotation gives", async () => {
  const dice = [
    [-90, 0],
    [0, 0],
    [0, -90],
    [0, 90],
    [0, -180],
    [90, 0],
  ].map(([rotX, rotZ]) => ({ Name: "Die_6", Transform: at(0, 1, 0, { rotX, rotZ, rotY: 37 }) }));
  expect(
    (await (await table("", { ObjectStates: dice })).look()).picture.things.map(({ value }) => value),
  ).toEqual([1, 2, 3, 4, 5, 6]);
});

test("bit32 is there, and unsigned", async () => {
  const { said } = await table(`printToAll(table.concat({
    bit32.band(-1, 0xF0F0), bit32.bor(1, 2, 4), bit32.bxor(5, 1), bit32.bnot(0), bit32.lshift(3, 31), bit32.rshift(-1, 28),
    bit32.arshift(0x80000000, 4), bit32.lrotate(0x80000001, 1), bit32.rrotate(3, 1), bit32.extract(0xAB, 4, 4),
    bit32.replace(0xFF, 0, 0, 4), tostring(bit32.btest(1, 2))}, " "))`);
  expect(said).toEqual(["61680 7 4 4294967295 2147483648 15 4160749568 3 2147483649 10 240 false"]);
});

test("hand zones of the older form are seats, once, also after a save", async () => {
  const Hands = { HandTransforms: [{ Color: "Red", Transform: hand("Red", 7).Transform }] };
  const old = await table("", { ObjectStates: [], Hands });
  const [save] = await old.simulator.save();
  for (const { look } of [old, await table("", JSON.parse(JSON.stringify(save)))])
    expect((await look()).seats).toEqual([{ color: "Red", position: [7, 3, -20] }]);
});

test("an exception ends its callback through pcall and coroutines, and only that callback", async () => {
  const { said, errors, send, wait } = await table(`${GET_BLOCK}
    Wait.frames(function() pcall(coroutine.resume, coroutine.create(function() pcall(block.getName) end)) printToAll("caught") end, 2)
    Wait.frames(function() printToAll(tostring(pcall(error))) printToAll(block.getName() .. "next") end, 2)
    Wait.frames(function() pcall(getObjects()[2].setLock, true) printToAll("zone") end, 3)`);
  await send({ do: "mishap", kind: "crash-call", name: "getName" });
  await send({ do: "mishap", kind: "fragile-hand-zones", on: true });
  await wait(3);
  expect([said, errors]).toEqual([
    ["false", "next"],
    [
      expect.stringContaining("inside TTS: getName"),
      expect.stringContaining("setLock was used on a hand zone"),
    ],
  ]);
});

test("a late list of players changes after the event", async () => {
  const { said, send, wait } = await table(`
    local function tell() printToAll(#Player.getPlayers() .. tostring(Player.Blue.seated)) end
    function onPlayerChangeColor() tell() Wait.frames(tell, 11) end`);
  await send({ do: "mishap", kind: "late-players", frames: 10 });
  await send({ do: "sit", color: "Blue", name: "Bo" });
  await wait(11);
  expect(said).toEqual(["1false", "2true"]);
});

test("a hand is centred at TTS's own pitch, in the order in which its cards lay", async () => {
  const ObjectStates = [
    hand("Red", 0),
    card("aaaaaa", at(4, 3, -20)),
    card("bbbbbb", at(3, 3, -19)),
    card("cccccc", at(0, 1, 0)),
  ];
  const { send, wait, look } = await table("", { ObjectStates });
  await send({ do: "drop", color: "Red", guid: "cccccc", position: [0, 3, -20] });
  await wait(2);
  const [a, b, c] = (await look()).pieces.map(({ position }) => position);
  expect([b[0], c[0], a[0]]).toEqual([-2.6143, 0, 2.6143].map((x) => expect.closeTo(x)));
  expect([b[1] - c[1], b[2]]).toEqual([expect.closeTo(0.1), -20]);
});

test("left to itself, TTS obeys a typed number, a flick, a nudge, scaling and locking", async () => {
  const die = { GUID: "d1e000", Name: "Die_6", Transform: at(0, 1, 0) };
  const script =
    "function onObjectDrop() printToAll('drop') end function onObjectFlick() printToAll('flick') end";
  const { said, send, wait, look } = await table(script, { ObjectStates: [die] });
  const after = async (gesture) => {
    await send({ ...gesture, color: "Red", guid: die.GUID });
    await wait(80);
    return (await look()).picture.things[0];
  };
  expect((await after({ do: "type", number: 6 })).value).toBe(6);
  expect((await after({ do: "flick", position: [5, 1, 0] })).position).toEqual([5, 1, 0]);
  expect((await after({ do: "lock" })).locked).toBe(true);
  expect((await after({ do: "nudge", position: [6, 1, 0] })).position).toEqual([6, 1, 0]);
  expect((await after({ do: "scale", factor: 2 })).size[0]).toBe(1.32);
  expect(said).toEqual(["flick"]);
});
