// What both Machi Koro tables say, in Spanish. Model-translated.
import type { Translation } from "tablewright";
import type { common as english } from "./en";

export const COINS = "{coins, plural, one {# moneda} other {# monedas}}";
export const MONEY = `{on}${COINS}{off}`;

export const common: Translation<typeof english> = {
  numbers: "{lowest, number}–{highest, number}",
  rules: {
    bank: `El banco te paga ${MONEY}.`,
    roller: `Quien ha tirado te paga ${MONEY}.`,
    perType: `El banco te paga ${MONEY} por cada {type} que tengas.`,
    stadium: `Cada rival te paga ${MONEY}.`,
    tax: "Cada rival con {coins, number} monedas o más te paga {on}la mitad{off}, redondeando hacia abajo.",
    park: "Todos {on}reparten sus monedas{off} por igual. El banco redondea al alza.",
  },
  tooltips: {
    rule: "Con {numbers}, {colour, select, blue {en cualquier turno} green {en tu turno} red {en el turno de un rival} purple {en tu turno} other {}}: {rule}",
    typeAndCost: "Es una {type}. Cuesta {cost, number}.",
    chance: "Probabilidad: {one, number} % con un dado, {two, number} % con dos.",
    depends: "Lo que le daría a {name} depende de la elección.",
    wouldCost: `Ahora le haría perder ${COINS} a {name}.`,
    wouldPay: `Ahora le daría ${COINS} a {name}.`,
    wouldPayBetween: `Ahora le daría entre {least, number} y ${COINS} a {name}.`,
    copies: "{copies, number} copias.",
  },
  deckCount: "{count, plural, one {# carta} other {# cartas}}",
  coin: { name: "Moneda", tooltip: "A la derecha está el dinero, y debajo, el número de jugador." },
  die: {
    name: "Dado",
    tooltip: "Muestra un {face, number}.",
    choice: "Lanza juntos tantos dados como quieras tirar.",
  },
  roller: "► {name}",
  captions: { roll: "Tirada: {total, number}", lastRoll: "Anterior: {total, number}" },
  options: {
    turnOrder: {
      name: "Orden de turno",
      values: [
        { label: "De llegada", tooltip: "Se juega en el orden en que se pulsó Unirse." },
        { label: "Al azar", tooltip: "Regla casera: el orden se sortea al empezar la partida." },
      ],
    },
  },
  buttons: {
    oneDie: { label: "1 dado", tooltip: "Tira un dado." },
    twoDice: { label: "2 dados", tooltip: "Tira dos dados." },
    pass: {
      label: "Pasar",
      tooltip: "No compres nada este turno.",
      withAirport: `No compres nada y gana ${COINS} con el Aeropuerto.`,
    },
    buy: `Compra «{card}» por ${COINS}.`,
    pick: {
      giveAway: "Entrega tu carta «{card}».",
      take: "Toma «{card}» de {name} a cambio de «{own}».",
    },
  },

  headlines: { turn: "Turno de {name} (jugador {number, number})", won: "¡Gana {name}!" },
  prompts: {
    rollEither: "Pulsa «1 dado» o «2 dados» para tirar.",
    pass: `No hay nada que comprar con ${COINS}. Pulsa Pasar.`,
  },
  picks: {
    toGive: "Elige una de tus cartas para entregarla.",
    theirCard: "Elige la carta de un rival que tomas a cambio de «{card}».",
  },
  byHand: {
    dragToBuy: "Para comprar una carta, suéltala en tu propio tablero.",
    staysOnBoard: "Esa carta se queda en el tablero de {name}.",
  },

  ledger: {
    lastRound: "Turnos anteriores",
    noTurns: "Nadie ha terminado aún su turno.",
    entry: "{subject}: {entry}",
    titleOfRoll: "Pagos por la tirada de {total, number}",
    nothing: "Nadie ha cobrado ni pagado.",
    more: "y {count, number} más en el chat",
    gets: "{name} gana {coins, number}",
    paysBank: "{name} paga {coins, number}",
    pays: "{name} paga {coins, number} a {owner}",
    passed: "{name} pasó",
    withRoll: "{deed} (tirada: {total, number})",
    choosing: "Falta hacer una elección.",
    cannotPay: "{name} no tiene nada",
  },
  ending: {
    noEarner: "Ninguna carta ha dado nada.",
    earner: "{card} {coins, number}",
    best: "Mejores: {earners}",
    chartTitle: "Las tiradas de esta partida",
    chartKey: "Barras: lo que salió. Líneas: lo esperable.",
    shortStanding: `{place, number}. {name}: {built, plural, one {# monumento} other {# monumentos}}, ${COINS}`,
  },
  log: {
    turn: "Es el turno de {player}.",
    rolled: "{player} saca {faces}.",
    noCardActs: "Ninguna carta actúa con el {total, number}.",
    earned: `{card}: {player} recibe ${COINS} del banco.`,
    paid: `{card}: {other} paga ${COINS} a {player}.`,
    paidPart: `{card}: {other} paga ${COINS} a {player}, en lugar de {owed, number}.`,
    paidNothing: "{card}: {other} no tiene monedas para pagar a {player}.",
    yieldedNothing: "{card}: nada para {player} esta vez.",
    shared: `{source}: se reparten todas las monedas, y ahora todos tienen ${COINS}.`,
    gave: "{source}: {player} da «{card}» a {other}.",
    traded: "{source}: {player} cambia «{give}» por «{take}» de {other}.",
    bought: `{player} compra «{card}» por ${COINS}.`,
    passed: "{player} pasa.",
  },
  refused: {
    notAnOpponent: "Elige a otro jugador.",
    notInMarket: "«{card}» no está en el mercado.",
    cannotAfford: "«{card}» cuesta {cost, number} y tienes {coins, number}.",
  },
  moves: {
    roll: "{dice, plural, =1 {Tirar un dado} =2 {Tirar dos dados} other {Tirar tres dados}}",
    pass: "Pasar",
    buy: "Comprar «{card}»",
    give: "Entregar «{card}»",
    trade: "Cambiar «{give}» por «{take}»",
    aimed: "{move} ({name})",
  },
  reasons: {
    income: "Aporta unas {whole, number},{tenths, number} monedas más por ronda.",
    wins: "Así ganas la partida.",
    nearer: "Ninguna carta te acercaría tanto a la victoria.",
    saving: "Nada de lo que puedes pagar se amortizaría a tiempo.",
    airport: "Las {coins, number} monedas del Aeropuerto te acercan más a la victoria que cualquier compra.",
    betterRoll: "En promedio, es lo que mejor te deja frente a los demás.",
  },

  coins: COINS,

  average: "media {sign}{whole, number},{tenths, number}",

  howToSit: "Para jugar aquí, pulsa Unirse.",
  lessons: {
    roll: "Pagan las cartas con el número que sale, y su color dice en el turno de quién. La franja de tu tablero muestra lo que te daría cada número.",
  },

  news: {
    since: "Desde tu último turno, <and>{changes}</and>.",
    bought: "{name} compró «{card}»",
    built: "{name} construyó «{card}»",
    received: "{name} recibió «{card}»",
    gained: `ganaste ${COINS}`,
    lost: `perdiste ${COINS}`,
  },

  strip:
    "Lo que cada total da o cuesta a este jugador en la tirada de quien tiene el turno.\nGris: nada, o un total que sus dados no pueden sacar.\nNegro o con ?: una elección u otros dados aún pueden cambiarlo.",
  aid: {
    name: "Cómo se juega",
  },
  printed: {
    about: {
      credit:
        "Ciudad Machi Koro es un juego de Masao Suganuma. Esta mesa no es oficial, y sus ilustraciones y textos son propios.",
    },
    shortTitle: "Machi Koro",
    ribbons: {
      blue: "En cualquier turno",
      green: "En tu turno",
      red: "En el turno de un rival",
      purple: "En tu turno",
    },
    aid: {
      steps: ["Tira", "Cobra", "Compra"],
      colours: {
        blue: "Toda tirada: paga la banca",
        green: "Tu tirada: paga la banca",
        red: "Tirada de un rival: te paga él",
        purple: "Tu tirada: pagan los rivales",
      },
    },
    colours: { blue: "Azul", green: "Verde", red: "Rojo", purple: "Morado" },
    notebook: {
      titles: { rules: "Reglas", table: "Esta mesa", cards: "Cartas" },
      landmarks: "[b]Monumentos[/b]",
      establishments: "[b]Establecimientos[/b]",
      card: "[b]{card}[/b] ({numbers}, {colour}, {type}, cuesta {cost, number}): {rule}",
    },
  },
};

/** The cards that both games have, by their English names. */
export const commonNames = {
  "Sushi Bar": "Bar de sushi",
  "Wheat Field": "Campo de trigo",
  Vineyard: "Viñedo",
  Bakery: "Panadería",
  Cafe: "Cafetería",
  "Convenience Store": "Supermercado",
  Forest: "Bosque",
  "Flower Shop": "Floristería",
  "Business Center": "Centro de negocios",
  "Corn Field": "Campo de maíz",
  Stadium: "Estadio",
  "Hamburger Stand": "Hamburguesería",
  "Furniture Factory": "Fábrica de muebles",
  Winery: "Bodega",
  "Family Restaurant": "Restaurante familiar",
  "Apple Orchard": "Manzanar",
  "Food Warehouse": "Almacén de alimentos",
  Mine: "Mina",
};
