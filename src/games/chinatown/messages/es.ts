// Everything that this table says, in Spanish. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const SHOP =
  "{business, select, photo {un estudio de fotos} tea_house {una casa de té} seafood {una marisquería} jewellery {una joyería} tropical_fish {una tienda de peces tropicales} florist {una floristería} take_out {un local de comida para llevar} laundry {una lavandería} dim_sum {un local de dim sum} antiques {una tienda de antigüedades} factory {una fábrica} restaurant {un restaurante} other {}}";
const YEAR = "{year, number}, año {round, number} de {rounds, number}";

export const messages: Translation<typeof english> = {
  title: "Chinatown",
  businesses: {
    photo: "Fotos",
    "tea-house": "Casa de té",
    seafood: "Marisquería",
    jewellery: "Joyería",
    "tropical-fish": "Peces tropicales",
    florist: "Floristería",
    "take-out": "Para llevar",
    laundry: "Lavandería",
    "dim-sum": "Dim Sum",
    antiques: "Antigüedades",
    factory: "Fábrica",
    restaurant: "Restaurante",
  },

  // A space groups the digits, since a point or a comma is the decimal mark in some countries.
  money: {
    none: "$0",
    round: "${tens, number}0\u00a0000",
    millions: "${millions, number}\u00a0{hundreds, number}{tens, number}0\u00a0000",
    small: "${ones, number}000",
    uneven: "${tens, number}{ones, number}\u00a0000",
    more: "+{amount}",
    less: "-{amount}",
  },

  things: {
    lot: "la parcela {lot, number}",
    shop: "la parcela {lot, number} ({business})",
    tiles: "{count, plural, one {# loseta} other {# losetas}} de {business}",
    lots: "las parcelas {numbers}",
    noLot: "0 parcelas",
  },
  deal: { gift: "{from} da a {to} <and>{things}</and>", both: "{first}; {second}" },
  earnings: { oneTile: "{business} {amount}", groups: "{business} ({sizes}) {amount}" },

  options: {
    openCash: {
      name: "Dinero",
      values: [
        { label: "Secreto", tooltip: "Solo tú ves tu dinero hasta el final, como en el reglamento." },
        { label: "Visible (variante)", tooltip: "Regla casera: todos ven el dinero de todos." },
      ],
    },
    rotateStartPlayer: {
      name: "Jugador inicial",
      values: [
        { label: "Fijo", tooltip: "El mismo jugador monta primero toda la partida, como en el reglamento." },
        { label: "Rota", tooltip: "Cada año monta primero el siguiente jugador." },
      ],
    },
  },

  buttons: {
    start: {
      label: "Empezar",
      tooltip: "El jugador 1 inicia la partida y se reparten las primeras parcelas.",
    },
    cash: {
      label: "Mi dinero",
      tooltip: "Dice a quien lleva este tablero, y a nadie más, cuánto dinero tiene.",
    },
  },

  help: {
    dealTitle: "Parcelas repartidas / conservadas / losetas",
    dealRow: "{players, number} jugadores",
    houseRow: "{players, number} jugadores (regla casera)",
    dealYear: "{dealt, number}/{kept, number}/{tiles, number}",
    dealNote: "El juego publicado es para 3 a 5 jugadores.",
  },

  status: {
    keep: `${YEAR}: conserva {kept, number} de {dealt, number} parcelas`,
    keepPrompt: "Haz clic en las {kept, number} parcelas que quieres y pulsa «Conservar».",
    trade: `${YEAR}: negociación`,
    tradePrompt: "Haz clic en lo que quieras negociar, o pulsa Listo.",
    waitingFor: "Esperando a <and>{names}</and>.",
    waitingForMany: "Esperando a {players, number} jugadores.",
    build: `${YEAR}: {name} monta tiendas`,
    buildPrompt: "Elige una loseta y una parcela iluminada, o arrástrala allí. Luego pulsa Terminar.",
    builtPrompt: "No queda nada que montar. Pulsa Terminar.",
    won: "¡Gana {name}!",
    shared: "¡{players, number} jugadores comparten la victoria!",
    overPrompt: "Pulsa Revancha para jugar otra vez.",
  },
  yearMarker: { name: "Año", tooltip: `${YEAR}.` },

  board: {
    income: "Cobra {amount}",
    choosing: "Eligiendo…",
    chosen: "Ha elegido",
    trading: "Negociando…",
    ready: "Listo",
    building: "Montando…",
    buildsLater:
      "{nth, select, first {1.er} second {2.º} third {3.er} fourth {4.º} fifth {5.º} sixth {6.º} other {}} turno",
    built: "Ha terminado",
    place:
      "{nth, select, first {1.er} second {2.º} third {3.er} fourth {4.º} fifth {5.º} sixth {6.º} other {}} puesto",
    count: "×{count, number}",
    tileTooltip: "El negocio se completa con {size, number} losetas, que rinden {amount} al año.",
  },
  yourCash: "Tienes {amount}.",
  ownCash: "{name}: {amount}",

  lot: {
    owned: "Parcela {lot, number}: {name}",
    unowned: "Parcela {lot, number}: sin dueño",
    empty: "Está vacía, así que no rinde nada.",
    incomplete: "{business} en {lots}: {tiles, number} de {size, number} losetas. Rinde {amount} al año.",
    complete: "{business} en {lots}: negocio completo, {tiles, number} losetas. Rinde {amount} al año.",
    touches: "Linda con {lots}.",
  },

  keep: {
    card: "Parcela {lot, number}",
    dragCard: "Arrástrala a la mesa para conservarla.",
    button: {
      label: "Conservar",
      tooltip: "Conserva las parcelas elegidas. Si faltan, te pregunta por la siguiente.",
    },
    pickMore: "Elige {missing, number} más.",
    pressKeep: "Ahora pulsa Conservar.",
    question: "¿Qué parcela conservas? Elige {missing, number} más.",
    noRetraction: "Puedes volver a elegir sin más, hasta que todos hayan elegido.",
    title: "Elige {missing, number} más en dorado",
    titleFull: "Ahora pulsa «Conservar»",
    titleSent: "Has elegido. Aún puedes cambiar",
    whose: "Parcelas de {name}: {initial}",
    keptChip: "{lot, number}\nmía",
    initials: ["B", "R", "Am", "V", "Az", "M"],
    keeping: "Eliges {lots}.",
    putBack: "¿Qué parcela devuelves?",
    full: "No puedes conservar más parcelas. Haz clic en una elegida para devolverla.",
  },

  trade: {
    unowned: "La parcela {lot, number} no tiene dueño, así que no se puede negociar.",
    alreadyGoes: "Eso ya es para {name}.",
    ownThing: "Eso lo da {name}. Haz clic en el nombre de quien debe recibirlo.",
    pickFirst:
      "Haz clic primero en una parcela, una loseta o un billete, y luego en el nombre de quien debe recibirlo.",
    begun:
      "Haz clic en las parcelas, losetas y billetes que cambiarán de manos, en cualquier tablero, y pulsa Enviar.",
    offerStands:
      "Otros han jugado desde entonces. Para echarte atrás, pulsa Rechazar o Retirar en la oferta {offer, number}.",
    nothingToUndo: "No has pulsado Listo ni tienes ofertas abiertas, así que no hay nada que deshacer.",
    nameTooltip: "En tu oferta, lo último en lo que hiciste clic será para {name}.",
    note: {
      label: "${tens, number}0\u00a0000",
      tooltip: "En tu oferta, {name} paga {amount} más. No revela cuánto tiene nadie.",
    },
    tileTooltip:
      "Haz clic para añadir a tu oferta una loseta de {business} de {name}. Repite para añadir más, o para no dejar ninguna.",
    lotTooltip: "Haz clic para añadirla a tu oferta o para sacarla.",
    inOffer: "Está en la oferta {offer, number}.",
    buttons: {
      begin: {
        label: "Nueva oferta",
        tooltip:
          "Empieza una oferta para este tablero. También vale hacer clic en una parcela, una loseta o un billete.",
      },
      prune: { tooltip: "Saca de tu oferta lo que haya cambiado de manos." },
      clear: { label: "Borrar", tooltip: "Descarta la oferta que estás preparando." },
      send: { label: "Enviar", tooltip: "Haz esta oferta. Cuenta como tu aceptación." },
      ready: {
        label: "Listo",
        tooltip:
          "Las tiendas se montan cuando todos están listos. Tras cada trato, todos deben pulsarlo de nuevo.",
      },
      notReady: { label: "Aún no", tooltip: "Mantén abierta la negociación." },
    },
    unsent:
      "No has enviado tu oferta, y se perderá al empezar a montar tiendas. ¿Estás listo de todos modos?",
  },

  composer: {
    hint: "Haz clic en lo que das\ny en lo que quieres.",
    partner: "Lo tuyo será para\n{name}.",
    outdated: "Algo ha cambiado\nde manos. Actualizar",
    whoGetsIt: "Haz clic en un nombre o en algo que quieras.",
    toWhom: "¿A quién?",
  },

  offer: {
    closed: {
      traded: "¡Trato hecho!",
      withdrawn: "Retirada",
      declined: "Rechazada",
      countered: "Sustituida",
      voided: "Ya no es posible",
    },
    income: "{change}/año",
    gets: "{name} recibe",
    whole: "Oferta {offer, number}: {deal}.",
    deciding: "Espera",
    accept: { label: "Aceptar" },
    counter: { label: "Regatear" },
    change: { label: "Cambiar" },
    decline: { label: "Rechazar" },
    withdraw: { label: "Retirar" },
    copyTooltip: "Copia la oferta a tu tablero, para cambiarla allí y enviarla en su lugar.",
    number: "Oferta {offer, number}",
    nothing: "nada",
    noChange: "±0",
    among: "Un trato entre {players, number}.\nHaz clic para leerlo.",
    cancelTooltip: "Cualquiera de las partes puede cerrar la oferta.",
    replaceDraft: "Estás preparando otra oferta. ¿Sustituirla por una copia de la oferta {offer, number}?",
    replace: "Sustituirla",
  },

  build: {
    pick: "Elige la loseta de {business} y luego una parcela. Pulsa otra vez para soltarla.",
    here: "Monta una tienda en la parcela {lot, number}. Muestra tus losetas y lo que rendiría cada una.",
    preview: {
      label: "+{tens, number}0",
      tooltip: `Monta ${SHOP} en la parcela {lot, number}: tus ingresos varían en {change} al año.`,
    },
    takeBack: { label: "Quitar", tooltip: "Quita una tienda que hayas montado en este turno." },
    done: {
      label: "Terminar",
      tooltip: "Termina tu turno. Tus tiendas se quedarán donde están para siempre.",
    },
    question: "¿Qué montas en la parcela {lot, number}?",
    answer: "{business}: {change} al año",
    dropOnLot: "Para montar una tienda, suelta la loseta en una de tus parcelas vacías.",
    noTiles: "No tienes ninguna loseta que montar.",
    lastChance: "Es el último año, y otra tienda aún te daría dinero. ¿Terminar de todos modos?",
  },

  ending: {
    title: "El recuento final",
    standing: "{place, number}. {name}",
    wealth: "{amount}, con {tiles, plural, one {# loseta} other {# losetas}} en el plano",
  },

  bag: { name: "Bolsa", tooltip: "Todos sacan losetas de ella, una vez elegidas las parcelas." },

  news: "{shops, plural, one {# tienda nueva tiene} other {# tiendas nuevas tienen}} borde azul.",

  presets: {
    firstGame: {
      label: "Primera partida",
      summary: "El dinero está a la vista,\ny es más fácil poner precios.",
      tooltip: "Como en el reglamento, pero todos ven el dinero de todos.",
    },
    rulebook: {
      label: "Reglamento",
      summary: "El dinero es secreto\nhasta el final.",
      tooltip: "El juego tal como se publicó.",
    },
  },

  lessons: {
    keep: "Tus parcelas salen en dorado en el plano pequeño. Las que se tocan entre sí, o tocan las tuyas, hacen crecer un negocio.",
    trade:
      "Haz clic en lo que quieres y en lo que das: parcelas del plano, losetas y billetes de los tableros. Luego pulsa «Enviar».",
    answer:
      "Junto al plano te espera una oferta. Bajo cada nombre está lo que recibe ese jugador, y sus parcelas tienen borde rosa.",
    build:
      "Pulsa el número junto a una loseta: cada parcela iluminada muestra cuántos miles añadiría al año.",
  },

  log: {
    yearBegan: "Empieza {year, number}. Cada uno recibe {dealt, number} parcelas y conserva {kept, number}.",
    chose: "{player} ha elegido.",
    keeping: "{player}, conservas {lots}. Puedes cambiarlo hasta que todos hayan elegido.",
    revealed: "{player} se queda con {lots} y roba estas losetas: {businesses}.",
    revealedNoTile: "{player} se queda con {lots} y no roba ninguna loseta.",
    tradingBegan: "Se abre la negociación.",
    proposed: "{player} hace la oferta {offer, number}: {deal}.",
    offered:
      "Oferta {offer, number} de {other}: {player}, das <and>{gives}</and>, y recibes <and>{gets}</and>.",
    offeredGift: "Oferta {offer, number} de {other}: {player}, no das nada y recibes <and>{gets}</and>.",
    askedGift: "Oferta {offer, number} de {other}: {player}, das <and>{gives}</and>, y no recibes nada.",
    incomeStays: "Tus ingresos no cambian.",
    incomeChanges: "Tus ingresos: {change} al año.",
    accepted: "{player} acepta la oferta {offer, number}, que espera a los demás.",
    traded: "Trato hecho con la oferta {offer, number}: {deal}.",
    cancelled:
      "{how, select, withdrawn {{player} retira la oferta {offer, number}.} declined {{player} rechaza la oferta {offer, number}.} countered {{player} sustituye la oferta {offer, number}.} other {}}",
    voided: "La oferta {offer, number} se anula, porque algo de lo que incluye ha cambiado de manos.",
    unaccepted: "{player} tiene que volver a aceptar la oferta {offer, number}.",
    ready: "{player}, quieres pasar a montar tiendas. Puedes seguir negociando hasta que todos estén listos.",
    notReady: "{player}, ya no quieres pasar a montar tiendas.",
    buildingBegan: "Es hora de montar tiendas.",
    offersLapsed:
      "Es hora de montar tiendas, y {lapsed, plural, one {caduca # oferta abierta} other {caducan # ofertas abiertas}}.",
    skipped: "{player} no tiene losetas o no tiene parcelas vacías, y no monta nada.",
    placed: `{player} monta ${SHOP} en la parcela {lot, number}: {change} al año.`,
    tookBack: "{player} quita la loseta de {tile} de la parcela {lot, number}.",
    built: "{player} ha terminado de montar tiendas.",
    earned: "{player} cobra {amount}: {earnings}.",
    earnedNothing: "{player} no tiene tiendas y no cobra nada.",
    cash: "{player}, ahora tienes {amount}.",
    ended: "¡<and>{players}</and> {players, plural, one {gana} other {comparten la victoria}} con {amount}!",
  },

  refused: {
    noSeat: "Ese jugador no existe.",
    wrongPhase:
      "{phase, select, keep {Ahora no: todos están eligiendo qué parcelas conservan.} trade {Ahora no: se está negociando. Las tiendas se montan cuando todos estén listos.} build {Ahora no: los jugadores están montando tiendas, uno tras otro.} over {La partida ha terminado.} other {}}",
    notYourTurn: "Le toca montar tiendas a {player}.",
    keepCount: "Conserva exactamente {count, plural, one {# parcela} other {# parcelas}}.",
    notDealt: "La parcela {lot, number} no es una de tus cartas.",
    listedTwice: "La parcela {lot, number} aparece dos veces.",
    emptyOffer: "La oferta está vacía. Haz clic en parcelas, losetas o billetes para añadirlos.",
    offerTooLong: "Una oferta admite como máximo {limit, number} elementos.",
    tooManyOffers:
      "La mesa está llena, con {limit, number} ofertas abiertas. Antes hay que responder o retirar una.",
    noReceiver: "Indica quién lo recibe: haz clic en el nombre de su tablero.",
    badAmount: "El dinero se paga en múltiplos de {step}, hasta {most}.",
    notOwner: "La parcela {lot, number} no es de {player}.",
    noTile: "{player} no tiene losetas de {tile}.",
    tooFewTiles: "{player} solo tiene {held, plural, one {# loseta} other {# losetas}} de {tile}.",
    notParty: "No formas parte de esa oferta.",
    offerGone: "La oferta {offer, number} ya no está abierta. No ha cambiado nada.",
    alreadyAccepted: "Ya has aceptado esa oferta.",
    cannotPay: "Eso te cuesta {needed} y tienes {cash}.",
    alreadyReady: "Ya has pulsado Listo.",
    notReady: "No has pulsado Listo.",
    lotTaken: "La parcela {lot, number} ya tiene una tienda.",
    notPlacedNow: "La tienda de la parcela {lot, number} no se ha montado en este turno, así que se queda.",
  },

  moves: {
    keep: "Conservar las parcelas elegidas",
    propose: "Hacer una oferta",
    accept: "Aceptar la oferta {offer, number}",
    cancel: "Cancelar la oferta {offer, number}",
    ready: "Listo para montar tiendas",
    notReady: "Seguir negociando",
    place: `Montar ${SHOP} en la parcela {lot, number}`,
    "take-back": "Quitar la loseta de la parcela {lot, number}",
    done: "Terminar de montar tiendas",
  },

  advice: {
    keep: "Conservar {lots}",
    propose: "Hacer esta oferta: {deal}",
    withdraw: "Retirar la oferta {offer, number}",
    decline: "Rechazar la oferta {offer, number}",
    reasons: {
      worth: "De aquí al final, ese trato supone unos {gain} para ti y {rivalGain} para la otra parte.",
      tooLittle: "Te aporta demasiado poco: unos {gain} de aquí al final.",
      helpsThemMore: "De aquí al final supone unos {gain} para ti, pero {rivalGain} para la otra parte.",
      together: "Son las que mejor encajan entre sí y con tus parcelas.",
      cannotPay: "No puedes pagarla.",
      oneAtATime: "Luego acepta la oferta que te espera, que podría estropear esta.",
      noDeal: "El bot no ve ahora ningún trato que valga la pena ofrecer.",
      income: "Tus ingresos varían en {change} al año.",
    },
  },

  printed: {
    about: {
      pitch:
        "Nueva York, 1965. Negocia con parcelas, losetas de tienda y dinero, en cualquier trato que los demás acepten, y monta en seis años los negocios más prósperos.",
      credit:
        "Chinatown es un diseño de Karsten Hartwig. Esta mesa no es oficial, y sus ilustraciones y textos son propios.",
    },
    district: "Manzana {number, number}",
    income: {
      title: "Miles de $ al año",
      tiles: "N.º",
      incomplete: "Parcial",
      complete: "Completo",
      amount: "{tens, number}0",
    },

    notebook: {
      rules: {
        title: "Reglas",
        body: `[b]El objetivo[/b]
Tener más dinero que nadie al cabo de seis años. Un empate lo gana quien tenga más losetas en el plano; si persiste, se comparte la victoria. Empiezas con {cash}, y tu dinero es secreto.

[b]1. Conservar[/b]
Cada uno recibe cartas de parcela y devuelve dos en secreto. Cuando todos han elegido, las parcelas conservadas pasan a sus dueños y todos roban losetas de tienda, que quedan a la vista.

[b]2. Negociar[/b]
Intercambia parcelas, con la tienda que tengan, losetas sin colocar y dinero en múltiplos de $10\u00a0000. Se permiten los regalos y los tratos entre tres o más. Un trato se cierra cuando todas sus partes lo han aceptado. Las promesas no obligan a nada. La negociación acaba cuando todos están listos.

[b]3. Montar tiendas[/b]
Empezando por el jugador inicial, cada uno puede poner gratis las losetas que quiera en sus parcelas vacías. Una tienda ya no se mueve nunca, y solo cambia de manos con su parcela. Las losetas que no coloques se guardan para más adelante.

[b]4. Cobrar[/b]
Tus tiendas del mismo tipo que se tocan por un lado forman un grupo. Las esquinas y las calles no conectan, y tampoco las tiendas de dueños distintos. Cada grupo rinde todos los años, según su tamaño. Los puntos de una loseta indican cuántas completan el negocio. Un grupo mayor cuenta como negocios completos y un resto.`,
      },
      table: {
        title: "Esta mesa",
        body: `[b]Empezar[/b]
Elige un color y pulsa «Unirse» en el tablero de ese color. El jugador 1 o el anfitrión elige las opciones a la derecha, y el jugador 1 pulsa «Empezar».

[b]Conservar parcelas[/b]
Tus cartas están en tu mano, y en dorado en el plano pequeño de tu pantalla. Haz clic en las que conservas y pulsa «Conservar». Sin el plano pequeño, arrástralas fuera de tu mano, o pulsa directamente «Conservar» en tu tablero y elige en la lista.

[b]Hacer una oferta[/b]
Haz clic en las cosas mismas: las parcelas en el plano, y las losetas y los billetes en los tableros. Lo de los demás será para ti, y lo tuyo, para el dueño de lo último ajeno en lo que hiciste clic. Para dar algo a otra persona, haz clic en ello y luego en su nombre. Tu tablero detalla la oferta. Pulsa «Enviar».
Un billete aumenta lo que paga quien lleva ese tablero, y nunca revela cuánto tiene. «Mi dinero» te dice cuánto tienes tú.

[b]Responder[/b]
Las ofertas abiertas están junto al plano, con lo que recibe cada parte y cómo cambian sus ingresos. Pulsa «Aceptar» o «Rechazar». «Regatear» copia la oferta a tu tablero, donde la cambias y la envías en su lugar.
Una oferta admite hasta {things, number} elementos, y la mesa hasta {offers, number} ofertas abiertas.

[b]Montar tiendas[/b]
Pulsa el número junto a una loseta y luego una parcela iluminada, o arrastra la loseta hasta ella. Cada parcela muestra cuánto añadiría la loseta. «Quitar» funciona hasta que pulses «Terminar».`,
      },
      figures: {
        title: "Ingresos y reparto",
        complete: "Negocios completos",
        completeLine:
          "<and>{businesses}</and>: se completan con {size, number} losetas y rinden {amount}. Hay {count, number} de cada tipo.",
        incomplete: "Negocios incompletos",
        incompleteLine: "{size, plural, one {# loseta} other {# losetas}}: {amount}",
        dealLine: "{players}: {years}",
      },
    },
    note: "${tens, number}0k",
    market: "Aquí se ponen las ofertas",
    aid: [
      { title: "El objetivo", line: "Gana quien tenga más dinero tras seis años." },
      { title: "1. Conservar", line: "Elige entre tus parcelas. Luego todos sacan losetas." },
      { title: "2. Negociar", line: "Cambia parcelas, tiendas, losetas y dinero." },
      { title: "3. Montar", line: "Pon losetas en tus parcelas vacías." },
      {
        title: "4. Cobrar",
        line: "Las tiendas iguales y contiguas rinden más. Los puntos indican el tamaño completo.",
      },
    ],
  },
};
