// The people at a TTS table, and its chat.
import { asciiStart } from "../../engine/characters";
import type { PlayerColor } from "../../tts/colors";
import type { Rgba } from "../../tts/save";
import { MAX_STEAM_ID_LENGTH } from "../state/save-sections";
import type { Person } from "../table";
import { chatTint } from "../ui/chat-tint";
import { MAX_NAME_LENGTH, plainText } from "../ui/player-text";

export const NAME_COST = 10000;
const PRIVATE: Rgba = { r: 1, g: 0.8, b: 0.4 };

/** Cleaning a name is expensive, so the results are cached. */
const plainNames: Partial<Record<string, string>> = {};

function personOf(player: TtsPlayer): Person {
  const { color } = player;
  const name = player.steam_name ?? "";
  return {
    color,
    steamId: asciiStart(player.steam_id ?? color, MAX_STEAM_ID_LENGTH),
    name: (plainNames[name] ??= plainText(name, MAX_NAME_LENGTH)),
    host: player.admin,
  };
}

/** Cleans and caches one player's name, as a step of the first drawing. Returns the cost. */
export function learnName(index: number): number {
  const player = Player.getPlayers()[index];
  if (player !== undefined) personOf(player);
  return player === undefined ? 0 : NAME_COST;
}

/** Colours that someone has just taken, while TTS's list of players may still name the person before. */
const unconfirmed: Partial<Record<PlayerColor, boolean>> = {};

export function isUnconfirmed(color: PlayerColor): boolean {
  return unconfirmed[color] === true;
}

export function setUnconfirmed(color: PlayerColor, isIt: boolean): void {
  unconfirmed[color] = isIt;
  forgetPeople();
}

let known: Person[] | undefined;

/** Clears the cached people at the start of each event, since TTS has no event for a promotion. */
export function forgetPeople(): void {
  known = undefined;
}

/** Lists the seated people. An unconfirmed colour is left out, so it sees no secrets and acts for no seat. */
export function people(): readonly Person[] {
  if (known !== undefined) return known;
  const found: Person[] = [];
  for (const player of Player.getPlayers()) {
    const { color } = player;
    if (player.seated && color !== "Grey" && unconfirmed[color] !== true) found.push(personOf(player));
  }
  return (known = found);
}

export function personAt(color: PlayerColor): Person | undefined {
  return people().find((person) => person.color === color);
}

/** Lists the players at a colour. A click names only a colour, so a message for one spectator goes to all. */
export function playersAt(color: PlayerColor): TtsPlayer[] {
  if (color === "Grey") return Player.getSpectators();
  const player = Player[color];
  return player.seated ? [player] : [];
}

/** Lists everyone who is connected, including spectators. */
export function everyone(): TtsPlayer[] {
  const found: TtsPlayer[] = [];
  for (const player of Player.getPlayers()) if (player.seated && player.color !== "Grey") found.push(player);
  for (const player of Player.getSpectators()) found.push(player);
  return found;
}

/** Identifies a player. It includes the name, since in hotseat everyone has the same Steam id. */
export function identityOf(player: TtsPlayer): string {
  return `${player.steam_id ?? ""} ${player.steam_name ?? ""}`;
}

export function tellPlayer(player: TtsPlayer, text: string): void {
  player.broadcast(text, PRIVATE);
}

export function tell(color: PlayerColor, text: string): void {
  for (const player of playersAt(color)) tellPlayer(player, text);
}

export function announce(text: string, color?: PlayerColor, headline?: boolean): void {
  if (headline === true) broadcastToAll(text, chatTint(color));
  else printToAll(text, chatTint(color));
}
