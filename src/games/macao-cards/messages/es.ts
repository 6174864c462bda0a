// Everything that this table says, in Spanish. Model-translated.
import type { Translation } from "tablewright";
import type { messages as english } from "./en";

const CARDS = "{count, plural, one {# carta} other {# cartas}}";
const TURNS = "{count, plural, one {# turno} other {# turnos}}";
const TOO_FEW = "{count, number} de {due, plural, one {# carta} other {# cartas}}, porque no quedan más";
const A_RANK =
  "{rank, select, 2 {un 2} 3 {un 3} 4 {un 4} 5 {un 5} 6 {un 6} 7 {un 7} 8 {un 8} 9 {un 9} 10 {un 10} J {una J} Q {una Q} K {una K} A {un as} other {}}";
const A_SUIT = "{suit, select, spades {una ♠} hearts {un ♥} clubs {un ♣} diamonds {un ♦} other {}}";
const SUIT =
  "{suit, select, spades {picas} hearts {corazones} clubs {tréboles} diamonds {diamantes} other {}}";

export const messages: Translation<typeof english> = {
  title: "Macao (juego de cartas)",

  // prettier-ignore
  ranks: {
    "2": "Dos", "3": "Tres", "4": "Cuatro", "5": "Cinco", "6": "Seis", "7": "Siete", "8": "Ocho", "9": "Nueve",
    "10": "Diez", J: "Jota", Q: "Reina", K: "Rey", A: "As",
  },
  letters: { J: "J", Q: "Q", K: "K", A: "A" },
  suits: { spades: "Picas", hearts: "Corazones", clubs: "Tréboles", diamonds: "Diamantes" },
  cards: CARDS,
  card: { short: "{index}{sign}", long: `{value} de ${SUIT}`, plain: "Una carta sin efecto." },

  powers: {
    skip: { name: "Salto", rule: "Se salta al siguiente jugador." },
    reverse: { name: "Inversión", rule: "El juego cambia de sentido." },
    attack: {
      name: "+{count, number}",
      rule: "El siguiente jugador roba {count, number} cartas, o responde con una carta de ataque que coincida.",
    },
    attackBack: {
      name: "+{count, number} atrás",
      rule: "El jugador anterior roba {count, number} cartas, o responde con una carta de ataque que coincida.",
    },
    wait: { name: "Espera", rule: "El siguiente jugador pierde un turno, o responde con un 4." },
    demand: {
      name: "Petición",
      rule: "Pide un valor del 5 al 10. Todos deben jugarlo una vez, y tú en último lugar.",
    },
    wild: {
      name: "Libre",
      rule: "Va sobre cualquier carta, y cualquier carta va sobre ella, mientras no haya un efecto pendiente.",
    },
    suit: { name: "Palo", rule: "Elige el palo que debe seguir." },
    cancel: { name: "Anula", rule: "Anula un ataque cuya última carta es un rey. Si no, no tiene efecto." },
    joker: { name: "Comodín", rule: "Vale por cualquier carta que sirva, y tiene su efecto." },
  },

  wanted: {
    any: "cualquier carta",
    basic: `${A_RANK} o ${A_SUIT}`,
    traditional: `${A_RANK}, ${A_SUIT} o una Q`,
    attack: "una carta de ataque que coincida con {card}",
    wait: "un 4",
    demand: `${A_RANK} o una J`,
    suit: `${A_SUIT} o un as`,
    rank: A_RANK,
    either: "{card} o {other}",
    attackOrKing: "una K o un ataque que coincida con {card}",
  },

  options: {
    ruleSet: {
      name: "Reglas",
      values: [
        {
          label: "Básicas",
          tooltip:
            "Juega si puedes, o roba hasta que puedas. Un 4 salta a un jugador y un 10 invierte el sentido.",
        },
        {
          label: "Tradicionales",
          tooltip: "Al estilo polaco: ataques, esperas, peticiones, reinas libres y ases que eligen palo.",
        },
      ],
    },
    announce: {
      name: "Quién anuncia",
      values: [
        { label: "La mesa", tooltip: "La mesa anuncia el valor de cada carta en nombre de quien la juega." },
        { label: "El jugador", tooltip: "Eliges el valor con cada carta. Si fallas, robas una carta." },
      ],
    },
    sets: {
      name: "Series",
      values: [
        { label: "No", tooltip: "Una carta por turno." },
        {
          label: "Sí",
          tooltip: "Puedes jugar varias cartas del mismo valor en un turno. Sus efectos se suman.",
        },
      ],
    },
    jokers: {
      name: "Comodines",
      values: [
        { label: "No", tooltip: "La baraja no tiene comodines." },
        {
          label: "Sí",
          tooltip: "Cada baraja tiene dos comodines. Un comodín vale por cualquier carta que sirva.",
        },
      ],
    },
    kingsCancel: {
      name: "Rey que anula",
      values: [
        { label: "No", tooltip: "K♣ y K♦ no tienen efecto." },
        { label: "Sí", tooltip: "Con las reglas tradicionales, K♣ o K♦ anula el ataque de un rey." },
      ],
    },
  },
  callPenalty: { name: "Por no cantar", tooltip: `Quien es atrapado sin cantar «¡Macao!» roba ${CARDS}.` },

  buttons: {
    start: { label: "Empezar", tooltip: "El jugador 1 empieza la partida." },
    draw: {
      label: "Robar",
      basic: "Si ninguna carta coincide, roba hasta que salga una que sí.",
      traditional: "Roba una carta. Si sirve, puedes jugarla.",
    },
    play: {
      label: "Jugar…",
      tooltip:
        "Elige entre tus cartas que sirven. Es más rápido soltar una carta aquí o hacer clic en tu panel.",
    },
    pass: { label: "Pasar", tooltip: "Termina tu turno sin jugar carta." },
    accept: { label: "Aceptar", tooltip: "Acepta el ataque o la espera, sin responder." },
    macao: { label: "¡Macao!", tooltip: "Púlsalo justo antes o después de jugar tu penúltima carta." },
    catch: {
      label: "Atrapar",
      tooltip: `{name} tiene una sola carta y no ha cantado. Cualquier otro jugador puede hacerle robar ${CARDS}.`,
    },
  },

  status: {
    turn: "Turno de {name}",
    won: "¡Gana {name}!",
    shared: "¡{count, number} jugadores comparten la victoria!",
    blocked: "Partida bloqueada: gana quien tiene menos cartas.",
    again: "Pulsa Revancha para jugar otra vez.",
  },
  prompts: {
    callFirst: "Pulsa «¡Macao!» antes de volver a jugar.",
    drawn: "Juega la carta que has robado o pulsa Pasar.",
    attack: "Juega {wanted}, o pulsa Aceptar para robar {count, number}.",
    wait: `Juega {wanted}, o pulsa Aceptar para perder ${TURNS}.`,
    mayDraw: "Juega {wanted}, o pulsa Robar.",
    elseDraw: "Juega {wanted}. Si no puedes, pulsa Robar.",
    elsePass: "Juega {wanted}. Si no puedes, pulsa Pasar.",
    inSet: "Añade {wanted} a tu serie.",
  },

  ask: {
    whichCard: "¿Qué carta juegas?",
    withPower: "{card} ({power})",
    whichValue: "{card}: anuncia su valor",
    whichRank: "{card}: pide un valor",
    whichSuit: "{card}: elige un palo",
    suit: "{sign} {suit}",
    demand: "Pedir un {rank}",
    noDemand: { long: "No pedir nada", short: "Nada" },
    whichName: "Comodín: elige una carta",
    whetherMore: "{card}: ¿añades otra?",
    addMore: "Añadir otra",
    addNone: "Solo esta",
  },

  notes: {
    noneFits: {
      attack: "Ninguna de tus cartas sirve. Pulsa Aceptar para robar {count, number}.",
      wait: `Ninguna de tus cartas sirve. Pulsa Aceptar para perder ${TURNS}.`,
      draw: "Ninguna de tus cartas sirve. Pulsa Robar.",
      pass: "Ninguna de tus cartas sirve. Pulsa Pasar.",
    },
    willCall: "Cantarás «¡Macao!» con tu próxima carta.",
    callTakenBack: "Ya no vas a cantar. Pulsa «¡Macao!» otra vez para cantarlo con tu próxima carta.",
    tooLate: "Demasiado tarde: ya no se puede atrapar a ese jugador.",
    tooEarly: "Un jugador tiene {seconds, number} segundos para cantar antes de que puedan atraparlo.",
    onPile: "Para jugar una carta, suéltala en el descarte, en el centro.",
    offStock: "Para robar, arrastra la carta fuera del mazo o pulsa Robar.",
  },

  centre: {
    top: "Carta superior: {card}",
    pileSize: `El descarte tiene ${CARDS}.`,
    under: "Debajo: {cards}",
    clockwise: { name: "Sentido", tooltip: "Se juega en sentido horario." },
    anticlockwise: { name: "Sentido", tooltip: "Se juega en sentido antihorario." },
    stock: { name: "Mazo", tooltip: "Para robar, haz clic en él o arrastra su primera carta." },
    stockSize: "Mazo: {count, number}",
    reshuffles: "Barajado\n{count, number} de {most, number}",
  },
  effect: {
    attack: "Ataque",
    draw: "Roba\n{count, number}",
    miss: `Pierde\n${TURNS}`,
    orAnswer: "o responde",
    lasts: `por ${TURNS}`,
  },
  board: {
    exposed: "Sin cantar",
    waits: `Espera ${TURNS}`,
    dealer: "Reparte",
    out: "¡Sin cartas!",
    played: "jugó {cards}",
    drew: "robó {count, number}",
    showCards: "Ver las cartas",
  },
  standings: { cards: "Cartas", wins: "Vict." },
  panel: { title: "Mano de {name}", copies: "{card}×{count, number}" },

  log: {
    played: "{player} juega {card}: «¡{value}!»",
    playedSilently: "{player} juega {card} sin anunciar ningún valor.",
    drew: `{reason, select, turn {{player} roba ${CARDS}.} attack {{player} acepta el ataque y roba ${CARDS}.} slip {{player} no ha anunciado el valor correcto y roba ${CARDS}.} other {}}`,
    drewTooFew: `{reason, select, turn {{player} roba ${TOO_FEW}.} attack {{player} acepta el ataque y roba ${TOO_FEW}.} slip {{player} no ha anunciado el valor correcto y roba ${TOO_FEW}.} other {}}`,
    caught: `{player} atrapa a {other}, que no ha cantado y roba ${CARDS}.`,
    caughtTooFew: `{player} atrapa a {other}, que no ha cantado y roba ${TOO_FEW}.`,
    called: "{player}: «¡Macao!»",
    passed: "{player} pasa.",
    skipped: "{player} se queda sin turno.",
    missed: "{player} pierde este turno.",
    missedWithMore: "{player} pierde este turno y {count, plural, one {otro} other {#}} más.",
    clockwise: "Ahora se juega en sentido horario.",
    anticlockwise: "Ahora se juega en sentido antihorario.",
    attack: `{player} se enfrenta a un ataque de ${CARDS}.`,
    wait: `{player} se enfrenta a una espera de ${TURNS}.`,
    demand: `{player} pide ${A_RANK}.`,
    suit: `{player} elige ${SUIT}.`,
    demandOver: "Termina la petición.",
    reshuffled: "Se baraja el descarte para formar un mazo nuevo.",
    lastReshuffle: "Se baraja el descarte por última vez para formar un mazo nuevo.",
    won: "¡<and>{players}</and> {players, plural, one {gana} other {comparten la victoria}}!",
    blocked:
      "La partida queda bloqueada tras rehacer el mazo {count, number} veces. Por tener menos cartas, ¡<and>{players}</and> {players, plural, one {gana} other {comparten la victoria}}!",
    standsFor: "Vale por {card}.",
    cancelled: "{player} anula el ataque.",
  },

  refused: {
    over: "La partida ha terminado.",
    noSeat: "Ese sitio no está en la partida.",
    notYourTurn: "Es el turno de {player}.",
    callFirst: "Te queda una carta. Pulsa «¡Macao!» antes de volver a jugar.",
    notHeld: "No tienes {card} en la mano.",
    notPlayable: "{card} no sirve. Necesitas {wanted}.",
    onlyDrawn: "Has robado {card}. Juega esa carta o pulsa Pasar.",
    needsRank: "Una J pide un valor del 5 al 10, o nada.",
    needsSuit: "Con un as hay que elegir un palo.",
    mustPlay: "Tienes una carta que sirve, así que debes jugar.",
    mustDraw: "Solo puedes pasar cuando no hay nada que robar. Pulsa Robar.",
    answerAttack: "Responde al ataque con una carta o pulsa Aceptar.",
    answerWait: "Responde al 4 con una carta o pulsa Aceptar.",
    nothingToDraw: "No queda nada que robar. Pulsa Pasar.",
    nothingToAccept: "No hay ataque ni espera que aceptar.",
    notExposed: "No tienes nada que cantar. «¡Macao!» se canta al jugar la penúltima carta.",
    nobodyExposed: "Ahora mismo no se puede atrapar a nadie.",
    catchSelf: "No puedes atraparte a ti. Pulsa «¡Macao!» antes de que te atrape otra persona.",
    needsName: "Hay que decir por qué carta vale el comodín.",
    notAJoker: "Solo un comodín vale por otra carta.",
    oneCardOnly: "En esta partida se juega una carta por turno.",
    nothingToAdd: "No tienes ninguna carta que pueda seguirla en una serie.",
    drawnAlone: "Una carta recién robada se juega sola.",
    finishSet: "Has empezado una serie. Juega la siguiente carta o pulsa Deshacer.",
  },

  moves: {
    play: "Jugar {card}",
    draw: "Robar",
    pass: "Pasar",
    accept: "Aceptar",
    call: "¡Macao!",
    catch: "Atrapar",
  },
  hints: {
    attack: "Aceptar y robar {count, plural, one {# carta} other {# cartas}}",
    wait: `Aceptar y perder ${TURNS}`,
    quiet: {
      suit: `Jugar {card} y elegir ${SUIT}`,
      demand: "Jugar {card} y pedir un {rank}",
      noDemand: "Jugar {card} sin pedir nada",
    },
    calling: {
      plain: "Jugar {card} y cantar «¡Macao!»",
      suit: `Jugar {card}, elegir ${SUIT} y cantar «¡Macao!»`,
      demand: "Jugar {card}, pedir un {rank} y cantar «¡Macao!»",
      noDemand: "Jugar {card} sin pedir nada y cantar «¡Macao!»",
    },
    reasons: {
      hinders: "Así frenas a un jugador al que le quedan pocas cartas.",
      keeps: "Así guardas tus cartas especiales para más tarde.",
      more: "Añade después otra del mismo valor.",
    },
    joker: "el comodín como {card}",
  },

  table: {
    menu: {
      quickPlay: {
        isOn: "Tienes activado el juego rápido. Con las reglas básicas, quien no tiene carta que coincida roba sin hacer clic. Con las tradicionales no cambia nada.",
      },
    },
    buttons: {
      setup: {
        tooltip: "Únete a la partida en este tablero. Se juega en sentido horario alrededor de la mesa.",
      },
      rematch: {
        tooltip: "Vuelve a Empezar. Se conservan jugadores, opciones y victorias, y reparte el siguiente.",
      },
    },
    undo: {
      choiceCancelled: "Se ha cancelado tu jugada a medias y, si lo había, tu «¡Macao!».",
      tooFarBack: "No tienes ninguna jugada que deshacer. No se retrocede más allá de una carta robada.",
    },
    refusals: { staysSorted: "Para jugar una carta, arrástrala al descarte o haz clic en ella en tu panel." },
  },
  news: {
    since: "Desde tu turno: <and>{turns}</and>.",
    played: "{name} jugó {cards}",
    drew: "{name} robó {count, number}",
  },
  lessons: {
    playing:
      "Las cartas que sirven se iluminan en tu panel. Haz clic en una, o arrástrala de tu mano al descarte.",
    calling: "Tienes dos cartas. Pulsa «¡Macao!» antes de jugar una, o podrán atraparte.",
    threat: "La placa roja va contra ti. Responde con una carta iluminada, o pulsa Aceptar.",
  },
  presets: {
    firstGame: {
      label: "Primera partida",
      tooltip: "Las reglas básicas, que se aprenden en un minuto.",
      summary: "Sigue el valor o el palo.\n4: salto, 10: inversión.",
    },
    traditional: {
      label: "Tradicional",
      tooltip: "Al estilo polaco, con una carta por turno.",
      summary: "Ataques, esperas,\npeticiones y reinas libres.",
    },
    houseRules: {
      label: "Reglas caseras",
      tooltip: "Las reglas tradicionales, con las tres reglas caseras.",
      summary: "Tradicional, con series,\ncomodines y reyes que anulan.",
    },
  },

  printed: {
    title: "Macao",
    about: {
      pitch:
        "Sigue el valor o el palo, ataca al siguiente jugador y canta «¡Macao!» antes de que te atrapen con una sola carta. Con reglas básicas y tradicionales.",
      credit:
        "Macao es un juego popular, sin autor ni reglas oficiales, así que estas son dos selecciones fijas. No tiene nada que ver con el juego de tablero. Esta mesa no es oficial, y sus ilustraciones y textos son propios.",
    },
    notebook: {
      rules: {
        title: "Reglas",
        body: `[b]El objetivo[/b]
Quédate sin cartas antes que nadie. Los demás se clasifican de menos a más cartas en la mano.

[b]El reparto[/b]
De dos a cuatro se juega con una baraja, y de cinco a ocho, con dos. Cada cual recibe 5 cartas, y una carta sin efecto abre el descarte. Empieza quien está a la izquierda de quien reparte, y se juega en sentido horario. Una carta coincide si tiene el valor o el palo de la carta superior.

[b]Un turno con las reglas básicas[/b]
Si tienes cartas que coinciden, debes jugar una. Si no, roba hasta que una coincida, y juégala. Un 4 salta al siguiente jugador, y un 10 invierte el sentido. Con dos jugadores, un 4 te da otro turno y un 10 no hace nada.

[b]El valor[/b]
El valor de cada carta se anuncia al jugarla. La mesa lo hace por ti, salvo que las opciones lo dejen a los jugadores. En ese caso, si fallas robas una carta, aunque jugaras la última.

[b]¡Macao![/b]
Cántalo cada vez que juegues tu penúltima carta. Hasta entonces, cualquier otro jugador puede atraparte, y robas la penalización. Vuelves a estar a salvo en cuanto otro jugador haga su jugada. Tú no puedes volver a jugar hasta haber cantado.

[b]Cuando se acaba el mazo[/b]
Se baraja el descarte, salvo su carta superior, para formar un mazo nuevo. Si no hay nada que robar y no puedes jugar, pasas. Si hubiera que rehacer el mazo por 51.ª vez, la partida termina y gana quien tenga menos cartas.`,
      },
      traditional: {
        title: "Reglas tradicionales",
        body: `[b]Un turno[/b]
Juega una carta o roba una, aunque pudieras jugar. Si la carta robada sirve, puedes jugarla en el acto. El sentido nunca cambia.

[b]2, 3, K♥ y K♠: ataque[/b]
El siguiente jugador roba 2, 3 o 5 cartas; tras una K♠, lo hace el anterior. Puede responder con una carta de ataque que coincida, y así traslada la suma. Las cartas robadas por un ataque no se pueden jugar en ese turno. El juego sigue en sentido horario desde quien robó.

[b]4: espera[/b]
El siguiente jugador pierde un turno, o responde con cualquier 4, y así traslada un turno más. Quien está esperando no puede responder a nada: roba si recibe un ataque, y suma una nueva espera a la suya.

[b]J: petición[/b]
Pide un valor del 5 al 10, o nada. Durante una ronda, que termina contigo, cada jugador juega ese valor o roba. En su lugar se puede jugar cualquier J, que sustituye la petición.

[b]As: palo[/b]
Elige un palo. La siguiente carta debe ser de ese palo, o un as.

[b]Q: libre[/b]
Va sobre cualquier carta, y cualquier carta va sobre ella. Mientras haya un efecto pendiente, es una carta normal.

K♣ y K♦ no tienen efecto. Una J o un as deben coincidir como cualquier otra carta. Tu última carta no tiene efecto.`,
      },
      table: {
        title: "Esta mesa",
        body: `[b]Empezar[/b]
Elige un color y pulsa «Unirse» en el tablero de ese color. El jugador 1 o el anfitrión fija las opciones, y el jugador 1 pulsa «Empezar».

[b]Jugar una carta[/b]
Arrástrala de tu mano al descarte, o haz clic en ella en el panel de la derecha de tu pantalla, donde se iluminan las cartas que sirven. Si no ves el panel, «Jugar…» te da la lista. Una carta que no sirve vuelve a tu mano, y solo tú ves el motivo.

[b]Robar[/b]
Pulsa «Robar» o arrastra una carta fuera del mazo. Con las reglas básicas, así robas hasta que una carta coincida.

[b]«¡Macao!» y «Atrapar»[/b]
Si tienes dos cartas en tu turno, pulsa «¡Macao!» y luego juega. También puedes pulsarlo después de jugar. «Atrapar» aparece 2 segundos después de una jugada sin cantar, y los bots esperan 4 antes de jugar su turno. A ambos botones se les puede asignar una tecla en «Options», «Game Keys».

[b]Revancha[/b]
Se conserva la cuenta de victorias, y reparte el siguiente en sentido horario. Quien deja su tablero pierde sus victorias.

[b]Deshacer[/b]
Una carta jugada se puede retirar si los demás lo permiten. No se retrocede más allá de una carta robada.`,
      },
      house: {
        title: "Reglas caseras",
        body: `Cada una es una opción antes de empezar.

[b]Series[/b]
Puedes jugar varias cartas del mismo valor en un turno. La primera debe servir, y la última queda encima. Los ataques, las esperas, los saltos y las inversiones se suman. Solo elige la última J o el último as, y el último rey dirige el ataque. Un rey sin efecto no puede seguir a un rey de ataque. Con las reglas tradicionales, una carta recién robada se juega sola. Canta «¡Macao!» con tu penúltima carta, también en una serie.

[b]Comodines[/b]
Cada baraja tiene dos. Nombra una carta que sirva: el comodín es esa carta, con su efecto, hasta que otra lo cubra. Cuenta como carta que coincide, y puede formar parte de una serie.

[b]Rey que anula[/b]
Con las reglas tradicionales, K♣ o K♦ termina un ataque cuya última carta es K♥ o K♠. Nadie roba, y juega el siguiente.`,
      },
    },
    aid: {
      turn: {
        title: "Gana quien se quede sin cartas",
        lines: ["Sigue el valor o el palo.", "Pulsa «¡Macao!» con tu penúltima carta."],
      },
      basic: {
        title: "Reglas básicas",
        lines: ["¿Nada sirve? Roba hasta poder jugar.", "Se salta al siguiente.", "Cambia el sentido."],
      },
      traditional: {
        title: "Juega o roba una carta",
        lines: [
          "Roba 2, 3 o 5, o responde.",
          "Pierde turno, o echa un 4.",
          "Pide del 5 al 10.",
          "Va sobre cualquier carta.",
          "Elige el palo.",
        ],
      },
      sets: { title: "Series", lines: ["Varias de un valor."] },
      jokers: { title: "Comodines", lines: ["Cualquier carta que sirva."] },
      kingsCancel: { title: "Rey que anula", lines: ["Frena K♥ y K♠."] },
    },
  },
};
