// TTS's own turn follows the game, and never drives it.
import type { PlayerColor } from "../../tts/colors";
import { isHotseatTable, turnColors } from "../commands/turn-colors";
import type { Table } from "../table";
import type { TableTypes } from "../ui/controls";
import { chargeFrame } from "./frame-budget";
import type { Guard } from "./guard";
import { tell } from "./platform";
import { Timer } from "./timer";

/** The approximate instruction count for updating the turn. */
const TURN_COST = 6000;
/** The first frames of a redraw are left to what the player has clicked. */
const FOLLOWING_FRAMES = 2;
const ROUND_THE_TABLE = 1;
const OWN_ORDER = 2;
/** TTS has finished passing the turn after this delay. */
const CORRECTION_SECONDS = [0.1];
/** A turn event this soon after our own change was caused by that change, and not by End Turn. */
const ECHO_SECONDS = 1;
/**
 * If TTS keeps taking the turn elsewhere, we stop correcting it until the next redraw, since each correction
 * chimes.
 */
const MOST_CORRECTIONS = 10;

export class TurnMarker<T extends TableTypes> {
  private readonly timer: Timer;
  private awaited = "";
  private corrections = 0;
  private changedAt = -ECHO_SECONDS;

  constructor(
    private readonly table: Table<T>,
    private readonly guard: Guard,
  ) {
    this.timer = new Timer(guard);
  }

  /** Updates TTS's turn. Call it after any change to the game or its people. */
  follow(): void {
    this.corrections = 0;
    const set = (): void => void this.set();
    // This runs in its own callback, so that an exception cannot end a redraw. If it fails, it gets a second
    // try.
    Wait.frames(() => void this.guard(set, set), FOLLOWING_FRAMES);
  }

  /** TTS has begun a turn, perhaps because `previous` pressed End Turn. */
  passed(previous: PlayerColor | undefined): void {
    if (this.corrections < MOST_CORRECTIONS) {
      const correct = (): void => {
        if (this.set()) this.corrections += 1;
      };
      this.timer.set(CORRECTION_SECONDS, () => void this.guard(correct, correct));
    }
    const isEcho = Time.time < this.changedAt + ECHO_SECONDS;
    if (previous === undefined || isEcho || this.awaited === "" || isHotseatTable(this.table)) return;
    this.changedAt = Time.time;
    tell(previous, this.table.game.words.table.refusals.endTurn);
  }

  /** Writes only what differs, since a write can sound the chime. Returns true if it had to move the turn. */
  private set(): boolean {
    chargeFrame(TURN_COST);
    const { awaited, order } = turnColors(this.table);
    const isNew = awaited.join() !== this.awaited;
    this.awaited = awaited.join();
    const first = awaited[0];
    if (first === undefined) {
      this.release();
      return false;
    }
    if (Turns.type !== OWN_ORDER) Turns.type = OWN_ORDER;
    if (Turns.skip_empty_hands) Turns.skip_empty_hands = false;
    // End Turn can then only pass the turn among those who may act.
    if (Turns.order.join() !== order.join()) Turns.order = order;
    if (!Turns.enable) {
      this.changedAt = Time.time;
      Turns.enable = true;
    }
    const current = Turns.turn_color;
    if ((isNew ? awaited : order).some((color) => color === current)) return false;
    this.changedAt = Time.time;
    Turns.turn_color = first;
    return true;
  }

  /**
   * Gives up control of the turn when no person has to act. Hotseat still needs turns, so there End Turn goes
   * round the table again.
   */
  private release(): void {
    const wasOurs = Turns.type === OWN_ORDER;
    // In a new lobby, hotseat may still be handing out its colours.
    if (!wasOurs && this.table.store.tableState.match === undefined) return;
    if (Turns.enable && !isHotseatTable(this.table)) Turns.enable = false;
    if (wasOurs) Turns.type = ROUND_THE_TABLE;
  }
}
