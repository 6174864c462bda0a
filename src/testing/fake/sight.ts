// What one colour can click and read at a table on Node.
import type { ControlSight, Picture, Sight } from "../../simulator/protocol";
import { performIfCurrent } from "../../table/commands/intents";
import type { Action } from "../../table/table";
import type { Intent, TableTypes } from "../../table/ui/controls";
import { screenButtonId } from "../../table/ui/private-areas";
import type { Drawn } from "./canvas";
import { buttonsOn, idOf, screenOf, thingFor } from "./picture";
import type { FakeSession } from "./session";

export interface Offer {
  control: ControlSight;
  /** This is undefined for a dialog's Cancel button. */
  action: Action | undefined;
}

function panelsFor({ canvas: { areas, publicView }, table }: FakeSession, color: string): Drawn[] {
  const place = table.game.places.findIndex((each) => each.color === color);
  return areas.filter(({ area: { hand, audience }, drawing }) => {
    const isSeen = audience?.(publicView).some((each) => each === color) ?? hand === place;
    return isSeen && drawing.screenButtons.length > 0;
  });
}

/** Lists the table's buttons, the colour's screen buttons, and the answers in its dialog. */
export function offersTo(session: FakeSession, color: string): Offer[] {
  const { canvas, dialogs, table } = session;
  const actionOf = (intent: Intent<TableTypes>): Action => {
    const decision = canvas.decisionOf(intent);
    return (person) => performIfCurrent(table, person, intent, decision);
  };
  const buttons = canvas.areas.flatMap((drawn) =>
    drawn.drawing.controls.map((control): Offer => {
      const { text: label, tooltip, x, z, intent } = control;
      return {
        control: { id: idOf(canvas, drawn, control), label, tooltip, position: [x, 1, z] },
        action: actionOf(intent),
      };
    }),
  );
  const screenButtons = panelsFor(session, color).flatMap(({ area, drawing }) =>
    drawing.screenButtons.flatMap(({ text: label, click }, index): Offer[] => {
      const control = {
        id: `screen/${screenButtonId(area.key, index)}`,
        label,
        tooltip: "",
        position: undefined,
      };
      return click === undefined ? [] : [{ control, action: actionOf(click.intent) }];
    }),
  );
  const { serial = 0, text: tooltip = "", answers = [] } = dialogs.get(color) ?? {};
  const replies = answers.map(({ label, action }, index): Offer => {
    return { control: { id: `dialog/${serial}/${index}`, label, tooltip, position: undefined }, action };
  });
  return [...buttons, ...screenButtons, ...replies];
}

export function sightOf(session: FakeSession, color: string, people: Picture["people"]): Partial<Sight> {
  const { canvas, dialogs, table } = session;
  const things = canvas.areas
    .flatMap(({ drawing }) => drawing.pieces)
    .filter(({ seenBy = color }) => seenBy === color)
    .map((piece) => thingFor(piece, color));
  const buttons = buttonsOn(canvas);
  const screen = screenOf(
    table.game.words.table.statusLine(canvas.publicView.status),
    panelsFor(session, color),
  );
  const screenButtons = screen.flatMap(({ children }) => children);
  const texts = [
    ...buttons.filter(({ clickable }) => !clickable).map(({ label }) => label),
    ...screenButtons.filter(({ control }) => control === undefined).map(({ text }) => text),
    dialogs.get(color)?.text ?? "",
  ];
  return {
    texts: texts.filter((text) => text !== ""),
    seats: things.flatMap(({ hand, position }) => (hand === undefined ? [] : [{ color: hand, position }])),
    pieces: things.filter(({ hand }) => hand === undefined),
    picture: { things, buttons, screen, people, notebook: [] },
  };
}
