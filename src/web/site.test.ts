import { LANGUAGES } from "../builder/messages/languages";
import { sharedWords } from "../builder/messages/speak";
import { reworded } from "../simulator/client/rewording";
import { pageWordsIn } from "./site";

test.each(LANGUAGES)("in %s, the page has its own advice on taking a seat", (language) => {
  const { seats, refusals, colors } = sharedWords(language);
  const page = pageWordsIn(language);
  const said = [
    seats.welcome({ title: "Pig $&" }),
    seats.welcomeBack({ color: colors.Red }),
    refusals.spectator,
    seats.askForSeat,
  ];
  expect(said.map((text) => reworded(text, page.rewordings))).toEqual([
    page.sitDown.split("{title}").join("Pig $&"),
    page.sitDownAgain.replace("{color}", colors.Red),
    page.watching,
    seats.askForSeat,
  ]);
});
