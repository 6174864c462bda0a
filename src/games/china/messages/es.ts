// Everything that this table says, in Spanish. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

// Cards, regions and tiles are all feminine.
const COLOUR =
  "{colour, select, red {roja} green {verde} orange {naranja} yellow {amarilla} violet {violeta} other {}}";
const A_CARD = `una carta ${COLOUR}`;
const CARDS =
  "cartas {colour, select, red {rojas} green {verdes} orange {naranjas} yellow {amarillas} violet {violetas} other {}}";
const PAYMENT = `{cards, plural, one {${A_CARD}} other {dos ${CARDS}}}`;
const CARD_COUNTS =
  "{red, plural, one {# carta roja} other {# cartas rojas}}, {green, plural, one {# verde} other {# verdes}}, {orange, plural, one {# naranja} other {# naranjas}}, {yellow, plural, one {# amarilla} other {# amarillas}} y {violet, plural, one {# violeta} other {# violetas}}";
const TILES = "Fichas {colour, select, yellow {amarillas} orange {naranjas} green {verdes} other {}}";
const TILE_FACE =
  "{tile, select, yellow {amarilla} orange {naranja} green {verde} hidden {boca abajo} other {}}";
const TILE_COUNTS =
  "{yellow, plural, one {# amarilla} other {# amarillas}}, {orange, plural, one {# naranja} other {# naranjas}} y {green, plural, one {# verde} other {# verdes}}";
const A_BUILDING = "{piece, select, house {una casa} fortification {una fortificación} other {}}";
const HOUSES = "{houses, plural, one {# casa} other {# casas}}";
const POINTS = "{points, plural, one {# punto} other {# puntos}}";
const RANK = "{rank, select, top {todas las casas} lower {las casas del puesto anterior} other {}}";
const BUILT = "{built, number} de {spaces, number} casillas con casa";
const CHAIN = "{points, number} puntos por {houses, number} casas, de {from} a {to}";

