// Everything that this table says, in German. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COLOUR =
  "{colour, select, red {rot} green {grün} orange {orange} yellow {gelb} violet {violett} other {}}";
const COLOUR_E =
  "{colour, select, red {rote} green {grüne} orange {orange} yellow {gelbe} violet {violette} other {}}";
const COLOUR_EN =
  "{colour, select, red {roten} green {grünen} orange {orangen} yellow {gelben} violet {violetten} other {}}";
const CARD =
  "{colour, select, red {Rote} green {Grüne} orange {Orange} yellow {Gelbe} violet {Violette} other {}} Karte";
const A_CARD = `eine ${COLOUR_E} Karte`;
const FOR_PAYMENT = `für {cards, plural, one {${A_CARD}} other {zwei ${COLOUR_E} Karten}}`;
const PAYMENT_DATIVE = `{cards, plural, one {einer ${COLOUR_EN} Karte} other {zwei ${COLOUR_EN} Karten}}`;
const CARD_COUNTS =
  "{red, number}× Rot, {green, number}× Grün, {orange, number}× Orange, {yellow, number}× Gelb und {violet, number}× Violett";
const TILES = "{colour, select, yellow {Gelbe} orange {Orange} green {Grüne} other {}} Chips";
const WITH_TILE =
  "mit {tile, select, yellow {gelbem} orange {orangem} green {grünem} hidden {verdecktem} other {}} Chip";
const TILE_COUNTS = "{yellow, number}× Gelb, {orange, number}× Orange und {green, number}× Grün";
const HOUSES = "{houses, plural, one {# Haus} other {# Häuser}}";
const POINTS = "{points, plural, one {# Punkt} other {# Punkte}}";
const RANK = "{rank, select, top {alle Häuser} lower {die Häuserzahl des Rangs darüber} other {}}";
const CHAIN = "{points, number} Punkte für {houses, number} Häuser von {from} bis {to}";

