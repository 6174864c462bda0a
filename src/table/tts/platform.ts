// The people at a TTS table, and its chat.
import { asciiStart } from "../../engine/characters";
import type { PlayerColor } from "../../tts/colors";
import type { Rgba } from "../../tts/save";
import { MAX_STEAM_ID_LENGTH } from "../state/save-sections";
import type { Person } from "../table";
import { chatTint } from "../ui/chat-tint";
import { MAX_NAME_LENGTH, plainText } from "../ui/player-text";

const NAME_COST = 9000;
const PRIVATE: Rgba = { r: 1, g: 0.8, b: 0.4 };

/** Making a name plain is slow, so each is done once. */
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

/** Gets one more player's name ready, as a step of the first drawing. It gives the cost. */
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

/** Called as each event begins. TTS has no event for a promotion, so people are never kept for longer. */
export function forgetPeople(): void {
  known = undefined;
}

/** An unconfirmed colour has nobody, so it is shown no secret and acts for no seat. */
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

/** A click names only a colour, so all spectators hear what is meant for one. An empty seat has nobody. */
export function playersAt(color: PlayerColor): TtsPlayer[] {
  if (color === "Grey") return Player.getSpectators();
  const player = Player[color];
  return player.seated ? [player] : [];
}

/** Spectators too. */
export function everyone(): TtsPlayer[] {
  const found: TtsPlayer[] = [];
  for (const player of Player.getPlayers()) if (player.seated && player.color !== "Grey") found.push(player);
  for (const player of Player.getSpectators()) found.push(player);
  return found;
}

/** In hotseat everyone has one Steam id, and only the names differ. */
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