export const messages: Translation<typeof english> = {
  table: {
    undo: {
      tooFarBack:
        "No tienes ninguna jugada que se pueda deshacer. No hay vuelta atrás cuando sale una carta del mazo o se revela una ficha.",
    },
  },

  title: "China",
  tallied: "{name} {count, number}",

  buttons: {
    start: {
      label: "Empezar",
      tooltip: "El jugador 1 inicia la partida. El jugador inicial se elige al azar.",
    },
    exchange: { label: "Cambiar", tooltip: "No coloques nada: descarta una carta y roba otra." },
    pass: { label: "Pasar", tooltip: "No coloques nada en tu último turno." },
    fortify: {
      label: "Fortificar",
      tooltip:
        "Tu fortificación irá a la próxima casilla en la que hagas clic. Pulsa otra vez para guardarla.",
    },
    done: {
      label: "Terminar",
      tooltip: "No coloques una segunda pieza. Tomar una carta tiene el mismo efecto.",
    },
  },

  options: {
    bonusTiles: {
      name: "Fichas de bonus",
      values: [
        {
          label: "Sí",
          tooltip:
            "China: Erweiterung. Cada región esconde dos fichas, y la mayoría de un color da 6 puntos.",
        },
        { label: "No", tooltip: "Solo el juego básico." },
      ],
    },
    fortifications: {
      name: "Fortificaciones",
      values: [
        { label: "No", tooltip: "El juego habitual." },
        {
          label: "Sí",
          tooltip:
            "La variante avanzada. Una casa sobre una fortificación duplica los puntos de su región y de su cadena.",
        },
      ],
    },
  },
  side: {
    name: "Cara del mapa",
    tooltip:
      "La cara {side} tiene {roads, number} caminos. Las regiones, las casillas y las alianzas son iguales en ambas.",
  },

  status: {
    turn: "Turno de {name}",
    lastTurn: "Última ronda: turno de {name}",
    first: "Haz clic en una casilla (casa) o en un dragón (emisario), o pulsa Cambiar.",
    lastFirst: "Haz clic en una casilla (casa) o en un dragón (emisario), o pulsa Pasar.",
    fortify: "Haz clic en una casilla libre para la fortificación.",
    opening: "Haz clic en una casilla de {region} para la primera casa.",
    second: "Coloca una segunda pieza en {region} si puedes, o toma una carta a la izquierda.",
    lastSecond: "Coloca una segunda pieza en {region} si puedes, o pulsa Terminar.",
    draw: "Toma {count, plural, one {# carta} other {# cartas}} de la oferta o del mazo, a la izquierda.",
    final: "Recuento final",
    finalStep:
      "Recuento final: {category, select, houses {regiones} alliances {alianzas} roads {caminos} tiles {fichas de bonus} other {}}",
    finalPrompt: "La mesa puntúa paso a paso. El chat explica cada uno.",
    won: "¡Gana {name}!",
    shared: "¡{players, number} jugadores comparten la victoria!",
    overPrompt: "La puntuación está a la derecha. Pulsa Revancha para jugar otra vez.",
  },

  ask: {
    howToPay:
      "¿Cómo pagas {piece, select, house {la casa} emissary {el emisario} fortification {la fortificación} other {}} en {region}?",
    payment: `Con ${PAYMENT}`,
    whichCard: "¿Qué carta descartas? Después robas otra y termina tu turno.",
    card: `Descartar ${A_CARD}`,
    lastChance: "Es tu último turno, y aún podrías colocar una pieza. ¿Terminarlo de todos modos?",
  },

  drop: {
    onSpace: "Suéltala en una casilla libre del mapa.",
    onSeat: "Suelta el emisario en el dragón de una región.",
    towardYou: "Para tomar la carta, haz clic en ella o arrástrala hacia tu tablero.",
    card: "Suelta una carta en una casilla o en un dragón para pagar con ella, o en la pila de descartes para cambiarla.",
  },

  board: {
    count: "×{count, number}",
    points: "{count, plural, one {punto} other {puntos}}",
    supply:
      "{piece, select, house {Casas} emissary {Emisarios} fortification {Fortificaciones} other {}} de {owner}",
    dragToSeat: "Arrastra uno a un dragón para colocarlo.",
    dragToSpace: "Arrastra una a una casilla libre para colocarla.",
    emperor: {
      name: "Emperador",
      tooltip: "Señala al jugador inicial. La última ronda termina con el jugador anterior.",
    },
    tiles: "Fichas de bonus de {owner}",
    faceDown: "Aquí hay {count, plural, one {# ficha} other {# fichas}} boca abajo.",
    faceUp: `${TILE_COUNTS}.`,
    checkTiles: {
      label: "Fichas ×{count, number}",
      tooltip: "Dice a quien lleva este tablero, y a nadie más, los colores de sus fichas de bonus.",
    },
    yourTiles: `Tus fichas de bonus: ${TILE_COUNTS}.`,
  },

  piles: {
    rounds: { first: "Primer mazo de dos", second: "Último mazo", last: "Ya no se roba" },
    deckSize: "Mazo: {count, number}",
    discardSize: "Descartes: {count, number}",
    deck: { name: "Mazo", tooltip: "Arrástralo hacia ti para robar una carta." },
    draw: "Roba la carta superior. Solo la ves tú, y no se puede deshacer.",
    take: "Añade esta carta a tu mano.",
    discards: "Pila de descartes",
    discarded: `Contiene ${CARD_COUNTS}.`,
  },

  card: {
    displayed: `Carta ${COLOUR} de la oferta`,
    inHand: `Carta ${COLOUR} en la mano`,
    alone: "Paga una pieza en <or>{regions}</or>.",
    pair: `Dos ${CARDS} pagan una pieza en cualquier región.`,
  },

  sheet: { houses: "Casas", alliances: "Alianzas", roads: "Caminos", tiles: "Fichas" },

  panel: {
    twice: "2 piezas en {regions},\no 1 donde haya sitio",
    once: "Puedes colocar 1 pieza en\n{regions}",
    second: "Tus cartas pagan una\nsegunda pieza en {region}",
    noSecond: "Tus cartas no pagan una\nsegunda pieza en {region}",
    tiles: `Fichas de {name}\n${TILE_COUNTS}`,
    anywhere: "Puedes colocar 1 pieza\ndonde haya sitio",
    nowhere: "Las regiones de tus cartas\nno tienen sitio para ti",
  },

  map: {
    space: "{region} {number, number}",
    free: "{space}.",
    fortified: "{space}, casilla fortificada.",
    withTile: `{space}, con una ficha ${TILE_FACE}.`,
    fortifiedWithTile: `{space}, casilla fortificada, con una ficha ${TILE_FACE}.`,
    clickToBuild: "Haz clic para construir aquí.",
    clickToCommit:
      "Un clic te compromete con {region}: pagas, se revelan sus fichas y luego eliges una casilla.",
    clickToOpen: "Haz clic para abrir esta región. Luego eliges la casilla de su primera casa.",
    clickToSend: "Haz clic para colocar un emisario.",
    house: "Casa de {owner} en {space}",
    fortifiedHouse: "Casa fortificada de {owner} en {space}",
    emissary: "Emisario de {owner}",
    fortification: "Fortificación",
    tile: `Ficha de bonus ${TILE_FACE}`,
    scored: "{region} ya se ha puntuado",
  },

  standing: {
    empty: `{region} (región ${COLOUR}): {spaces, number} casillas, todas libres.\nLímite de emisarios: 0 hasta que haya una casa.`,
    open: `{region} (región ${COLOUR}): ${BUILT}.`,
    full: `{region} (región ${COLOUR}): ${BUILT}. Ya se ha puntuado.`,
    worth: `{name}: ${HOUSES}, por ahora ${POINTS}`,
    worthDouble: `{name}: ${HOUSES}, por ahora ${POINTS} (ya duplicados)`,
    scored: `{name}: ${HOUSES}, ${POINTS}`,
    scoredDouble: `{name}: ${HOUSES}, ${POINTS} (ya duplicados)`,
    noEmissaries: "Emisarios: 0. Límite de emisarios: {limit, number}.",
    emissaries: "Emisarios: {count, number} ({tally}). Límite de emisarios: {limit, number}.",
  },

  alliance: {
    name: "Alianza {number, number} ({first}–{second})",
    nobody: "{alliance}: nadie tiene la mayoría de emisarios en ambas regiones.",
    worth: `{alliance}: <and>{names}</and> {names, plural, one {sumaría ${POINTS}} other {sumarían ${POINTS} cada uno}}.`,
  },

  ownLayout: "El mapa es de diseño propio,\nno el del juego publicado.",

  news: { since: "Piezas nuevas, con borde azul: <and>{turns}</and>.", placed: "{name} en {region}" },

  presets: {
    firstGame: {
      label: "Primera partida",
      summary: "El juego básico, para\nquien no lo conoce.",
      tooltip: "Sin fichas de bonus ni fortificaciones.",
    },
    usual: {
      label: "Fichas de bonus",
      summary: "La mayoría de cada\ncolor vale 6 puntos.",
      tooltip: "El juego básico con su expansión.",
    },
    everything: {
      label: "Todo",
      summary: "Fichas, y murallas que doblan\nuna región y una cadena.",
      tooltip: "Fichas de bonus y fortificaciones.",
    },
  },

  lessons: {
    first:
      "Una barra amarilla, que solo tú ves, marca cada región que tus cartas pueden pagar. Haz clic allí en una casilla.",
    opening: "Una casa sobre una ficha de bonus se la lleva. La mayoría de un color vale 6 al final.",
    second:
      "Una segunda pieza debe ir a la misma región. Para no ponerla, haz clic en una carta de la izquierda.",
    draw: "Haz clic en las cartas iluminadas hasta tener tres. Dos del mismo color pagan una pieza en cualquier región.",
  },

  log: {
    opened: `{player} abre {region} con ${PAYMENT}.`,
    tilesTurnUp: "Se revelan las fichas de la región.",
    firstHouse: "{player} coloca una casa en {space}.",
    firstHouseOnTile: "{player} coloca una casa en {space} y se lleva la ficha.",
    built: `{player} coloca ${A_BUILDING} en {space} por ${PAYMENT}.`,
    builtOnTile: `{player} coloca una casa en {space} por ${PAYMENT} y se lleva la ficha.`,
    sent: `{player} coloca un emisario en {region} por ${PAYMENT}.`,
    yourTile:
      "{player}, te has llevado una ficha {colour, select, yellow {amarilla} orange {naranja} green {verde} other {}}.",
    done: "{player} no coloca una segunda pieza.",
    exchanged: `{player} no coloca nada y descarta ${A_CARD}.`,
    passed: "{player} pasa.",
    took: `{player} toma ${A_CARD} de la oferta.`,
    drew: "{player} roba del mazo.",
    reshuffled: "El mazo se ha agotado. Los descartes se barajan y forman el segundo y último mazo.",
    lastRound: "El segundo mazo se ha agotado. Ya nadie roba, y la partida termina con el turno de {other}.",
    boardFull: "Ya no se puede colocar nada. Empieza el recuento final.",
    lastRoundOver: "La última ronda ha terminado. Empieza el recuento final.",
    regionFull: `{region} se ha llenado, con ${HOUSES}.`,
    region: `{region} tiene ${HOUSES}.`,
    share: `{player} tiene {houses, number} y suma ${POINTS} (${RANK}).`,
    doubledShare: `{player} tiene {houses, number} y suma ${POINTS} (${RANK}, el doble por una fortificación).`,
    alliance: `{alliance}: con la mayoría de emisarios en ambas regiones, <and>{players}</and> {players, plural, one {suma ${POINTS}} other {suman ${POINTS} cada uno}}.`,
    allianceUnwon: "{alliance}: nadie tiene la mayoría de emisarios en ambas regiones.",
    noChain: "Caminos: {player} no tiene ninguna cadena de 4 casas.",
    chain: `Caminos: {player} suma ${CHAIN}.`,
    doubledChain: `Caminos: {player} suma ${CHAIN} (el doble por una fortificación).`,
    nextChain: `Otra cadena le da ${CHAIN}.`,
    nextDoubledChain: `Otra cadena le da ${CHAIN} (el doble por una fortificación).`,
    noTiles: `${TILES}: nadie tiene ninguna.`,
    tiles: `${TILES}: {tally}. <and>{players}</and> {players, plural, one {suma ${POINTS}} other {suman ${POINTS} cada uno}}.`,
    won: `¡<and>{players}</and> {players, plural, one {gana} other {comparten la victoria}} con ${POINTS}!`,
    tieBreak: "El empate lo decide el mayor número de piezas sobrantes: {count, number}.",
  },

  refused: {
    notYourTurn: "Es el turno de {player}.",
    firstHouseDue: "Has abierto {region}. Haz clic en una de sus casillas para tu casa.",
    otherRegion: "En un turno solo se coloca en una región. Tu segunda pieza debe ir a {region}.",
    placeOrDone: "Ya has colocado una pieza. Coloca otra en {region} o pulsa Terminar.",
    regionEmpty: "La región de {region} está vacía, así que su primera pieza debe ser una casa.",
    regionOpen: "{region} ya tiene una casa. Haz clic en una casilla o en su dragón.",
    emissaryLimit:
      "En {region} solo {limit, plural, one {cabe # emisario} other {caben # emisarios}}: tantos como casas tenga allí quien más tenga.",
    cannotPay: `Una pieza en {region} cuesta ${A_CARD} o dos cartas de un mismo color.`,
    noneLeft:
      "No te quedan {piece, select, house {casas} emissary {emisarios} fortification {fortificaciones} other {}}.",
    over: "La partida ha terminado.",
    scoring: "La mesa está haciendo el recuento final.",
    notScoring: "El recuento final aún no ha empezado.",
    drawDue:
      "Ya no puedes colocar: un turno permite 2 piezas como máximo, y solo 1 en una región que estaba vacía. Toma cartas de la oferta o del mazo hasta tener 3.",
    placeFirst: "Primero coloca una pieza o cambia una carta.",
    wrongTarget:
      "Las casas y las fortificaciones van en las casillas, y los emisarios, en el dragón de una región.",
    spaceTaken: "Ahí ya hay una casa.",
    alreadyFortified: "Esa casilla ya tiene una fortificación.",
    noFortifications: "Esta partida se juega sin fortificaciones.",
    notInHand: "No tienes esas cartas.",
    noExchange: "En la última ronda no se cambian cartas. Coloca una pieza o pulsa Pasar.",
    noPass: "Solo puedes pasar en la última ronda. Coloca una pieza o cambia una carta.",
    noDrawing: "En la última ronda nadie roba.",
    emptySlot: "Esa carta ya no está. La oferta se repone cuando completes tu mano.",
  },

  moves: {
    build: `Colocar ${A_BUILDING} en {space}`,
    send: "Colocar un emisario en {region}",
    open: "Abrir {region}",
    done: "Terminar",
    exchange: `Cambiar ${A_CARD}`,
    pass: "Pasar",
    take: "Tomar una carta de la oferta",
    drawDeck: "Robar del mazo",
    score: "Puntuar",
  },

  hints: {
    take: `Tomar ${A_CARD} de la oferta`,
    paid: `{move}, con ${PAYMENT}`,
    reasons: {
      houses: "Es lo que más te da en la puntuación de esa región.",
      alliances: "Es lo que más ayuda a tus alianzas.",
      road: "Es la mejor casilla para los caminos.",
      tile: "Te da una ficha de bonus.",
      fortified: "Construye encima enseguida, y la región valdrá el doble.",
      second: "Después puede venir una buena segunda pieza.",
      pair: "Una pareja paga en cualquier región.",
      useful: "Sus regiones son las que más te ofrecen.",
    },
  },

  printed: {
    about: {
      pitch:
        "Construye casas y envía emisarios a nueve regiones, y puntúa por mayorías, alianzas y caminos. Con «China: Erweiterung» y fortificaciones.",
      credit:
        "China es un juego de Michael Schacht. Esta mesa no es oficial, y sus ilustraciones y textos son propios.",
    },

    faces: {
      side: "Cara {side}",
      ownSide: "Cara {side} · trazado propio",
      separator: " · ",
      colour:
        "{colour, select, red {Rojo} green {Verde} orange {Naranja} yellow {Amarillo} violet {Violeta} other {}}",
    },

    rules: {
      title: "Reglas",
      body: `[b]Objetivo[/b]
Consigue más puntos que nadie. En caso de empate gana quien conserve más casas y emisarios, y si el empate persiste se comparte la victoria.

[b]Un turno: 3, 2, 1[/b]
Juega hasta 3 cartas para colocar hasta 2 piezas en 1 región. Cada pieza cuesta una carta del color de la región o dos cartas de un mismo color, sea cual sea. En vez de todo eso, puedes descartar una carta.
Después roba hasta tener 3, de la oferta y del mazo en cualquier combinación. La oferta se repone al final.

[b]Casas[/b]
Una casa va en cualquier casilla libre. La primera pieza de una región vacía debe ser una casa, y es la única pieza de ese turno.

[b]Emisarios[/b]
Van en el dragón de una región. Caben, entre todos los jugadores, tantos como casas tenga allí quien más tenga. No necesitas tener una casa en la región, y esta puede haberse puntuado ya.

[b]Una región llena[/b]
Se puntúa de inmediato. Quien tenga más casas suma 1 punto por cada casa de la región. Cada puesto siguiente suma tantos puntos como casas tenga un jugador del puesto inmediatamente anterior. Los jugadores empatados suman cada uno todos los puntos.

[b]El final[/b]
Cuando el mazo se agota, los descartes forman un segundo mazo. Cuando este también se agota, ya nadie roba, y la ronda se juega hasta el jugador anterior al emperador. La partida también termina en cuanto no se puede colocar ninguna casa ni ningún emisario.

[b]Recuento final[/b]
1. Las regiones que no están llenas se puntúan como se explica arriba.
2. En cada alianza numerada, quien tenga la mayoría de emisarios en sus dos regiones suma 1 punto por cada emisario que haya en ellas. Los empates valen, pero necesitas al menos uno en cada una.
3. En cada grupo conectado de tus casas, tu mejor cadena a lo largo de los caminos da 1 punto por casa, si tiene 4 o más. Las ramificaciones no cuentan.
4. Por cada color de fichas de bonus, quien tenga más suma 6 puntos. Si hay empate, los suman todos los empatados.

[b]Fichas de bonus (China: Erweiterung)[/b]
En cada región hay dos boca abajo. Pagas la primera casa de una región, se revelan sus fichas y luego eliges la casilla. Quien construye una casa sobre una ficha se la lleva y la guarda boca abajo. Sus colores no tienen nada que ver con los de las regiones.

[b]Fortificaciones (opcionales)[/b]
Una fortificación se paga y cuenta como cualquier pieza, y va en una casilla libre de una región que ya tenga una casa. Pertenece a quien construya sobre ella. Duplica sus puntos en esa región y los de una cadena que pase por esa casa. Dos fortificaciones solo duplican una vez.`,
    },

    thisTable: {
      title: "Esta mesa",
      body: `[b]Empezar[/b]
Elige un color y pulsa «Unirse» en el tablero de ese color. El jugador 1 o el anfitrión elige las opciones, y el jugador 1 pulsa «Empezar».

[b]Colocar[/b]
Haz clic en una casilla para una casa o en un dragón para un emisario, o arrastra la pieza hasta allí desde tu tablero. Si tus cartas pueden pagar de varias formas, se te pregunta, y nadie más ve la pregunta. Para ahorrártela, arrastra la propia carta de tu mano a la casilla o al dragón.
Para una fortificación, pulsa «Fortificar» y haz clic en una casilla.

[b]Una región vacía[/b]
Con fichas de bonus, un clic en una región vacía te compromete con ella. Se revelan sus fichas y haces clic en la casilla que quieras.

[b]Robar[/b]
Haz clic en una carta de la izquierda, o arrástrala hacia ti. Con eso también terminas de colocar. Para no colocar nada, pulsa «Cambiar» o arrastra una carta a la pila de descartes.

[b]Consultar[/b]
Señala el dragón de una región para ver cómo va y su límite de emisarios, el número de una alianza para ver quién la tiene, y la pila de descartes para ver qué contiene. «Fichas», en tu tablero, te dice los colores que te has llevado.

[b]Deshacer[/b]
Deshace tus jugadas pieza a pieza y carta a carta, pero nunca retrocede más allá de una carta salida del mazo o de una ficha revelada.`,
    },

    map: {
      title: "El mapa",
      ownLayout: `[b]El mapa es de trazado propio[/b]
Las reglas son las del juego publicado, pero las casillas, los caminos y las alianzas no son los del tablero publicado.`,
      region: `[b]{region}[/b]: región ${COLOUR}, {spaces, number} casillas.`,
      allies: "Aliada con <and>{allies}</and>.",
      ally: "{region} ({number, number})",
      side: "La cara {side} tiene {roads, number} caminos y es para <or>{players}</or> jugadores.",
      cards: `[b]Cartas[/b]
Hay ${CARD_COUNTS}. De cada color, algunas se quedan en la caja: {three, number} con 3 jugadores, {four, number} con 4 jugadores y {five, number} con 5 jugadores.`,
      pieces: `[b]Piezas[/b]
Cada jugador tiene ${HOUSES} y {emissaries, plural, one {# emisario} other {# emisarios}}.`,
    },
    aid: [
      {
        title: "Tu turno",
        lines: [
          "Una pieza cuesta una carta de su región o una pareja.",
          "Hasta 2 piezas en 1 región; solo 1 casa si está vacía.",
          "Emisarios: tantos como casas tenga quien más tiene.",
        ],
      },
      {
        title: "Qué puntúa",
        lines: [
          "Mayoría: 1 por casa allí. Los demás: las casas del puesto superior.",
          "Mayoría en dos regiones aliadas: 1 por emisario.",
          "4 o más casas en un camino: 1 por cada una.",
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