export const messages: Translation<typeof english> = {
  table: {
    undo: {
      tooFarBack:
        "Du kannst nichts zurücknehmen. Sobald eine Karte vom Stapel kommt oder ein Chip aufgedeckt wird, gibt es kein Zurück.",
    },
  },

  title: "China",
  tallied: "{name} {count, number}",

  buttons: {
    start: { label: "Start", tooltip: "Spieler 1 startet die Partie. Wer beginnt, wird ausgelost." },
    exchange: { label: "Tauschen", tooltip: "Setze nichts: Wirf eine Karte ab und ziehe eine neue." },
    pass: { label: "Passen", tooltip: "Setze in deinem letzten Zug nichts." },
    fortify: {
      label: "Befestigen",
      tooltip:
        "Deine Befestigung kommt auf das nächste Feld, das du anklickst. Drücke noch einmal, um sie zurückzulegen.",
    },
    done: {
      label: "Fertig",
      tooltip: "Setze keinen zweiten Stein. Du kannst auch gleich eine Karte nehmen.",
    },
  },

  options: {
    bonusTiles: {
      name: "Bonuschips",
      values: [
        {
          label: "An",
          tooltip:
            "China: Erweiterung. Jede Provinz birgt zwei Chips, und die Mehrheit in einer Farbe bringt 6 Punkte.",
        },
        { label: "Aus", tooltip: "Nur das Grundspiel." },
      ],
    },
    fortifications: {
      name: "Befestigungen",
      values: [
        { label: "Aus", tooltip: "Das übliche Spiel." },
        {
          label: "An",
          tooltip:
            "Die Variante für Fortgeschrittene. Ein Haus auf einer Befestigung verdoppelt die Punkte für seine Provinz und seine Kette.",
        },
      ],
    },
  },
  side: {
    name: "Spielplanseite",
    tooltip:
      "Seite {side} hat {roads, number} Straßen. Provinzen, Felder und Bündnisse sind auf beiden gleich.",
  },

  status: {
    turn: "{name} ist am Zug",
    lastTurn: "Letzte Runde: {name} ist am Zug",
    first: "Klicke auf ein Feld (Haus) oder ein Drachenfeld (Abgesandter) oder drücke „Tauschen“.",
    lastFirst: "Klicke auf ein Feld (Haus) oder ein Drachenfeld (Abgesandter) oder drücke „Passen“.",
    fortify: "Klicke auf ein freies Feld für die Befestigung.",
    opening: "Klicke auf ein Feld in {region} für das erste Haus.",
    second: "Setze einen zweiten Stein in {region}, wenn du kannst, oder nimm links eine Karte.",
    lastSecond: "Setze einen zweiten Stein in {region}, wenn du kannst, oder drücke „Fertig“.",
    draw: "Nimm links {count, plural, one {# Karte} other {# Karten}} aus der Auslage oder vom Stapel.",
    final: "Schlusswertung",
    finalStep:
      "Schlusswertung: {category, select, houses {Provinzen} alliances {Bündnisse} roads {Straßen} tiles {Bonuschips} other {}}",
    finalPrompt: "Der Tisch wertet Schritt für Schritt. Der Chat erklärt jeden davon.",
    won: "{name} gewinnt!",
    shared: "{players, number} Spieler teilen sich den Sieg!",
    overPrompt: "Der Endstand steht rechts. Drücke „Revanche“ für eine neue Partie.",
  },

  ask: {
    howToPay:
      "Womit bezahlst du {piece, select, house {das Haus} emissary {den Abgesandten} fortification {die Befestigung} other {}} in {region}?",
    payment: `Mit ${PAYMENT_DATIVE}`,
    whichCard: "Welche Karte wirfst du ab? Danach ziehst du eine neue, und dein Zug endet.",
    card: `${CARD} abwerfen`,
    lastChance: "Dies ist dein letzter Zug, und du könntest noch einen Stein setzen. Trotzdem aufhören?",
  },

  drop: {
    onSpace: "Setze den Stein auf ein freies Feld des Spielplans.",
    onSeat: "Setze einen Abgesandten auf das Drachenfeld einer Provinz.",
    towardYou: "Um die Karte zu nehmen, klicke sie an oder ziehe sie zu deinem Tableau.",
    card: "Lege eine Karte auf ein Feld oder Drachenfeld, um damit zu bezahlen, oder auf die Ablage, um sie zu tauschen.",
  },

  board: {
    count: "×{count, number}",
    points: "{count, plural, one {Punkt} other {Punkte}}",
    supply:
      "{piece, select, house {Häuser} emissary {Abgesandte} fortification {Befestigungen} other {}} von {owner}",
    dragToSeat: "Zum Setzen auf ein Drachenfeld ziehen.",
    dragToSpace: "Zum Setzen auf ein freies Feld ziehen.",
    emperor: {
      name: "Kaiser",
      tooltip: "Er markiert den Startspieler. Die letzte Runde endet mit dem Spieler davor.",
    },
    tiles: "Bonuschips von {owner}",
    faceDown: "Hier {count, plural, one {liegt # Chip} other {liegen # Chips}} verdeckt.",
    faceUp: `${TILE_COUNTS}.`,
    checkTiles: {
      label: "Chips ×{count, number}",
      tooltip: "Verrät nur dem Spieler an diesem Tableau die Farben seiner Bonuschips.",
    },
    yourTiles: `Deine Bonuschips: ${TILE_COUNTS}.`,
  },

  piles: {
    rounds: { first: "Erster Stapel", second: "Letzter Stapel", last: "Kein Nachziehen" },
    deckSize: "Stapel: {count, number}",
    discardSize: "Ablage: {count, number}",
    deck: { name: "Nachziehstapel", tooltip: "Ziehe ihn zu dir heran, um eine Karte zu nehmen." },
    draw: "Ziehe die oberste Karte. Nur du siehst sie, und das lässt sich nicht zurücknehmen.",
    take: "Nimm diese Karte auf die Hand.",
    discards: "Ablage",
    discarded: `Hier liegen ${CARD_COUNTS}.`,
  },

  card: {
    displayed: `${CARD} in der Auslage`,
    inHand: `${CARD} auf der Hand`,
    alone: "Sie bezahlt einen Stein in <or>{regions}</or>.",
    pair: `Zwei ${COLOUR_E} Karten bezahlen einen Stein in einer beliebigen Provinz.`,
  },

  sheet: { houses: "Häuser", alliances: "Bündnisse", roads: "Straßen", tiles: "Chips" },

  panel: {
    twice: "2 Steine in {regions},\noder 1, wo immer Platz ist",
    once: "Du kannst 1 Stein setzen in\n{regions}",
    second: "Deine Hand reicht für einen\nzweiten Stein in {region}",
    noSecond: "Deine Hand reicht für keinen\nzweiten Stein in {region}",
    tiles: `Bonuschips von {name}\n${TILE_COUNTS}`,
    anywhere: "Du kannst 1 Stein setzen,\nwo immer Platz ist",
    nowhere: "In den Provinzen deiner Karten\nist kein Platz für dich",
  },

  map: {
    space: "{region} {number, number}",
    free: "{space}.",
    fortified: "{space}, befestigt.",
    withTile: `{space}, ${WITH_TILE}.`,
    fortifiedWithTile: `{space}, befestigt, ${WITH_TILE}.`,
    clickToBuild: "Klicke, um hier zu bauen.",
    clickToCommit:
      "Ein Klick legt dich auf {region} fest: Du bezahlst, die Chips dort werden aufgedeckt, dann wählst du ein Feld.",
    clickToOpen: "Klicke, um diese Provinz zu eröffnen. Danach wählst du das Feld für ihr erstes Haus.",
    clickToSend: "Klicke, um einen Abgesandten zu setzen.",
    house: "Haus von {owner} auf {space}",
    fortifiedHouse: "Befestigtes Haus von {owner} auf {space}",
    emissary: "Abgesandter von {owner}",
    fortification: "Befestigung",
    tile: "{tile, select, yellow {Gelber} orange {Oranger} green {Grüner} hidden {Verdeckter} other {}} Bonuschip",
    scored: "{region} ist gewertet",
  },

  standing: {
    empty: `{region} (${COLOUR}): {spaces, number} Felder, alle frei.\nLimit für Abgesandte: 0, bis hier ein Haus steht.`,
    open: `{region} (${COLOUR}): {built, number} von {spaces, number} Feldern bebaut.`,
    full: `{region} (${COLOUR}): {built, number} von {spaces, number} Feldern bebaut, bereits gewertet.`,
    worth: `{name}: ${HOUSES}, derzeit ${POINTS} wert`,
    worthDouble: `{name}: ${HOUSES}, derzeit ${POINTS} wert (verdoppelt)`,
    scored: `{name}: ${HOUSES}, dafür ${POINTS}`,
    scoredDouble: `{name}: ${HOUSES}, dafür ${POINTS} (verdoppelt)`,
    noEmissaries: "Abgesandte: 0. Limit für Abgesandte: {limit, number}.",
    emissaries: "Abgesandte: {count, number} ({tally}). Limit für Abgesandte: {limit, number}.",
  },

  alliance: {
    name: "Bündnis {number, number}, {first} und {second}",
    nobody: "{alliance}: Niemand hat in beiden die meisten Abgesandten.",
    worth: `{alliance}: {names, plural, one {${POINTS}} other {je ${POINTS}}} für <and>{names}</and>.`,
  },

  ownLayout: "Der Plan ist unser eigener,\nnicht der des Originals.",

  news: { since: "Neue Steine, blau umrandet: <and>{turns}</and>.", placed: "{name} in {region}" },

  presets: {
    firstGame: {
      label: "Erste Partie",
      summary: "Das Grundspiel, für alle,\ndie es nicht kennen.",
      tooltip: "Ohne Bonuschips und ohne Befestigungen.",
    },
    usual: {
      label: "Bonuschips",
      summary: "Die meisten Chips jeder\nFarbe bringen 6 Punkte.",
      tooltip: "Das Grundspiel mit seiner Erweiterung.",
    },
    everything: {
      label: "Alles",
      summary: "Chips und Befestigungen, die\nProvinz und Kette verdoppeln.",
      tooltip: "Bonuschips und Befestigungen.",
    },
  },

  lessons: {
    first:
      "Ein gelber Balken, den nur du siehst, zeigt jede Provinz, die deine Karten bezahlen können. Klicke dort auf ein Feld.",
    opening:
      "Ein Haus auf einem Bonuschip nimmt ihn. Die meisten Chips einer Farbe bringen am Ende 6 Punkte.",
    second:
      "Ein zweiter Stein muss in dieselbe Provinz. Willst du keinen setzen, klicke links auf eine Karte.",
    draw: "Klicke leuchtende Karten an, bis du drei hast. Zwei gleichfarbige bezahlen überall einen Stein.",
  },

  log: {
    opened: `{player} eröffnet {region} mit ${PAYMENT_DATIVE}.`,
    tilesTurnUp: "Die Chips dort werden aufgedeckt.",
    firstHouse: "{player} setzt ein Haus auf {space}.",
    firstHouseOnTile: "{player} setzt ein Haus auf {space} und nimmt den Chip.",
    built: `{player} setzt ${FOR_PAYMENT} {piece, select, house {ein Haus} fortification {eine Befestigung} other {}} auf {space}.`,
    builtOnTile: `{player} setzt ${FOR_PAYMENT} ein Haus auf {space} und nimmt den Chip.`,
    sent: `{player} setzt ${FOR_PAYMENT} einen Abgesandten in {region}.`,
    yourTile:
      "{player}, du hast einen {colour, select, yellow {gelben} orange {orangen} green {grünen} other {}} Chip genommen.",
    done: "{player} setzt keinen zweiten Stein.",
    exchanged: `{player} setzt nichts und wirft ${A_CARD} ab.`,
    passed: "{player} passt.",
    took: `{player} nimmt ${A_CARD} aus der Auslage.`,
    drew: "{player} zieht vom Stapel.",
    reshuffled: "Der Stapel ist aufgebraucht. Die Ablage wird zum zweiten und letzten Stapel gemischt.",
    lastRound:
      "Der zweite Stapel ist aufgebraucht. Niemand zieht mehr nach, und die Partie endet mit dem Zug von {other}.",
    boardFull: "Es kann nichts mehr gesetzt werden. Die Schlusswertung beginnt.",
    lastRoundOver: "Die letzte Runde ist vorbei. Die Schlusswertung beginnt.",
    regionFull: "{region} ist mit {houses, plural, one {# Haus} other {# Häusern}} voll.",
    region: `{region} hat ${HOUSES}.`,
    share: `{player} hat {houses, number} und erhält ${POINTS} (${RANK}).`,
    doubledShare: `{player} hat {houses, number} und erhält ${POINTS} (${RANK}, durch eine Befestigung verdoppelt).`,
    alliance: `{alliance}: <and>{players}</and> {players, plural, one {erhält} other {erhalten je}} ${POINTS} für die meisten Abgesandten in beiden.`,
    allianceUnwon: "{alliance}: Niemand hat in beiden die meisten Abgesandten.",
    noChain: "Straßen: {player} hat keine Kette aus 4 Häusern.",
    chain: `Straßen: {player} erhält ${CHAIN}.`,
    doubledChain: `Straßen: {player} erhält ${CHAIN} (durch eine Befestigung verdoppelt).`,
    nextChain: `Eine weitere Kette bringt ${CHAIN}.`,
    nextDoubledChain: `Eine weitere Kette bringt ${CHAIN} (durch eine Befestigung verdoppelt).`,
    noTiles: `${TILES}: Niemand hat welche.`,
    tiles: `${TILES}: {tally}. <and>{players}</and> {players, plural, one {erhält} other {erhalten je}} ${POINTS}.`,
    won: "<and>{players}</and> {players, plural, one {gewinnt} other {gewinnen gemeinsam}} mit {points, plural, one {# Punkt} other {# Punkten}}!",
    tieBreak: "Den Gleichstand entscheiden die meisten übrigen Steine: {count, number}.",
  },

  refused: {
    notYourTurn: "{player} ist am Zug.",
    firstHouseDue: "Du hast {region} eröffnet. Klicke dort auf ein Feld für dein Haus.",
    otherRegion: "Pro Zug wird nur in einer Provinz gesetzt. Dein zweiter Stein muss nach {region}.",
    placeOrDone: "Du hast einen Stein gesetzt. Setze einen zweiten in {region} oder drücke „Fertig“.",
    regionEmpty: "{region} ist leer, daher muss der erste Stein dort ein Haus sein.",
    regionOpen: "In {region} steht schon ein Haus. Klicke auf ein Feld oder das Drachenfeld.",
    emissaryLimit:
      "{region} hat nur Platz für {limit, plural, one {# Abgesandten} other {# Abgesandte}}: so viele, wie der Spieler mit den meisten Häusern dort Häuser hat.",
    cannotPay: `Ein Stein in {region} kostet ${A_CARD} oder zwei Karten einer Farbe.`,
    noneLeft:
      "Du hast keine {piece, select, house {Häuser} emissary {Abgesandten} fortification {Befestigungen} other {}} mehr.",
    over: "Die Partie ist zu Ende.",
    scoring: "Der Tisch führt gerade die Schlusswertung durch.",
    notScoring: "Die Schlusswertung hat noch nicht begonnen.",
    drawDue:
      "Das Setzen ist vorbei: Ein Zug erlaubt höchstens 2 Steine, in einer zuvor leeren Provinz nur 1. Nimm Karten aus der Auslage oder vom Stapel, bis du 3 hast.",
    placeFirst: "Setze zuerst einen Stein oder tausche eine Karte.",
    wrongTarget: "Häuser und Befestigungen gehören auf Felder, Abgesandte auf das Drachenfeld einer Provinz.",
    spaceTaken: "Dort steht schon ein Haus.",
    alreadyFortified: "Dieses Feld hat schon eine Befestigung.",
    noFortifications: "Diese Partie wird ohne Befestigungen gespielt.",
    notInHand: "Diese Karten hast du nicht auf der Hand.",
    noExchange: "In der letzten Runde wird nicht getauscht. Setze einen Stein oder drücke „Passen“.",
    noPass: "Passen darfst du nur in der letzten Runde. Setze einen Stein oder tausche eine Karte.",
    noDrawing: "In der letzten Runde zieht niemand nach.",
    emptySlot: "Diese Karte ist schon genommen. Die Auslage wird aufgefüllt, sobald deine Hand voll ist.",
  },

  moves: {
    build: "{piece, select, house {Haus} fortification {Befestigung} other {}} auf {space} setzen",
    send: "Abgesandten in {region} setzen",
    open: "{region} eröffnen",
    done: "Fertig",
    exchange: `${CARD} tauschen`,
    pass: "Passen",
    take: "Karte aus der Auslage nehmen",
    drawDeck: "Vom Stapel ziehen",
    score: "Werten",
  },

  hints: {
    take: `${CARD} aus der Auslage nehmen`,
    paid: `{move}, mit ${PAYMENT_DATIVE}`,
    reasons: {
      houses: "Das bringt in der Wertung dieser Provinz am meisten.",
      alliances: "Das hilft deinen Bündnissen am meisten.",
      road: "Das ist das beste Feld für die Straßen.",
      tile: "Das bringt dir einen Bonuschip.",
      fortified: "Baue dann sofort darauf, so zählt die Provinz doppelt.",
      second: "Danach ist ein guter zweiter Stein möglich.",
      pair: "Mit einem Paar kannst du überall bezahlen.",
      useful: "Ihre Provinzen bieten dir am meisten.",
    },
  },

  printed: {
    about: {
      pitch:
        "Baue Häuser, schicke Abgesandte in neun Provinzen und punkte mit Mehrheiten, Bündnissen und Straßen. Mit „China: Erweiterung“ und Befestigungen.",
      credit:
        "China ist ein Spiel von Michael Schacht. Dieser Tisch ist inoffiziell und hat eigene Grafiken und Texte.",
    },

    faces: {
      side: "Seite {side}",
      ownSide: "Seite {side} · unser eigener Plan",
      separator: " · ",
      colour:
        "{colour, select, red {Rot} green {Grün} orange {Orange} yellow {Gelb} violet {Violett} other {}}",
    },

    rules: {
      title: "Regeln",
      body: `[b]Das Ziel[/b]
Sammle die meisten Punkte. Bei Gleichstand gewinnt, wer mehr Häuser und Abgesandte übrig hat. Ist auch das gleich, wird der Sieg geteilt.

[b]Ein Zug: 3, 2, 1[/b]
Spiele bis zu 3 Karten, um bis zu 2 Steine in 1 Provinz zu setzen. Jeder Stein kostet eine Karte in der Farbe der Provinz oder zwei gleiche Karten einer beliebigen Farbe. Stattdessen darfst du auch eine Karte abwerfen.
Ziehe dann auf 3 Karten nach, in beliebiger Mischung aus der Auslage und vom Stapel. Die Auslage wird erst danach aufgefüllt.

[b]Häuser[/b]
Ein Haus kommt auf ein beliebiges freies Feld. Der erste Stein in einer leeren Provinz muss ein Haus sein und bleibt der einzige Stein dieses Zuges.

[b]Abgesandte[/b]
Sie kommen auf das Drachenfeld einer Provinz. Es fasst für alle zusammen so viele, wie der Spieler mit den meisten Häusern dort Häuser hat. Du brauchst dort kein eigenes Haus, und die Provinz darf schon gewertet sein.

[b]Eine volle Provinz[/b]
Sie wird sofort gewertet. Wer die meisten Häuser hat, erhält 1 Punkt für jedes Haus in der Provinz. Jeder weitere Rang erhält so viele Punkte, wie ein Spieler des Rangs direkt darüber Häuser hat. Bei Gleichstand erhalten alle Beteiligten die vollen Punkte.

[b]Spielende[/b]
Ist der Stapel aufgebraucht, wird die Ablage zum zweiten Stapel. Ist auch der aufgebraucht, zieht niemand mehr nach, und die Runde wird bis zum Spieler vor dem Kaiser zu Ende gespielt. Die Partie endet auch, sobald weder ein Haus noch ein Abgesandter gesetzt werden kann.

[b]Schlusswertung[/b]
1. Provinzen, die nicht voll sind, werden wie oben gewertet.
2. Für jedes nummerierte Bündnis gilt: Wer in beiden Provinzen die meisten Abgesandten hat, erhält 1 Punkt für jeden Abgesandten in den beiden. Gleichstand genügt, aber du brauchst in jeder mindestens einen.
3. In jeder zusammenhängenden Gruppe deiner Häuser bringt deine beste Kette entlang der Straßen 1 Punkt je Haus, sofern sie mindestens 4 Häuser hat. Abzweigungen zählen nicht.
4. Wer die meisten Bonuschips einer Farbe hat, erhält dafür 6 Punkte, bei Gleichstand alle Beteiligten.

[b]Bonuschips (China: Erweiterung)[/b]
In jeder Provinz liegen zwei verdeckt. Du bezahlst das erste Haus einer Provinz, ihre Chips werden aufgedeckt, und dann wählst du das Feld. Wer ein Haus auf einen Chip baut, nimmt ihn und legt ihn verdeckt vor sich ab. Die Farben der Chips haben nichts mit denen der Provinzen zu tun.

[b]Befestigungen (eine Option)[/b]
Eine Befestigung wird wie jeder Stein bezahlt und gezählt. Sie kommt auf ein freies Feld einer Provinz, in der schon ein Haus steht, und gehört dem, der darauf baut. Sie verdoppelt dessen Punkte für diese Provinz und für eine Kette durch dieses Haus. Auch zwei verdoppeln nur einmal.`,
    },

    thisTable: {
      title: "Dieser Tisch",
      body: `[b]Start[/b]
Wähle eine Farbe und drücke „Mitspielen“ am Tableau dieser Farbe. Spieler 1 oder der Host stellt die Optionen ein, und Spieler 1 drückt „Start“.

[b]Setzen[/b]
Klicke für ein Haus auf ein Feld und für einen Abgesandten auf ein Drachenfeld, oder ziehe den Stein von deinem Tableau dorthin. Kannst du auf mehrere Arten bezahlen, wirst du gefragt, und niemand sonst sieht die Frage. Sie entfällt, wenn du gleich die Karte aus deiner Hand auf das Feld oder Drachenfeld ziehst.
Für eine Befestigung drücke „Befestigen“ und klicke dann auf ein Feld.

[b]Eine leere Provinz[/b]
Mit Bonuschips legt dich ein Klick in eine leere Provinz auf sie fest. Ihre Chips werden aufgedeckt, und du klickst auf das Feld deiner Wahl.

[b]Nachziehen[/b]
Klicke links auf eine Karte, oder ziehe sie zu dir heran. Damit endet auch dein Setzen. Willst du nichts setzen, drücke „Tauschen“ oder lege eine Karte auf die Ablage.

[b]Nachschauen[/b]
Zeige auf das Drachenfeld einer Provinz, um ihren Stand und ihr Limit für Abgesandte zu sehen. Die Nummer eines Bündnisses verrät, wer es hält, und die Ablage, was in ihr liegt. „Chips“ auf deinem Tableau nennt dir die Farben, die du genommen hast.

[b]Zurücknehmen[/b]
„Zurück“ nimmt deine Steine und Karten einzeln zurück, aber nie über eine Karte vom Stapel oder einen aufgedeckten Chip hinaus.`,
    },

    map: {
      title: "Der Spielplan",
      ownLayout: `[b]Der Spielplan ist unser eigener Entwurf[/b]
Die Regeln sind die des Originals, aber Felder, Straßen und Bündnisse sind anders als auf dem Originalplan.`,
      region: `[b]{region}[/b]: ${COLOUR}, {spaces, number} Felder.`,
      allies: "Verbündet mit <and>{allies}</and>.",
      ally: "{region} ({number, number})",
      side: "Seite {side} hat {roads, number} Straßen und ist für <or>{players}</or> Spieler.",
      cards: `[b]Karten[/b]
Es gibt ${CARD_COUNTS}. Von jeder Farbe bleiben einige in der Schachtel: {three, number} bei 3 Spielern, {four, number} bei 4 Spielern und {five, number} bei 5 Spielern.`,
      pieces: `[b]Steine[/b]
Jeder Spieler hat ${HOUSES} und {emissaries, plural, one {# Abgesandten} other {# Abgesandte}}.`,
    },
    aid: [
      {
        title: "Dein Zug",
        lines: [
          "Ein Stein kostet eine Karte seiner Provinz oder ein Paar.",
          "Bis zu 2 Steine in 1 Provinz, in eine leere nur 1 Haus.",
          "Abgesandte: so viele wie die meisten Häuser einer Farbe.",
        ],
      },
      {
        title: "Was punktet",
        lines: [
          "Meiste Häuser: 1 je Haus dort. Andere: Anzahl des Rangs darüber.",
          "Meiste Abgesandte in beiden Provinzen eines Bündnisses: 1 je Figur.",
          "4 oder mehr Häuser an einer Straße: 1 je Haus.",
        ],
      },
    ],
  },

  data: {
    Yan: "Yan",
    Zhao: "Zhao",
    Wei: "Wei",
    Qin: "Qin",
    Qi: "Qi",
    Han: "Han",
    Lu: "Lu",
    Shu: "Shu",
    Chu: "Chu",
  },
};
