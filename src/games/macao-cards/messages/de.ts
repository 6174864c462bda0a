// Everything that this table says, in German. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const CARDS = "{count, plural, one {# Karte} other {# Karten}}";
const TOO_FEW =
  "{count, number} von {due, plural, one {# Karte} other {# Karten}}, denn mehr gibt es nicht zu ziehen";
// In the accusative.
const A_RANK =
  "{rank, select, 2 {eine 2} 3 {eine 3} 4 {eine 4} 5 {eine 5} 6 {eine 6} 7 {eine 7} 8 {eine 8} 9 {eine 9} 10 {eine 10} J {einen Buben} Q {eine Dame} K {einen König} A {ein Ass} other {}}";
const A_SUIT = "{suit, select, spades {♠} hearts {♥} clubs {♣} diamonds {♦} other {}}";
const SUIT = "{suit, select, spades {Pik} hearts {Herz} clubs {Kreuz} diamonds {Karo} other {}}";

export const messages: Translation<typeof english> = {
  title: "Makao (Kartenspiel)",

  // prettier-ignore
  ranks: {
    "2": "Zwei", "3": "Drei", "4": "Vier", "5": "Fünf", "6": "Sechs", "7": "Sieben", "8": "Acht", "9": "Neun",
    "10": "Zehn", J: "Bube", Q: "Dame", K: "König", A: "Ass",
  },
  letters: { J: "B", Q: "D", K: "K", A: "A" },
  suits: { spades: "Pik", hearts: "Herz", clubs: "Kreuz", diamonds: "Karo" },
  cards: CARDS,
  card: { short: "{sign}{index}", long: `${SUIT}-{value}`, plain: "Eine Karte ohne Wirkung." },

  powers: {
    skip: { name: "Aussetzen", rule: "Wer als Nächstes dran wäre, setzt aus." },
    reverse: { name: "Retour", rule: "Die Spielrichtung wechselt." },
    attack: {
      name: "+{count, number}",
      rule: "Wer nach dir dran ist, zieht {count, number} Karten oder kontert mit einer passenden Angriffskarte.",
    },
    attackBack: {
      name: "+{count, number} zurück",
      rule: "Wer in der Reihe vor dir kommt, zieht {count, number} Karten oder kontert mit einer passenden Angriffskarte.",
    },
    wait: { name: "Aussetzen", rule: "Wer nach dir dran ist, setzt einmal aus oder kontert mit einer 4." },
    demand: {
      name: "Forderung",
      rule: "Fordere einen Wert von 5 bis 10. Alle müssen ihn einmal spielen, du zuletzt.",
    },
    wild: {
      name: "Frei",
      rule: "Sie passt auf jede Karte und jede Karte auf sie, solange keine Wirkung offen ist.",
    },
    suit: { name: "Farbwahl", rule: "Wünsche dir die Farbe, die als Nächstes kommen muss." },
    cancel: {
      name: "Stopp",
      rule: "Er hebt einen Angriff auf, dessen letzte Karte ein König ist. Sonst hat er keine Wirkung.",
    },
    joker: { name: "Joker", rule: "Er steht für eine beliebige passende Karte und wirkt wie sie." },
  },

  wanted: {
    any: "eine beliebige Karte",
    basic: `${A_RANK} oder ${A_SUIT}`,
    traditional: `${A_RANK}, ${A_SUIT} oder eine Dame`,
    attack: "eine zu {card} passende Angriffskarte",
    wait: "eine 4",
    demand: `${A_RANK} oder einen Buben`,
    suit: `${A_SUIT} oder ein Ass`,
    rank: A_RANK,
    either: "{card} oder {other}",
    attackOrKing: "einen König oder eine zu {card} passende Angriffskarte",
  },

  options: {
    ruleSet: {
      name: "Regeln",
      values: [
        {
          label: "Einfach",
          tooltip:
            "Spiele, wenn du kannst, oder ziehe, bis du kannst. Eine 4 lässt aussetzen, eine 10 wechselt die Richtung.",
        },
        {
          label: "Traditionell",
          tooltip:
            "Nach polnischer Art: Angriffe, Aussetzen, Forderungen, freie Damen und Asse mit Farbwahl.",
        },
      ],
    },
    announce: {
      name: "Wert ansagen",
      values: [
        {
          label: "Automatisch",
          tooltip: "Der Tisch sagt den Wert jeder Karte im Namen dessen an, der sie spielt.",
        },
        {
          label: "Selbst",
          tooltip: "Du wählst zu jeder Karte den Wert. Ein falscher kostet eine Strafkarte.",
        },
      ],
    },
    sets: {
      name: "Serien",
      values: [
        { label: "Aus", tooltip: "Eine Karte pro Zug." },
        {
          label: "An",
          tooltip: "Du darfst in einem Zug mehrere Karten eines Werts spielen. Ihre Wirkungen addieren sich.",
        },
      ],
    },
    jokers: {
      name: "Joker",
      values: [
        { label: "Aus", tooltip: "Es gibt keine Joker." },
        {
          label: "An",
          tooltip: "Jedes Blatt hat zwei Joker. Ein Joker steht für eine beliebige passende Karte.",
        },
      ],
    },
    kingsCancel: {
      name: "König stoppt",
      values: [
        { label: "Aus", tooltip: "♣K und ♦K haben keine Wirkung." },
        {
          label: "An",
          tooltip: "Nach den traditionellen Regeln hebt ♣K oder ♦K den Angriff eines Königs auf.",
        },
      ],
    },
  },
  callPenalty: { name: "Ruf vergessen", tooltip: `Wer ohne Ruf erwischt wird, zieht ${CARDS}.` },

  buttons: {
    start: { label: "Start", tooltip: "Spieler 1 startet die Partie." },
    draw: {
      label: "Ziehen",
      basic: "Passt keine deiner Karten, ziehe, bis eine passt.",
      traditional: "Ziehe eine Karte. Passt sie, darfst du sie spielen.",
    },
    play: {
      label: "Spielen …",
      tooltip:
        "Wähle aus deinen passenden Karten. Schneller geht es, wenn du eine Karte hier ablegst oder in deiner Leiste anklickst.",
    },
    pass: { label: "Passen", tooltip: "Beende deinen Zug, ohne eine Karte zu spielen." },
    accept: { label: "Annehmen", tooltip: "Nimm den Angriff oder das Aussetzen hin, ohne zu kontern." },
    macao: {
      label: "Makao!",
      tooltip: "Drücke es, kurz bevor oder nachdem du deine vorletzte Karte spielst.",
    },
    catch: {
      label: "Erwischen",
      tooltip: `{name} hat nur noch eine Karte und nicht gerufen. Alle anderen können dafür ${CARDS} als Strafe verhängen.`,
    },
  },

  status: {
    turn: "{name} ist dran",
    won: "{name} gewinnt!",
    shared: "{count, number} Spieler teilen sich den Sieg!",
    blocked: "Festgefahren: Die wenigsten Karten gewinnen.",
    again: "Drücke „Revanche“ für eine neue Partie.",
  },
  prompts: {
    callFirst: "Drücke „Makao!“, bevor du weiterspielst.",
    drawn: "Spiele die gezogene Karte oder drücke „Passen“.",
    attack: "Spiele {wanted} oder ziehe mit „Annehmen“ {count, plural, one {# Karte} other {# Karten}}.",
    wait: "Spiele {wanted} oder setze mit „Annehmen“ {count, plural, one {einmal} other {#-mal}} aus.",
    mayDraw: "Spiele {wanted}, oder drücke „Ziehen“.",
    elseDraw: "Spiele {wanted}. Kannst du nicht, drücke „Ziehen“.",
    elsePass: "Spiele {wanted}. Kannst du nicht, drücke „Passen“.",
    inSet: "Setze deine Serie fort: Spiele {wanted}.",
  },

  ask: {
    whichCard: "Welche Karte spielst du?",
    withPower: "{card} ({power})",
    whichValue: "{card}: Sage den Wert an",
    whichRank: "{card}: Fordere einen Wert",
    whichSuit: "{card}: Wähle eine Farbe",
    suit: "{sign} {suit}",
    demand: "{rank} fordern",
    noDemand: { long: "Keine Forderung", short: "Keine" },
    whichName: "Joker: Nenne eine Karte",
    whetherMore: "{card}: Noch eine dazu?",
    addMore: "Noch eine dazu",
    addNone: "Nur diese",
  },

  notes: {
    noneFits: {
      attack:
        "Keine deiner Karten passt. Drücke „Annehmen“ und ziehe {count, plural, one {# Karte} other {# Karten}}.",
      wait: "Keine deiner Karten passt. Drücke „Annehmen“ und setze {count, plural, one {einmal} other {#-mal}} aus.",
      draw: "Keine deiner Karten passt. Drücke „Ziehen“.",
      pass: "Keine deiner Karten passt. Drücke „Passen“.",
    },
    willCall: "Mit deiner nächsten Karte rufst du „Makao!“.",
    callTakenBack:
      "Du hast deinen Ruf zurückgenommen. Drücke noch einmal „Makao!“, um mit deiner nächsten Karte zu rufen.",
    tooLate: "Zu spät: Diese Person lässt sich nicht mehr erwischen.",
    tooEarly: "Für den Ruf bleiben {seconds, number} Sekunden. Erst dann kann man erwischt werden.",
    onPile: "Um eine Karte zu spielen, lege sie auf die Ablage in der Mitte.",
    offStock: "Um zu ziehen, nimm die Karte vom Talon herunter oder drücke „Ziehen“.",
  },

  centre: {
    top: "Oberste Karte: {card}",
    pileSize: `Die Ablage hat ${CARDS}.`,
    under: "Darunter: {cards}",
    clockwise: { name: "Spielrichtung", tooltip: "Gespielt wird im Uhrzeigersinn." },
    anticlockwise: { name: "Spielrichtung", tooltip: "Gespielt wird gegen den Uhrzeigersinn." },
    stock: { name: "Talon", tooltip: "Klicke ihn an oder nimm die oberste Karte herunter, um zu ziehen." },
    stockSize: "Talon: {count, number}",
    reshuffles: "Gemischt\n{count, number} von {most, number}",
  },
  effect: {
    attack: "Angriff",
    draw: "Ziehe\n{count, number}",
    miss: "Setze\n{count, number}× aus",
    orAnswer: "oder kontere",
    lasts: "noch {count, plural, one {# Zug} other {# Züge}}",
  },
  board: {
    exposed: "Ruf fehlt",
    waits: "Setzt {count, number}× aus",
    dealer: "Geber",
    out: "Zuerst fertig!",
    played: "spielte {cards}",
    drew: "zog {count, number}",
    showCards: "Karten zeigen",
  },
  standings: { cards: "Karten", wins: "Siege" },
  panel: { title: "Hand von {name}", copies: "{card}×{count, number}" },

  log: {
    played: "{player} spielt {card}: „{value}!“",
    playedSilently: "{player} spielt {card} und sagt keinen Wert an.",
    drew: `{reason, select, turn {{player} zieht ${CARDS}.} attack {{player} nimmt den Angriff an und zieht ${CARDS}.} slip {{player} hat nicht den richtigen Wert angesagt und zieht ${CARDS}.} other {}}`,
    drewTooFew: `{reason, select, turn {{player} zieht ${TOO_FEW}.} attack {{player} nimmt den Angriff an und zieht ${TOO_FEW}.} slip {{player} hat nicht den richtigen Wert angesagt und zieht ${TOO_FEW}.} other {}}`,
    caught: `{player} erwischt {other} ohne Ruf. {other} zieht ${CARDS}.`,
    caughtTooFew: `{player} erwischt {other} ohne Ruf. {other} zieht ${TOO_FEW}.`,
    called: "{player}: „Makao!“",
    passed: "{player} passt.",
    skipped: "{player} setzt aus.",
    missed: "{player} setzt aus.",
    missedWithMore: "{player} setzt aus, und danach noch {count, plural, one {einmal} other {#-mal}}.",
    clockwise: "Jetzt geht es im Uhrzeigersinn weiter.",
    anticlockwise: "Jetzt geht es gegen den Uhrzeigersinn weiter.",
    attack: `{player} wird angegriffen und soll ${CARDS} ziehen.`,
    wait: "{player} soll {count, plural, one {einmal} other {#-mal}} aussetzen.",
    demand: `{player} fordert ${A_RANK}.`,
    suit: `{player} wünscht sich ${SUIT}.`,
    demandOver: "Die Forderung ist vorbei.",
    reshuffled: "Die Ablage wird zu einem neuen Talon gemischt.",
    lastReshuffle: "Die Ablage wird zum letzten Mal zu einem neuen Talon gemischt.",
    won: "<and>{players}</and> {players, plural, one {gewinnt} other {teilen sich den Sieg}}!",
    blocked:
      "Nach {count, number}-maligem Neumischen ist die Partie festgefahren. Mit den wenigsten Karten {players, plural, one {gewinnt} other {gewinnen}} <and>{players}</and>!",
    standsFor: "Er steht für {card}.",
    cancelled: "{player} hebt den Angriff auf.",
  },

  refused: {
    over: "Die Partie ist zu Ende.",
    noSeat: "Dieser Platz spielt nicht mit.",
    notYourTurn: "{player} ist dran.",
    callFirst: "Du hast nur noch eine Karte. Drücke „Makao!“, bevor du weiterspielst.",
    notHeld: "Du hast {card} nicht auf der Hand.",
    notPlayable: "{card} passt nicht. Du brauchst {wanted}.",
    onlyDrawn: "Du hast {card} gezogen. Spiele diese Karte oder drücke „Passen“.",
    needsRank: "Ein Bube fordert einen Wert von 5 bis 10, oder nichts.",
    needsSuit: "Zu einem Ass gehört eine Farbwahl.",
    mustPlay: "Du hast eine passende Karte und musst daher spielen.",
    mustDraw: "Passen darfst du nur, wenn es nichts zu ziehen gibt. Drücke „Ziehen“.",
    answerAttack: "Kontere den Angriff mit einer Karte oder drücke „Annehmen“.",
    answerWait: "Kontere die 4 mit einer Karte oder drücke „Annehmen“.",
    nothingToDraw: "Es gibt nichts mehr zu ziehen. Drücke „Passen“.",
    nothingToAccept: "Es gibt weder einen Angriff noch ein Aussetzen anzunehmen.",
    notExposed: "Du hast nichts zu rufen. „Makao!“ gehört zu deiner vorletzten Karte.",
    nobodyExposed: "Gerade lässt sich niemand erwischen.",
    catchSelf: "Du kannst dich nicht selbst erwischen. Drücke „Makao!“, bevor es jemand anderes bemerkt.",
    needsName: "Für einen Joker musst du eine Karte nennen.",
    notAJoker: "Nur ein Joker steht für eine andere Karte.",
    oneCardOnly: "In dieser Partie gilt: eine Karte pro Zug.",
    nothingToAdd: "Du hast keine Karte, die ihr in einer Serie folgen könnte.",
    drawnAlone: "Eine eben gezogene Karte wird allein gespielt.",
    finishSet: "Du hast eine Serie begonnen. Spiele ihre nächste Karte oder drücke „Zurück“.",
  },

  moves: {
    play: "{card} spielen",
    draw: "Ziehen",
    pass: "Passen",
    accept: "Annehmen",
    call: "Makao!",
    catch: "Erwischen",
  },
  hints: {
    attack: "Annehmen und {count, plural, one {# Karte} other {# Karten}} ziehen",
    wait: "Annehmen und {count, plural, one {einmal} other {#-mal}} aussetzen",
    quiet: {
      suit: `{card} spielen und ${SUIT} wünschen`,
      demand: "{card} spielen und eine {rank} fordern",
      noDemand: "{card} spielen und nichts fordern",
    },
    calling: {
      plain: "{card} spielen und „Makao!“ rufen",
      suit: `{card} spielen, ${SUIT} wünschen und „Makao!“ rufen`,
      demand: "{card} spielen, eine {rank} fordern und „Makao!“ rufen",
      noDemand: "{card} spielen, nichts fordern und „Makao!“ rufen",
    },
    reasons: {
      hinders: "Das bremst jemanden, der nur noch wenige Karten hat.",
      keeps: "So sparst du deine Aktionskarten für später auf.",
      more: "Lege dann noch eine Karte dieses Werts dazu.",
    },
    joker: "Joker als {card}",
  },

  table: {
    menu: {
      quickPlay: {
        isOn: "Die Automatik ist für dich an. Nach den einfachen Regeln zieht ohne Klick, wer keine passende Karte hat. Bei den traditionellen ändert sich nichts.",
      },
    },
    buttons: {
      setup: { tooltip: "Spiele an diesem Tableau mit. Gespielt wird im Uhrzeigersinn um den Tisch." },
      rematch: {
        tooltip: "Zurück zu „Start“. Spieler, Optionen und Siege bleiben, und der Nächste gibt.",
      },
    },
    undo: {
      choiceCancelled: "Dein angefangener Zug ist verworfen, und mit ihm ein etwaiger Ruf „Makao!“.",
      tooFarBack:
        "Du hast nichts, was sich zurücknehmen lässt. Hinter eine gezogene Karte geht es nicht zurück.",
    },
    refusals: {
      staysSorted: "Um eine Karte zu spielen, ziehe sie auf die Ablage oder klicke sie in deiner Leiste an.",
    },
  },
  news: {
    since: "Seit deinem Zug: <and>{turns}</and>.",
    played: "{name} spielte {cards}",
    drew: "{name} zog {count, number}",
  },
  lessons: {
    playing:
      "Passende Karten leuchten in deiner Leiste. Klicke dort eine an oder ziehe sie aus der Hand auf die Ablage.",
    calling: "Du hast zwei Karten. Drücke „Makao!“, bevor du eine spielst, sonst kann man dich erwischen.",
    threat: "Die rote Tafel gilt dir. Kontere mit einer leuchtenden Karte oder drücke „Annehmen“.",
  },
  presets: {
    firstGame: {
      label: "Erste Partie",
      tooltip: "Die einfachen Regeln, in einer Minute gelernt.",
      summary: "Bediene Wert oder Farbe.\n4: aussetzen, 10: retour.",
    },
    traditional: {
      label: "Traditionell",
      tooltip: "Nach polnischer Art, mit einer Karte pro Zug.",
      summary: "Angriffe, Aussetzen,\nForderungen, freie Damen.",
    },
    houseRules: {
      label: "Hausregeln",
      tooltip: "Die traditionellen Regeln mit allen drei Hausregeln.",
      summary: "Traditionell, mit Serien,\nJokern und Stopp-Königen.",
    },
  },

  printed: {
    title: "Makao",
    about: {
      pitch:
        "Bediene Wert oder Farbe, greife den Nächsten an und rufe „Makao!“, bevor man dich mit nur einer Karte erwischt. Mit einfachen und traditionellen Regeln.",
      credit:
        "Makao ist ein überliefertes Spiel ohne Autor und ohne offizielle Regeln, daher gibt es hier zwei feste Zusammenstellungen. Mit dem Brettspiel Macao hat es nichts zu tun. Dieser Tisch ist inoffiziell, Grafik und Texte sind seine eigenen.",
    },
    notebook: {
      rules: {
        title: "Regeln",
        body: `[b]Das Ziel[/b]
Werde zuerst alle deine Karten los. Für die weiteren Plätze gilt: je weniger Karten, desto besser.

[b]Das Geben[/b]
Zwei bis vier spielen mit einem Kartenspiel, fünf bis acht mit zweien. Alle erhalten 5 Karten, und eine Karte ohne Wirkung eröffnet die Ablage. Wer links vom Geber sitzt, beginnt, dann geht es im Uhrzeigersinn weiter. Eine Karte passt, wenn sie den Wert oder die Farbe der obersten Karte hat.

[b]Ein Zug nach den einfachen Regeln[/b]
Hast du passende Karten, musst du eine davon spielen. Sonst ziehst du, bis eine passt, und spielst sie. Nach einer 4 setzt der Nächste aus, und eine 10 wechselt die Spielrichtung. Zu zweit bist du nach einer 4 noch einmal dran, und eine 10 bewirkt nichts.

[b]Der Wert[/b]
Beim Spielen wird der Wert jeder Karte angesagt. Das macht der Tisch für dich, außer die Optionen überlassen es den Spielern. Ein falscher Wert kostet dann eine Strafkarte, auch bei deiner letzten Karte.

[b]Makao![/b]
Rufe es jedes Mal, wenn du deine vorletzte Karte spielst. Bis dahin können dich alle anderen erwischen, und du ziehst die Strafkarten. Sobald jemand anderes seinen Zug gemacht hat, bist du wieder sicher. Selbst weiterspielen darfst du erst nach dem Ruf.

[b]Wenn der Talon leer ist[/b]
Die Ablage wird ohne ihre oberste Karte zu einem neuen Talon gemischt. Gibt es nichts zu ziehen und kannst du nicht spielen, passt du. Müsste zum 51. Mal neu gemischt werden, endet die Partie, und es gewinnt, wer die wenigsten Karten hat.`,
      },
      traditional: {
        title: "Traditionelle Regeln",
        body: `[b]Ein Zug[/b]
Spiele eine Karte oder ziehe eine, auch wenn du spielen könntest. Passt die gezogene Karte, darfst du sie sofort spielen. Die Spielrichtung wechselt nie.

[b]2, 3, ♥K und ♠K: Angriff[/b]
Der Nächste zieht 2, 3 oder 5 Karten, nach einem ♠K stattdessen der Vorherige. Wer angegriffen wird, kann mit einer passenden Angriffskarte kontern und gibt so die Summe weiter. Für einen Angriff gezogene Karten dürfen in diesem Zug nicht gespielt werden. Von dem, der gezogen hat, geht es im Uhrzeigersinn weiter.

[b]4: Aussetzen[/b]
Der Nächste setzt einmal aus oder kontert mit einer beliebigen 4 und gibt so ein Aussetzen mehr weiter. Wer gerade aussetzt, kann nichts kontern: Bei einem Angriff wird gezogen, und neues Aussetzen kommt zum eigenen hinzu.

[b]Bube (B): Forderung[/b]
Fordere einen Wert von 5 bis 10, oder nichts. Eine Runde lang, die mit dir endet, spielen alle diesen Wert oder ziehen. Stattdessen darf jeder Bube gespielt werden, und er ersetzt die Forderung.

[b]Ass (A): Farbwahl[/b]
Wünsche dir eine Farbe. Die nächste Karte muss diese Farbe haben oder ein Ass sein.

[b]Dame (D): Frei[/b]
Sie passt auf jede Karte, und jede Karte passt auf sie. Solange eine Wirkung offen ist, ist sie eine gewöhnliche Karte.

♣K und ♦K haben keine Wirkung. Bube und Ass müssen passen wie jede andere Karte. Deine letzte Karte bleibt ohne Wirkung.`,
      },
      table: {
        title: "Dieser Tisch",
        body: `[b]Der Anfang[/b]
Wähle eine Farbe und drücke „Mitspielen“ am Tableau dieser Farbe. Spieler 1 oder der Host stellt die Optionen ein, und Spieler 1 drückt „Start“.

[b]Eine Karte spielen[/b]
Lege sie aus deiner Hand auf die Ablage oder klicke sie in der Leiste rechts auf deinem Bildschirm an, wo die passenden Karten leuchten. Siehst du keine Leiste, zählt „Spielen …“ sie auf. Eine Karte, die nicht passt, kommt zurück, und nur du erfährst den Grund.

[b]Ziehen[/b]
Drücke „Ziehen“ oder nimm eine Karte vom Talon. Nach den einfachen Regeln ziehst du damit, bis eine Karte passt.

[b]„Makao!“ und „Erwischen“[/b]
Bist du mit zwei Karten am Zug, drücke „Makao!“ und spiele dann. Du kannst auch erst danach drücken. „Erwischen“ erscheint 2 Sekunden nach einer Karte ohne Ruf, und Bots warten mit ihrem Zug 4 Sekunden. Beides lässt sich unter „Options“, „Game Keys“ auf Tasten legen.

[b]Revanche[/b]
Die Siege werden weitergezählt, und es gibt der Nächste im Uhrzeigersinn. Wer sein Tableau verlässt, verliert seine Siege.

[b]Zurück[/b]
Eine gespielte Karte lässt sich zurücknehmen, wenn die anderen es erlauben. Hinter eine gezogene Karte geht es nicht zurück.`,
      },
      house: {
        title: "Hausregeln",
        body: `Jede ist vor dem Start eine Option.

[b]Serien[/b]
Du darfst in einem Zug mehrere Karten eines Werts spielen. Die erste muss passen, die letzte liegt oben. Angriffe, Aussetzen und Richtungswechsel addieren sich. Nur der letzte Bube oder das letzte Ass wählt, und der letzte König richtet den Angriff aus. Auf einen Angriffskönig darf kein König ohne Wirkung folgen. Eine nach den traditionellen Regeln eben gezogene Karte wird allein gespielt. Rufe auch in einer Serie mit der vorletzten Karte „Makao!“.

[b]Joker[/b]
Jedes Blatt hat zwei. Nenne eine passende Karte: Der Joker ist diese Karte, samt Wirkung, bis eine andere ihn bedeckt. Er gilt als passend und darf Teil einer Serie sein.

[b]König stoppt[/b]
Nach den traditionellen Regeln beendet ♣K oder ♦K einen Angriff, dessen letzte Karte ♥K oder ♠K ist. Niemand zieht, und der Nächste ist dran.`,
      },
    },
    aid: {
      turn: {
        title: "Wer zuerst ablegt, gewinnt",
        lines: ["Bediene Wert oder Farbe.", "Drücke „Makao!“ bei der vorletzten Karte."],
      },
      basic: {
        title: "Einfache Regeln",
        lines: ["Nichts passt? Ziehe, bis etwas passt.", "Der Nächste setzt aus.", "Die Richtung wechselt."],
      },
      traditional: {
        title: "Spiele oder ziehe eine Karte",
        lines: [
          "2, 3, 5 ziehen oder kontern.",
          "Aussetzen oder 4 legen.",
          "Fordere 5 bis 10.",
          "Passt auf jede Karte.",
          "Wünsche eine Farbe.",
        ],
      },
      sets: { title: "Serien", lines: ["Mehrere eines Werts."] },
      jokers: { title: "Joker", lines: ["Jede passende Karte."] },
      kingsCancel: { title: "König stoppt", lines: ["Stoppt ♥K und ♠K."] },
    },
  },
};
