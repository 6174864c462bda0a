import { PLAYER_TINTS, type PlayerColor } from "../../tts/colors";
import type { Rgba } from "../../tts/save";

/** A player's colour, lightened, since dark ones are hard to read on TTS's chat. */
export function chatTint(color: PlayerColor = "White"): Rgba {
  const { r, g, b } = PLAYER_TINTS[color];
  return { r: 0.45 + 0.55 * r, g: 0.45 + 0.55 * g, b: 0.45 + 0.55 * b };
}
