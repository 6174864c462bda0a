// Everything that this table says, in German. Model-translated.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/de";
import type { messages as english } from "./en";

// In the accusative.
const LANDMARK =
  "{landmark, select, harbor {den Hafen} train_station {den Bahnhof} shopping_mall {das Einkaufszentrum} amusement_park {den Freizeitpark} radio_tower {den Funkturm} moon_tower {den Mondturm} airport {den Flughafen} other {}}";
const LANDMARK_ALONE =
  "{landmark, select, harbor {Hafen} train_station {Bahnhof} shopping_mall {Einkaufszentrum} amusement_park {Freizeitpark} radio_tower {Funkturm} moon_tower {Mondturm} airport {Flughafen} other {}}";
const TALLY =
  "{total, number} ({base, number} / {harbor, number} / {millionaires, number} / {convention, number})";
const BY_COLOUR = "{blue, number} blau, {green, number} grün, {red, number} rot, {purple, number} lila";

export const messages: Translation<typeof english> = {
  ...common,
  title: "Machi Koro Deluxe",

  diamine: "Diamantmine",
  // On a card, a long name breaks at a space or after its last hyphen.
  data: {
    ...commonNames,
    Ranch: "Bauernhof",
    "General Store": "Tante-Emma-Laden",
    "Flower Orchard": "Blumenfeld",
    "Demolition Company": "Abrissfirma",
    "French Restaurant": "Nobel-Restaurant",
    "Loan Office": "Kreditbüro",
    "Pizza Joint": "Pizzeria",
    "Cheese Factory": "Molkerei",
    "Mackerel Boat": "Fischkutter",
    "Moving Company": "Umzugsfirma",
    "Soda Plant": "Getränkefabrik",
    "Fruit Market": "Markthalle",
    "Members Only Club": "Privatclub",
    "Tuna Boat": "Thunfisch-Trawler",
    "TV Station": "Fernsehsender",
    Publisher: "Verlag",
    "Renovation Company": "Baufirma",
    "Tax Office": "Finanzamt",
    "Tech Startup": "IT-Startup",
    "Convention Center": "Messehalle",
    Park: "Park",
  },
  landmarks: {
    "city-hall": "Rathaus",
    harbor: "Hafen",
    "train-station": "Bahnhof",
    "shopping-mall": "Einkaufszentrum",
    "amusement-park": "Freizeitpark",
    "radio-tower": "Funkturm",
    airport: "Flughafen",
    "moon-tower": "Mondturm",
  },
  typeCards: {
    wheat: "Anbaukarte",
    cow: "Viehkarte",
    gear: "Rohstoffkarte",
    boat: "Bootskarte",
    cup: "Gastronomiekarte",
    shop: "Ladenkarte",
    factory: "Fabrikkarte",
    office: "Bürokarte",
    fruit: "Marktkarte",
    tower: "Spezialkarte",
  },
  several: "{card} ×{copies, number}",

  rules: {
    ...common.rules,
    perCard: `Die Bank zahlt dir ${MONEY} pro {card} in deiner Stadt.`,
    perCardOnce: `Nimm ${MONEY} pro {card} in deiner Stadt. Dann schließt diese Karte.`,
    perTypeEverywhere: `Die Bank zahlt dir ${MONEY} pro {type} in allen Städten.`,
    bankWithHarbor: `Hast du den Hafen gebaut, erhältst du ${MONEY}.`,
    rollerWithHarbor: `Wer würfelt, zahlt dir ${MONEY}, falls du den Hafen gebaut hast.`,
    fewLandmarks: `Hast du höchstens {landmarks, plural, one {# Großprojekt} other {# Großprojekte}}, erhältst du ${MONEY}.`,
    rollerLandmarks: `Wer mit {landmarks, number} oder mehr Großprojekten würfelt, zahlt dir ${MONEY}.`,
    allCoins:
      "Wer mit {landmarks, number} oder mehr Großprojekten würfelt, zahlt dir {on}alle eigenen Münzen{off}.",
    tuna: "Hast du den Hafen gebaut, erhältst du die Augensumme von {on}zwei Extrawürfeln{off}.",
    loan: `Nimm beim Kauf {on}{advance, plural, one {# Münze} other {# Münzen}}{off}. Fällt die Zahl, zahlst du der Bank ${MONEY}.`,
    demolish: `Du musst eines deiner Großprojekte abreißen. Nimm dafür ${MONEY}.`,
    give: `Du musst jemandem eine deiner normalen Karten geben. Nimm dafür ${MONEY}.`,
    charge: `Eine Person deiner Wahl zahlt dir ${MONEY}.`,
    trade: "Du musst eine deiner normalen Karten gegen eine fremde {on}tauschen{off}.",
    publisher: "Alle anderen zahlen dir {on}1 Münze{off} pro {cup} und {shop} in ihrer Stadt.",
    renovate: `Schließe eine normale Karte überall. Andere zahlen dir ${MONEY} pro Exemplar.`,
    "tech-startup":
      "Alle anderen zahlen dir je {on}den hier investierten Betrag{off}. Pro Zug darfst du 1 investieren.",
    activate: "Du darfst eine deiner normalen Karten {on}aktivieren{off}. Die Halle geht dann in den Markt.",
  },
  landmarkRules: {
    "city-hall": `Hast du vor dem Kaufen keine Münzen, erhältst du ${MONEY}.`,
    harbor:
      "Zu einem Wurf ab {least, number} darfst du {on}{bonus, number} addieren{off}. Deine Boote und Sushi-Bars bringen Münzen.",
    "train-station": "Du darfst {on}zwei Würfel{off} werfen.",
    "shopping-mall": "Jede eigene {cup} und {shop} bringt dir {on}1 Münze mehr{off}.",
    "amusement-park": "Nach einem {on}Pasch{off} bist du noch einmal am Zug.",
    "radio-tower": "Einmal pro Zug darfst du {on}neu würfeln{off}.",
    airport: `Wenn du passt und nichts kaufst, erhältst du ${MONEY}.`,
    "moon-tower": "Du darfst {on}drei Würfel{off} werfen und einen streichen.",
  },

  tooltips: {
    ...common.tooltips,
    chanceWithHarbor:
      "Chance: {one, number} % mit einem Würfel, {two, number} % mit zweien, und mehr mit den +{bonus, number} des Hafens.",
    closed:
      "Bulldozer: {copies, plural, one {# Exemplar ist} other {# Exemplare sind}} geschlossen, bis die Karte das nächste Mal ausgelöst wird.",
    invested: `${COINS} investiert.`,
    pending:
      "Gelber Rand: {choices, plural, one {# Entscheidung steht} other {# Entscheidungen stehen}} aus.",
    inForce: "Gilt von Anfang an.",
    built: "Gebaut.",
    unbuilt: "Noch nicht gebaut. Kosten: {cost, number}.",
    outOfReach:
      "Achtung: Die Karte braucht zwei Würfel, und wer sie auslösen könnte, hat noch keinen Bahnhof.",
  },

  decks: {
    low: { name: "Niedriger Stapel", tooltip: "Normale Karten mit den Zahlen 1 bis 6." },
    high: { name: "Hoher Stapel", tooltip: "Normale Karten mit Zahlen ab 7." },
    major: { name: "Spezialstapel", tooltip: "Lila Karten. Von jeder darfst du höchstens eine besitzen." },
    main: { name: "Nachziehstapel", tooltip: "Die Karten, die den Markt auffüllen." },
  },
  die: {
    ...common.die,
    tuna: "Fang des Thunfisch-Trawlers",
  },

  options: {
    ...common.options,
    sets: {
      name: "Karten",
      values: [
        { label: "Deluxe", tooltip: "Das Grundspiel mit den Erweiterungen Hafen und Millionäre." },
        { label: "Hafen", tooltip: "Das Grundspiel mit der Erweiterung Hafen." },
        { label: "Millionäre", tooltip: "Das Grundspiel mit der Erweiterung Millionäre." },
        {
          label: "Grundspiel",
          tooltip: "Nur das Grundspiel, alle 15 Stapel liegen aus. Ideal für die erste Partie.",
        },
        {
          label: "Bright Lights",
          tooltip:
            "Bright Lights, Big City: 27 Kartensorten, der Markt 5-5-2 und der Mondturm statt des Funkturms.",
        },
      ],
    },
    market: {
      name: "Markt",
      values: [
        {
          label: "4-4-2",
          tooltip: "Vier Stapel für 1 bis 6, vier für Zahlen ab 7 und zwei bis vier mit Spezialkarten.",
        },
        { label: "Zehn Stapel", tooltip: "Zehn Stapel aus einem Nachziehstapel mit allen Karten." },
        {
          label: "5-5-2",
          tooltip: "Hausregel: fünf Stapel für 1 bis 6, fünf für Zahlen ab 7 und zwei mit Spezialkarten.",
        },
        { label: "Offen", tooltip: "Hausregel: Alle Stapel liegen von Anfang an aus." },
      ],
    },
    conventionCenter: {
      name: "Messehalle",
      values: [
        { label: "Mit", tooltip: "Die Spezialkarte Messehalle ist im Spiel." },
        {
          label: "Alle Exemplare",
          tooltip:
            "Die Messehalle ist im Spiel und aktiviert, wie der Verlag es auslegt, alle Exemplare der gewählten Karte.",
        },
        { label: "Ohne", tooltip: "Die Messehalle bleibt draußen." },
      ],
    },
    diamine: {
      name: "Bergwerk heißt",
      values: [
        {
          label: "Diamantmine",
          tooltip: "Jedes Bergwerk erscheint als Diamantmine. Die Regeln bleiben gleich.",
        },
        { label: "Bergwerk", tooltip: "Jedes Bergwerk behält seinen Namen und sein Bild." },
      ],
    },
    mallFlowerShop: {
      name: "Blumenladen-Bonus",
      values: [
        { label: "+1 pro Feld", tooltip: "Mit Einkaufszentrum bringt ein Blumenladen 2 pro Blumenfeld." },
        {
          label: "+1 pro Laden",
          tooltip: "Mit Einkaufszentrum bringt ein Blumenladen 1 pro Blumenfeld und 1 dazu.",
        },
      ],
    },
    timing: {
      name: "Ablauf",
      values: [
        { label: "Standard", tooltip: "Blaue Karten wirken vor grünen, und du investierst vor dem Kaufen." },
        {
          label: "Wie gedruckt",
          tooltip:
            "Kreditbüro und Maisfeld wirken in der besten Reihenfolge für die Person am Zug, du investierst nach dem Kaufen, und ein neuer Freizeitpark gilt erst im nächsten Zug.",
        },
      ],
    },
  },
  startingCoins: { name: "Startkapital", tooltip: `Alle beginnen mit ${COINS}. Nach den Regeln sind es 3.` },

  buttons: {
    ...common.buttons,
    start: {
      label: "Start",
      tooltip: "Spieler 1 startet die Partie: Der Markt wird ausgelegt und ein Würfel geworfen.",
    },
    accept: {
      label: "Annehmen",
      tooltip: "Behalte diesen Wurf. Alle Karten mit seiner Zahl werden ausgezahlt.",
    },
    plusTwo: { label: "+2", tooltip: "Hafen: Addiere 2 zu diesem Wurf und nimm ihn an." },
    reroll: { label: "Neu würfeln", tooltip: "Funkturm: Wirf dieselben Würfel noch einmal, einmal pro Zug." },
    invest: { label: "Investieren", tooltip: "Investiere 1 Münze in dein IT-Startup, einmal pro Zug." },
    copies: {
      open: { label: "Geöffnet", tooltip: "Wähle ein geöffnetes Exemplar." },
      closed: { label: "Geschlossen", tooltip: "Wähle ein Exemplar, das wegen Renovierung geschlossen ist." },
      waiting: {
        label: "Ungenutzt",
        tooltip:
          "Gib eine Umzugsfirma ab, die noch nicht gewirkt hat. Sie wirkt dann nicht und bringt nichts ein.",
      },
    },
    pass: {
      ...common.buttons.pass,
      investing: "Beende deinen Zug, ohne zu investieren.",
    },
    build: `Baue ${LANDMARK} für ${COINS}.`,
    use: "Nutze „{card}“.",
    pick: {
      ...common.buttons.pick,
      label: "Wählen",
      demolish: `Reiße ${LANDMARK} ab und erhalte ${COINS}.`,
      renovate: `Schließe „{card}“ in allen Städten und erhalte ${COINS}.`,
      activate: "Aktiviere ein Exemplar von „{card}“ oder öffne ein geschlossenes wieder.",
      charge: `Nimm bis zu ${COINS} von {name}.`,
      giveTo: "Gib „{card}“ an {name}.",
    },
    threeDice: { label: "3 Würfel", tooltip: "Mondturm: Wirf drei Würfel und streiche dann einen." },
    drop: "Streiche die {face, number}. Der Wurf ist dann eine {total, number}.",
  },
  prompts: {
    ...common.prompts,
    roll: "Drücke „1 Würfel“.",
    accept: "Der Wurf ist eine {total, number}. Drücke „Annehmen“.",
    acceptOrAdd: "Der Wurf ist eine {total, number}. Drücke „Annehmen“ oder „+2“.",
    acceptOrReroll: "Der Wurf ist eine {total, number}. Drücke „Annehmen“ oder „Neu würfeln“.",
    acceptAddOrReroll: "Der Wurf ist eine {total, number}. Drücke „Annehmen“, „+2“ oder „Neu würfeln“.",
    choose:
      "Klicke auf {cards, plural, one {deine Karte} other {deine Karten}} <and>{cards}</and> mit dem gelben Rand.",
    buy: `Du hast ${COINS}. Klicke zum Kauf auf eine leuchtende Karte oder ein Großprojekt, oder passe.`,
    investAndBuy: `Investiere, wenn du magst. Dann kaufe oder baue für bis zu ${COINS}, oder passe.`,
    activateAndBuy: "Du darfst die Messehalle nutzen. Dann kaufe, baue oder passe.",
    activateInvestAndBuy: "Du darfst die Messehalle nutzen oder investieren. Dann kaufe, baue oder passe.",
    invest: "Investiere 1 Münze in dein IT-Startup oder passe.",
    over: "Alle Großprojekte stehen. Drücke „Revanche“ für eine neue Partie.",
    rollThree: "Wähle, wie viele Würfel du wirfst. Von dreien behältst du zwei.",
    drop: "Wähle rechts neben den Würfeln, welche zwei du behältst.",
  },
  picks: {
    ...common.picks,
    landmark: "Wähle, welches deiner Großprojekte du abreißt.",
    payer: `Wähle, wer dir ${COINS} zahlt.`,
    receiver: "Wähle, wer „{card}“ von dir bekommt.",
    toActivate: "Wähle, welche deiner Karten du aktivierst oder wieder öffnest.",
    ownCopy: "Wähle rechts neben den Würfeln, welches Exemplar von „{card}“ du meinst.",
    theirCopy: "Wähle rechts neben den Würfeln ein geöffnetes oder ein geschlossenes Exemplar.",
    anyCard: "Wähle eine Karte in einer beliebigen Stadt. Alle ihre Exemplare schließen.",
  },
  byHand: {
    ...common.byHand,
    reroll: "Mit dem Funkturm neu würfeln?",
  },
  ending: {
    ...common.ending,
    standing: `{place, number}. {name}: Großprojekte im Wert von {worth, number}, dazu ${COINS}`,
  },

  log: {
    ...common.log,
    extraTurn: "Freizeitpark: {player} hat einen Pasch und ist noch einmal am Zug.",
    rerolled: "{player} würfelt neu: {faces}.",
    raised: "Hafen: {player} addiert {bonus, number}, das ergibt {total, number}.",
    tunaRolled: "{source}: Der Fang beträgt {faces}.",
    paidBank: `{card}: {player} zahlt ${COINS} an die Bank.`,
    paidBankPart: `{card}: {player} zahlt ${COINS} statt {owed, number} an die Bank.`,
    closed: "{cards} bei {player}: wegen Renovierung geschlossen.",
    reopened: "{cards} bei {player}: wieder geöffnet.",
    dropped: "{card}: {player} kann die Karte auf nichts anwenden.",
    demolished: `{source}: {player} reißt ${LANDMARK} ab.`,
    renovated: "{source}: {player} wählt „{card}“.",
    activated: "{source}: {player} nutzt sie für „{card}“, und sie geht zurück in den Markt.",
    invested:
      "{source}: {player} investiert 1 Münze, jetzt {total, plural, one {liegt dort #} other {liegen dort #}}.",
    built: `{player} baut ${LANDMARK} für ${COINS}.`,
    won: "{player} hat alle Großprojekte gebaut und gewinnt!",
    kept: "Mondturm: {player} streicht die {face, number} und behält {faces}.",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, roll {Würfle zuerst.} drop {Streiche zuerst einen Würfel.} accept {Nimm zuerst den Wurf an.} choose {Nutze zuerst die Karten mit gelbem Rand.} buy {Der Wurf ist abgerechnet. Kaufe eine Karte, baue ein Großprojekt oder passe.} invest {Das Kaufen ist vorbei. Investiere eine Münze oder passe.} over {Die Partie ist zu Ende.} other {}}",
    needsLandmark: `Du hast ${LANDMARK} nicht gebaut.`,
    alreadyRerolled: "Mit dem Funkturm darfst du nur einmal pro Zug neu würfeln.",
    totalTooLow: "Der Hafen addiert {bonus, number} nur zu einem Wurf ab {least, number}.",
    notPending: "Keine Karte wartet auf diese Entscheidung.",
    notRegular: "„{card}“ ist eine Spezialkarte. Wähle eine rote, blaue oder grüne Karte.",
    noOpenCopy: "{player} hat kein geöffnetes Exemplar von „{card}“.",
    noClosedCopy: "{player} hat kein geschlossenes Exemplar von „{card}“.",
    nobodyOwns: "Niemand besitzt „{card}“.",
    noneWaiting: "Keine weitere Umzugsfirma ist noch ungenutzt.",
    redCannotActivate: "Eine geöffnete rote Karte lässt sich im eigenen Zug nicht aktivieren.",
    noTechStartup: "Du hast kein IT-Startup, in das du investieren könntest.",
    alreadyInvested: "Du hast in diesem Zug schon investiert.",
    investAfterBuying: "Beim Ablauf „Wie gedruckt“ investierst du nach dem Kaufen, Bauen oder Passen.",
    nothingToInvest: "Du hast keine Münze zum Investieren.",
    alreadyOwned: "Du besitzt „{card}“ schon, und jede Spezialkarte darfst du nur einmal haben.",
    notInPlay: "„{card}“ ist in dieser Partie nicht dabei.",
    alreadyBuilt: `Du hast ${LANDMARK} schon gebaut.`,
    noSuchDie: "Kein Würfel zeigt eine {face, number}.",
    everyCopyActs: "Alle Exemplare wirken, wähle also ein geöffnetes. Die geschlossenen öffnen dabei wieder.",
  },

  moves: {
    ...common.moves,
    reroll: "Neu würfeln",
    accept: "Wurf annehmen",
    plusTwo: "{bonus, number} zum Wurf addieren",
    invest: "Eine Münze investieren",
    build: `${LANDMARK_ALONE} bauen`,
    demolish: `${LANDMARK_ALONE} abreißen`,
    charge: "Fernsehsender nutzen",
    renovate: "{card} überall schließen",
    activate: "{card} aktivieren",
    drop: "Die {face, number} streichen",
  },

  bulldozer: "Bulldozer",

  needsTwoDice: "2W",

  presets: {
    firstGame: {
      label: "Erste Partie",
      summary: "Das Grundspiel, ideal\nfür den Einstieg.",
      tooltip: "Vier Großprojekte, und alle 15 Stapel liegen von Anfang an aus.",
    },
    harbor: {
      label: "Mit Hafen",
      summary: "Eine Erweiterung und\nein wechselnder Markt.",
      tooltip:
        "Das Grundspiel mit der Erweiterung Hafen: sechs Großprojekte und zehn Stapel aus einem Nachziehstapel.",
    },
    deluxe: {
      label: "Alles dabei",
      summary: "Beide Erweiterungen,\nfür Erfahrene.",
      tooltip: "Deluxe: die Erweiterungen Hafen und Millionäre, mit dem Markt 4-4-2.",
    },
  },

  lessons: {
    ...common.lessons,
    accept:
      "Das goldene Feld auf jedem Tableau zeigt, was dieser Wurf dort einbringt. Die Automatik im Menü nimmt deine Würfe für dich an.",
    buy: "Karten bringen Münzen, und mit den grauen Großprojekten auf deinem Tableau gewinnst du. Pro Zug ist ein Kauf erlaubt. Zeige auf eine Karte, um ihre Regel zu lesen.",
    twoDice:
      "Du darfst jetzt mit einem oder zwei Würfeln würfeln; bei zweien zählt nur die Summe. Unter jedem Knopf steht, was er dir im Schnitt bringt.",
    plusTwo:
      "Dein Hafen darf 2 zu diesem Wurf addieren. Vergleiche die beiden Zahlen auf der Leiste deines Tableaus.",
    reroll: "Mit deinem Funkturm darfst du einmal pro Zug neu würfeln. Der zweite Wurf gilt.",
    choose:
      "Diese Karte braucht deine Entscheidung, bevor du kaufen kannst. Klicke auf sie und dann auf etwas, das aufleuchtet.",
    invest:
      "Eine investierte Münze kommt nie zurück, aber alle anderen zahlen dir so viel, wenn du die Zahl der Karte würfelst.",
    activate:
      "Vor dem Kauf darfst du auf die Karte mit gelbem Rand klicken, damit eine andere deiner Karten wirkt. Danach verlierst du sie.",
    threeDice:
      "Mit deinem Mondturm darfst du drei Würfel werfen. Du streichst dann einen, und die anderen beiden sind dein Wurf.",
  },

  howToStart: "Die Partie beginnt mit dem ersten Wurf.",

  aid: {
    ...common.aid,
    tooltip:
      "Baue zuerst alle deine Großprojekte. Würfle, lass die Karten zahlen und kaufe einmal.\nGelber Rand: anklickbar.\nOranger Rand: kaufbar, braucht aber zwei Würfel.\nGrüner Rand: hat gerade gezahlt.\nBlauer Rand: neu seit dem letzten Zug der Person, die dran ist.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Würfle, kassiere in deiner Stadt und kaufe das nächste Gebäude. Wer zuerst alle Großprojekte fertigstellt, gewinnt. Mit dem Grundspiel und den Erweiterungen Hafen und Millionäre.",
    },
    edition: "Deluxe",
    deckMarks: { low: "1–6", high: "7–14", major: "Spezial", main: "1–14" },
    types: {
      wheat: "Anbau",
      cow: "Vieh",
      gear: "Rohstoff",
      boat: "Boot",
      cup: "Gastronomie",
      shop: "Laden",
      factory: "Fabrik",
      office: "Büro",
      fruit: "Markt",
      tower: "Spezial",
    },
    aid: {
      ...common.printed.aid,
      goal: "Baue alle Großprojekte und gewinne",
    },

    notebook: {
      ...common.printed.notebook,
      titles: {
        ...common.printed.notebook.titles,
        statistics: "Kartenstatistik",
      },
      rules: `[b]Das Ziel[/b]
Baue vor allen anderen deine Großprojekte: sechs mit der Erweiterung Hafen, sonst vier. Du beginnst mit 3 Münzen, einem Weizenfeld und einer Bäckerei.

[b]1. Würfeln[/b]
Wirf einen Würfel. Mit dem Bahnhof darfst du zwei werfen, dann zählt nur ihre Summe. Mit dem Funkturm darfst du einmal neu würfeln. Mit dem Hafen darfst du zu einem Wurf ab 10 noch 2 addieren.

[b]2. Einkommen[/b]
Jede Karte mit dieser Zahl wirkt, einmal pro Exemplar und in dieser Reihenfolge:
Rot: Wer gewürfelt hat, zahlt an die Besitzer, zuerst an die Person, die in der Reihenfolge davor sitzt.
Blau: Die Bank zahlt an die Besitzer, egal wer gewürfelt hat.
Grün: Die Bank zahlt nur an die Person am Zug.
Lila: Die Spezialkarten der Person am Zug wirken. Die meisten nehmen den anderen Münzen ab.
Niemand macht Schulden. Kannst du nicht alles zahlen, zahlst du, was du hast.
Danach folgen die Karten, bei denen du etwas wählst. Bis auf die Messehalle musst du alle nutzen.

[b]3. Kaufen[/b]
Kaufe eine Karte aus dem Markt, baue ein Großprojekt oder passe. Mit dem Rathaus erhältst du vorher 1 Münze, falls du keine hast. Jede Spezialkarte (lila) darfst du einmal besitzen, normale Karten (rot, blau und grün) beliebig oft. Ist ein Stapel leer, wird nachgezogen, bis eine neue Sorte erscheint.

[b]Geschlossene Karten[/b]
Eine Karte mit Bulldozer ist geschlossen. Wenn sie das nächste Mal wirken würde, öffnet sie wieder und tut sonst nichts. Für Karten, die andere zählen, zählt sie weiter mit, und bei einem Besitzerwechsel bleibt sie geschlossen.

[b]Gut zu wissen[/b]
Der Hafen zählt als Großprojekt, das Rathaus nicht.
Boote und Sushi-Bars brauchen den Hafen in ihrer eigenen Stadt, nicht den der Person am Zug.
Für alle Thunfisch-Trawler gilt derselbe Extrawurf mit zwei Würfeln.
Ins IT-Startup investierte Münzen bleiben für immer dort. Investieren ist kein Kauf, der Flughafen zahlt also trotzdem.
Ein abgerissenes Großprojekt kannst du zum vollen Preis wieder bauen.
Mit dem Freizeitpark bringt ein Pasch einen weiteren Zug.`,
      table: `[b]Der Start[/b]
Wähle eine Farbe und drücke „Mitspielen“ auf der Münze ihres Tableaus. Wer zuerst drückt, ist zuerst am Zug. Spieler 1 oder der Host wählt „Erste Partie“ oder eine andere Vorgabe oder öffnet „Alle Optionen“. Dann drückt Spieler 1 „Start“: Der Markt wird ausgelegt, und der erste Würfel fällt.

[b]Dein Zug[/b]
Die Zeile oben sagt, was zu tun ist. Drücke „1 Würfel“ oder „2 Würfel“, dann „Annehmen“. Der Tisch zahlt alle aus und listet die Zahlungen auf dem Notizblock und im Chat auf. Klicke dann zum Kauf auf eine leuchtende Karte oder ein Großprojekt, oder drücke „Passen“. „2W“ über einer Karte warnt, dass sie zwei Würfel braucht.

[b]Ränder[/b]
Gelb: anklickbar. Grün: hat gerade gezahlt. Blau: neu seit dem letzten Zug der Person, die dran ist. Eine deiner Karten mit gelbem Rand wartet auf eine Entscheidung: Klicke auf sie, dann auf eine leuchtende Karte, ein Großprojekt oder auf „Wählen“ auf der Münze eines Spielers. Mit „Abbrechen“ neben den Würfeln kommst du zurück.

[b]Dein Tableau[/b]
Die Leiste zeigt, was dir jede Summe beim Wurf dieses Zuges bringt oder kostet. Ein Fragezeichen heißt, dass eine Entscheidung oder weitere Würfel das ändern können. Deine Großprojekte kannst du in ihrer Reihe verschieben, deine Karten an jede Stelle deiner Stadt. „×3“ auf einer Karte ist die Zahl der Exemplare, „1/3“ heißt, dass eines von dreien geschlossen ist, und „+2“ auf dem IT-Startup ist deine Investition.

[b]Speichern[/b]
Speichere, lade und spule zurück, wann du willst, auch mitten in einer Entscheidung.`,
      cityHall: "[b]{card}[/b] (gilt von Anfang an): {rule}",
      landmark: "[b]{card}[/b] (Kosten {cost, number}): {rule}",
      brightLights:
        "[b]Bright Lights, Big City[/b]\nDieses Set hat weniger Kartensorten und den Markt 5-5-2. Der Mondturm ersetzt den Funkturm: Mit ihm darfst du drei Würfel werfen und einen streichen, auch ohne Bahnhof. Für Pasch und Hafen zählen die beiden übrigen.",
    },
    statistics: {
      kinds: "[b]Kartensorten[/b]",
      key: "In Klammern: Grundspiel / Hafen / Millionäre / Messehalle.",
      landmarks: `Großprojekte, mit Rathaus: ${TALLY}`,
      starting: `Startkarten: ${TALLY}`,
      group: `{group}: ${TALLY}`,
      regular: `Alle normalen Karten: ${TALLY}`,
      physical: `Einzelne Karten bei fünf Personen: ${TALLY}`,
      totals: "[b]Sorten nach gewürfelter Summe[/b]",
      total: `[b]{roll, number}[/b]: ${TALLY}; ${BY_COLOUR}. {cards}`,
      widths: "[b]Sorten nach der Anzahl ihrer Zahlen[/b]",
      width: `{width, plural, one {# Zahl} other {# Zahlen}}: ${TALLY}; ${BY_COLOUR}`,
    },
  },
};
