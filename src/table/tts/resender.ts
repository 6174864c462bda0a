// A guest who joins late can miss buttons, the screen, highlights and the hiding of cards. This sends them
// again.
import { at } from "../../engine/lists";
import type { TableTypes } from "../ui/controls";
import type { Guard } from "./guard";
import type { Painter } from "./painter";
import { Agenda, BACKGROUND_ALLOWANCE } from "./steps";
import { Timer } from "./timer";

/** A guest's game has caught up by one of these times. */
const RESEND_SECONDS = [1, 5];
const AREA_COST = 200;

export class Resender<T extends TableTypes> {
  private readonly timer: Timer;
  private readonly agenda: Agenda;

  constructor(
    private readonly painter: Painter<T>,
    guard: Guard,
  ) {
    this.timer = new Timer(guard);
    this.agenda = new Agenda(guard, BACKGROUND_ALLOWANCE);
  }

  /** Schedules a resend after a load or an arrival. Those who have missed nothing see no change. */
  resendLater(): void {
    this.timer.set(RESEND_SECONDS, () => this.resend());
  }

  private resend(): void {
    const { agenda, painter } = this;
    const { buttons, pieces, screen } = painter;
    if (painter.isRepairing) {
      this.resendLater();
      return;
    }
    const [areas, keys] = [buttons.areas(), pieces.dressedKeys()];
    const remake = (index: number): number => {
      const area = at(areas, index);
      if (buttons.isIntact(area)) agenda.first(buttons.remake(area));
      else painter.repairSoon();
      return AREA_COST;
    };
    screen.rewrite();
    agenda.restart({ count: areas.length, step: remake });
    agenda.first({ count: keys.length, step: (index) => pieces.dressAgain(at(keys, index)) });
  }
}
