// The Menu: the settings and services that a person seldom needs. It lists only what that person may use.
import { type Pace, PACES, type SeatAssignment } from "../state/table-state";
import { mayAct, type Person, personName, type Refused, type Table } from "../table";
import type { Intent, Question, TableTypes } from "../ui/controls";
import { type Company, companyAt } from "./acting-seat";

function ownAssignments<T extends TableTypes>(
  { game, tableState, people }: Company<T>,
  person: Person,
): SeatAssignment[] {
  return tableState.seats.filter((assignment) => mayAct(game, assignment, person, people));
}

export function menuFor<T extends TableTypes>(company: Company<T>, person: Person): Question<T> {
  const { menu, buttons, chosen } = company.game.words.table;
  const { match, hintsOff, pace, seats } = company.tableState;
  const own = ownAssignments(company, person);
  const isInCharge = person.host || own.some((assignment) => assignment === seats[0]);
  const answers: { label: string; intent: Intent<T> }[] = [];
  const offerSwitch = (kind: "quickPlay" | "confirming" | "hints", isOn: boolean): void => {
    answers.push({ label: isOn ? menu[kind].turnOff : menu[kind].turnOn, intent: { kind, on: !isOn } });
  };
  if (own.length > 0) {
    offerSwitch(
      "quickPlay",
      own.some(({ quickPlay }) => quickPlay),
    );
    offerSwitch(
      "confirming",
      own.some(({ confirms }) => confirms),
    );
  }
  for (const each of person.host ? PACES : []) {
    const label = each === pace ? chosen({ value: menu.paces[each] }) : menu.paces[each];
    answers.push({ label, intent: { kind: "pace", pace: each } });
  }
  if (match === undefined && isInCharge) offerSwitch("hints", !hintsOff);
  answers.push({ label: menu.repair, intent: { kind: "repair" } });
  if (match !== undefined && isInCharge) answers.push({ label: menu.restart, intent: { kind: "restart" } });
  return { question: buttons.menu.label, answers };
}

/** Switches a setting that is each player's own, for all of the person's seats. */
export function setOwnSetting<T extends TableTypes>(
  table: Table<T>,
  person: Person,
  kind: "quickPlay" | "confirming",
  on: boolean,
): Refused {
  const { refusals, menu } = table.game.words.table;
  const own = ownAssignments(companyAt(table), person);
  if (own.length === 0) return refusals.joinFirst;
  for (const assignment of own) assignment[kind === "quickPlay" ? "quickPlay" : "confirms"] = on;
  table.store.changed("seats");
  table.platform.tell(person.color, on ? menu[kind].isOn : menu[kind].isOff);
  return undefined;
}

export function setPace<T extends TableTypes>(table: Table<T>, person: Person, pace: Pace): Refused {
  const { refusals, menu } = table.game.words.table;
  if (!person.host) return refusals.hostOnly;
  table.store.tableState.pace = pace;
  table.store.changed("lobby");
  table.platform.announce(menu.paceSet({ name: personName(table, person), pace }));
  return undefined;
}
