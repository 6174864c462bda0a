// Everything that this table says, in German. Model-translated, and so are the names of its own cards.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/de";
import type { messages as english } from "./en";

export const messages: Translation<typeof english> = {
  ...common,
  title: "Machi Koro 2",

  data: {
    ...commonNames,
    "Flower Garden": "Blumenfeld",
    "Shopping District": "Einkaufsviertel",
  },

  landmarks: {
    "french-restaurant": "Nobel-Restaurant",
    publisher: "Verlag",
    "tv-station": "Fernsehsender",
    park: "Park",
    "loan-office": "Kreditbüro",
    "tech-startup": "IT-Startup",
    "moving-company": "Umzugsfirma",
    "renovation-company": "Baufirma",
    "radio-tower": "Funkturm",
    "shopping-mall": "Einkaufszentrum",
    "amusement-park": "Freizeitpark",
    airport: "Flughafen",
    "city-hall": "Rathaus",
    museum: "Museum",
    "exhibit-hall": "Messehalle",
    "launch-pad": "Startrampe",
    "farmers-market": "Bauernmarkt",
    forge: "Schmiede",
    "soda-bottling-plant": "Getränkefabrik",
    observatory: "Sternwarte",
    temple: "Tempel",
    charterhouse: "Kartause",
    "private-club": "Privatclub",
  },

  emptyPurse: "Leere Kasse",

  typeCards: {
    wheat: "Anbaukarte",
    gear: "Rohstoffkarte",
    cup: "Gastronomiekarte",
    shop: "Ladenkarte",
    tower: "Spezialkarte",
    fruit: "Obstkarte",
    flower: "Blumenkarte",
    combo: "Kombikarte",
  },

  acts: {
    once: "Einmal, beim Bau",
    builder: "Nur für dich",
    everyone: "Dauerhaft, für alle",
  },

  rules: {
    ...common.rules,
    trade: "Du darfst eine deiner Karten gegen eine fremde {on}tauschen{off}.",
  },

  landmarkRules: {
    perType: `Alle anderen zahlen dir ${MONEY} pro {type} in ihrer Stadt.`,
    boost: `Jede {type} bringt ${MONEY} mehr.`,
    museum: `Alle anderen zahlen dir ${MONEY} pro Großprojekt in ihrer Stadt.`,
    "radio-tower": "Du bist {on}noch einmal am Zug{off}.",
    "launch-pad": "{on}Du gewinnst{off} die Partie.",
    "loan-office": `Nur für die letzte Person ohne Großprojekt. Ihre weiteren kosten ${MONEY} weniger.`,
    observatory: `Die Startrampe kostet ${MONEY} weniger.`,
    "tech-startup": `Wer eine {total, number} würfelt, erhält ${MONEY}.`,
    "moving-company": "Wer einen Pasch würfelt, {on}gibt eine Karte{off} an die Person davor.",
    temple: `Wer einen Pasch würfelt, nimmt von allen anderen je ${MONEY}.`,
    "amusement-park": "Wer einen Pasch würfelt, ist {on}noch einmal am Zug{off}.",
    charterhouse: `Wer zwei Würfel wirft und nichts einnimmt, erhält ${MONEY}.`,
    airport: `Wer passt und nichts kauft, erhält ${MONEY}.`,
    "private-club": `Alle anderen mit zwei Großprojekten zahlen dir je ${MONEY}.`,
    "city-hall": `Wer einen Würfel wirft und nichts einnimmt, erhält ${MONEY}.`,
    "renovation-company": `Wer eine {total, number} würfelt, erhält ${MONEY} pro {type} in der eigenen Stadt.`,
  },

  tooltips: {
    ...common.tooltips,
    landmark: "{acts}: {rule}",
    price: `Für {name} kostet es ${COINS}. Die drei Preise gelten für das erste, zweite und dritte Großprojekt.`,
  },

  priceTag: "für {coins, number}",

  decks: {
    low: { name: "Niedriger Stapel", tooltip: "Die Karten mit den Zahlen 1 bis 6." },
    high: { name: "Hoher Stapel", tooltip: "Die Karten mit den Zahlen 7 bis 12." },
    landmark: { name: "Großprojektstapel", tooltip: "Jedes Großprojekt gibt es einmal." },
  },

  options: {
    ...common.options,
    promos: {
      name: "Promokarten",
      values: [
        { label: "Ohne", tooltip: "Gespielt wird mit den 20 Großprojekten der Schachtel." },
        { label: "Mit", tooltip: "Privatclub, Rathaus und Baufirma kommen dazu." },
      ],
    },
  },

  buttons: {
    ...common.buttons,
    skip: { label: "Kein Tausch", tooltip: "Verzichte auf diesen einen Tausch." },
    build: `Baue „{card}“ für ${COINS}.`,
  },

  prompts: {
    ...common.prompts,
    buy: `Du hast ${COINS}. Klicke zum Kauf auf eine leuchtende Karte oder ein Großprojekt, oder passe.`,
    opening: "Startrunde {round, number} von {rounds, number}.",
    buyCard: `Du hast ${COINS}. Klicke zum Kauf auf eine leuchtende Karte, oder passe.`,
    over: "Drücke „Revanche“ für eine neue Partie.",
  },

  picks: {
    ...common.picks,
    toSwap: "Wähle eine deiner Karten zum Tauschen, oder drücke „Kein Tausch“.",
    toNeighbour: "Umzugsfirma: Wähle, welche deiner Karten du an {name} gibst.",
  },

  log: {
    ...common.log,
    openingOver: "Die Startrunden sind vorbei. Ab jetzt beginnt jeder Zug mit einem Wurf.",
    extraTurn: "{source}: {player} ist noch einmal am Zug.",
    skipped: "{source}: {player} tauscht nicht.",
    built: `{player} baut „{card}“ für ${COINS}.`,
    inForce: "Ab jetzt gilt für alle: {rule}",
    won: "{player} gewinnt!",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, opening {In den Startrunden gibt es weder Würfel noch Großprojekte. Kaufe eine Karte oder passe.} roll {Würfle zuerst.} trade {Tausche zuerst eine Karte, oder drücke „Kein Tausch“.} give {Gib zuerst eine Karte ab.} build {Der Wurf ist abgerechnet. Kaufe eine Karte, baue ein Großprojekt oder passe.} other {}}",
    noSuchCard: "{player} hat kein Exemplar von „{card}“.",
    notTheLast: "Das darf nur bauen, wer als einzige Person kein Großprojekt hat.",
  },

  moves: {
    ...common.moves,
    build: "{card} bauen",
    skip: "Nicht tauschen",
  },

  presets: {
    firstGame: {
      label: "Erste Partie",
      summary: "Das Spiel, wie es in\nder Schachtel liegt.",
      tooltip: "20 Kartensorten und 20 Großprojekte.",
    },
    promos: {
      label: "Mit Promos",
      summary: "Drei weitere\nGroßprojekte.",
      tooltip: "Privatclub, Rathaus und Baufirma kommen dazu.",
    },
  },

  lessons: {
    ...common.lessons,
    opening:
      "Vor dem ersten Wurf kaufen alle bis zu drei Karten, eine pro Runde. Übrige Münzen behältst du. Zeige auf eine Karte, um ihre Regel zu lesen.",
    build:
      "Karten bringen Münzen, und mit deinem dritten Großprojekt gewinnst du. Sie liegen in der letzten Reihe des Marktes, und jedes macht dein nächstes teurer.",
    trade:
      "Du darfst jede Karte tauschen, auch diese. Klicke auf deine und dann auf eine fremde. Die neue wirkt bei diesem Wurf nicht.",
  },

  howToStart: "Damit wird der Markt ausgelegt.",

  aid: {
    ...common.aid,
    tooltip:
      "Baue zuerst drei Großprojekte. Würfle, lass die Karten zahlen und kaufe einmal.\nGelber Rand: anklickbar.\nGrüner Rand: hat gerade gezahlt.\nBlauer Rand: neu seit dem letzten Zug der Person, die dran ist.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Stelle deine Startstadt selbst zusammen, wirf einen oder zwei Würfel und baue zuerst drei Großprojekte. Viele davon ändern die Regeln für alle.",
    },
    shortTitle: `${common.printed.shortTitle} 2`,
    deckMarks: {
      low: "1–6",
      high: "7–12",
      landmark: "★",
    },
    aid: {
      ...common.printed.aid,
      goal: "Baue drei Großprojekte und gewinne",
    },
    notebook: {
      ...common.printed.notebook,
      landmark: "[b]{card}[/b] ({prices}). {rule}",
      rules: `[b]Das Ziel[/b]
Baue vor allen anderen drei Großprojekte oder die Startrampe. Du beginnst mit 5 Münzen und ohne Karten.

[b]Die Startrunden[/b]
Drei Runden lang kaufen alle je eine Karte oder passen, ohne zu würfeln.

[b]1. Würfeln[/b]
Wirf nach Belieben einen Würfel oder zwei. Nur die Summe zählt.

[b]2. Einkommen[/b]
Jede Karte mit dieser Zahl wirkt, einmal pro Exemplar und in dieser Reihenfolge:
Rot: Wer gewürfelt hat, zahlt an die Besitzer, zuerst an die Person davor.
Blau: Die Bank zahlt an die Besitzer, egal wer gewürfelt hat.
Grün: Die Bank zahlt nur an die Person am Zug.
Lila: Die Person am Zug nimmt den anderen Münzen ab und darf dann Karten tauschen.
Die dauerhaften Großprojekte wirken nach den Karten. Niemand zahlt mehr, als er hat.

[b]3. Kaufen[/b]
Hast du keine Münzen, erhältst du zuerst 1. Dann kaufe eine Karte, baue ein Großprojekt oder passe. Jede Karte darfst du beliebig oft besitzen. Jede Reihe des Marktes wird auf fünf verschiedene Karten aufgefüllt.

[b]Großprojekte[/b]
Die drei Preise gelten für dein erstes, zweites und drittes. Ein blaues wirkt einmal beim Bau. Ein oranges gilt von da an für alle, nur das Kreditbüro gilt allein für die Person, die es baut.`,
      table: `[b]Der Start[/b]
Wähle eine Farbe und drücke „Mitspielen“ auf der Münze ihres Tableaus. Wer zuerst drückt, ist zuerst am Zug. Dann drückt Spieler 1 „Start“, und der Markt wird ausgelegt.

[b]Dein Zug[/b]
Die Zeile oben sagt, was zu tun ist. Drücke „1 Würfel“ oder „2 Würfel“. Der Tisch zahlt alle aus und listet die Zahlungen auf dem Notizblock und im Chat auf. Klicke dann zum Kauf auf eine leuchtende Karte oder ein Großprojekt, oder passe. Über jedem Großprojekt steht sein Preis für die Person am Zug.

[b]Dein Tableau[/b]
Die Leiste zeigt, was dir jede Summe beim Wurf dieses Zuges bringt oder kostet. Ein Fragezeichen heißt, dass es von den einzelnen Würfeln abhängt. Deine Großprojekte stehen in der oberen Reihe. Deine Karten kannst du an jede Stelle deiner Stadt ziehen.

[b]Speichern[/b]
Speichere, lade und spule zurück, wann du willst, auch mitten in einer Entscheidung.`,
    },
  },
};
