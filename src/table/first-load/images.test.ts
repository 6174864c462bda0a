// Images that TTS uploads, replaces or cannot load.
import { imagesOf, mapImages } from "../../driver/images";
import { defaultOptions } from "../../engine/options";
import { disagreements, pictureOf } from "../../tools/play/agreement";
import { playBots, startGame } from "../../tools/play/bot-party";
import { UPLOAD_FORMS } from "../../tools/play/load";
import { Party } from "../../tools/play/party";
import { isHosted } from "../../tools/save/addresses";
import { mishap, playUntil, startedParty } from "../../tools/testing/night";
import { builtSave } from "../../tools/testing/saves";
import { adapterTables } from "../../tools/testing/tables";

let party;
afterEach(() => party.close());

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

describe.each(adapterTables())("%s", (_id, kit) => {
  const { places, rules, images, words } = kit.table;
  const ann = { color: places[0].color, name: "Ann" };
  const plainBlocks = async () =>
    (await party.save()).ObjectStates.filter(({ GMNotes }) => GMNotes.includes(" plain-"));
  const complaints = () => party.chat.filter(({ text }) => text.includes("named blocks stand in"));
  const complaint = (cause, missing = images.length) => [
    expect.objectContaining({
      to: ann.color,
      text: words.table.missingImages[cause]({ missing, images: images.length }),
    }),
  ];
  async function open(save, options = {}) {
    party = await Party.open(kit, builtSave(kit), 1, undefined, [{ ...ann }]);
    await party.load(save, options);
    await party.calm();
  }

  test.each(UPLOAD_FORMS)(
    "after Upload All by %s no address is local, and no piece is lost or doubled",
    async (form) => {
      party = await startedParty(kit);
      await party.uploadAll(form);
      await party.calm();
      await playUntil(party, (_next, _finality, count) => count === 3);
      const addresses = imagesOf(await party.save());
      expect([addresses.filter((address) => !isHosted(address)), addresses.length]).toEqual([
        [],
        images.length,
      ]);
      expect([await disagreements(party), complaints()]).toEqual([[], []]);
    },
  );

  test("a save at any moment after Upload All has replaced the objects holds every new address", async () => {
    party = await startedParty(kit);
    await party.uploadAll("respawn");
    for (let frame = 12; frame < 150; frame += 12) {
      await party.send({ do: "wait", frames: 12 });
      const keepers = (await party.save()).ObjectStates.filter(({ GMNotes }) => GMNotes.includes(" keeper."));
      expect(imagesOf(keepers).filter(isHosted)).toHaveLength(images.length);
    }
  });

  test("spawn events for the objects of a load destroy none of them", async () => {
    party = await startedParty(kit);
    const save = await party.save();
    await party.load(save, { mishaps: [mishap("spawn-events-on-load", { on: true })] });
    await party.calm();
    const guids = ({ ObjectStates }) => ObjectStates.map(({ GUID }) => GUID).sort();
    expect(guids(await party.save())).toEqual(guids(save));
  });

  test("with no image, the host is told once, every label can be read, and every card has its name on it", async () => {
    await open(mapImages(builtSave(kit), (address) => address.replace("images", "moved")));
    expect(faintLabels(await pictureOf(party))).toEqual([]);
    await startGame(party, { players: rules.maxPlayers, options: defaultOptions(rules) });
    await party.calm();
    expect(complaints()).toEqual(complaint("local"));

    await playBots(party, ({ movesMade }) => movesMade >= 60);
    await party.calm();
    const picture = await pictureOf(party);
    const cards = party
      .drawings(await party.sitting())
      .flatMap(({ pieces }) => pieces)
      .filter(({ look, heldBy, name }) => look.form === "card" && heldBy === undefined && name !== "");
    const labels = picture.buttons.map(({ label }) => label.replaceAll("\n", " "));
    expect([faintLabels(picture), cards.filter(({ name }) => !labels.includes(name))]).toEqual([[], []]);
    expect(imagesOf(await party.save())).toHaveLength(images.length);
  });

  test("one missing image takes no other with it, and a load that finds it again has no plain block", async () => {
    const [lost] = builtSave(kit).LuaScript.match(/(?<=oblong=\{")[^"]+/);
    const address = builtSave(kit).ObjectStates.find(({ GMNotes }) => GMNotes.includes(`keeper.${lost}.`))
      .CustomImage.ImageURL;
    await open(mapImages(builtSave(kit), (each) => (each === address ? `${each}.gone` : each)));
    expect(complaints()).toEqual(complaint("local", 1));
    await party.load(mapImages(await party.save(), (each) => each.replace(".gone", "")));
    await party.calm();
    expect([await plainBlocks(), await disagreements(party)]).toEqual([[], []]);
  });

  test("images on the web that never finish loading get their own cure, and those that load get no message", async () => {
    const save = mapImages(
      builtSave(kit),
      (address) => `https://example.org/${address.split(/[\\/]/).at(-1)}`,
    );
    await open(save);
    expect([complaints(), await plainBlocks()]).toEqual([[], []]);
    await party.load(save, {
      unreachable: imagesOf(save),
      mishaps: [mishap("endless-image-loading", { on: true })],
    });
    await party.send({ do: "wait", frames: 6000 });
    expect(complaints()).toEqual(complaint("web"));
    await party.fallQuiet();
  });

  test("the host alone can have the images shown anyway", async () => {
    await open(mapImages(builtSave(kit), (address) => `${address}.gone`));
    const guest = places[1].color;
    await party.act({ do: "sit", color: guest, name: "Bo" });
    const counts = [];
    for (const color of [guest, ann.color]) {
      await party.act({ do: "menu", color, label: words.table.missingImages.showAnyway });
      await party.calm();
      counts.push((await plainBlocks()).length > 0);
    }
    expect(counts).toEqual([true, false]);
  });

  test("the table is drawn if its images cannot be measured, and comes to rest if two keepers differ", async () => {
    const save = mapImages(
      builtSave(kit),
      (address) => `https://example.org/${address.split(/[\\/]/).at(-1)}`,
    );
    save.ObjectStates.find(({ GMNotes }) => / keeper\.\S+\.2 /.test(GMNotes)).CustomImage.ImageURL +=
      "?again";
    await open(save);
    await party.fallQuiet();
    party.expectsErrors = true;
    await party.load(save, { mishaps: [mishap("break-call", { name: "getBoundsNormalized" })] });
    await party.send({ do: "wait", frames: 600 });
    expect(await disagreements(party)).toEqual([]);
  });

  test("a host who arrives later hears that the keepers were deleted", async () => {
    const save = builtSave(kit);
    party = await Party.open(kit, save, 1);
    await party.load({
      ...save,
      ObjectStates: save.ObjectStates.filter(({ GMNotes }) => !GMNotes.includes("keeper")),
    });
    await party.calm();
    await party.act({ do: "sit", ...ann });
    expect(complaints()).toEqual(complaint("deleted"));
  });
});
