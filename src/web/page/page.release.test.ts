import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { allGames, gameNamed } from "../../builder/games";
import { ROOT } from "../../files/project";
import { WITHOUT_WEBGL } from "../../testing/suite/browsers";
import { tablewright } from "../../testing/suite/command";
import { repeatWhile } from "../../testing/suite/night";
import { startPlay } from "../../testing/suite/served";
import { launchChromium } from "../chromium";

/** WebGL is slow without a GPU, so the tests of how games are kept and opened do without it too. */
const NEEDS_NO_WEBGL = /without WebGL|refresh|\btab\b|newer build|first release|Open save|another language/;

describe("the browser table", () => {
  const folder = mkdtempSync(join(tmpdir(), "tablewright-"));
  let browser, served, page, complaints, requests;

  beforeAll(async () => {
    [browser, served] = await Promise.all([launchChromium(), startPlay()]);
  });
  afterAll(async () => {
    served.stop();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  beforeEach(async () => {
    const context = await browser.newContext({
      viewport: { width: 1920, height: 1080 },
      hasTouch: true,
      reducedMotion: "reduce",
    });
    page = await context.newPage();
    page.setDefaultTimeout(30_000);
    [complaints, requests] = [[], []];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => requests.push(request.url()));
    if (NEEDS_NO_WEBGL.test(expect.getState().currentTestName)) await page.addInitScript(WITHOUT_WEBGL);
    await page.goto(served.address);
    // A test is at the table that its name mentions, or else at Machi Koro's.
    const titles = allGames().map(({ table }) => table.words.title);
    const mentioned = titles.filter((title) => expect.getState().currentTestName.includes(title));
    const name = mentioned.sort((a, b) => b.length - a.length)[0] ?? titles[0];
    await page.getByRole("link", { name, exact: true }).click();
    await button(name === "Machi Koro Deluxe" ? "1D" : "Start").waitFor();
  });
  afterEach(async () => {
    expect(await page.locator("#chat .error").allTextContents()).toEqual([]);
    expect([...complaints, ...requests.filter((url) => !url.startsWith(served.address))]).toEqual([]);
    await page.context().close();
  });

  const button = (name) => page.locator("#stage").getByRole("button", { name, exact: true });
  const described = (words) => page.locator(`#buttons button[aria-description*="${words}"]`);
  const tool = (name) => page.locator("header, aside").getByRole("button", { name, exact: true });
  const chatLine = (text) => page.locator("#chat p", { hasText: text }).first();
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  async function actAs(color) {
    await tool(color).click();
    await page.locator(`#stage[data-viewer=${color === "Spectator" ? "Grey" : color}]`).waitFor();
  }
  /** A move takes its button away. A redraw may replace the button first, so the click tells which one it was. */
  async function press(locator) {
    const clicked = await page.evaluateHandle(() => {
      const heard = {};
      addEventListener("click", ({ target }) => (heard.button = target.closest("button")), {
        capture: true,
        once: true,
      });
      return heard;
    });
    await locator.first().click();
    await page.waitForFunction(({ button }) => !button.checkVisibility(), clicked);
  }
  /** White's board is the first and Red's the second, so each one's Setup is the first that is left. */
  async function seatTwo() {
    await press(button("Setup"));
    await actAs("Red");
    await press(button("Setup"));
    await actAs("White");
  }
  const keptState = (id, tab = page) =>
    tab.evaluate((key) => JSON.parse(localStorage[key]).save.LuaScriptState, `tablewright-game:${id}`);
  async function downloaded() {
    const [download] = await Promise.all([page.waitForEvent("download"), tool("Download save").click()]);
    return readFileSync(await download.path(), "utf8");
  }
  async function openSave(name, content) {
    writeFileSync(join(folder, name), content);
    await page.locator("#file").setInputFiles(join(folder, name));
  }

  test("a game goes on in another language, and the page with it", async () => {
    const one = await startPlay("macao-cards");
    const { title, table } = gameNamed("macao-cards", "ja").table.words;
    try {
      await page.goto(one.address);
      await seatTwo();
      await press(button("Start"));
      await button("Undo").first().waitFor();
      const state = () => keptState("macao-cards");
      const before = await state();
      await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "日本語" });
      await button(table.buttons.undo.label).first().waitFor({ timeout: 200_000 });
      await tool("赤").click();
      await page.locator("#stage[data-viewer=Red]").waitFor();
      await chatLine("White is player 1").waitFor();
      const match = (text) => /match=\w+/.exec(text)[0];
      expect(match(await state())).toBe(match(before));
      expect([await page.title(), await page.locator("html").getAttribute("lang")]).toEqual([
        `${title} · Tablewright`,
        "ja",
      ]);
      await page.setViewportSize({ width: 1366, height: 768 });
      // Nine seats and the list of languages make this the fullest header.
      await page.locator("header.tight").waitFor();
      expect(await page.locator("#stage").boundingBox()).toMatchObject({ y: 40, height: 728 });
      const shown = (await page.locator("header, #stage").allInnerTexts()).join().match(/[A-Za-z]{3,}/g);
      expect(shown.filter((word) => !/^(White|Red|English|Deutsch|Fran|ais|Espa)$/.test(word))).toEqual([]);
      expect(await page.locator(".thing.card:not(:empty)").count()).toBe(0);

      const japanese = await browser.newPage({ locale: "ja-JP" });
      await japanese.goto(one.address);
      await japanese.getByRole("button", { name: table.buttons.setup.label }).first().waitFor();
      await japanese.close();
      expect(await page.locator("#chat .error").allTextContents()).toEqual([]);
      // The page asks its server for news for as long as it is open.
      await page.goto("about:blank");
      requests = requests.filter((url) => !url.startsWith(one.address));
    } finally {
      one.stop();
    }
  });

  test("a whole game is played by clicks, without WebGL", async () => {
    expect(await page.locator("#solids").isHidden()).toBe(true);
    await seatTwo();
    await button("First game").click();
    await button("• First game").waitFor();
    await press(button("1D"));
    const described = (words) => page.locator(`#buttons button[aria-description^="${words}"]`);
    const wishes = [button("Accept Roll"), described("Roll one die"), described("Build").last()];
    const cards = ["Convenience Store", "Forest", "Ranch", "Bakery", "Wheat Field"].map((name) =>
      described(`Buy ${name}`),
    );
    for (let bought = 0, viewer = "White"; ;) {
      await button("Pass").or(button("Rematch")).or(wishes[0]).or(wishes[1]).first().waitFor();
      if ((await button("Rematch").count()) > 0) break;
      const roller = /(White|Red)'s turn/.exec(await page.locator("#screen").textContent())[1];
      if (roller !== viewer) await actAs((viewer = roller));
      for (const wish of [...(bought < 16 ? cards : []), ...wishes, button("Pass")]) {
        if ((await wish.count()) > 0) {
          if (cards.includes(wish)) bought += 1;
          await press(wish);
          break;
        }
      }
    }
    await chatLine("has built every landmark and wins!").waitFor();
  }, 600_000);

  test("without WebGL, a button that is held down stays under the pointer while the table changes", async () => {
    await press(button("Setup"));
    const { x, y } = await middleOf(button("Setup").first());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await button("Add bot").first().dispatchEvent("click");
    await chatLine(/bot/i).waitFor();
    await page.waitForTimeout(500);
    expect(await button("Setup").count()).toBe(4);
    await page.mouse.move(0, 0);
    await page.mouse.up();
    await button("Setup").nth(3).waitFor({ state: "hidden" });
  });

  test("a year of Chinatown is played with the private panel, an offer and a dragged tile", async () => {
    await seatTwo();
    await press(button("Start"));
    const panel = page.locator("#screen");
    for (const color of ["Red", "White"]) {
      await actAs(color);
      const wanted = Number(/\d+/.exec(await panel.getByText(/^Click \d+ gold lots/).textContent())[0]);
      const lots = [
        ...new Set(await panel.getByRole("button", { name: /^\d+$/, disabled: false }).allTextContents()),
      ];
      for (let left = wanted - 1; left >= 0; left--) {
        await panel.getByRole("button", { name: lots[left], exact: true, disabled: false }).first().click();
        await panel.getByText(left === 0 ? "Now press Keep" : `Click ${left} gold lot`).waitFor();
      }
      await panel.getByRole("button", { name: "Keep", exact: true }).click();
      await chatLine(`${color} has chosen`).waitFor();
    }

    await page.locator('#buttons button[aria-description*=": Red"]').first().click();
    await described("White pays $20k more").click();
    await page.locator("#buttons").getByText("Red gets").waitFor();
    await press(button("Send"));
    await actAs("Red");
    await press(button("Accept"));
    await panel.getByText("Red has $70k").waitFor();
    await press(button("Ready").nth(1));
    await actAs("White");
    await press(button("Ready"));

    await button("Done").waitFor();
    await actAs(/(White|Red) builds/.exec(await panel.textContent())[1]);
    const [from, to] = [
      await middleOf(page.locator(".thing.movable").first()),
      await middleOf(described("Build on lot").first()),
    ];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await button("Take back").waitFor();
  });

  test("a turn of China is played with a dragged card, a turned-up tile and the display", async () => {
    await seatTwo();
    await actAs("Yellow");
    await press(button("Setup"));
    await actAs("White");
    await press(button("Start"));
    await button("Exchange").waitFor();
    const mover = /(\w+)'s turn/.exec(await page.locator("#screen").textContent())[1];
    await actAs(mover);

    const card = page.locator('.thing.movable[aria-label$="card in hand"]').first();
    const [colour] = (await card.getAttribute("aria-label")).split(" ");
    const region = { Red: "Wei", Green: "Han", Orange: "Lu", Yellow: "Qin", Violet: "Chu" }[colour];
    const space = (text) =>
      page.locator(`#buttons button[aria-description^="${region} "][aria-description*="${text}"]`).first();
    const [from, to] = [await middleOf(card), await middleOf(space("a face-down tile"))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await chatLine(`${mover} opens ${region}`).waitFor();
    await press(space("tile.\\a Click to build"));
    await button("Tiles ×1").waitFor();
    await page.locator("#screen").getByText("Take 1 card").waitFor();
    await described("Take this card").first().click();
    await chatLine(`${mover} takes a`).waitFor();
  });

  test("a round of Macao is played with a dragged card, the dice and the wall", async () => {
    await seatTwo();
    await press(button("Start"));
    async function inTurn(doing, ...turns) {
      let last = "nobody";
      for (const turn of turns) {
        const status = page.locator("#screen").getByText(new RegExp(`^(?!${last})\\w+${doing}`));
        last = /^\w+/.exec(await status.textContent())[0];
        await actAs(last);
        await turn();
      }
    }
    const drag = async () => {
      const { x, y } = await middleOf(page.locator(".thing.card.movable").first());
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(900, 900, { steps: 4 });
      await page.mouse.up();
    };
    const take = () => described("Put this card on your tableau").first().click();
    const choose = (first, second, next) => async () => {
      await described(first).first().click();
      await page.locator("#screen").getByText(next).waitFor();
      await described(second).last().click();
      await page.locator("#screen").getByText("Press OK").waitFor();
      await press(button("OK"));
    };
    await inTurn(" takes a card", drag, take);
    await inTurn(" picks cubes", ...Array(2).fill(choose("Pick blue", "Pick gray", "2 cubes on slot 2")));
    await inTurn(" takes a card", take, take);
    await inTurn(
      " chooses dice",
      ...Array(2).fill(choose("Choose the blue die", "Choose the gray die", "a second die")),
    );
    await inTurn("'s turn", () => button("Wall").click());
    // With one cube that has paid, and with more it has asked.
    const asked = page.getByRole("button", { name: /^1 step for/ }).or(button("OK"));
    await asked.or(chatLine("advances to wall space 1")).waitFor();
  });

  test("Macao Cards is played from the panel and with dragged cards, against a bot", async () => {
    await press(button("Setup"));
    await press(button("Add bot"));
    await press(button("Start"));
    const panel = page.locator("#screen");
    const lit = panel.locator('button[style*="rgb(255, 233, 160)"]').first();
    const ownLines = page.locator("#chat p", { hasText: /^White (plays|draws)/ });
    async function untilACardFits() {
      await panel.getByText("White's turn").waitFor();
      await lit.or(panel.locator('button[style*="rgb(255, 210, 74)"]', { hasText: "Draw" })).waitFor();
      if ((await lit.count()) === 0) await button("Draw").first().click();
      return lit.textContent();
    }
    const clicked = await untilACardFits();
    await lit.click();
    await ownLines.filter({ hasText: `plays ${clicked}` }).waitFor();
    await panel.getByRole("button", { name: clicked, exact: true }).waitFor({ state: "hidden" });

    const dragged = await untilACardFits();
    const inHand = page.locator('.thing.movable[aria-label*=" of "]');
    const suit = { "♠": "Spades", "♥": "Hearts", "♣": "Clubs", "♦": "Diamonds" }[dragged.at(-1)];
    const name = `${gameNamed("macao-cards").table.text.ranks[dragged.slice(0, -1)]} of ${suit}`;
    const card = inHand.and(page.getByRole("img", { name }));
    await card.dragTo(page.getByRole("button", { name: /^Top card/ }), { sourcePosition: { x: 4, y: 20 } });
    await ownLines.filter({ hasText: `plays ${dragged}` }).waitFor();
  });

  test("a game survives a refresh, and can be downloaded and opened again", async () => {
    await seatTwo();
    await press(button("1D"));
    await button("Accept Roll").waitFor();
    const status = await page.locator("#screen").textContent();
    await page.reload();
    await button("Accept Roll").waitFor();
    await chatLine("White rolled").waitFor();

    const saved = await downloaded();
    page.once("dialog", (dialog) => dialog.accept());
    await tool("New table").click();
    await button("Setup").first().waitFor();
    await openSave("broken.json", saved.slice(0, 99));
    await page.getByRole("alert").filter({ hasText: "broken.json: line" }).waitFor();
    await openSave("game.json", Buffer.from(`\uFEFF${saved}`, "utf16le"));
    await button("Accept Roll").waitFor();
    await chatLine("White rolled").waitFor();
    expect(await page.locator("#screen").textContent()).toBe(status);
    expect(await page.locator("#stage").innerText()).not.toContain("away");
    await press(button("Accept Roll"));
  });

  test("a game goes on at a newer build's table, with its chat", async () => {
    await seatTwo();
    await press(button("1D"));
    await button("Accept Roll").waitFor();
    await page.addInitScript(`const key = "tablewright-game:machi-koro", kept = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...kept, build: "earlier" });`);
    await page.reload();
    await chatLine("White rolled").waitFor();
    await press(button("Accept Roll"));
  });

  test("the games that the first release kept go on, each at its own table", async () => {
    const kept = (id) => ({
      save: JSON.parse(readFileSync(join(ROOT, "src/games", id, "test/fixtures/save-1.json"), "utf8")),
      people: [],
      viewer: "Grey",
      chat: [{ text: `A line of ${id}`, broadcast: false }],
    });
    const latest = { language: "de", state: kept("macao").save.LuaScriptState, people: [], viewer: "Grey" };
    await page.evaluate((entries) => Object.assign(localStorage, entries) && 0, {
      "tablewright:machi-koro:0123": JSON.stringify(kept("china")),
      "tablewright-latest:macao": JSON.stringify(latest),
    });
    await page.goto(`${served.address}?table=macao`);
    await button("Menu").waitFor();
    await page.locator("#screen").getByText("Waiting for").waitFor();
    await page.goto(`${served.address}?table=china`);
    await page.locator("#screen").getByText("Waiting for").waitFor();
    await chatLine("A line of china").waitFor();
  });

  test("in Macao Cards, a switch of seats takes the hand away at once, and a refresh keeps the new seat", async () => {
    await seatTwo();
    await press(button("Start"));
    const hand = page.locator('.thing.movable[aria-label*=" of "]');
    const cards = async () => {
      await hand.nth(4).waitFor();
      return (await hand.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).sort();
    };
    const whites = await cards();
    const left = await page.evaluate(() => {
      document.querySelector("#seats [data-color=Red]").click();
      return document.querySelectorAll("#stage .thing, #stage button").length;
    });
    await page.reload();
    await page.locator("#stage[data-viewer=Red]").waitFor();
    expect([left, (await cards()).filter((card) => whites.includes(card))]).toEqual([0, []]);
  });

  test("in Macao Cards, a new tab and a file from another seat show no hand until a seat is chosen", async () => {
    await seatTwo();
    await press(button("Start"));
    await actAs("Red");
    const saved = await downloaded();
    const viewerOf = async (tab) => {
      await tab.getByRole("button", { name: "Undo" }).first().waitFor();
      return tab.locator("#stage").getAttribute("data-viewer");
    };
    const second = await page.context().newPage();
    await second.goto(page.url());
    expect(await viewerOf(second)).toBe("Grey");

    const elsewhere = await browser.newPage();
    await elsewhere.goto(page.url());
    await elsewhere.getByRole("button", { name: "Setup" }).first().waitFor();
    const file = { name: "red.json", mimeType: "application/json", buffer: Buffer.from(saved) };
    await elsewhere.locator("#file").setInputFiles(file);
    expect(await viewerOf(elsewhere)).toBe("Grey");
    await elsewhere.close();
  });

  test("a tab that has fallen behind never writes over the game, and catches up in its own seat", async () => {
    await seatTwo();
    await press(button("1D"));
    await button("Accept Roll").waitFor();
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.getByRole("button", { name: "Accept Roll" }).waitFor();
    await press(button("Accept Roll"));
    await actAs("Red");
    const newer = await keptState("machi-koro");
    await second.getByRole("alert").filter({ hasText: "another tab" }).waitFor();
    await second.mouse.click(900, 500);
    await second.getByRole("button", { name: "Pass", exact: true }).waitFor();
    expect(await keptState("machi-koro", second)).toBe(newer);
    expect(await second.locator("#stage").getAttribute("data-viewer")).toBe("White");
  });

  test("Open save refuses a damaged game, asks first, and takes another game to its own table", async () => {
    await seatTwo();
    await press(button("1D"));
    await button("Accept Roll").waitFor();
    const [saved, running, address] = [await downloaded(), await keptState("machi-koro"), page.url()];
    await openSave("damaged.json", saved.replace(":moves=", ":moves=a"));
    await page
      .getByRole("alert")
      .filter({ hasText: /damaged.json: .*it is damaged/ })
      .waitFor();
    async function answered(name, content, answer) {
      const asked = page.waitForEvent("dialog");
      await openSave(name, content);
      await (await asked)[answer]();
      return (await asked).message();
    }
    const fixture = (id) => readFileSync(join(ROOT, "src/games", id, "test/fixtures/save-1.json"));
    expect(await answered("same.json", fixture("machi-koro"), "dismiss")).toContain("is then lost");
    expect(await answered("other.json", fixture("china"), "accept")).toContain("is kept");
    await page
      .getByRole("img", { name: /card in hand/ })
      .first()
      .waitFor();
    expect(await page.getByLabel("Name").inputValue()).toBe("Zoë 本");
    expect(await page.locator("#stage").innerText()).not.toContain("away");
    await page.reload();
    await page.getByRole("heading", { name: "China" }).waitFor();

    await page.goto(address);
    await button("Accept Roll").waitFor();
    expect(await keptState("machi-koro")).toBe(running);
  });

  test("a save in another language opens in the page's, with its pictures", async () => {
    const built = join(folder, "german");
    tablewright([
      "upgrade",
      join(ROOT, "src/games/macao-cards/test/fixtures/save-1.json"),
      "--lang",
      "de",
      "--out",
      join(built, "a.json"),
    ]);
    await openSave("german.json", readFileSync(join(built, "a.json")));
    await page.locator('.thing.movable[aria-label*=" of "]').first().waitFor();
    expect(await page.locator(".thing.card:not(:empty)").count()).toBe(0);
  });

  test("a refusal shows to its colour alone, and a name stays text", async () => {
    await page.getByLabel("Name").fill("<img src=x onerror=alert(1)>");
    await page.keyboard.press("Enter");
    await seatTwo();
    await actAs("Red");
    await button("1D").click();
    await chatLine("starts the game").waitFor();
    await actAs("Spectator");
    expect(await page.locator("#chat p").allTextContents()).toEqual(
      expect.arrayContaining(["img src=x onerror… is player 1."]),
    );
    expect([await chatLine("starts the game").count(), await page.locator("#game img").count()]).toEqual([
      0, 0,
    ]);
  });

  test("the keyboard reaches the controls, and each shows its tooltip", async () => {
    await page.locator("#stage").focus();
    await page.keyboard.press("Tab");
    expect(await page.getByRole("tooltip").textContent()).toContain("Player 1 starts the game");
    const isElsewhere = async () =>
      (await page.evaluate(() => document.activeElement.textContent)) !== "Setup";
    await repeatWhile(isElsewhere, 200, () => page.keyboard.press("Tab"));
    await page.keyboard.press("Enter");
    await chatLine("White is player 1.").waitFor();
    await page.getByRole("img", { name: "Wheat Field" }).focus();
    await page.keyboard.press("Tab");
    expect(await page.getByRole("tooltip").textContent()).toMatch(/^Bakery.*On your roll of 2–3/s);
    await tool("Notebook").click();
    await tool("Card statistics").click();
    expect(await page.locator("#page b").first().textContent()).toBe("Kinds of card");
  });

  test("a click on a card that cannot be bought says why, and no toast hides a button", async () => {
    await press(button("Setup"));
    for (let bots = 0; bots < 3; bots++) await press(button("Add bot").first());
    await button("First game").click();
    await button("• First game").waitFor();
    await press(button("1D"));
    await button("Accept Roll").waitFor();
    const toasts = await Promise.all(
      (await page.locator("#toasts p").all()).map((toast) => toast.boundingBox()),
    );
    const { x, y, width, height } = await button("Accept Roll").boundingBox();
    const hides = (box) =>
      box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height;
    expect([toasts.length > 0, toasts.filter(hides)]).toEqual([true, []]);

    await press(button("Accept Roll"));
    await button("Pass").waitFor();
    await page.getByRole("img", { name: "Business Center" }).click();
    await chatLine("Business Center costs 8; you have").waitFor();
  });

  test("a card grows on hover, and can be dragged", async () => {
    await press(button("Setup"));
    const [wheat, bakery] = ["Wheat Field", "Bakery"].map((name) => page.getByRole("img", { name }));
    await wheat.hover();
    expect((await page.locator("#tooltip .enlarged").boundingBox()).width).toBeGreaterThan(
      4 * (await wheat.boundingBox()).width,
    );
    const { width } = await page.locator("#tooltip .enlarged").boundingBox();
    await page.keyboard.down("Alt");
    expect((await page.locator("#tooltip .enlarged").boundingBox()).width).toBeGreaterThan(1.5 * width);
    await page.keyboard.up("Alt");
    const before = await middleOf(wheat);
    await wheat.dragTo(bakery);
    await page.waitForFunction(
      ([element, x]) =>
        Math.abs(element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2 - x) < 1,
      [await bakery.elementHandle(), before.x],
    );
  });

  test("the whole table fits the window, and the mouse and fingers pan and zoom it", async () => {
    const size = async () => (await button("1D").boundingBox()).width;
    const [whole, home] = [await size(), await middleOf(button("1D"))];
    const stage = await page.locator("#stage").boundingBox();
    const slab = await page.locator(".cloth").evaluate((cloth) => cloth.getBoundingClientRect().toJSON());
    expect([
      slab.left >= stage.x,
      slab.right <= stage.x + stage.width,
      slab.top >= stage.y,
      slab.bottom <= 1080,
      slab.width > 1600,
    ]).toEqual(Array(5).fill(true));

    await page.mouse.move(800, 90);
    await page.mouse.down();
    await page.mouse.move(700, 140);
    await page.mouse.up();
    expect((await middleOf(button("1D"))).x).toBeCloseTo(home.x - 100, 0);
    await page.mouse.wheel(0, -400);
    await page.waitForFunction(
      ([element, before]) => element.getBoundingClientRect().width > 1.9 * before,
      [await button("1D").elementHandle(), whole],
    );
    await tool("Whole table").click();
    expect(await size()).toBeCloseTo(whole);

    const touch = await page.context().newCDPSession(page);
    const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: 800 + offset, y: 90, id }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(100) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect((await size()) / whole).toBeCloseTo(2, 1);
  });

  test("a foreign save shows each colour its own secrets, and its script reaches nothing", async () => {
    const Transform = { posY: 3, rotY: 180, scaleX: 1, scaleY: 1, scaleZ: 1 };
    const hand = (FogColor, posX) => ({
      Name: "HandTrigger",
      FogColor,
      Transform: { ...Transform, posX, scaleX: 8, scaleY: 6, scaleZ: 4 },
    });
    const LuaScript = `function go(player) printToAll("<b onclick='x'>" .. player.color .. tostring(io or require or load or WebRequest or js) .. "</b>") end
      spawnObjectData({data = {Name = "Custom_Tile", Nickname = "Tile", Transform = {posX = 30, scaleX = 1, scaleY = 1, scaleZ = 1}, CustomImage = {ImageURL = "${served.address}leak.png"}}})`;
    const XmlUI =
      '<Button id="b" visibility="Red" onClick="go" width="200" height="60" color="url(leak.png)">Red alone</Button>';
    await openSave(
      "foreign.json",
      JSON.stringify({
        LuaScript,
        XmlUI,
        ObjectStates: [
          hand("Red", 0),
          hand("Blue", 20),
          { Name: "Card", Nickname: "Ace", Hands: true, Transform },
        ],
      }),
    );
    await page.getByRole("img", { name: "Tile" }).waitFor();
    await page.getByRole("img", { name: "Ace" }).waitFor();
    await button("Red alone").click();
    await chatLine("<b onclick='x'>Rednil</b>").waitFor();
    await actAs("Blue");
    expect(await page.locator("#stage").innerHTML()).not.toMatch(/Ace|Red alone/);
    expect(requests.filter((url) => url.includes("leak"))).toEqual([]);
  });
});
