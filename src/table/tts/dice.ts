// Handles dice that people throw. Any shake, throw or press of R counts as one roll, whose result the rules
// decide.
import type { PlayerColor } from "../../tts/colors";
import { dropResult } from "../commands/drops";
import { follow } from "../commands/intents";
import type { TableTypes } from "../ui/controls";
import type { Piece, Point } from "../ui/pieces";
import { lift } from "./placing";
import type { Session } from "./session";
import { Timer } from "./timer";

/** A die that is let go within this time of another is thrown with it. */
const TOGETHER_SECONDS = [0.25];
/** After a roll, a gesture that follows the last one within this time is still part of it. */
const REPEAT_SECONDS = { throw: 1 / 3, key: 1 };

type Gesture = keyof typeof REPEAT_SECONDS;

/** The dice that one person has let go of so far. */
interface Throw {
  dice: Piece[];
  point: Point;
}

export class Dice<T extends TableTypes> {
  private readonly throws: Partial<Record<PlayerColor, Throw>> = {};
  private readonly timers: Partial<Record<PlayerColor, Timer>> = {};
  private lastRoll: { color: PlayerColor; time: number; serial: number } | undefined;

  constructor(private readonly session: Session<T>) {}

  thrown(color: PlayerColor, die: Piece, point: Point, gesture: Gesture): void {
    const { painter, table } = this.session;
    const last = this.lastRoll;
    const isRecent = last?.color === color && Time.time < last.time + REPEAT_SECONDS[gesture];
    if (isRecent && last.serial === table.store.tableState.serial) {
      last.time = Time.time;
      if (gesture === "throw") painter.putBack(die.key);
      return;
    }
    const { dice } = (this.throws[color] ??= { dice: [], point });
    if (dice.every(({ key }) => key !== die.key)) dice.push(die);
    painter.pieces.distrust(die.key);
    this.catch(die);
    if (this.otherDice(dice).length === 0) this.roll(color);
    else this.waitForOthers(color, dice);
  }

  /** A die is caught in the air, so it never rests on a face that the rules did not draw. */
  private catch(die: Piece): void {
    const object = this.session.painter.pieces.objectOf(die.key);
    if (object !== undefined) lift(object, die);
  }

  /** The keys of the loose dice that are not among these. */
  private otherDice(dice: readonly Piece[]): string[] {
    const { pieces } = this.session.painter;
    return pieces.looseDice().filter((key) => dice.every((die) => die.key !== key));
  }

  private waitForOthers(color: PlayerColor, dice: readonly Piece[]): void {
    const { guard, painter } = this.session;
    (this.timers[color] ??= new Timer(guard)).set(TOGETHER_SECONDS, () => {
      const isHeld = (key: string): boolean => painter.pieces.objectOf(key)?.held_by_color === color;
      if (this.otherDice(dice).some((key) => isHeld(key))) this.waitForOthers(color, dice);
      else this.roll(color);
    });
  }

  private roll(color: PlayerColor): void {
    const { session } = this;
    const { table, painter } = session;
    const thrown = this.throws[color];
    this.throws[color] = undefined;
    this.timers[color]?.stop();
    const first = thrown?.dice[0];
    if (thrown === undefined || first === undefined) return;
    const { dice, point } = thrown;
    for (const die of dice) {
      painter.putBack(die.key);
      this.catch(die);
    }
    if (
      session.act(color, (person) =>
        follow(table, person, dropResult(table, person, first, point, dice.length)),
      )
    )
      this.lastRoll = { color, time: Time.time, serial: table.store.tableState.serial };
  }
}
