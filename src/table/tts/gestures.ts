// Handles what people do to pieces with the mouse and keyboard. A gesture either makes a move or is reverted.
import type { PlayerColor } from "../../tts/colors";
import { dropResult } from "../commands/drops";
import { follow } from "../commands/intents";
import type { TableTypes } from "../ui/controls";
import { isKeeper } from "../ui/fixed-objects";
import { identify, isOfHandCard } from "../ui/objects";
import type { Piece } from "../ui/pieces";
import { Dice } from "./dice";
import { looksLikeOurs } from "./pieces";
import { announce, tell } from "./platform";
import { isProbe } from "./self-test/probes";
import type { Session } from "./session";
import { Agenda } from "./steps";
import { Timer } from "./timer";

/** A flip, a turn or a flick that TTS let through is over after this many frames. */
const TURNING_FRAMES = 40;
/** If TTS is replacing an object, the old one is gone after this delay. */
const JUDGING_SECONDS = [0.2];
/** Nobody drops one piece on one spot twice within this time. */
const REPEAT_SECONDS = 0.1;
const JUDGING_COST = 1500;

export class Gestures<T extends TableTypes> {
  private readonly dice: Dice<T>;
  private readonly judgingTimer: Timer;
  private readonly judging: Agenda;
  /** Objects that look like pieces of ours, and that we did not make. */
  private readonly strays: TtsObject[] = [];
  private lastDrop = { drop: "", time: 0 };

  constructor(private readonly session: Session<T>) {
    this.dice = new Dice(session);
    this.judgingTimer = new Timer(session.guard);
    this.judging = new Agenda(session.guard);
  }

  private keyOf(object: TtsObject): string | undefined {
    return object.isDestroyed() ? undefined : this.session.painter.pieces.keyOf(object);
  }

  private pieceOf(object: TtsObject): Piece | undefined {
    const key = this.keyOf(object);
    return key === undefined ? undefined : this.session.painter.pieces.pieceOf(key);
  }

  private refuse(color: PlayerColor, reason: "staysPut" | "staysUpright"): void {
    tell(color, this.session.table.game.words.table.refusals[reason]);
  }

  dropped(color: PlayerColor, object: TtsObject): void {
    const piece = this.pieceOf(object);
    if (piece === undefined) return;
    const { session } = this;
    const { table, painter } = session;
    const point = object.getPosition();
    if (piece.appearance.form === "die") {
      this.dice.thrown(color, piece, point, "throw");
      return;
    }
    painter.putBack(piece.key);
    // An event that comes twice must not make two moves.
    const drop = `${piece.key} ${color} ${point.x} ${point.z}`;
    if (drop === this.lastDrop.drop && Time.time < this.lastDrop.time + REPEAT_SECONDS) return;
    this.lastDrop = { drop, time: Time.time };
    painter.heldCards.dragged(piece.key);
    session.act(color, (person) => follow(table, person, dropResult(table, person, piece, point)));
  }

  /**
   * TTS's own roll is stopped, and the rules roll in its place. Shaking a held piece counts only when it is
   * let go.
   */
  mayRandomize(color: PlayerColor, object: TtsObject): boolean {
    const piece = this.pieceOf(object);
    if (piece === undefined) return this.keyOf(object) === undefined;
    if (object.held_by_color !== undefined) return false;
    if (piece.appearance.form === "die") this.dice.thrown(color, piece, object.getPosition(), "key");
    else this.refuse(color, "staysPut");
    return false;
  }

  mayTurn(color: PlayerColor, object: TtsObject): boolean {
    if (this.keyOf(object) === undefined) return true;
    this.refuse(color, "staysUpright");
    return false;
  }

  /** A typed number would turn a die to that face, or draw a card. */
  mayTypeNumber(color: PlayerColor, object: TtsObject): boolean {
    if (this.keyOf(object) === undefined) return true;
    this.refuse(color, "staysPut");
    return false;
  }

  /** A flick cannot be refused, and no drop follows it. */
  flicked(color: PlayerColor, object: TtsObject): void {
    const key = this.keyOf(object);
    if (key === undefined) return;
    this.disturbed(object);
    this.session.painter.putBack(key);
    this.refuse(color, "staysPut");
  }

  /** Puts back a piece that was rotated or randomized, in case TTS did not ask for permission first. */
  disturbed(object: TtsObject): void {
    const key = this.keyOf(object);
    if (key === undefined) return;
    const { guard, painter } = this.session;
    painter.pieces.distrust(key);
    Wait.frames(() => void guard(() => painter.putBack(key)), TURNING_FRAMES);
  }

  mayEnter(container: TtsObject, object: TtsObject): boolean {
    return this.keyOf(object) === undefined && this.keyOf(container) === undefined;
  }

  /** Nothing is spawned here: closing the game destroys every object too. */
  destroyed(object: TtsObject): void {
    const { painter } = this.session;
    const key = painter.pieces.keyOf(object);
    if (key !== undefined) painter.replace(key);
  }

  /**
   * A pasted copy of one of our pieces would pass for the real one, and so would a deck of them. But the new
   * object may also be TTS's replacement for ours, or ours itself just after a load, so it is judged a little
   * later.
   */
  spawned(object: TtsObject): void {
    const own = this.keyOf(object);
    // This covers for a lost spawn callback, without which a hand card would stay face down.
    if (own !== undefined) this.session.painter.pieces.ready(own, object);
    if (object.isDestroyed() || own !== undefined || !looksLikeOurs(object) || isProbe(object)) return;
    const { strays, judging, session } = this;
    const notes = object.getGMNotes();
    const key = identify(notes)?.key ?? "";
    const isCopiedHandCard = isOfHandCard(notes) && !session.painter.isAdopting();
    // Two kinds of object are handled at once: a copied hand card shows its face to everyone, and a keeper
    // has an address that other pieces need.
    if (isKeeper(key)) session.painter.judge(object);
    if (isCopiedHandCard) {
      object.destruct();
      announce(session.table.game.words.table.trouble.handCardCopied, undefined, true);
    }
    strays.push(object);
    const step = (): number => {
      const stray = strays.pop();
      if (stray !== undefined) session.painter.judge(stray);
      return JUDGING_COST;
    };
    this.judgingTimer.set(JUDGING_SECONDS, () => judging.restart({ count: strays.length, step }));
  }
}
