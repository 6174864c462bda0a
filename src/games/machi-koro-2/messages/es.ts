// Everything that this table says, in Spanish. Model-translated, and so are the names of its own cards.
import type { Translation } from "tablewright";
import { COINS, common, commonNames, MONEY } from "../../machi-koro-common/messages/es";
import type { messages as english } from "./en";

export const messages: Translation<typeof english> = {
  ...common,
  title: "Ciudad Machi Koro 2",

  data: {
    ...commonNames,
    "Flower Garden": "Campo de flores",
    "Shopping District": "Barrio comercial",
  },

  landmarks: {
    "french-restaurant": "Restaurante francés",
    publisher: "Editorial",
    "tv-station": "Cadena de televisión",
    park: "Parque",
    "loan-office": "Oficina de préstamos",
    "tech-startup": "Empresa tecnológica",
    "moving-company": "Empresa de mudanzas",
    "renovation-company": "Empresa de reformas",
    "radio-tower": "Torre de radio",
    "shopping-mall": "Centro comercial",
    "amusement-park": "Parque de atracciones",
    airport: "Aeropuerto",
    "city-hall": "Ayuntamiento",
    museum: "Museo",
    "exhibit-hall": "Sala de exposiciones",
    "launch-pad": "Base de lanzamiento",
    "farmers-market": "Mercado agrícola",
    forge: "Forja",
    "soda-bottling-plant": "Planta de refrescos",
    observatory: "Observatorio",
    temple: "Templo",
    charterhouse: "Cartuja",
    "private-club": "Club privado",
  },

  emptyPurse: "Bolsa vacía",

  typeCards: {
    wheat: "carta de Cultivo",
    gear: "carta de Recurso",
    cup: "carta de Restaurante",
    shop: "carta de Tienda",
    tower: "carta especial",
    fruit: "carta de Fruta",
    flower: "carta de Flor",
    combo: "carta de Combo",
  },

  acts: {
    once: "Una vez, al construirlo",
    builder: "Para quien lo construye",
    everyone: "Permanente, para todos",
  },

  rules: {
    ...common.rules,
    trade: "Puedes {on}cambiar{off} una de tus cartas por una de un rival.",
  },

  landmarkRules: {
    perType: `Cada rival te paga ${MONEY} por cada {type} que tenga.`,
    boost: `Cada {type} da ${MONEY} más.`,
    museum: `Cada rival te paga ${MONEY} por cada monumento que tenga.`,
    "radio-tower": "Juega {on}otro turno{off}.",
    "launch-pad": "{on}Ganas{off} la partida.",
    "loan-office": `Solo para el último jugador sin monumento. Los siguientes le cuestan ${MONEY} menos.`,
    observatory: `La Base de lanzamiento cuesta ${MONEY} menos.`,
    "tech-startup": `Quien saca un {total, number} gana ${MONEY}.`,
    "moving-company": "Quien saca dobles {on}da una carta{off} al jugador anterior.",
    temple: `Quien saca dobles cobra ${MONEY} a cada rival.`,
    "amusement-park": "Quien saca dobles juega {on}otro turno{off}.",
    charterhouse: `Quien tira dos dados y no recibe nada gana ${MONEY}.`,
    airport: `Quien pasa sin comprar nada gana ${MONEY}.`,
    "private-club": `Cada rival con dos monumentos te paga ${MONEY}.`,
    "city-hall": `Quien tira un dado y no recibe nada gana ${MONEY}.`,
    "renovation-company": `Quien saca un {total, number} gana ${MONEY} por cada {type} que tenga.`,
  },

  tooltips: {
    ...common.tooltips,
    landmark: "{acts}: {rule}",
    price: `A {name} le costaría ${COINS}. Los tres precios son para el primer, el segundo y el tercer monumento.`,
  },

  priceTag: "por {coins, number}",

  decks: {
    low: { name: "Mazo bajo", tooltip: "Las cartas con números del 1 al 6." },
    high: { name: "Mazo alto", tooltip: "Las cartas con números del 7 al 12." },
    landmark: { name: "Mazo de monumentos", tooltip: "Hay un ejemplar de cada monumento." },
  },

  options: {
    ...common.options,
    promos: {
      name: "Promocionales",
      values: [
        { label: "No", tooltip: "Se juega con los 20 monumentos de la caja." },
        { label: "Sí", tooltip: "Se añaden el Club privado, el Ayuntamiento y la Empresa de reformas." },
      ],
    },
  },

  buttons: {
    ...common.buttons,
    skip: { label: "No cambiar", tooltip: "Renuncia a este cambio." },
    build: `Construye «{card}» por ${COINS}.`,
  },

  prompts: {
    ...common.prompts,
    buy: `Tienes ${COINS}. Haz clic en una carta o un monumento iluminado para comprarlo, o pasa.`,
    opening: "Ronda inicial {round, number} de {rounds, number}.",
    buyCard: `Tienes ${COINS}. Haz clic en una carta iluminada para comprarla, o pasa.`,
    over: "Pulsa Revancha para volver a jugar.",
  },

  picks: {
    ...common.picks,
    toSwap: "Elige una de tus cartas para cambiarla, o pulsa «No cambiar».",
    toNeighbour: "Empresa de mudanzas: elige una de tus cartas para dársela a {name}.",
  },

  log: {
    ...common.log,
    openingOver: "Las rondas iniciales han terminado. Desde ahora, cada turno empieza con una tirada.",
    extraTurn: "{source}: {player} vuelve a jugar.",
    skipped: "{source}: {player} no cambia nada.",
    built: `{player} construye «{card}» por ${COINS}.`,
    inForce: "Desde ahora, para todos: {rule}",
    won: "¡{player} gana!",
  },

  refused: {
    ...common.refused,
    wrongPhase:
      "{phase, select, opening {En las rondas iniciales no hay dados ni monumentos. Compra una carta o pasa.} roll {Primero tira los dados.} trade {Primero cambia una carta, o pulsa «No cambiar».} give {Primero da una carta.} build {La tirada ya está resuelta. Compra una carta, construye un monumento o pasa.} other {}}",
    noSuchCard: "{player} no tiene «{card}».",
    notTheLast: "Solo puede construirlo el único jugador sin monumentos.",
  },

  moves: {
    ...common.moves,
    build: "Construir «{card}»",
    skip: "No cambiar nada",
  },

  presets: {
    firstGame: {
      label: "Iniciación",
      summary: "El juego tal como\nviene en la caja.",
      tooltip: "20 tipos de carta y 20 monumentos.",
    },
    promos: {
      label: "Con promos",
      summary: "Tres monumentos\nmás.",
      tooltip: "Se añaden el Club privado, el Ayuntamiento y la Empresa de reformas.",
    },
  },

  lessons: {
    ...common.lessons,
    opening:
      "Antes de la primera tirada, cada uno compra hasta tres cartas, una por ronda. Las monedas que sobren se conservan. Señala una carta para leer su regla.",
    build:
      "Las cartas dan monedas, y tu tercer monumento da la victoria. Están en la última fila del mercado, y cada uno encarece el siguiente.",
    trade:
      "Puedes cambiar cualquier carta, incluso esta. Haz clic en la tuya y luego en la de un rival. La nueva no actúa en esta tirada.",
  },

  howToStart: "Así se prepara el mercado.",

  aid: {
    ...common.aid,
    tooltip:
      "Construye tres monumentos antes que nadie. Tira, cobra y haz una compra.\nBorde amarillo: puedes hacer clic.\nBorde verde: acaba de pagar.\nBorde azul: es nuevo desde el último turno de quien tira.",
  },

  printed: {
    ...common.printed,
    about: {
      ...common.printed.about,
      pitch:
        "Elige tu ciudad inicial, tira uno o dos dados y construye tres monumentos antes que nadie. Muchos cambian las reglas para todos.",
    },
    shortTitle: `${common.printed.shortTitle} 2`,
    deckMarks: {
      low: "1–6",
      high: "7–12",
      landmark: "★",
    },
    aid: {
      ...common.printed.aid,
      goal: "Construye tres monumentos",
    },
    notebook: {
      ...common.printed.notebook,
      landmark: "[b]{card}[/b] ({prices}). {rule}",
      rules: `[b]El objetivo[/b]
Construye tres monumentos, o la Base de lanzamiento, antes que nadie. Empiezas con 5 monedas y sin cartas.

[b]Las rondas iniciales[/b]
Durante tres rondas, cada jugador compra una carta o pasa, sin tirar los dados.

[b]1. Tirar[/b]
Tira uno o dos dados, como prefieras. Solo cuenta la suma.

[b]2. Cobrar[/b]
Cada carta con ese número actúa, una vez por copia, en este orden:
Rojo: quien ha tirado paga a su dueño, empezando por el jugador anterior.
Azul: el banco paga a su dueño, en el turno de cualquiera.
Verde: el banco paga solo a quien ha tirado.
Morado: quien ha tirado cobra a sus rivales y luego puede cambiar cartas.
Los monumentos permanentes actúan después de las cartas. Nadie paga más de lo que tiene.

[b]3. Comprar[/b]
Si no tienes monedas, primero recibes 1. Luego compra una carta, construye un monumento o pasa. Puedes tener cuantas copias quieras de cada carta. Cada fila del mercado se repone hasta tener cinco cartas distintas.

[b]Los monumentos[/b]
Sus tres precios son para tu primero, tu segundo y tu tercero. Uno azul actúa una vez, al construirlo. Uno naranja vale desde entonces para todos, salvo la Oficina de préstamos, que es solo para quien la construye.`,
      table: `[b]Empezar[/b]
Elige un color y pulsa «Unirse» en la moneda de su tablero. Se juega por orden de llegada. Luego el jugador 1 inicia la partida, y se prepara el mercado.

[b]Tu turno[/b]
La línea de arriba dice qué hacer. Pulsa «1 dado» o «2 dados». La mesa paga a todos y muestra los pagos en la libreta y en el chat. Luego haz clic en una carta o un monumento iluminado para comprarlo, o pasa. Sobre cada monumento figura su precio para quien tiene el turno.

[b]Tu tablero[/b]
La franja muestra lo que cada total te daría o te costaría en esta tirada. Un signo de interrogación indica que depende de los dados que formen ese total. Tus monumentos están en la fila de arriba. Arrastra tus cartas a cualquier lugar de tu ciudad.

[b]Guardar[/b]
Guarda, carga y rebobina cuando quieras, incluso a mitad de una elección.`,
    },
  },
};
