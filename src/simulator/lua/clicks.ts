// A person's click on a table button, a screen element or a dialog.
import { coverFinder } from "./buttons";
import { handleOf } from "./object-api";
import { playerHandle } from "./players";
import { Scanner } from "./scanner";
import { flatten, handlerOf, screenFor } from "./screen";
import { runHandler } from "./scripts";
import { clickableButtons, dialogFor } from "./sight";
import { type Person, thingWithGuid, touch, world } from "./world";

const gone = (id: string): string => `there is no control ${id}`;

function answerDialog(person: Person, id: string): string | undefined {
  const index = dialogFor(person.color)?.answers.findIndex((answer) => answer.id === id) ?? -1;
  const answer = person.dialog?.answers[index];
  if (answer === undefined) return gone(id);
  person.dialog = undefined;
  touch();
  answer.choose();
  return undefined;
}

function clickScreen(person: Person, id: string): string | undefined {
  const element = flatten(screenFor(person.color)).find(({ control }) => control === id);
  if (element === undefined) return gone(id);
  const call = new Scanner(handlerOf(element) ?? "", "XML");
  call.accept("Global/");
  const name = call.takeUntil("(");
  const isOn = element.attributes.isOn === "true" || element.attributes.isOn === "True";
  // A toggle flips only on the clicking player's screen, so its attribute is unchanged until the script sets
  // it.
  const usual = element.attributes.onClick !== undefined ? "-1" : isOn ? "False" : "True";
  const value = call.accept("(") ? call.takeUntil(")") : usual;
  runHandler(world.scripts[0], name, playerHandle(person), value, element.attributes.id);
  return undefined;
}

/** Simulates a lagging guest's click on a button that has since been removed. It calls the old function. */
function clickLate(person: Person, id: string): string | undefined {
  const parts = new Scanner(id, "id");
  const host = thingWithGuid(parts.takeUntil("/"));
  if (host === undefined || !parts.accept("/")) return gone(id);
  runHandler(world.scripts[0], parts.takeUntil("/"), handleOf(host), person.color, false);
  return undefined;
}

/** Returns an error message if the click is impossible. */
export function click(person: Person, id: string, late: boolean): string | undefined {
  if (id.startsWith("dialog/")) return answerDialog(person, id);
  if (id.startsWith("screen/")) return clickScreen(person, id);

  const shown = clickableButtons(person.color).find(({ picture }) => picture.id === id);
  if (shown === undefined) return late ? clickLate(person, id) : gone(id);
  const { host, button } = shown;
  const cover = coverFinder()(shown);
  if (cover !== undefined) return `the control ${id} lies under the piece ${cover.data.GUID}`;
  // It is unconfirmed whether TTS delivers a spectator's click, so the simulator assumes that it does.
  const script = button.owner === undefined ? world.scripts[0] : button.owner.script;
  runHandler(script, button.clickFunction, handleOf(host), person.color, false);
  return undefined;
}
