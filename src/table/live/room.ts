// The people at a TTS table, and its chat.
import { MAX_SEED, scramble } from "../../engine/chance";
import { chatTint } from "../chat-tint";
import { MAX_NAME_LENGTH, plainText } from "../player-text";
import type { PlayerColor, Rgba } from "../scene";
import type { Person, Room } from "../table";

const PRIVATE: Rgba = { r: 1, g: 0.8, b: 0.4 };

/** Making a name plain is slow, and people are listed on every click. */
const plainNames: Partial<Record<string, string>> = {};

function personOf(player: TtsPlayer): Person {
  const name = player.steam_name ?? "";
  return {
    color: player.color,
    steamId: player.steam_id ?? player.color,
    name: (plainNames[name] ??= plainText(name, MAX_NAME_LENGTH)),
    host: player.admin,
  };
}

function seatedPlayers(): TtsPlayer[] {
  return Player.getPlayers().filter((player) => player.seated && player.color !== "Grey");
}

/** A click names only a colour, so all spectators hear what is meant for one. An empty seat hears nothing. */
function playersAt(color: PlayerColor): TtsPlayer[] {
  return color === "Grey"
    ? Player.getSpectators()
    : seatedPlayers().filter((player) => player.color === color);
}

export function personAt(color: PlayerColor): Person | undefined {
  const player = color === "Grey" ? undefined : playersAt(color)[0];
  return player === undefined ? undefined : personOf(player);
}

export function tellPlayer(player: TtsPlayer, text: string): void {
  player.broadcast(text, PRIVATE);
}

export const room: Room = {
  people: () => seatedPlayers().map((player) => personOf(player)),
  tell: (color, text) => {
    for (const player of playersAt(color)) tellPlayer(player, text);
  },
  announce: (text, color, headline) => {
    const tint = chatTint(color);
    if (headline === true) broadcastToAll(text, tint);
    else printToAll(text, tint);
  },
  // Neither source is trusted alone: whether TTS seeds math.random is not documented.
  freshSeed: () => scramble(Math.floor(os.time() * 1000) % MAX_SEED, math.random(1, 1000000000)),
};
