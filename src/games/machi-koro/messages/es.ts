// Everything that this table says, in Spanish. Model-translated.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/es";
import type { messages as english } from "./en";

const LANDMARK =
  "{landmark, select, harbor {el Puerto} train_station {la Estación de tren} shopping_mall {el Centro comercial} amusement_park {el Parque de atracciones} radio_tower {la Torre de radio} moon_tower {la Torre de la Luna} airport {el Aeropuerto} other {}}";
const TALLY =
  "{total, number} ({base, number} / {harbor, number} / {millionaires, number} / {convention, number})";
const BY_COLOUR =
  "{blue, plural, one {# azul} other {# azules}}, {green, plural, one {# verde} other {# verdes}}, {red, plural, one {# roja} other {# rojas}}, {purple, plural, one {# morada} other {# moradas}}";

export const messages: Translation<typeof english> = {
  ...common,
  title: "Ciudad Machi Koro Deluxe",

  diamine: "Mina de diamantes",
  // On a card, a long name breaks at a space or after its last hyphen.
  data: {
    ...commonNames,
    Ranch: "Granja",
    "General Store": "Bazar",
    "Flower Orchard": "Campo de flores",
    "Demolition Company": "Empresa de demolición",
    "French Restaurant": "Restaurante francés",
    "Loan Office": "Oficina de préstamos",
    "Pizza Joint": "Pizzería",
    "Cheese Factory": "Fábrica de quesos",
    "Mackerel Boat": "Barco pesquero",
    "Moving Company": "Empresa de mudanzas",
    "Soda Plant": "Fábrica de refrescos",
    "Fruit Market": "Mercado de frutas",
    "Members Only Club": "Club privado",
    "Tuna Boat": "Barco atunero",
    "TV Station": "Cadena de televisión",
    Publisher: "Editorial",
    "Renovation Company": "Empresa de reformas",
    "Tax Office": "Oficina de impuestos",
    "Tech Startup": "Empresa tecnológica",
    "Convention Center": "Centro de congresos",
    Park: "Parque",
  },
  landmarks: {
    "city-hall": "Ayuntamiento",
    harbor: "Puerto",
    "train-station": "Estación de tren",
    "shopping-mall": "Centro comercial",
    "amusement-park": "Parque de atracciones",
    "radio-tower": "Torre de radio",
    airport: "Aeropuerto",
    "moon-tower": "Torre de la Luna",
  },
  typeCards: {
    wheat: "carta de Cultivo",
    cow: "carta de Ganado",
    gear: "carta de Recurso",
    boat: "carta de Barco",
    cup: "carta de Restaurante",
    shop: "carta de Tienda",
    factory: "carta de Fábrica",
    office: "carta de Oficina",
    fruit: "carta de Mercado",
    tower: "carta especial",
  },
  several: "{card} ×{copies, number}",

  rules: {
    ...common.rules,
    perCard: `El banco te paga ${MONEY} por cada {card} que tengas.`,
    perCardOnce: `Gana ${MONEY} por cada {card} que tengas. Luego esta carta se cierra.`,
    perTypeEverywhere: `El banco te paga ${MONEY} por cada {type} de todas las ciudades.`,
    bankWithHarbor: `Si has construido el Puerto, gana ${MONEY}.`,
    rollerWithHarbor: `Si has construido el Puerto, quien ha tirado te paga ${MONEY}.`,
    fewLandmarks: `Si tienes como mucho {landmarks, plural, one {# monumento} other {# monumentos}}, gana ${MONEY}.`,
    rollerLandmarks: `Si quien ha tirado tiene {landmarks, number} o más monumentos, te paga ${MONEY}.`,
    allCoins:
      "Si quien ha tirado tiene {landmarks, number} o más monumentos, te paga {on}todas sus monedas{off}.",
    tuna: "Si has construido el Puerto, gana la suma de {on}dos dados extra{off}.",
    loan: `Gana {on}{advance, plural, one {# moneda} other {# monedas}}{off} al comprarla. Cuando salga su número, paga ${MONEY} al banco.`,
    demolish: `Debes demoler uno de tus monumentos. Gana ${MONEY} por ello.`,
    give: `Debes dar a un rival una de tus cartas normales. Gana ${MONEY} por ello.`,
    charge: `El rival que elijas te paga ${MONEY}.`,
    trade: "Debes {on}cambiar{off} una de tus cartas normales por una de un rival.",
    publisher: "Cada rival te paga {on}1 moneda{off} por cada {cup} y cada {shop} que tenga.",
    renovate: `Cierra una carta normal en toda ciudad. Los rivales te pagan ${MONEY} por copia.`,
    "tech-startup": "Cada rival te paga {on}lo invertido aquí{off}. Puedes invertir 1 por turno.",
    activate: "Puedes {on}activar{off} una de tus cartas normales. Luego el centro va al mercado.",
  },
  landmarkRules: {
    "city-hall": `Si no tienes monedas a la hora de comprar, gana ${MONEY}.`,
    harbor:
      "Puedes {on}sumar {bonus, number}{off} a una tirada de {least, number} o más. Tus barcos y Bares de sushi dan monedas.",
    "train-station": "Puedes tirar {on}dos dados{off}.",
    "shopping-mall": "Cada {cup} y {shop} que tengas te da {on}1 moneda más{off}.",
    "amusement-park": "Si sacas {on}dobles{off}, juegas otro turno.",
    "radio-tower": "Una vez por turno, puedes {on}repetir la tirada{off}.",
    airport: `Si pasas sin comprar nada, gana ${MONEY}.`,
    "moon-tower": "Puedes tirar {on}tres dados{off} y descartar uno.",
  },

  tooltips: {
    ...common.tooltips,
    chanceWithHarbor:
      "Probabilidad: {one, number} % con un dado, {two, number} % con dos, y más con el +{bonus, number} del Puerto.",
    closed:
      "Excavadora: {copies, plural, one {# copia cerrada} other {# copias cerradas}} hasta que su número vuelva a activar la carta.",
    invested: "{coins, plural, one {# moneda invertida} other {# monedas invertidas}}.",
    pending: "Borde amarillo: {choices, plural, one {# elección pendiente} other {# elecciones pendientes}}.",
    inForce: "En vigor desde el principio.",
    built: "Monumento construido.",
    unbuilt: "Sin construir. Cuesta {cost, number}.",
    outOfReach: "Ojo: necesita dos dados, y nadie que pueda activarla tiene aún la Estación de tren.",
  },

  decks: {
    low: { name: "Mazo bajo", tooltip: "Cartas normales con números del 1 al 6." },
    high: { name: "Mazo alto", tooltip: "Cartas normales con números del 7 en adelante." },
    major: { name: "Mazo especial", tooltip: "Cartas moradas. Solo se puede tener una de cada." },
    main: { name: "Mazo", tooltip: "Las cartas que reponen el mercado." },
  },
  die: {
    ...common.die,
    tuna: "Pesca de atún",
  },

  options: {
    ...common.options,
    sets: {
      name: "Cartas",
      values: [
        { label: "Deluxe", tooltip: "El juego básico con las expansiones Puerto y Millonarios." },
        { label: "Puerto", tooltip: "El juego básico con la expansión Puerto." },
        { label: "Millonarios", tooltip: "El juego básico con la expansión Millonarios." },
        {
          label: "Básico",
          tooltip: "Solo el juego básico, con sus 15 pilas a la venta. Ideal para la primera partida.",
        },
        {
          label: "Bright Lights",
          tooltip:
            "Bright Lights, Big City: 27 tipos de carta, el mercado 5-5-2 y la Torre de la Luna en vez de la Torre de radio.",
        },
      ],
    },
    market: {
      name: "Mercado",
      values: [
        {
          label: "4-4-2",
          tooltip:
            "Cuatro pilas del 1 al 6, cuatro del 7 en adelante y de dos a cuatro de cartas especiales.",
        },
        { label: "Diez pilas", tooltip: "Diez pilas de un solo mazo con todas las cartas." },
        {
          label: "5-5-2",
          tooltip:
            "Regla casera: cinco pilas del 1 al 6, cinco del 7 en adelante y dos de cartas especiales.",
        },
        { label: "Abierto", tooltip: "Regla casera: todas las pilas están a la venta desde el principio." },
      ],
    },
    conventionCenter: {
      name: "Centro de congresos",
      values: [
        { label: "Sí", tooltip: "Se juega con la carta especial Centro de congresos." },
        {
          label: "Todas las copias",
          tooltip:
            "Con el Centro de congresos, según la editorial: activa todas las copias de la carta elegida.",
        },
        { label: "No", tooltip: "Se juega sin el Centro de congresos." },
      ],
    },
    diamine: {
      name: "Nombre de la Mina",
      values: [
        {
          label: "Mina de diamantes",
          tooltip: "Cada Mina aparece como Mina de diamantes. Las reglas no cambian.",
        },
        { label: "Mina", tooltip: "Cada Mina conserva su nombre y su imagen." },
      ],
    },
    mallFlowerShop: {
      name: "Extra Floristería",
      values: [
        {
          label: "+1 por campo",
          tooltip: "Con el Centro comercial, una Floristería da 2 por cada Campo de flores.",
        },
        {
          label: "+1 por tienda",
          tooltip: "Con el Centro comercial, una Floristería da 1 por cada Campo de flores, más 1.",
        },
      ],
    },
    timing: {
      name: "Secuencia",
      values: [
        {
          label: "Estándar",
          tooltip: "Las cartas azules actúan antes que las verdes, y se invierte antes de comprar.",
        },
        {
          label: "Impresa",
          tooltip:
            "La Oficina de préstamos y el Campo de maíz actúan en el mejor orden para quien tira, se invierte después de comprar y un Parque de atracciones nuevo espera un turno.",
        },
      ],
    },
  },
  startingCoins: { name: "Monedas iniciales", tooltip: `Todos empiezan con ${COINS}. Las reglas dan 3.` },

  buttons: {
    ...common.buttons,
    start: {
      label: "Iniciar",
      tooltip: "El jugador 1 inicia la partida: se prepara el mercado y se tira un dado.",
    },
    accept: { label: "Aceptar", tooltip: "Quédate con esta tirada: actúan todas las cartas con su número." },
    plusTwo: { label: "+2", tooltip: "Puerto: suma 2 a esta tirada y acéptala." },
    reroll: {
      label: "Repetir",
      tooltip: "Torre de radio: vuelve a tirar los mismos dados, una vez por turno.",
    },
    invest: { label: "Invertir", tooltip: "Invierte 1 moneda en tu Empresa tecnológica, una vez por turno." },
    copies: {
      open: { label: "Abierta", tooltip: "Elige una copia abierta." },
      closed: { label: "Cerrada", tooltip: "Elige una copia cerrada por reformas." },
      waiting: {
        label: "Pendiente",
        tooltip: "Da una Empresa de mudanzas que aún no ha actuado. Ya no actuará ni dará monedas.",
      },
    },
    pass: {
      ...common.buttons.pass,
      investing: "Termina tu turno sin invertir.",
    },
    build: `Construye ${LANDMARK} por ${COINS}.`,
    use: "Usa «{card}».",
    pick: {
      ...common.buttons.pick,
      label: "Elegir",
      demolish: `Demuele ${LANDMARK} y gana ${COINS}.`,
      renovate: `Cierra «{card}» en todas las ciudades y gana ${COINS}.`,
      activate: "Activa una copia de «{card}» o reabre una cerrada.",
      charge: `Cóbrale hasta ${COINS} a {name}.`,
      giveTo: "Dale tu carta «{card}» a {name}.",
    },
    threeDice: { label: "3 dados", tooltip: "Torre de la Luna: tira tres dados y luego descarta uno." },
    drop: "Descarta el {face, number}: la tirada queda en {total, number}.",
  },
  prompts: {
    ...common.prompts,
    roll: "Pulsa «1 dado» para tirar.",
    accept: "Ha salido un {total, number}. Pulsa Aceptar.",
    acceptOrAdd: "Ha salido un {total, number}. Pulsa Aceptar o +2.",
    acceptOrReroll: "Ha salido un {total, number}. Pulsa Aceptar o Repetir.",
    acceptAddOrReroll: "Ha salido un {total, number}. Pulsa Aceptar, +2 o Repetir.",
    choose:
      "Haz clic en {cards, plural, one {tu carta} other {tus cartas}} <and>{cards}</and>, con borde amarillo.",
    buy: `Tienes ${COINS}. Haz clic en una carta o un monumento iluminado para comprarlo, o pasa.`,
    investAndBuy: `Invierte si quieres. Luego, con ${COINS}, compra, construye o pasa.`,
    activateAndBuy: "Puedes usar el Centro de congresos. Luego compra, construye o pasa.",
    activateInvestAndBuy: "Puedes usar el Centro de congresos o invertir. Luego compra, construye o pasa.",
    invest: "Invierte 1 moneda en tu Empresa tecnológica o pasa.",
    over: "Ha construido todos sus monumentos. Pulsa Revancha para volver a jugar.",
    rollThree: "Elige cuántos dados tiras. De tres, te quedas con dos.",
    drop: "Elige los dos dados que te quedas, a la derecha de la bandeja.",
  },
  picks: {
    ...common.picks,
    landmark: "Elige uno de tus monumentos para demolerlo.",
    payer: `Elige quién te paga ${COINS}.`,
    receiver: "Elige quién recibe tu carta «{card}».",
    toActivate: "Elige una de tus cartas para activarla o reabrirla.",
    ownCopy: "Elige una copia de «{card}», a la derecha de los dados.",
    theirCopy: "Elige una copia abierta o cerrada, a la derecha de los dados.",
    anyCard: "Elige una carta de cualquier ciudad. Todas sus copias se cierran.",
  },
  byHand: {
    ...common.byHand,
    reroll: "¿Repetir la tirada con la Torre de radio?",
  },
  ending: {
    ...common.ending,
    standing: `{place, number}. {name}: monumentos por valor de {worth, number}; tiene ${COINS}`,
  },

  log: {
    ...common.log,
    extraTurn: "Parque de atracciones: {player} ha sacado dobles y vuelve a jugar.",
    rerolled: "{player} repite la tirada y saca {faces}.",
    raised: "Puerto: {player} suma {bonus, number}, y el total es {total, number}.",
    tunaRolled: "{source}: la captura es de {faces}.",
    paidBank: `{card}: {player} paga ${COINS} al banco.`,
    paidBankPart: `{card}: {player} paga ${COINS} al banco, en lugar de {owed, number}.`,
    closed: "{cards} de {player}: cierre por reformas.",
    reopened: "{cards} de {player}: reapertura.",
    dropped: "{card}: {player} no tiene en qué usar la carta.",
    demolished: `{source}: {player} demuele ${LANDMARK}.`,
    renovated: "{source}: {player} elige «{card}».",
    activated: "{source}: {player} lo usa en «{card}» y lo devuelve al mercado.",
    invested: "{source}: {player} invierte 1 moneda, y ya lleva {total, number}.",
    built: `{player} construye ${LANDMARK} por ${COINS}.`,
    won: "¡{player} ha construido todos sus monumentos y gana!",
    kept: "Torre de la Luna: {player} descarta el {face, number} y se queda con {faces}.",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, roll {Primero tira los dados.} drop {Primero descarta un dado.} accept {Primero acepta la tirada.} choose {Primero usa las cartas con borde amarillo.} buy {La tirada ya está resuelta. Compra una carta, construye un monumento o pasa.} invest {La compra ha terminado. Invierte una moneda o pasa.} over {La partida ha terminado.} other {}}",
    needsLandmark: `No has construido ${LANDMARK}.`,
    alreadyRerolled: "La Torre de radio solo permite repetir una tirada por turno.",
    totalTooLow: "El Puerto solo suma {bonus, number} a una tirada de {least, number} o más.",
    notPending: "Ninguna carta espera esa elección.",
    notRegular: "«{card}» es una carta especial. Elige una roja, azul o verde.",
    noOpenCopy: "{player} no tiene ninguna copia abierta de «{card}».",
    noClosedCopy: "{player} no tiene ninguna copia cerrada de «{card}».",
    nobodyOwns: "Nadie tiene «{card}».",
    noneWaiting: "No hay otra Empresa de mudanzas pendiente.",
    redCannotActivate: "Una carta roja abierta no se puede activar en tu propio turno.",
    noTechStartup: "No tienes una Empresa tecnológica en la que invertir.",
    alreadyInvested: "Ya has invertido este turno.",
    investAfterBuying: "Con la secuencia impresa se invierte después de comprar, construir o pasar.",
    nothingToInvest: "No tienes monedas para invertir.",
    alreadyOwned: "Ya tienes «{card}», y solo se permite una copia de cada carta especial.",
    notInPlay: "«{card}» no está en esta partida.",
    alreadyBuilt: `Ya has construido ${LANDMARK}.`,
    noSuchDie: "Ningún dado marca {face, number}.",
    everyCopyActs: "Actúan todas las copias, así que elige una abierta. Las cerradas reabren con ella.",
  },

  moves: {
    ...common.moves,
    reroll: "Repetir la tirada",
    accept: "Aceptar la tirada",
    plusTwo: "Sumar {bonus, number} a la tirada",
    invest: "Invertir una moneda",
    build: `Construir ${LANDMARK}`,
    demolish: `Demoler ${LANDMARK}`,
    charge: "Usar la Cadena de televisión",
    renovate: "Cerrar todas las copias de «{card}»",
    activate: "Activar «{card}»",
    drop: "Descartar el {face, number}",
  },

  bulldozer: "Excavadora",

  needsTwoDice: "2D",

  presets: {
    firstGame: {
      label: "Iniciación",
      summary: "El juego básico, ideal\npara empezar.",
      tooltip: "Cuatro monumentos, y las 15 pilas a la venta desde el principio.",
    },
    harbor: {
      label: "Con Puerto",
      summary: "Una expansión y un\nmercado que cambia.",
      tooltip: "El juego básico con la expansión Puerto: seis monumentos y diez pilas de un solo mazo.",
    },
    deluxe: {
      label: "Completo",
      summary: "Las dos expansiones,\npara veteranos.",
      tooltip: "Deluxe: las expansiones Puerto y Millonarios, con el mercado 4-4-2.",
    },
  },

  lessons: {
    ...common.lessons,
    accept:
      "La casilla dorada de cada tablero muestra lo que paga esta tirada. El juego rápido, en el Menú, acepta tus tiradas por ti.",
    buy: "Las cartas dan monedas, y los monumentos grises de tu tablero dan la victoria. Puedes hacer una compra por turno. Señala una carta para leer su regla.",
    twoDice:
      "Ahora puedes tirar un dado o dos, de los que solo cuenta la suma. Bajo cada botón ves lo que te da de media.",
    plusTwo: "Tu Puerto puede sumar 2 a esta tirada. Compara los dos números en la franja de tu tablero.",
    reroll: "Tu Torre de radio te deja repetir la tirada, una vez por turno. Vale la segunda.",
    choose:
      "Esta carta necesita tu elección antes de comprar. Haz clic en ella y luego en algo de lo que se ilumine.",
    invest:
      "Una moneda invertida no vuelve, pero cada rival te paga esa cantidad cuando sacas el número de la carta.",
    activate:
      "Antes de comprar, puedes hacer clic en la carta con borde amarillo para que actúe otra de tus cartas. Después la pierdes.",
    threeDice:
      "Tu Torre de la Luna te permite tirar tres dados. Luego descartas uno, y los otros dos son tu tirada.",
  },

  howToStart: "La partida empieza con la primera tirada.",

  aid: {
    ...common.aid,
    tooltip:
      "Construye todos tus monumentos antes que nadie. Tira, cobra y haz una compra.\nBorde amarillo: puedes hacer clic.\nBorde naranja: se puede comprar, pero necesita dos dados.\nBorde verde: acaba de pagar.\nBorde azul: es nuevo desde el último turno de quien tira.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Tira los dados, cobra los ingresos de tu ciudad y compra el siguiente edificio. Gana quien termine antes todos sus monumentos. Con el juego básico y las expansiones Puerto y Millonarios.",
    },
    edition: "Deluxe",
    deckMarks: { low: "1–6", high: "7–14", major: "Especial", main: "1–14" },
    types: {
      wheat: "Cultivo",
      cow: "Ganado",
      gear: "Recurso",
      boat: "Barco",
      cup: "Restaurante",
      shop: "Tienda",
      factory: "Fábrica",
      office: "Oficina",
      fruit: "Mercado",
      tower: "Especial",
    },
    aid: {
      ...common.printed.aid,
      goal: "Construye todos tus monumentos",
    },

    notebook: {
      ...common.printed.notebook,
      titles: {
        ...common.printed.notebook.titles,
        statistics: "Estadísticas de cartas",
      },
      rules: `[b]El objetivo[/b]
Construye todos tus monumentos antes que nadie: seis con la expansión Puerto y cuatro sin ella. Empiezas con 3 monedas, un Campo de trigo y una Panadería.

[b]1. Tirar[/b]
Tira un dado. Con la Estación de tren puedes tirar dos, y solo cuenta su suma. La Torre de radio permite repetir la tirada una vez. El Puerto permite sumar 2 a una tirada de 10 o más.

[b]2. Cobrar[/b]
Actúan todas las cartas con ese número, una vez por copia y en este orden:
Rojas: quien ha tirado paga al dueño de la carta, empezando por el jugador anterior.
Azules: el banco paga al dueño, tire quien tire.
Verdes: el banco paga solo a quien ha tirado.
Moradas: las cartas especiales de quien ha tirado, que casi siempre quitan monedas a los rivales.
Nadie se endeuda. Si no puedes pagarlo todo, pagas lo que tengas.
Después van las cartas que piden una elección. Todas son obligatorias, salvo el Centro de congresos.

[b]3. Comprar[/b]
Compra una carta del mercado, construye un monumento o pasa. Con el Ayuntamiento, antes ganas 1 moneda si no tienes ninguna. Puedes tener una copia de cada carta especial (morada) y todas las normales (rojas, azules y verdes) que quieras. Cuando una pila se agota, se roba de su mazo hasta que sale una carta distinta de las que hay.

[b]Cartas cerradas[/b]
Una carta con una excavadora está cerrada. La próxima vez que fuera a actuar, se reabre y no hace nada más. Sigue contando para las cartas que cuentan otras, y sigue cerrada si cambia de manos.

[b]Conviene saber[/b]
El Puerto cuenta como monumento; el Ayuntamiento, no.
Los barcos y los Bares de sushi necesitan el Puerto de su dueño, no el de quien tira.
Todos los Barcos atuneros comparten una sola tirada extra de dos dados.
Las monedas invertidas en la Empresa tecnológica se quedan ahí para siempre. Invertir no es comprar, así que el Aeropuerto paga igualmente.
Un monumento demolido se puede volver a construir por su precio completo.
Con el Parque de atracciones, los dobles dan otro turno.`,
      table: `[b]Empezar[/b]
Elige un color y pulsa «Unirse» en la moneda de su tablero. Se juega por orden de llegada. El jugador 1 o el anfitrión elige «Iniciación» u otra modalidad, o abre «Más opciones». Luego el jugador 1 pulsa «Iniciar», que prepara el mercado y hace la primera tirada.

[b]Tu turno[/b]
La línea de arriba dice qué hacer. Pulsa «1 dado» o «2 dados» y luego «Aceptar». La mesa paga a todos y muestra los pagos en la libreta y en el chat. Después haz clic en una carta o un monumento iluminado para comprarlo, o pulsa «Pasar». «2D» sobre una carta avisa de que necesita dos dados.

[b]Bordes[/b]
Amarillo: puedes hacer clic. Verde: acaba de pagar. Azul: es nuevo desde el último turno de quien tira. Una carta tuya con borde amarillo espera una elección: haz clic en ella y luego en una carta o un monumento iluminado, o en «Elegir», en la moneda de un jugador. Con «Cancelar», junto a los dados, vuelves atrás.

[b]Tu tablero[/b]
La franja muestra lo que cada total te da o te cuesta en la tirada de este turno. Un signo de interrogación indica que una elección u otros dados pueden cambiarlo. Arrastra tus monumentos por su fila, y tus cartas a cualquier lugar de tu ciudad. En una carta, «×3» es el número de copias, «1/3» significa que una de las tres está cerrada, y «+2» en la Empresa tecnológica es lo que has invertido.

[b]Guardar[/b]
Guarda, carga y rebobina cuando quieras, incluso a mitad de una elección.`,
      cityHall: "[b]{card}[/b] (tuyo desde el principio): {rule}",
      landmark: "[b]{card}[/b] (cuesta {cost, number}): {rule}",
      brightLights:
        "[b]Bright Lights, Big City[/b]\nEsta edición tiene menos tipos de carta, y el mercado 5-5-2. La Torre de la Luna sustituye a la Torre de radio: permite tirar tres dados y descartar uno, incluso sin Estación de tren. Los dobles y el Puerto miran los dos dados que quedan.",
    },
    statistics: {
      kinds: "[b]Clases de carta[/b]",
      key: "Entre paréntesis: juego básico / Puerto / Millonarios / Centro de congresos.",
      landmarks: `Monumentos, con el Ayuntamiento: ${TALLY}`,
      starting: `Cartas iniciales: ${TALLY}`,
      group: `{group}: ${TALLY}`,
      regular: `Todas las normales: ${TALLY}`,
      physical: `Cartas físicas para cinco jugadores: ${TALLY}`,
      totals: "[b]Clases según el total de la tirada[/b]",
      total: `[b]{roll, number}[/b]: ${TALLY}; ${BY_COLOUR}. {cards}`,
      widths: "[b]Clases según cuántos números tienen[/b]",
      width: `{width, plural, one {# número} other {# números}}: ${TALLY}; ${BY_COLOUR}`,
    },
  },
};
