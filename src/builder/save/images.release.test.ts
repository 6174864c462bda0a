import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { hashOf } from "../../files/hash";
import { imagesOf } from "../../simulator/client/images";
import { boundsOfMesh } from "../../simulator/client/meshes";
import { builtSave } from "../../testing/suite/saves";
import { IMAGE_SIZES } from "../../testing/suite/stand-in-images";
import { everyGame } from "../../testing/suite/tables";
import { localPath } from "./addresses";
import { buildTable } from "./build";
import { installTables } from "./install";
import { imageFiles, saveIn } from "./write";

/** An OBJ file has four decimals. */
const asWritten = (length) => expect.closeTo(length, 3.9);

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "tablewright é "))));
afterEach(() => rmSync(folder, { recursive: true }));

describe.each(everyGame())("%s", (id, tooling) => {
  test("image-sizes.json has the size of every image that is not square", async () => {
    const sizes = (await buildTable(tooling)).images.map(({ name, png }) => [
      name,
      [png.readUInt32BE(16), png.readUInt32BE(20)],
    ]);
    expect(IMAGE_SIZES[id]).toEqual(
      Object.fromEntries(sizes.filter(([, [width, height]]) => width !== height)),
    );
  });

  test("every image is an RGB file within 4096 pixels, named by its content", async () => {
    const addresses = imagesOf(builtSave(tooling)).filter((address) => !address.endsWith(".obj"));
    expect(addresses).toHaveLength(tooling.table.images.length);
    for (const address of addresses) {
      const png = readFileSync(localPath(address));
      const { width, height, channels } = await sharp(png).metadata();
      expect([Math.max(width, height) <= 4096, channels]).toEqual([true, 3]);
      expect(address).toContain(hashOf(png).slice(0, 12));
    }
    expect(await sharp((await buildTable(tooling)).thumbnail).metadata()).toMatchObject({
      width: 256,
      height: 256,
    });
  });

  test("every model is a file of its declared size, named by its content", () => {
    const meshes = imagesOf(builtSave(tooling)).filter((address) => address.endsWith(".obj"));
    expect(meshes).toHaveLength(tooling.table.models.length);
    for (const { name, width, height, depth } of tooling.table.models) {
      const address = meshes.find((each) => new RegExp(`${id}-${name}-\\w+\\.obj$`, "i").test(each));
      const obj = readFileSync(localPath(address));
      expect(address).toContain(hashOf(obj).slice(0, 12));
      expect(boundsOfMesh(obj.toString())).toEqual({
        min: [-width / 2, 0, -depth / 2].map(asWritten),
        max: [width / 2, height, depth / 2].map(asWritten),
      });
    }
  });

  test("its images and models come to at most 8 MB", async () => {
    const files = imageFiles(await buildTable(tooling), folder);
    expect(files).toHaveLength(imagesOf(builtSave(tooling)).length);
    expect(files.reduce((bytes, { content }) => bytes + content.length, 0)).toBeLessThanOrEqual(8_000_000);
  });

  test("with an image base, no local path is left", async () => {
    const save = saveIn(await buildTable(tooling), folder, "https://example.org/art/");
    expect(imagesOf(save).filter((address) => !address.startsWith(`https://example.org/art/${id}-`))).toEqual(
      [],
    );
    expect(JSON.stringify(save)).not.toContain("file:");
  });

  test("install replaces its own file, and never one that a player saved over", async () => {
    const table = await buildTable(tooling);
    const [path] = installTables([{ ...table, script: "-- an older release" }], folder).paths;
    expect(installTables([table], folder)).toEqual({ paths: [path], kept: [] });
    const fresh = readFileSync(path, "utf8");
    expect(imagesOf(JSON.parse(fresh)).every((address) => existsSync(localPath(address)))).toBe(true);

    writeFileSync(path, "a game in progress");
    writeFileSync(path.replace(/json$/, "png"), "its thumbnail");
    const beside = join(dirname(path), id === "machi-koro" ? "machi-koro-3.json" : `${id}-2.json`);
    expect([installTables([table], folder), installTables([table], folder)]).toEqual(
      Array(2).fill({ paths: [beside], kept: [path] }),
    );
    expect([path, path.replace(/json$/, "png"), beside].map((file) => readFileSync(file, "utf8"))).toEqual([
      "a game in progress",
      "its thumbnail",
      fresh,
    ]);
  });
});
