import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameNamed } from "../builder/games";
import { localAddress, localPath } from "../builder/save/addresses";
import { imagesOf } from "../simulator/client/images";
import { tablewright } from "../testing/suite/command";
import { builtSave } from "../testing/suite/saves";
import { startPlay } from "../testing/suite/served";
import { serve } from "./server";

const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
const PNG = localPath(imagesOf(builtSave(gameNamed("machi-koro")))[0]);
const NAMED = [
  "named.png",
  "secret.txt",
  "disguised.png",
  "link.png",
  "disguised.obj",
  "picture.txt",
  "absent.png",
];
const MODEL = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n";
let served;

beforeAll(async () => {
  mkdirSync(join(folder, "images"));
  for (const name of ["named.png", "unnamed.png", "picture.txt", "images/hosted.png"])
    copyFileSync(PNG, join(folder, name));
  for (const name of ["secret.txt", "disguised.png", "disguised.obj"])
    writeFileSync(join(folder, name), "private words");
  writeFileSync(join(folder, "model.obj"), MODEL);
  // Windows needs special rights for a link to a file.
  if (process.platform !== "win32") symlinkSync(join(folder, "secret.txt"), join(folder, "link.png"));
  const addresses = [
    ...[...NAMED, "model.obj"].map((name) => localAddress(join(folder, name))),
    "https://example.org/hosted.png",
    "https://example.org/..%2Funnamed.png",
  ];
  const ObjectStates = addresses.map((ImageURL) => ({ Name: "Custom_Tile", CustomImage: { ImageURL } }));
  writeFileSync(join(folder, "foreign.json"), JSON.stringify({ ObjectStates }));
  served = await startPlay(join(folder, "foreign.json"));
});
afterAll(() => {
  served.stop();
  rmSync(folder, { recursive: true });
});

function get(path, options = {}) {
  return new Promise((resolve, reject) => {
    request(served.address, { path, ...options }, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: Buffer.concat(await response.toArray()),
      });
    })
      .on("error", reject)
      .end();
  });
}

test("the page, the save and the images and models that it names are served", async () => {
  const page = await get("/");
  expect([page.status, page.headers["content-security-policy"]]).toEqual([
    200,
    expect.stringContaining("default-src 'none'"),
  ]);
  expect((await get("/saves/foreign.json")).status).toBe(200);
  for (const path of ["/named.png", "/images/named.png", "/hosted.png"])
    expect((await get(path)).body.equals(readFileSync(PNG))).toBe(true);
  expect(String((await get("/images/model.obj")).body)).toBe(MODEL);
});

test.each([
  ...NAMED.slice(1),
  "unnamed.png",
  "foreign.json",
  "../package.json",
  "images/../secret.txt",
  "%2e%2e/package.json",
  "%",
  "__proto__",
])("%s is not served", async (name) => {
  expect([(await get(`/${name}`)).status, (await get(`/images/${name}`)).status]).toEqual([404, 404]);
});

test("it answers only GET, and only under this computer's own names", async () => {
  expect((await get("/", { method: "POST" })).status).toBe(405);
  expect((await get("/", { headers: { host: "example.org" } })).status).toBe(403);
});

test("it listens on loopback alone", async () => {
  const { server } = await serve(new Map(), 0);
  expect(server.address().address).toBe("127.0.0.1");
  server.close();
});

test("a port in use gets one clear line", () => {
  const { port } = new URL(served.address);
  expect(tablewright(["play", join(folder, "foreign.json"), "--port", port, "--no-open"])).toMatchObject({
    status: 2,
    stderr: `tablewright: port ${port}: it is already in use; choose another with --port\n`,
  });
});
