// Blocks the ways in which a hand card's face could leak. TTS hides an object only until it is copied, put
// into a container, or saved and loaded.
import { PLAYER_COLORS } from "../../tts/colors";
import type { TableTypes } from "../ui/controls";
import { isOfHandCard, PRIVATE_TAG } from "../ui/objects";
import { looksLikeOurs } from "./pieces";
import { tellPlayer } from "./platform";
import type { Session } from "./session";

const EVERYONE = PLAYER_COLORS.slice();

function isHandCard(object: TtsObject): boolean {
  return !object.isDestroyed() && isOfHandCard(object.getGMNotes());
}

/**
 * Hides every hand card at the start of a load. Each is shown to its owner again once the table knows who
 * that is.
 */
export function hideHandCards(): void {
  for (const object of getObjects()) if (isOfHandCard(object.getGMNotes())) object.setHiddenFrom(EVERYONE);
}

/** A save does not say who may see a private piece, such as a hint's light, so a load removes it. */
export function removePrivatePieces(): void {
  for (const object of getObjectsWithTag(PRIVATE_TAG)) object.destruct();
}

/** Refuses to copy, cut or group a hand card: a copy would lie face up, and anyone can search a deck. */
export function mayHandle<T extends TableTypes>(
  { table }: Session<T>,
  player: TtsPlayer,
  action: number,
  targets: readonly TtsObject[],
): boolean {
  const { Copy, Cut, Group } = Player.Action;
  if (![Copy, Cut, Group].includes(action) || !targets.some((object) => isHandCard(object))) return true;
  tellPlayer(player, table.game.words.table.refusals.handStaysSecret);
  return false;
}

/**
 * Handles a hand card that entered a container without TTS asking first. The container is hidden until the
 * card is removed.
 */
export function enteredContainer<T extends TableTypes>(
  { guard }: Session<T>,
  container: TtsObject,
  object: TtsObject,
): void {
  if (!isOfHandCard(object.getGMNotes())) return;
  container.setHiddenFrom(EVERYONE);
  const empty = (): void => {
    if (container.isDestroyed()) return;
    if (looksLikeOurs(container)) container.destruct();
    else {
      container.setHiddenFrom([]);
      const cards = container.getObjects().filter(({ gm_notes }) => isOfHandCard(gm_notes));
      for (const { index } of cards.reverse()) container.takeObject({ index }).destruct();
    }
  };
  Wait.frames(() => void guard(empty), 1);
}
