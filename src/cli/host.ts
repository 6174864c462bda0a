// Runs one table for several browsers.
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { compiledFolders, compiledGame } from "../builder/compiled-game";
import type { GameTooling } from "../builder/game-tooling";
import { gameIn } from "../builder/games";
import type { Language } from "../builder/messages/languages";
import { buildTable, languageOfScript, saveText } from "../builder/save/build";
import { writeImages } from "../builder/save/write";
import { messageOf } from "../files/bad-input";
import { hashOf } from "../files/hash";
import { progress } from "../files/progress";
import { OUTPUT } from "../files/project";
import { onUserPath, readSave } from "../files/read/files";
import { savedGameIn } from "../formats/saved-game";
import { carriedOver } from "../simulator/client/carry-over";
import { fileNameOf, imagesOf, mapImages } from "../simulator/client/images";
import type { Save } from "../tts/save";
import { createDoor } from "../web/host/door";
import { FILE_BASE, hostedSave, hostedSite, loadHosted } from "../web/host/hosted-table";
import { withOwnIds } from "../web/host/hotseat";
import { linksOf, qrCodeOf } from "../web/host/links";
import { Room } from "../web/host/room";
import { lockRoom, newRoom, readRoom, type StoredRoom, writeRoom } from "../web/host/room-file";
import { savedView } from "../web/page/scene/framing";
import { listen } from "../web/server";
import { buildHashOf } from "../web/site";
import { isSavePath, openInBrowser } from "./play";

const ROOMS_FOLDER = "tablewright-hosted";

interface Flags {
  port: number;
  listen?: string;
  url?: string;
  lang?: Language;
  game?: string[];
  open: boolean;
}

interface Start {
  tooling: GameTooling;
  /** What tells this room's file from others of the same game. */
  suffix: string;
  state: string;
  /** Puts what players have added to a save on today's table. */
  carry: (fresh: Save) => Save;
}

async function startOf(target: string, flags: Flags): Promise<Start> {
  if (!isSavePath(target)) {
    const tooling = gameIn((await compiledGame(target)).folder, flags.lang ?? "en");
    const suffix = tooling.mod === undefined ? "" : `-mod-${hashOf(tooling.mod.name).slice(0, 8)}`;
    return { tooling, suffix, state: "", carry: (fresh) => fresh };
  }
  const old = readSave(target);
  const saved = savedGameIn(old, target, await compiledFolders(flags.game));
  const { tooling } = saved;
  const was = gameIn(tooling.folder, languageOfScript(old.LuaScript ?? ""));
  return {
    tooling: gameIn(tooling.folder, flags.lang ?? was.catalogue.language),
    // A save that has been played on in TTS is another game to resume.
    suffix: `-save-${hashOf(`${resolve(target)}\n${old.LuaScriptState ?? ""}`).slice(0, 8)}`,
    state: withOwnIds(saved),
    carry: (fresh) => carriedOver(old, fresh, was.notebook()),
  };
}

/** A full disk does not stop the game, but everyone is told. */
function storeAt(path: string): (stored: StoredRoom) => boolean {
  let isStored = true;
  return (stored) => {
    try {
      writeRoom(path, stored);
      isStored = true;
    } catch (error) {
      if (isStored) progress(`${path} cannot be written: ${messageOf(error)}`);
      isStored = false;
    }
    return isStored;
  };
}

function stop(error: unknown): never {
  console.error(`tablewright: the table has stopped: ${messageOf(error)}. Run the command again to go on.`);
  process.exit(1);
}

export async function host(target: string, flags: Flags): Promise<void> {
  const { tooling, suffix, state, carry } = await startOf(target, flags);
  const path = resolve(ROOMS_FOLDER, `${tooling.table.rules.id}${suffix}.json`);
  lockRoom(path);
  const earlier = readRoom(path);
  const stored = earlier ?? newRoom(state);
  const table = await buildTable(tooling);
  const fresh = hostedSave(table);
  stored.state = savedGameIn({ ...fresh, LuaScriptState: stored.state }, path, [tooling.folder]).text;
  const site = await hostedSite(table);
  const room = await Room.open({
    stored,
    store: storeAt(path),
    load: () => loadHosted(table, { ...carry(fresh), LuaScriptState: stored.state }),
    about: {
      colors: tooling.table.places.map(({ color }) => color),
      view: savedView(fresh),
      build: buildHashOf(saveText(fresh)),
    },
    failed: stop,
  });
  const local = new Map(
    imagesOf(writeImages(table, OUTPUT)).map((address) => [FILE_BASE + fileNameOf(address), address]),
  );
  const download = async (): Promise<string> =>
    saveText(mapImages(await room.save(), (address) => local.get(address) ?? address));
  const server = createDoor({ room, site, links: stored.links, publicUrl: flags.url, download });
  try {
    onUserPath(path, () => writeRoom(path, stored));
    await listen(server, flags.port, flags.listen);
  } catch (error) {
    await room.close();
    throw error;
  }
  const links = linksOf(server.address() as AddressInfo, stored.links, flags.url);
  room.invitation = links.guest;
  // These signals would end the process without removing its lock.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit());

  progress(`${earlier === undefined ? "The game is kept in" : "The game goes on from"} ${path}`);
  progress("Your own link, which you keep to yourself, and then the link for guests:");
  console.log(`${links.host}\n${links.guest}`);
  if ((flags.listen ?? flags.url) === undefined)
    progress("Only this computer can open them. For your home network, add --listen 0.0.0.0.");
  else progress(qrCodeOf(links.guest, process.stderr.isTTY));
  progress("The table runs until you press Ctrl+C. The same command, in the same folder, resumes it.");
  if (flags.open) await openInBrowser(links.host);
}
