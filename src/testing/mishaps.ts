// What TTS itself can do wrong in a chaos game.
import { at } from "../engine/lists";
import { UPLOAD_FORMS } from "./load";
import type { Mischief } from "./mischief";

/** Every replaced object is back by then. Meanwhile TTS shows a progress bar and does not save. */
const UPLOAD_FRAMES = 45;

/** These events can be dropped, because the table has another way to learn the same thing. */
const LOSABLE_EVENTS = ["callback_function", "onObjectDrop", "onPlayerConnect", "onPlayerDisconnect"];

function lateness(kind: "late-players" | "slow-spawns" | "slow-screen", most: number): Mischief {
  return ({ driver, luck }) =>
    driver.send({ do: "mishap", kind, frames: luck.below(2) === 0 ? 0 : 1 + luck.below(most) });
}

function habit(kind: "repeated-events" | "spawn-events-on-load" | "buttons-missed-by-guests"): Mischief {
  return ({ driver, luck }) => driver.send({ do: "mishap", kind, on: luck.below(2) === 0 });
}

export const MISHAPS: Record<string, Mischief> = {
  "a late list of players": lateness("late-players", 40),
  "slow spawns": lateness("slow-spawns", 12),
  "a slow screen": lateness("slow-screen", 40),
  "repeated events": habit("repeated-events"),
  "spawn events on a load": habit("spawn-events-on-load"),
  "buttons that guests miss": habit("buttons-missed-by-guests"),
  "a lost event": ({ driver, luck }) =>
    driver.send({
      do: "mishap",
      kind: "lose-event",
      name: at(LOSABLE_EVENTS, luck.below(LOSABLE_EVENTS.length)),
    }),
  "an exception": ({ driver, luck }) =>
    driver.send({ do: "mishap", kind: "crash-call", skip: luck.below(80) }),
  "a moved turn": ({ driver }) => driver.send({ do: "mishap", kind: "move-turn-marker" }),
  "Upload All": async (night) => {
    if (night.isUploaded === true) return;
    const form = at(UPLOAD_FORMS, night.luck.below(UPLOAD_FORMS.length));
    if (form === "reload") night.used = [];
    await night.driver.uploadAll(form);
    await night.driver.send({ do: "wait", frames: UPLOAD_FRAMES });
    night.isUploaded = true;
  },
};
