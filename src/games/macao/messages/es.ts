// Everything that this table says, in Spanish. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const COLOUR =
  "{colour, select, red {rojo} blue {azul} green {verde} black {negro} gray {gris} violet {violeta} other {}}";
const COLOURS =
  "{colour, select, red {rojos} blue {azules} green {verdes} black {negros} gray {grises} violet {violetas} other {}}";
const GOOD =
  "{good, select, lacquerware {laca} rice {arroz} tea {té} jade {jade} silk {seda} paper {papel} porcelain {porcelana} spices {especias} other {}}";
const CUBES = "{count, plural, one {# cubo} other {# cubos}}";
const SPACES = "{spaces, plural, one {# casilla} other {# casillas}}";
const STEPS = "{steps, plural, one {# paso} other {# pasos}}";
const MARKERS = "{count, plural, one {un marcador} other {# marcadores}} de castigo";

export const messages: Translation<typeof english> = {
  table: {
    buttons: { setup: { tooltip: "Únete a la partida en este tablero." } },
    lobby: { started: "Empieza {title}, con <and>{names}</and>. La muralla marca el orden de juego." },
    undo: {
      tooFarBack:
        "No tienes ninguna jugada que se pueda deshacer. No se vuelve atrás más allá de una tirada ni de las cartas nuevas de una ronda.",
    },
  },

  title: "Macao",
  hues: {
    red: "el rojo",
    blue: "el azul",
    green: "el verde",
    black: "el negro",
    gray: "el gris",
    violet: "el violeta",
  },
  tiles: {
    lacquerware: "Laca",
    rice: "Arroz",
    tea: "Té",
    jade: "Jade",
    silk: "Seda",
    paper: "Papel",
    porcelain: "Porcelana",
    spices: "Especias",
    joker: "Comodín",
  },
  types: { office: "Oficina", building: "Edificio", person: "Personaje" },

  amounts: {
    noCubes: "0 cubos",
    heap: `{count, plural, one {# ${COLOUR}} other {# ${COLOURS}}}`,
    cubes: CUBES,
    outOf: `${CUBES} de entre {cubes}`,
    among: `${CUBES}, entre ellos {cubes}`,
    gold: "{count, number} de oro",
    prestige: "{count, number} de prestigio",
    shipSteps: "{count, plural, one {# paso} other {# pasos}} de barco",
    wallSteps: "{count, plural, one {# paso} other {# pasos}} de muralla",
  },

  dice: {
    chosen: "{heap} en el sector {slot, number}",
    withBonus: "{heap} ({bonus, number} por una carta) en el sector {slot, number}",
    rolled: `${COLOUR} {value, number}`,
    capped: `${COLOUR} {value, number} (era {rolled, number})`,
  },

  options: {
    diceOrder: {
      name: "Elección de dados",
      values: [
        { label: "Por muralla", tooltip: "Por turnos, desde quien va en cabeza en la muralla." },
        { label: "A la vez", tooltip: "Es más rápido. El reglamento lo permite si nadie se opone." },
        { label: "Por sitio", tooltip: "Por turnos, desde el jugador 1." },
      ],
    },
  },

  buttons: {
    start: {
      label: "Empezar",
      tooltip: "El jugador 1 empieza la partida. El primer orden de la muralla se sortea.",
    },
    take: "Pon esta carta en tu reserva. No hace nada hasta que la actives.",
    decline: { label: "Sin carta", tooltip: "No tomes ninguna carta en esta ronda." },
    discard: "Descarta «{card}».",
    choose: "Haz clic para elegirlo. Tu tablero muestra lo que te daría.",
    die: {
      tooltip: `Elige el dado ${COLOUR}, para poner ${CUBES} en el sector {slot, number}, o devuélvelo.`,
    },
    adjust: { label: "Ajustar", tooltip: "Sube o baja el valor de uno de los dados que has elegido." },
    colour: { tooltip: `Elige el ${COLOUR}.` },
    gold: "Elige 3 de oro.",
    confirm: { label: "OK", tooltip: "Quédate con lo que muestra tu rosa de los vientos." },
    finish: { label: "OK", tooltip: "Termina la elección como propone la línea de estado." },
    stepOn: "Haz clic para renunciar a lo que da esta carta, hasta el próximo clic.",
    stepOff: "Renuncias a lo que da esta carta. Haz clic para volver a recibirlo.",
    sail: {
      toPort: `Navega ${SPACES} hasta {port}, por ${CUBES}.`,
      toSea: `Navega ${SPACES} hasta alta mar, por ${CUBES}.`,
    },
    wall: {
      tooltip: "Haz clic para avanzar en la muralla, que fija el orden de juego y deshace empates.",
      label: "Muralla",
    },
    tribute: { label: "Tributo" },
    deliver: { label: "Entregar" },
    joker: { label: "Comodín" },
    pass: {
      label: "Pasar",
      tooltip: "Termina tu turno. Los cubos y los pasos de barco sin gastar se pierden.",
    },
  },

  status: {
    automatic: {
      reveal: { headline: "Nueva ronda", prompt: "La mesa saca las cartas." },
      roll: { headline: "Los dados", prompt: "La mesa tira los dados." },
      scoring: {
        headline: "Puntuación final",
        prompt: "La mesa puntúa a cada jugador, y el chat lo explica.",
      },
    },
    turns: {
      draft: "{name} toma una carta",
      overflow: "{name} descarta",
      openingCubes: "{name} elige cubos",
      dice: "{name} elige dados",
      actions: "Turno de {name}",
    },
    allChoose: "Todos eligen dados",
    won: "¡Gana {name}!",
    overPrompt: "La puntuación está a la izquierda. Pulsa Revancha para jugar otra vez.",
  },

  prompts: {
    draft: "{name}, haz clic en una carta de la derecha.",
    draftOrNone: "{name}, haz clic en una carta de la derecha, o renuncia en tu tablero.",
    overflow: "{name}, solo caben 5 cartas. Haz clic en una de tus seis para descartarla.",
    start: `{name}, elige en tu tablero el color de ${CUBES} para el sector {count, number} de tu rosa de los vientos.`,
    dice: "{name}, elige dos dados, a la derecha o en tu tablero.",
    secondDie: "{name}, eso pone {dice}. Elige un segundo dado.",
    preview: "{name}, eso pone {dice}. Podrás gastar {supply}. Pulsa OK.",
    emptySupply: "{name}, tu suministro quedaría vacío, y eso supone un marcador de castigo (-3).",
    stillChoosing: "<and>{names}</and>: hay que elegir dos dados y pulsar OK en el tablero propio.",
    actions: "{name}, tienes <and>{amounts}</and>. Haz clic en lo iluminado, o pasa.",
    actionsInPort:
      "{name}, tienes <and>{amounts}</and> y puedes entregar aquí. Haz clic en lo iluminado, o pasa.",
    spent: "{name}, no queda nada por hacer. Pulsa Pasar.",
    pay: `{name}: {move}, por ${CUBES}. Elige {count, number} en tu tablero, o pulsa OK para dar {cubes}.`,
    payRest: `{name}: {move}, por ${CUBES}. Elige {left, number} más en tu tablero, o pulsa OK para dar {cubes}.`,
    keep: `{name}, elige ${CUBES} para la próxima ronda, o pulsa OK para guardar {cubes}.`,
    gain: "{name}: {move}. Elige el color que ganas, o pulsa OK para ganar {cubes}.",
    joker: "{name}, para el comodín elige un color u oro en tu tablero. Con OK ganas oro.",
    jokerTimes:
      "{name}, para el comodín elige {count, number} veces un color u oro en tu tablero. Con OK ganas oro.",
  },

  warnings: {
    leftOver: `Lo que queda en tu reserva supondrá ${MARKERS} ({count, plural, one {-3} other {-3 cada uno}}).`,
    fullNow: "Tu reserva está llena: esta carta supondrá un descarte y un marcador de castigo (-3).",
    fullNext:
      "Tu reserva está llena: la carta de la próxima ronda supondrá un descarte y un marcador de castigo (-3).",
    emptySupply: "Tu suministro quedaría vacío, y eso supone un marcador de castigo (-3).",
    rescues: {
      choose: "Un dado con un 1 lo evita.",
      adjust: "Ajustar un dado a 1 lo evita.",
      none: "Ningún dado lo evita en esta ronda.",
    },
    undone: "Aún puedes hacer esto: {move}.",
    lastTurn: "Es tu último turno, y lo que te queda aún puede darte prestigio.",
  },

  ask: {
    anyway: "{move} de todos modos",
    dieFirst: "Elige primero un dado y luego ajústalo.",
    noAdjustment: "En esta ronda un dado solo puede valer 1.",
    whichDie: "¿Qué dado ajustas?",
    countAs: `El ${COLOUR} vale {value, number}`,
    asRolled: "Ninguno",
    howFar: "¿Cuánto avanzas en la muralla?",
    steps: "{steps, plural, one {# paso} other {# pasos}} por {count, plural, one {# cubo} other {# cubos}}",
  },

  drop: {
    onSpace: "Suelta el barco en un puerto o en una casilla de mar.",
    towardYou: "Para tomar la carta, haz clic en ella o arrástrala hacia tu tablero.",
  },

  round: {
    opening: "La apertura",
    title: "Ronda {round, number} de 12",
    tribute: "Tributo: {gold, number} de oro, {prestige, number} de prestigio",
    order: "Orden de la muralla: {names}",
    limit: "Ronda {round, number}: más de {limit, number} vale 1",
  },

  piles: {
    offices: "Próximas oficinas, dos por ronda",
    discards: "Descartes: {count, plural, one {# carta} other {# cartas}}. Haz clic para ver la lista.",
    discarded: "En los descartes: <and>{cards}</and>.",
  },

  sheet: { play: "En juego", punish: "Castigo", cards: "Cartas", city: "Ciudad" },

  pieces: {
    card: "{type}. Cuesta {cost}.\n{text}\nEn la oferta, suma {gold, number} de oro y {prestige, number} de prestigio al tributo.",
    jokerUse: "Da 1 cubo de cualquier color o 3 de oro.",
    goodUse: "Su destino es {port}.",
    quarter: "El barrio {number, number} cuesta {cost}.\n{tile}. {use}",
    owned: "Barrio {number, number} de {name}",
    anchorage: "El fondeadero de Macao.",
    sea: "Alta mar.",
    port: `{port} pide ${GOOD}, por {first, number}, luego {second, number} y luego {third, number} de prestigio.`,
    ship: {
      name: "Barco de {name}",
      tooltip: "Haz clic en una casilla o un puerto, o arrastra el barco hasta allí.",
    },
    delivered: "{tile} de {name}",
    wallDisc: {
      name: "{name} en la muralla",
      tooltip: "Casilla {space, number}, {place} en el orden de la muralla.",
    },
    prestigeDisc: "{name}: {count, number} de prestigio",
    tribute: {
      name: "Tributo",
      tooltip: "Por {gold, number} de oro se gana {prestige, number} de prestigio.",
    },
    heap: "Para gastar en la ronda {round, number}.",
    die: {
      name: `Dado ${COLOUR}`,
      capped: "Salió un {rolled, number}, y vale 1.",
    },
    rose: {
      name: "Rosa de los vientos",
      tooltip: "Gira una vez por ronda. Los cubos que alcanza su flecha pasan al suministro.",
    },
  },

  moves: {
    decline: "No tomar carta",
    startCubes: "Tomar los primeros cubos",
    deliver: "Entregar",
    payTribute: "Pagar el tributo",
    useJoker: "Usar un comodín",
    pass: "Pasar",
    reveal: "Sacar las cartas",
    roll: "Tirar los dados",
    score: "Puntuar",
    takeCard: "Tomar «{card}»",
    discardCard: "Descartar «{card}»",
    activate: "Activar «{card}»",
    useCard: "Usar «{card}»",
    chooseDice: "Elegir <and>{colours}</and>",
    takeQuarter: "Tomar el barrio {number, number}",
    advanceWall: `Avanzar ${STEPS} en la muralla`,
    sailToPort: "Navegar hasta {port}",
    sailToSea: "Navegar hasta alta mar",
  },

  advice: {
    startCubes: "Tomar los primeros cubos, {first} en el sector 1 y {second} en el sector 2",
    joker: "Cambiar un comodín por {gain}",
    keep: "Pasar y guardar {cubes}",
    raised: `{move}, subiendo el ${COLOUR} en {by, number}`,
    lowered: `{move}, bajando el ${COLOUR} en {by, number}`,
    paying: "{move}, pagando {cubes}",
    gaining: "{move}, eligiendo <and>{hues}</and>",
    trading: "{move}, pagando {cubes} y eligiendo <and>{hues}</and>",
    draft: "Es la carta que más promete para lo que probablemente pueda pagar tu rosa de los vientos.",
    dice: "Es lo que más ayuda a tus cartas y a las próximas rondas.",
    nothingLeft: "Nada más vale la pena.",
    enoughFor: "Queda suficiente para: {moves}.",
    betweenMoves: "; ",
    litSpace: "Navegar a la casilla iluminada",
  },

  terms: {
    activate: "Activar «{card}» por {cost}.",
    bonus: "«{card}» añade {gain}.",
    forPlayer: "{cost} (para {name})",
    nextDelivery: "La próxima ficha daría {prestige, number} de prestigio a {name}.",
    deliver: "Entrega aquí una ficha, por {prestige, number} de prestigio.",
    noDelivery: "Para entregar, tu barco debe estar en el puerto que acepta una de tus mercancías.",
    tribute: "Paga {gold, number} de oro por {prestige, number} de prestigio.",
    joker:
      "Entrega un comodín por {count, plural, one {# cubo} other {# cubos}} de cualquier color o {gold, number} de oro.",
  },

  news: { marked: "Nuevo, con borde azul: <and>{things}</and>.", quarter: "barrio {number, number}" },

  design: {
    map: "El mapa es de diseño propio, no el impreso.",
    cards: "{share, select, most {Casi todas las} some {Algunas} other {}} cartas son de diseño propio.",
  },

  presets: {
    firstGame: {
      label: "Primera partida",
      summary: "Los dados se eligen por turno,\ncomo en el reglamento.",
      tooltip: "El juego tal como se publicó.",
    },
    quick: {
      label: "Rápida",
      summary: "Todos eligen sus dados\na la vez.",
      tooltip: "El reglamento lo permite si nadie se opone.",
    },
  },

  lessons: {
    draft:
      "Una carta espera en tu tablero hasta que pagues, en una sola ronda, los cubos de su cabecera. Solo pueden esperar cinco.",
    rose: "Los cubos esperan junto a un número de tu rosa, y te llegan en ese número de rondas. Elige los colores que cuesta tu carta.",
    dice: "Un 1 da un cubo ahora. Un 4 da cuatro, pero tres rondas después. Una ronda sin cubos cuesta 3 de prestigio.",
    actions:
      "Gasta tus cubos ahora o los pierdes. Puedes pagar las cartas y los barrios iluminados, y un número en el mar es el coste de navegar allí.",
  },

  log: {
    revealed:
      "Ronda {round, number} de 12. El tributo es {gold, number} de oro por {prestige, number} de prestigio.",
    dropped: "{cards, plural, one {Se descarta} other {Se descartan}}: <and>{cards}</and>.",
    tookCard: "{player} toma «{card}».",
    discarded: "{player} descarta «{card}».",
    declined: "{player} no toma carta.",
    rolled: "Los dados: {rolls}.",
    put: "{player} pone {dice}.",
    rosesTurned: "Las rosas de los vientos giran.",
    punished: `{player} recibe ${MARKERS} por {cause, select, overflow {desbordar su reserva} emptySupply {tener el suministro vacío} endTableau {lo que queda en su reserva} other {}}.`,
    triggered: "«{card}» da {gain} a {player}.",
    activated: "{player} activa «{card}» por {cubes}.",
    tookGood: `{player} toma el barrio {number, number} por {cubes}, y embarca ${GOOD}.`,
    tookJoker: "{player} toma el barrio {number, number} por {cubes}, y se queda con el comodín.",
    advanced: "{player} avanza a la casilla {space, number} de la muralla por {cubes}.",
    toPort: `{how, select, paid {{player} navega ${SPACES} hasta {port} por {cubes}.} free {{player} navega ${SPACES} hasta {port} con pasos de barco.} other {}}`,
    toSea: `{how, select, paid {{player} navega ${SPACES} hasta alta mar por {cubes}.} free {{player} navega ${SPACES} hasta alta mar con pasos de barco.} other {}}`,
    delivered: `{player} entrega ${GOOD} en {port} y gana {prestige, number} de prestigio.`,
    paidTribute: "{player} paga un tributo de {gold, number} de oro y gana {prestige, number} de prestigio.",
    usedJoker: "{player} cambia un comodín por {gain}.",
    usedCard: "{player} usa «{card}» y gana {gain}.",
    traded: "{player} usa «{card}», paga {paid} y gana {gain}.",
    passed: "{player} pasa.",
    passedLosing: `{player} pasa y pierde ${CUBES}.`,
    passedKeeping: "{player} pasa y guarda {cubes}.",
    passedBoth: `{player} pasa, guarda {cubes} y pierde ${CUBES}.`,
    scored: "{player} suma {total, number}: <and>{parts}</and>.",
    won: "¡Gana {other} con {prestige, number} de prestigio!",
    wonTie: "¡Gana {other} con {prestige, number} de prestigio, por ir delante de {second} en la muralla!",
  },
  scoreParts: {
    play: "{points, number} en juego",
    punish: `-{points, number} por ${MARKERS}`,
    cards: "{points, number} por cartas ({cards})",
    card: "{card} {points, number}",
    city: "{points, number} por un grupo de {count, plural, one {# barrio} other {# barrios}}",
  },

  refused: {
    over: "La partida ha terminado.",
    hasChosen: "Ya has elegido tus dados.",
    notInRow: "Esa carta no está en la oferta.",
    mustTake: "Tienes que tomar una carta.",
    notOnTableau: "Esa carta no está en tu reserva.",
    twoColours: "Elige dos colores: uno para el sector 1 y otro para el sector 2.",
    twoDice: "Elige dos dados distintos.",
    badAdjustment: "No puedes ajustar un dado así.",
    quarterTaken: "Ese barrio ya tiene dueño.",
    noSteps: "Tu disco solo puede avanzar en la muralla.",
    wallEnd: "Tu disco está al final de la muralla.",
    alreadyThere: "Tu barco ya está ahí.",
    notInPort: "Tu barco no está en un puerto. Haz clic en uno para navegar hasta él.",
    noJoker: "No tienes comodines. Están en los barrios oscuros.",
    notUsable: "Esa no es una carta activa tuya que se pueda usar.",
    badForgo: "Solo puedes renunciar a los pasos de muralla de tus propias cartas activas.",
    notNow:
      "{phase, select, openingDraft {Ahora no: se están tomando las primeras cartas.} openingCubes {Ahora no: se están eligiendo los primeros cubos.} reveal {Ahora no: van a salir las cartas de la próxima ronda.} draft {Ahora no: se están tomando cartas.} overflow {Ahora no: antes hay que descartar una carta de una reserva llena.} roll {Ahora no: se están tirando los dados.} dice {Ahora no: se están eligiendo los dados.} actions {Ahora no: es la fase de acciones.} scoring {Ahora no: se está puntuando la partida.} over {Ahora no: la partida ha terminado.} other {}}",
    notYourTurn: "Es el turno de {player}.",
    noCargo: `Este puerto pide ${GOOD}, y no llevas esa mercancía a bordo.`,
    limit:
      "Solo puedes {action, select, takeQuarter {tomar un barrio} advanceWall {avanzar en la muralla} payTribute {pagar el tributo} other {}} {limit, plural, one {una vez} other {# veces}} por turno.",
    cannotAfford:
      "Eso cuesta {price}. Tienes {supply}, así que te {short, plural, one {falta # cubo} other {faltan # cubos}}.",
    wrongPayment: "Eso cuesta {price}, de tu suministro.",
    lacksGold: "Eso cuesta {cost, number} de oro, y tienes {gold, number}.",
    choiceCount: "Hay que elegir {count, plural, one {una vez} other {# veces}}.",
    keepNone: "No puedes guardar cubos.",
    keepAtMost: `Puedes guardar hasta ${CUBES} de tu suministro.`,
    usedUp: "La carta «{card}» está agotada por este turno.",
    unmet:
      "«{card}» solo funciona si {condition, select, firstOnWall {vas en cabeza en la muralla} lastOnWall {vas en último lugar en la muralla} shipInPort {tu barco está en un puerto europeo} other {}}.",
  },

  printed: {
    about: {
      pitch:
        "Elige tus dados con rondas de antelación, gira la rosa de los vientos y gasta sus cubos en cartas, barrios y viajes a Europa.",
      credit:
        "Macao es un juego de Stefan Feld. Esta mesa no es oficial, y sus ilustraciones y textos son propios.",
    },

    faces: {
      tribute: "Tributo",
      phases: { cards: "Fase de cartas", dice: "Fase de dados", end: "Fin de partida" },
      active: "Activas",
      tableau: "Reserva",
      cargo: "Carga",
    },

    notebook: {
      titles: {
        rules: "Reglas",
        table: "Esta mesa",
        ports: "Puertos",
        office: "Oficinas",
        building: "Edificios",
        person: "Personajes",
      },
      design: {
        heading: "[b]No son el mapa ni las cartas del juego impreso[/b]",
        rules: "Las reglas siguen el reglamento impreso.",
        map: "El mapa es de diseño propio: sus barrios y rutas marítimas no son los del tablero impreso.",
        allCards: "Las {all, number} cartas tienen un nombre, un coste o un efecto de diseño propio.",
        someCards:
          "{count, number} de las {all, number} cartas {count, plural, one {tiene} other {tienen}} un nombre, un coste o un efecto de diseño propio.",
        remedy:
          "Quien tenga el juego impreso puede corregir ambas cosas en los archivos de datos del proyecto Tablewright.",
      },
      limit: "{limit, number} en la ronda {round, number}",
      rules: `[b]El objetivo[/b]
Tener más prestigio que nadie tras 12 rondas. En caso de empate, gana quien vaya delante en el orden de la muralla.

[b]El orden de la muralla[/b]
Va primero el disco más avanzado en la muralla y, en una pila, el de arriba.

[b]La apertura[/b]
Todos empiezan con 5 de oro. En orden inverso al de la muralla, cada cual toma una carta. Luego pone 1 cubo en el sector 1 de su rosa de los vientos y 2 cubos de un mismo color en el sector 2.

[b]Una ronda: 1. Cartas[/b]
La oferta consta de las 2 oficinas de la ronda y 4 cartas del mazo. Sus números amarillos suman el precio del tributo, y los rojos, su recompensa. Con 3 jugadores se descarta después la última carta, y con 2, las dos últimas. En el orden de la muralla, cada cual debe tomar una para su reserva. Una sexta carta obliga a descartar una cualquiera y supone un marcador de castigo.

[b]2. Dados[/b]
Se tiran los seis, y cada cual elige dos. Varios jugadores pueden elegir el mismo. Un dado pone tantos cubos de su color como marca en el sector con ese número. Un dado que supere el límite de la ronda vale 1; el límite es <and>{limits}</and>. Luego gira cada rosa: el sector 1 pasa a ser el suministro. Un suministro vacío supone un marcador de castigo.

[b]3. Acciones[/b]
En el orden de la muralla, cada cual hace las acciones que quiera, en cualquier orden, y luego pasa. Los cubos sin gastar se pierden.
- Activa una carta de tu reserva pagando su coste. Funciona desde ese momento y durante el resto de la partida.
- Usa una carta activa, según permita su texto.
- Una vez: toma cualquier barrio libre pagando su coste. Su mercancía sube a tu barco, esté donde esté; si es un comodín, te lo quedas.
- Una vez: avanza en la muralla, por 1 cubo y 2 más por cada paso adicional. Quedas encima de una pila, pero debajo en la última casilla.
- Navega, por 1 cubo de cualquier color por casilla. Los pasos de barco de las cartas se gastan primero.
- Entrega una mercancía en el puerto que la pide, y gana los puntos del mejor espacio libre.
- Una vez: paga el precio del tributo en oro, y gana su recompensa en prestigio.
- Cambia un comodín por 1 cubo de cualquier color o 3 de oro.

[b]Puntuación final[/b]
Cada carta que quede en tu reserva supone un marcador de castigo, y cada marcador resta 3. Puntúan las cartas activas de fin de partida. Tu mayor grupo de barrios adyacentes da 2 por barrio.`,
      table: `[b]Para empezar[/b]
Elige un color y pulsa Unirse en el tablero de ese color. El jugador 1 o el anfitrión ajusta la opción, y el jugador 1 pulsa Empezar.

[b]Tu tablero[/b]
La línea superior muestra tu puesto en la muralla, tu prestigio y tus marcadores de castigo. Debajo están tu rosa de los vientos, tu reserva y tus cartas activas, y luego tu carga, tu suministro y tu oro.

[b]Cartas y dados[/b]
Haz clic en una carta de la oferta. Elige dos dados, a la derecha o en tu tablero: tu rosa muestra con borde azul lo que añaden. Pulsa OK para quedártelos.

[b]Tu turno[/b]
Todo lo que puedes pagar se ilumina. Los números del mar son costes en cubos, y un puerto con número verde pide algo de tu carga. Si solo hay una forma de pagar, basta un clic. Si hay más, pulsa en tu tablero los colores que quieras dar, u OK para dar los que nombra la línea de estado: son los que menos necesitan tus cartas.

[b]Avisos[/b]
En rojo, una carta, OK o Pasar lleva a un marcador de castigo. La mesa pregunta antes si aún puedes evitarlo, y también si pasas dejando pendiente una entrega o una activación.

[b]Consultas[/b]
Apunta a una carta, ficha o cubo para ver su texto, y mantén Alt para ampliar una carta. Haz clic en los descartes, a la izquierda, para ver su lista.

[b]Deshacer[/b]
Deshace cada paso de tu turno hasta que pases. Después se pregunta a los demás. No se vuelve atrás más allá de una tirada ni de las cartas nuevas de una ronda.

[b]Guardar[/b]
Guarda, carga y rebobina cuando quieras. El archivo guardado contiene el orden del mazo, así que se confía en que el anfitrión no lo lea.`,
      port: `[b]{port}[/b] pide ${GOOD}, por {slots} de prestigio. Está a ${SPACES} de Macao.`,
      card: "[b]{card}[/b] ({cost}): {text}",
    },
    aids: [
      {
        title: "12 rondas por el prestigio",
        lines: [
          "1. Toma una carta.",
          "2. Elige dos dados. Los altos llegan más tarde.",
          "3. Gasta los cubos de esta ronda.",
          "Sin cubos, con una sexta carta o con una sin pagar.",
        ],
      },
      {
        title: "Tus acciones",
        lines: [
          "Activa una carta o usa una activa.",
          "Una vez: toma un barrio y su ficha.",
          "Navega, a 1 cubo por casilla. Entrega en puerto.",
          "Una vez: muralla, 1 cubo y 2 por cada paso más.",
          "Una vez: paga el tributo.",
          "Un comodín da 1 cubo o 3 de oro.",
        ],
      },
    ],
  },

  data: {
    Genova: "Génova",
    Marseille: "Marsella",
    Barcelona: "Barcelona",
    Lisboa: "Lisboa",
    London: "Londres",
    Antwerpen: "Amberes",
    Amsterdam: "Ámsterdam",
    Hamburg: "Hamburgo",
    "Red Toll Office": "Oficina roja de peaje",
    "Once a turn: pay 1 red cube to gain 1 gold.": "Una vez por turno: paga 1 cubo rojo para ganar 1 de oro.",
    "Red Council Office": "Oficina roja del consejo",
    "Once a turn: pay 1 red cube to gain 2 prestige.":
      "Una vez por turno: paga 1 cubo rojo para ganar 2 de prestigio.",
    "Red Market Office": "Oficina roja del mercado",
    "Up to three times a turn: pay 1 red cube to gain 1 gold.":
      "Hasta tres veces por turno: paga 1 cubo rojo para ganar 1 de oro.",
    "Red Treasury Office": "Oficina roja del tesoro",
    "Once a turn: pay 1 red cube to gain 1 gold and 2 prestige.":
      "Una vez por turno: paga 1 cubo rojo para ganar 1 de oro y 2 de prestigio.",
    "Blue Toll Office": "Oficina azul de peaje",
    "Once a turn: pay 1 blue cube to gain 1 gold.":
      "Una vez por turno: paga 1 cubo azul para ganar 1 de oro.",
    "Blue Council Office": "Oficina azul del consejo",
    "Once a turn: pay 1 blue cube to gain 2 prestige.":
      "Una vez por turno: paga 1 cubo azul para ganar 2 de prestigio.",
    "Blue Market Office": "Oficina azul del mercado",
    "Up to three times a turn: pay 1 blue cube to gain 1 gold.":
      "Hasta tres veces por turno: paga 1 cubo azul para ganar 1 de oro.",
    "Blue Treasury Office": "Oficina azul del tesoro",
    "Once a turn: pay 1 blue cube to gain 1 gold and 2 prestige.":
      "Una vez por turno: paga 1 cubo azul para ganar 1 de oro y 2 de prestigio.",
    "Green Toll Office": "Oficina verde de peaje",
    "Once a turn: pay 1 green cube to gain 1 gold.":
      "Una vez por turno: paga 1 cubo verde para ganar 1 de oro.",
    "Green Council Office": "Oficina verde del consejo",
    "Once a turn: pay 1 green cube to gain 2 prestige.":
      "Una vez por turno: paga 1 cubo verde para ganar 2 de prestigio.",
    "Green Market Office": "Oficina verde del mercado",
    "Up to three times a turn: pay 1 green cube to gain 1 gold.":
      "Hasta tres veces por turno: paga 1 cubo verde para ganar 1 de oro.",
    "Green Treasury Office": "Oficina verde del tesoro",
    "Once a turn: pay 1 green cube to gain 1 gold and 2 prestige.":
      "Una vez por turno: paga 1 cubo verde para ganar 1 de oro y 2 de prestigio.",
    "Black Toll Office": "Oficina negra de peaje",
    "Once a turn: pay 1 black cube to gain 1 gold.":
      "Una vez por turno: paga 1 cubo negro para ganar 1 de oro.",
    "Black Council Office": "Oficina negra del consejo",
    "Once a turn: pay 1 black cube to gain 2 prestige.":
      "Una vez por turno: paga 1 cubo negro para ganar 2 de prestigio.",
    "Black Market Office": "Oficina negra del mercado",
    "Up to three times a turn: pay 1 black cube to gain 1 gold.":
      "Hasta tres veces por turno: paga 1 cubo negro para ganar 1 de oro.",
    "Black Treasury Office": "Oficina negra del tesoro",
    "Once a turn: pay 1 black cube to gain 1 gold and 2 prestige.":
      "Una vez por turno: paga 1 cubo negro para ganar 1 de oro y 2 de prestigio.",
    "Gray Toll Office": "Oficina gris de peaje",
    "Once a turn: pay 1 gray cube to gain 1 gold.":
      "Una vez por turno: paga 1 cubo gris para ganar 1 de oro.",
    "Gray Council Office": "Oficina gris del consejo",
    "Once a turn: pay 1 gray cube to gain 2 prestige.":
      "Una vez por turno: paga 1 cubo gris para ganar 2 de prestigio.",
    "Gray Market Office": "Oficina gris del mercado",
    "Up to three times a turn: pay 1 gray cube to gain 1 gold.":
      "Hasta tres veces por turno: paga 1 cubo gris para ganar 1 de oro.",
    "Gray Treasury Office": "Oficina gris del tesoro",
    "Once a turn: pay 1 gray cube to gain 1 gold and 2 prestige.":
      "Una vez por turno: paga 1 cubo gris para ganar 1 de oro y 2 de prestigio.",
    "Violet Toll Office": "Oficina violeta de peaje",
    "Once a turn: pay 1 violet cube to gain 1 gold.":
      "Una vez por turno: paga 1 cubo violeta para ganar 1 de oro.",
    "Violet Council Office": "Oficina violeta del consejo",
    "Once a turn: pay 1 violet cube to gain 2 prestige.":
      "Una vez por turno: paga 1 cubo violeta para ganar 2 de prestigio.",
    "Violet Market Office": "Oficina violeta del mercado",
    "Up to three times a turn: pay 1 violet cube to gain 1 gold.":
      "Hasta tres veces por turno: paga 1 cubo violeta para ganar 1 de oro.",
    "Violet Treasury Office": "Oficina violeta del tesoro",
    "Once a turn: pay 1 violet cube to gain 1 gold and 2 prestige.":
      "Una vez por turno: paga 1 cubo violeta para ganar 1 de oro y 2 de prestigio.",
    "Lacquerware Warehouse": "Almacén de laca",
    "Each tile of lacquerware you deliver scores double its port space.":
      "Cada ficha de laca que entregas puntúa el doble de su espacio en el puerto.",
    "Rice Warehouse": "Almacén de arroz",
    "Each tile of rice you deliver scores double its port space.":
      "Cada ficha de arroz que entregas puntúa el doble de su espacio en el puerto.",
    "Tea Warehouse": "Almacén de té",
    "Each tile of tea you deliver scores double its port space.":
      "Cada ficha de té que entregas puntúa el doble de su espacio en el puerto.",
    "Jade Warehouse": "Almacén de jade",
    "Each tile of jade you deliver scores double its port space.":
      "Cada ficha de jade que entregas puntúa el doble de su espacio en el puerto.",
    "Silk Warehouse": "Almacén de seda",
    "Each tile of silk you deliver scores double its port space.":
      "Cada ficha de seda que entregas puntúa el doble de su espacio en el puerto.",
    "Paper Warehouse": "Almacén de papel",
    "Each tile of paper you deliver scores double its port space.":
      "Cada ficha de papel que entregas puntúa el doble de su espacio en el puerto.",
    "Porcelain Warehouse": "Almacén de porcelana",
    "Each tile of porcelain you deliver scores double its port space.":
      "Cada ficha de porcelana que entregas puntúa el doble de su espacio en el puerto.",
    "Spice Warehouse": "Almacén de especias",
    "Each tile of spices you deliver scores double its port space.":
      "Cada ficha de especias que entregas puntúa el doble de su espacio en el puerto.",
    Fountain: "Fuente",
    "Once a turn, when you take a quarter: gain 1 wall step.":
      "Una vez por turno, al tomar un barrio: gana 1 paso de muralla.",
    Smithy: "Herrería",
    "Game end: 1 prestige per quarter you own.": "Fin de partida: 1 de prestigio por barrio tuyo.",
    Statue: "Estatua",
    "Game end: 1 prestige per quarter in your largest group.":
      "Fin de partida: 1 de prestigio por barrio de tu mayor grupo.",
    Gate: "Puerta",
    "Wall steps after the first cost 1 cube each, not 2.":
      "Cada paso de muralla tras el primero cuesta 1 cubo en vez de 2.",
    Tower: "Torre",
    "Once a turn: gain 1 wall step.": "Una vez por turno: gana 1 paso de muralla.",
    Cooperage: "Tonelería",
    "Each time you deliver a tile: gain 1 prestige.":
      "Cada vez que entregues una mercancía: gana 1 de prestigio.",
    Lighthouse: "Faro",
    "Once a turn: gain 2 ship steps.": "Una vez por turno: gana 2 pasos de barco.",
    Brickworks: "Ladrillar",
    "When you choose the red die, add 1 more red cube to the same slot.":
      "Cuando elijas el dado rojo, añade 1 cubo rojo más al mismo sector.",
    "Dye Works": "Tintorería",
    "When you choose the blue die, add 1 more blue cube to the same slot.":
      "Cuando elijas el dado azul, añade 1 cubo azul más al mismo sector.",
    "Timber Yard": "Aserradero",
    "When you choose the green die, add 1 more green cube to the same slot.":
      "Cuando elijas el dado verde, añade 1 cubo verde más al mismo sector.",
    "Charcoal Kiln": "Carbonera",
    "When you choose the black die, add 1 more black cube to the same slot.":
      "Cuando elijas el dado negro, añade 1 cubo negro más al mismo sector.",
    Quarry: "Cantera",
    "When you choose the gray die, add 1 more gray cube to the same slot.":
      "Cuando elijas el dado gris, añade 1 cubo gris más al mismo sector.",
    Vineyard: "Viñedo",
    "When you choose the violet die, add 1 more violet cube to the same slot.":
      "Cuando elijas el dado violeta, añade 1 cubo violeta más al mismo sector.",
    "Potters Guild": "Gremio de alfareros",
    "Once a turn: pay 3 red cubes to gain 4 prestige.":
      "Una vez por turno: paga 3 cubos rojos para ganar 4 de prestigio.",
    "Sailors Guild": "Gremio de marineros",
    "Once a turn: pay 3 blue cubes to gain 4 prestige.":
      "Una vez por turno: paga 3 cubos azules para ganar 4 de prestigio.",
    "Growers Guild": "Gremio de labradores",
    "Once a turn: pay 3 green cubes to gain 4 prestige.":
      "Una vez por turno: paga 3 cubos verdes para ganar 4 de prestigio.",
    "Printers Guild": "Gremio de impresores",
    "Once a turn: pay 3 black cubes to gain 4 prestige.":
      "Una vez por turno: paga 3 cubos negros para ganar 4 de prestigio.",
    "Silversmiths Guild": "Gremio de plateros",
    "Once a turn: pay 3 gray cubes to gain 4 prestige.":
      "Una vez por turno: paga 3 cubos grises para ganar 4 de prestigio.",
    "Weavers Guild": "Gremio de tejedores",
    "Once a turn: pay 3 violet cubes to gain 4 prestige.":
      "Una vez por turno: paga 3 cubos violetas para ganar 4 de prestigio.",
    Mint: "Casa de la moneda",
    "Once a turn, when you use an office: gain 1 gold.":
      "Una vez por turno, al usar una oficina: gana 1 de oro.",
    "Customs House": "Aduana",
    "Each time you deliver a tile: gain 1 gold.": "Cada vez que entregues una mercancía: gana 1 de oro.",
    Bank: "Banco",
    "Once a turn: gain 1 gold.": "Una vez por turno: gana 1 de oro.",
    "Market Hall": "Lonja",
    "Once a turn: pay 1 cube of any colour to gain 1 cube of your choice.":
      "Una vez por turno: paga 1 cubo de cualquier color para ganar 1 cubo a tu elección.",
    Bazaar: "Bazar",
    "Twice a turn: pay 2 cubes of any colour to gain 1 gold.":
      "Dos veces por turno: paga 2 cubos de cualquier color para ganar 1 de oro.",
    Shipyard: "Astillero",
    "Once a turn: pay 1 gold to gain 3 ship steps.":
      "Una vez por turno: paga 1 de oro para ganar 3 pasos de barco.",
    Cathedral: "Catedral",
    "Game end: 8 prestige.": "Fin de partida: 8 de prestigio.",
    Chapel: "Capilla",
    "Game end: 2 prestige.": "Fin de partida: 2 de prestigio.",
    "Town Hall": "Ayuntamiento",
    "Game end: 1 prestige per active office.": "Fin de partida: 1 de prestigio por oficina activa.",
    Palace: "Palacio",
    "Game end: 1 prestige per active person.": "Fin de partida: 1 de prestigio por personaje activo.",
    Senate: "Senado",
    "Game end: 1 prestige per active building.": "Fin de partida: 1 de prestigio por edificio activo.",
    Fortress: "Fortaleza",
    "Game end: 6 prestige if you are first on the wall.":
      "Fin de partida: 6 de prestigio si vas en cabeza en la muralla.",
    Cellar: "Bodega",
    "When you pass, you may move up to 2 unspent cubes to slot 1 of your wind rose.":
      "Al pasar, puedes poner hasta 2 cubos sin gastar en el sector 1 de tu rosa de los vientos.",
    Hospice: "Hospicio",
    "You take no punish marker for an empty supply.":
      "No recibes marcador de castigo por un suministro vacío.",
    Observatory: "Observatorio",
    "Once a round, you may count one of your two dice 1 higher or lower.":
      "Una vez por ronda, puedes subir o bajar en 1 uno de tus dos dados.",
    Vault: "Cámara del tesoro",
    "Game end: 1 prestige per 2 gold (at most 6 prestige).":
      "Fin de partida: 1 de prestigio por cada 2 de oro (máximo 6 de prestigio).",
    "Trading Post": "Puesto comercial",
    "Game end: 1 prestige per tile you delivered.":
      "Fin de partida: 1 de prestigio por mercancía que hayas entregado.",
    Idler: "Holgazán",
    "In the card phase you may decline to take a card.":
      "En la fase de cartas puedes renunciar a tomar una carta.",
    Juggler: "Malabarista",
    "Each joker gives you 2 cubes, or 1 cube and 3 gold, or 6 gold.":
      "Cada comodín te da 2 cubos, o 1 cubo y 3 de oro, o 6 de oro.",
    Herald: "Heraldo",
    "Once a turn, when you take a quarter: gain 1 prestige.":
      "Una vez por turno, al tomar un barrio: gana 1 de prestigio.",
    "Night Watchman": "Sereno",
    "Once a turn, when you take a quarter: gain 1 gold.":
      "Una vez por turno, al tomar un barrio: gana 1 de oro.",
    Soldier: "Soldado",
    "Each quarter costs you 1 cube fewer (your choice).":
      "Cada barrio te cuesta 1 cubo menos (a tu elección).",
    Speculator: "Especulador",
    "You may take two quarters a turn.": "Puedes tomar dos barrios por turno.",
    Carpenter: "Carpintero",
    "You may pay for each quarter with cubes of any colours.":
      "Puedes pagar cada barrio con cubos de cualquier color.",
    Cannoneer: "Artillero",
    "Once a turn, when you pay to advance on the wall: gain 1 gold.":
      "Una vez por turno, al pagar por avanzar en la muralla: gana 1 de oro.",
    Guard: "Guardia",
    "Once a turn, when you pay to advance on the wall: gain 1 wall step.":
      "Una vez por turno, al pagar por avanzar en la muralla: gana 1 paso de muralla.",
    Captain: "Capitán",
    "Each cube you spend on sailing moves your ship 2 spaces.":
      "Cada cubo que gastas en navegar mueve tu barco 2 casillas.",
    "Cabin Boy": "Grumete",
    "Once a turn: gain 1 ship step.": "Una vez por turno: gana 1 paso de barco.",
    "Sail Maker": "Maestro velero",
    "Once a turn: pay 1 cube of any colour to gain 3 ship steps.":
      "Una vez por turno: paga 1 cubo de cualquier color para ganar 3 pasos de barco.",
    Helmsman: "Timonel",
    "Each time you deliver a tile: gain 1 ship step.":
      "Cada vez que entregues una mercancía: gana 1 paso de barco.",
    Messenger: "Mensajero",
    "Each tribute costs you 1 gold less.": "Cada tributo te cuesta 1 de oro menos.",
    Diplomat: "Diplomático",
    "You may pay tribute twice a turn.": "Puedes pagar el tributo dos veces por turno.",
    Envoy: "Emisario",
    "Once a turn, when you pay tribute: gain 2 prestige.":
      "Una vez por turno, al pagar el tributo: gana 2 de prestigio.",
    Abbot: "Abad",
    "Game end: you take no punish markers for cards left on your tableau.":
      "Fin de partida: no recibes marcadores de castigo por las cartas de tu reserva.",
    Professor: "Profesor",
    "Once a round, when you choose a die that counts as 1: gain 1 gold.":
      "Una vez por ronda, al elegir un dado que valga 1: gana 1 de oro.",
    Baroness: "Baronesa",
    "Game end: 1/2/3/4/5/6 Baronesses score 3/8/15/20/25/30 prestige in total.":
      "Fin de partida: 1/2/3/4/5/6 Baronesas dan en total 3/8/15/20/25/30 de prestigio.",
    Butcher: "Carnicero",
    "Once a turn: gain 1 red cube.": "Una vez por turno: gana 1 cubo rojo.",
    Fisherman: "Pescador",
    "Once a turn: gain 1 blue cube.": "Una vez por turno: gana 1 cubo azul.",
    Gardener: "Jardinero",
    "Once a turn: gain 1 green cube.": "Una vez por turno: gana 1 cubo verde.",
    Collier: "Carbonero",
    "Once a turn: gain 1 black cube.": "Una vez por turno: gana 1 cubo negro.",
    Stonemason: "Cantero",
    "Once a turn: gain 1 gray cube.": "Una vez por turno: gana 1 cubo gris.",
    Vintner: "Viticultor",
    "Once a turn: gain 1 violet cube.": "Una vez por turno: gana 1 cubo violeta.",
    "Coral Merchant": "Mercader de coral",
    "Once a turn: pay 1 red cube to gain 2 gold.": "Una vez por turno: paga 1 cubo rojo para ganar 2 de oro.",
    "Indigo Merchant": "Mercader de añil",
    "Once a turn: pay 1 blue cube to gain 2 gold.":
      "Una vez por turno: paga 1 cubo azul para ganar 2 de oro.",
    "Herb Merchant": "Mercader de hierbas",
    "Once a turn: pay 1 green cube to gain 2 gold.":
      "Una vez por turno: paga 1 cubo verde para ganar 2 de oro.",
    "Ink Merchant": "Mercader de tinta",
    "Once a turn: pay 1 black cube to gain 2 gold.":
      "Una vez por turno: paga 1 cubo negro para ganar 2 de oro.",
    "Pewter Merchant": "Mercader de peltre",
    "Once a turn: pay 1 gray cube to gain 2 gold.":
      "Una vez por turno: paga 1 cubo gris para ganar 2 de oro.",
    "Amethyst Merchant": "Mercader de amatistas",
    "Once a turn: pay 1 violet cube to gain 2 gold.":
      "Una vez por turno: paga 1 cubo violeta para ganar 2 de oro.",
    Clerk: "Secretario",
    "Each office you activate later costs 1 cube fewer (your choice).":
      "Cada oficina que actives después cuesta 1 cubo menos (a tu elección).",
    Architect: "Arquitecto",
    "Each building you activate later costs 1 cube fewer (your choice).":
      "Cada edificio que actives después cuesta 1 cubo menos (a tu elección).",
    Recruiter: "Reclutador",
    "Each person you activate later costs 1 cube fewer (your choice).":
      "Cada personaje que actives después cuesta 1 cubo menos (a tu elección).",
    Scribe: "Escriba",
    "Each time you activate an office: gain 1 gold.": "Cada vez que actives una oficina: gana 1 de oro.",
    Surveyor: "Agrimensor",
    "Each time you activate a building: gain 1 prestige.":
      "Cada vez que actives un edificio: gana 1 de prestigio.",
    Hostess: "Posadera",
    "Each time you activate another person: gain 1 prestige.":
      "Cada vez que actives otro personaje: gana 1 de prestigio.",
    Governor: "Gobernador",
    "Once a turn: gain 1 prestige.": "Una vez por turno: gana 1 de prestigio.",
    Commander: "Comandante",
    "Once a turn, if you are first on the wall: gain 2 prestige.":
      "Una vez por turno, si vas en cabeza en la muralla: gana 2 de prestigio.",
    Beggar: "Mendigo",
    "Once a turn, if you are last on the wall: gain 1 gold.":
      "Una vez por turno, si vas en último lugar en la muralla: gana 1 de oro.",
    "Harbour Master": "Capitán de puerto",
    "Once a turn, if your ship is in a European port: gain 1 gold.":
      "Una vez por turno, si tu barco está en un puerto europeo: gana 1 de oro.",
    Smuggler: "Contrabandista",
    "Once a turn: pay 1 gold to gain 1 cube of your choice.":
      "Una vez por turno: paga 1 de oro para ganar 1 cubo a tu elección.",
    Alchemist: "Alquimista",
    "Once a turn: gain 1 cube of your choice.": "Una vez por turno: gana 1 cubo a tu elección.",
    Patron: "Mecenas",
    "Once a turn: pay 2 gold to gain 3 prestige.":
      "Una vez por turno: paga 2 de oro para ganar 3 de prestigio.",
    Cartographer: "Cartógrafo",
    "Game end: 1 prestige per kind of good you delivered.":
      "Fin de partida: 1 de prestigio por tipo de mercancía que hayas entregado.",
    Steward: "Mayordomo",
    "You take no punish marker for discarding from a full tableau.":
      "No recibes marcador de castigo por descartar con la reserva llena.",
    Missionary: "Misionero",
    "Twice a turn: pay 3 cubes of any colour to gain 2 prestige.":
      "Dos veces por turno: paga 3 cubos de cualquier color para ganar 2 de prestigio.",
  },
};
