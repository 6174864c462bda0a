// A redraw takes several frames, so it begins where the player who clicked is looking.
import { spend } from "../../engine/work-budget";

const AREA_COST = 110;

interface Ordered {
  key: string;
  isPrivate?: boolean;
}

export class DrawingOrder {
  private readonly indexes: Partial<Record<string, number>> = {};
  private readonly privateFirst: number[];
  private readonly privateLast: number[];

  /** The first area has the hand zones. It stays first, so that each is in place before a card is dealt into it. */
  constructor(areas: readonly Ordered[]) {
    spend(AREA_COST * areas.length);
    const [own, open]: [number[], number[]] = [[], []];
    areas.forEach(({ key, isPrivate }, index) => {
      this.indexes[key] = index;
      if (index > 0) (isPrivate === true ? own : open).push(index);
    });
    this.privateFirst = own.concat(open);
    this.privateLast = open.concat(own);
  }

  /**
   * Gives the index of the area for each turn of a redraw. There is one turn more than there are areas, and
   * one of them has none. After a move the players' hands come early, since new cards take time to appear.
   */
  after(clickedKey: string | undefined, isMove: boolean): (turn: number) => number | undefined {
    const clicked = this.indexes[clickedKey ?? ""];
    const rest = isMove || clicked === undefined ? this.privateFirst : this.privateLast;
    return (turn) => {
      if (turn < 2) return turn === 0 ? 0 : clicked;
      const index = rest[turn - 2];
      return index === clicked ? undefined : index;
    };
  }
}
