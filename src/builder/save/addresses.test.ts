import { fileNameOf } from "../../simulator/client/images";
import { ADDRESS_FORMS, addressIn, pathIn } from "../../table/addresses";
import { decodedPath, localAddress, localPath } from "./addresses";

const TAIL = "Tabletop Simulator/Saves/Tablewright/images/x.png";
const WINDOWS = "D:\\Zoë 100%25 #1\\My Games\\Tabletop Simulator\\Saves\\x.png";
const MAC = `/Users/Zoë 100%25 #1/Library/${TAIL}`;
const LINUX = `/home/本 100% #1?/.local/share/${TAIL}`;
const PROTON = "/mnt/Zoë 100%/steamapps/compatdata/286160/pfx/drive_c/My Games/x.png";

test.each([
  ["Windows", "win32", WINDOWS, WINDOWS],
  ["macOS", "darwin", MAC, `file://${MAC}`],
  ["Linux", "linux", LINUX, `file://${LINUX}`],
  [
    "Proton",
    "linux",
    PROTON,
    "Z:\\mnt\\Zoë 100%\\steamapps\\compatdata\\286160\\pfx\\drive_c\\My Games\\x.png",
  ],
])(
  "on %s an address is the raw path, and every form leads back to the file",
  (_name, platform, path, address) => {
    expect(localAddress(path, undefined, platform)).toBe(address);
    for (const form of ADDRESS_FORMS) {
      const written = localAddress(path, form, platform);
      expect([localPath(written, platform), pathIn(written), fileNameOf(written)]).toEqual([
        path,
        path,
        "x.png",
      ]);
    }
  },
);

test("the forms are as the docs give them", () => {
  expect(ADDRESS_FORMS.map((form) => addressIn(form, "/a b/x.png"))).toEqual([
    "/a b/x.png",
    "file:///a b/x.png",
    "file:////a b/x.png",
    "Z:\\a b\\x.png",
  ]);
  expect(addressIn("file", "C:\\a b\\x.png")).toBe("file:///C:\\a b\\x.png");
});

test.each([
  ["win32", "file:///C:/My%20Games/Zo%C3%AB/x.png", "C:/My Games/Zoë/x.png"],
  ["linux", "file:////home/a%20b/x.png", "/home/a b/x.png"],
  ["linux", "file:///Z:/home/a%20b/x.png", "/home/a b/x.png"],
])("on %s, %s is decoded only when that is asked for", (platform, address, path) => {
  expect([decodedPath(address, platform), localPath(address, platform)]).toEqual([
    path,
    expect.stringContaining("%20"),
  ]);
});

test.each([
  ["win32", "\\\\server\\share\\x.png"],
  ["win32", "file://server/share/x.png"],
  ["win32", "file:////server/share/x.png"],
  ["linux", "file://server/x.png"],
  ["linux", "https://example.org/x.png"],
  ["linux", "x.png"],
])("on %s, %s is no file of this computer", (platform, address) => {
  expect(localPath(address, platform)).toBeUndefined();
});
