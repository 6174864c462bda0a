// The words that every table shares, in Spanish. Model-translated.
import { browser } from "../page/messages/es";
import type { messages as english } from "./en";
import type { Grammar } from "./grammar";
import type { Translation } from "./spoken";

const before = (word: string, ...beginnings: string[]): [string, string][] =>
  beginnings.map((beginning) => [beginning, word]);

export const grammar: Grammar = {
  comma: ", ",
  and: {
    word: " y ",
    before: before(" y ", "hia", "Hia", "hie", "Hie").concat(before(" e ", "i", "I", "í", "Í", "hi", "Hi")),
  },
  or: { word: " o ", before: before(" u ", "o", "O", "ó", "Ó", "ho", "Ho", "8", "11 ") },
  space: " ",
};

export const messages: Translation<typeof english> = {
  colors: {
    White: "Blanco",
    Brown: "Marrón",
    Red: "Rojo",
    Orange: "Naranja",
    Yellow: "Amarillo",
    Green: "Verde",
    Teal: "Turquesa",
    Blue: "Azul",
    Purple: "Morado",
    Pink: "Rosa",
    Black: "Negro",
    Grey: "Gris",
  },
  ordinals: { first: "1.º", second: "2.º", third: "3.º", later: "{number, number}.º" },
  twinName: "{name} ({color})",
  statusLine: "{headline}  –  {prompt}",
  status: {
    turn: "Turno de <and>{names}</and>",
    prompt: "Pulsa uno de los botones de la mesa.",
    won: "¡<and>{names}</and> {names, plural, one {gana} other {comparten la victoria}}!",
    draw: "Empate",
    overPrompt: "Pulsa Revancha para volver a jugar.",
  },
  refused: { notYourTurn: "Es el turno de {player}.", over: "La partida ha terminado." },
  chosen: "• {value}",
  hint: { move: "Pista: {move}.", call: "Pista: {move}" },

  buttons: {
    setup: { label: "Unirse", tooltip: "Únete a la partida en este tablero. Se juega por orden de llegada." },
    start: { label: "Empezar", tooltip: "El jugador 1 empieza la partida." },
    leave: { label: "Salir", tooltip: "Deja libre este tablero antes de que empiece la partida." },
    rematch: { label: "Revancha", tooltip: "Otra partida con los mismos jugadores y opciones." },
    addBot: {
      label: "Añadir bot",
      tooltip: "Un bot juega con este tablero. Lo añade el jugador 1 o el anfitrión.",
    },
    addSelf: {
      label: "Jugarlo yo",
      tooltip: "El jugador 1 o el anfitrión lleva este tablero además del suyo.",
    },
    handOver: {
      label: "Sitio",
      tooltip: "El anfitrión cede este sitio a un bot o a otra persona, o lo devuelve.",
    },
    moveOn: {
      label: "Seguir",
      tooltip:
        "El anfitrión hace la jugada más sencilla por quien está ausente, para que los demás puedan seguir.",
    },
    undo: {
      label: "Deshacer",
      tooltip: "Deshaz tu última jugada. Si tu turno ya ha terminado, antes se pregunta a los demás.",
    },
    allow: {
      label: "Permitir",
      tooltip: "Deja que se deshaga la jugada. Nadie obtiene por ello otra tirada ni otro reparto.",
    },
    refuse: {
      label: "Rechazar",
      tooltip: "La jugada se mantiene. Quien lo pidió también puede retirar aquí su petición.",
    },
    hint: { label: "Pista", tooltip: "Te dice solo a ti qué haría el bot difícil en tu lugar." },
    levels: [
      { label: "Fácil", tooltip: "Este bot hace cualquier jugada válida." },
      { label: "Normal", tooltip: "Este bot elige lo que parece mejor en el momento." },
      { label: "Difícil", tooltip: "Este bot planea sus jugadas." },
    ],
    repair: { label: "Reparar" },
    cancel: { label: "Cancelar", tooltip: "Descarta esta elección." },
    menu: {
      label: "Menú",
      tooltip: "Juego rápido, Confirmar jugadas, el ritmo de los bots, Reparar y Reiniciar.",
    },
    moreOptions: { label: "Más opciones", tooltip: "Muestra todas las opciones, para elegirlas una a una." },
    fewerOptions: { label: "Ocultar", tooltip: "Oculta las opciones. Se quedan como están." },
  },

  lobby: {
    optionsTitle: "Opciones",
    optionsHint: "Opciones: elige el jugador 1 o el anfitrión",
    needPlayers: "{missing, plural, one {Falta # jugador} other {Faltan # jugadores}}",
    freeBoard: "{color}: libre",
    playerNumber: "Jugador {number, number}",
    howToJoin: "Pulsa Unirse en el tablero de tu color. Los bots pueden ocupar los demás.",
    ready: "Hay {players, number} jugadores listos",
    howToStart: "{name} pulsa {start} para comenzar.",
    anyoneStarts: "Cualquier jugador pulsa {start} para comenzar.",
    stillOpen: "Los demás aún pueden unirse.",
    joined: "{name} es el jugador {number, number}.",
    left: "{name} ya no está en la partida.",
    optionSet: "{name} cambia «{option}» a «{value}».",
    notEveryoneJoined:
      "<and>{names}</and> no {names, plural, one {ha} other {han}} pulsado Unirse. Pulsa {start} otra vez para empezar de todos modos.",
    started: "Empieza {title}. Orden de turno: <and>{names}</and>.",
    hintsOn: "{name} activa las pistas.",
    hintsOff: "{name} desactiva las pistas.",
    levelSet: "{name} pone a {bot} en el nivel {level}.",
    reallyRestart:
      "¿Abandonar esta partida y volver al principio? Los jugadores y las opciones se conservan.",
    restarted: "{name} ha reiniciado la mesa.",
    rematch: "{name} ha preparado una revancha.",
    presetSet: "{name} elige «{preset}».",
    setting: "{option}: {value}",
    usualOptions: "Opciones básicas",
    ownOptions: "Opciones propias",
    starter: "Sale {name}.",
    modded: "Mod «{mod}». {headline}",
  },

  seats: {
    away: "{name} (ausente)",
    hasTurn: "► {name}",
    waitingFor: "Esperando a {name}",
    comeBack: "Su sitio está reservado. El anfitrión puede cederlo con el botón Sitio.",
    bot: "Bot",
    botLevels: [{ name: "Un bot fácil" }, { name: "Un bot normal" }, { name: "Un bot difícil" }],
    botPlays: "El bot está jugando.",
    yourMove: "{name}, te toca.",
    welcome:
      "Te damos la bienvenida a {title}. Para sentarte, haz clic en tu nombre, arriba a la derecha, y cambia a un color libre.",
    welcomeBack:
      "Hola de nuevo. Tu sitio está reservado: haz clic en tu nombre, arriba a la derecha, y cambia al color {color}.",
    pressSetup: "Pulsa Unirse en el tablero {color} para jugar.",
    askForSeat:
      "No tienes sitio en esta partida. El anfitrión puede darte uno con el botón Sitio de un tablero.",
    held: "Este sitio está reservado para {name}. Se ha preguntado al anfitrión si puedes ocuparlo.",
    giveHeld: "{guest} se ha sentado en el sitio reservado para {owner}. ¿Dejas que {guest} juegue ahí?",
    whoPlays: "{name} lleva el tablero {color}. ¿Quién debe llevarlo ahora?",
    movedOn: "{host} juega por {name}, que está ausente.",
    backTo: "Devolver a {name}",
    handedOver: "{name} lleva ahora el tablero {color}.",
    gameMaster:
      "{name} ocupa ahora Negro, el asiento del director de juego. Las manos también están ocultas para Negro.",
  },

  sheet: {
    title: "Puntuación",
    finalTitle: "Puntuación final",
    notYet: "–",
    ranked: "{place} {name}",
  },

  undo: {
    withLater:
      "{move}, junto con {later, plural, one {la jugada siguiente} other {las # jugadas siguientes}}",
    undone: "{name} deshace: {move}.",
    asked: "{name} pide deshacer: {move}.",
    pleaseAnswer: "{name} pide deshacer una jugada. Pulsa Permitir o Rechazar.",
    ballot: "¿Deshace\n{name}?",
    headline: "{name} pide deshacer una jugada",
    prompt: "<and>{names}</and>: hay que pulsar Permitir o Rechazar.",
    allowed: "{name} permite deshacer la jugada.",
    refused: "{name} no permite deshacer la jugada.",
    withdrawn: "{name} retira su petición de deshacer.",
    choiceCancelled: "Se ha cancelado tu elección a medias.",
    lapsed: "La partida ha seguido, así que no se deshace nada.",
    alreadyAsked: "Ya se está votando si se deshace una jugada.",
    notYoursToAllow: "La votación no espera tu respuesta.",
    noSeat: "No tienes sitio, así que no tienes nada que deshacer.",
    notARoll: "Tu última jugada fue tirar los dados, y una tirada no se puede deshacer.",
    tooFarBack: "No tienes ninguna jugada reciente que se pueda deshacer.",
    needsEveryone: "Para deshacer hace falta el permiso de todos, y {name} está ausente.",
    rollStands: "Deshacer no da a nadie una tirada nueva. Tienes que volver a elegir: {move}.",
    confirm: "¿{move}? No se podrá deshacer.",
    confirmFinal: "¿{move}? Para deshacerlo tendrías que pedir permiso a los demás.",
    clickUndone: "Tu último clic queda deshecho.",
  },

  refusals: {
    spectator:
      "Estás mirando. Para jugar, haz clic en tu nombre, arriba a la derecha, y cambia a un color libre.",
    notYourBoard: "Ese es el tablero {color}. Pulsa Unirse en el tablero de tu propio color.",
    alreadyJoined: "Ya estás en la partida.",
    boardTaken: "Este tablero es de {name}.",
    boardEmpty: "Nadie se ha unido en este tablero.",
    notYourSeat: "Solo {name} puede hacer eso.",
    notYourPieces: "Esas piezas son de {name}.",
    alreadyStarted: "La partida ya ha empezado.",
    notStarted: "La partida aún no ha empezado.",
    notOver: "La partida aún no ha terminado.",
    playersOnly: "Solo un jugador o el anfitrión puede hacer eso.",
    notInCharge: "Solo el jugador 1 o el anfitrión puede hacer eso.",
    hostOnly: "Solo el anfitrión puede hacer eso.",
    joinFirst: "No tienes sitio en esta partida.",
    optionUnchanged: "La opción «{option}» ya está en «{value}».",
    tooFewPlayers:
      "Hacen falta al menos {needed, number} jugadores y hay {joined, number}. Antes, cada uno pulsa Unirse en su tablero.",
    onlyFirstStarts: "La partida la inicia el jugador 1, {name}.",
    failed: "No ha funcionado por un error de la mesa. No ha cambiado nada.",
    stale: "La partida ha avanzado desde que apareció ese botón. No ha cambiado nada.",
    hintsOff: "Las pistas están desactivadas en esta partida.",
    noHint: "No hay pista, porque ahora no tienes nada que decidir.",
    notABot: "Ningún bot lleva este tablero.",
    staysPut: "Esa pieza se queda donde la pone la mesa.",
    notYourCard: "Esa carta no está en tu mano.",
    handChanged: "Tu mano ha cambiado mientras sujetabas esa carta. No se ha jugado nada.",
    staysSorted: "Tus cartas conservan su orden. Para usar una, arrástrala a la mesa.",
    endTurn: "«End Turn» no hace avanzar esta partida. Usa los botones de la mesa.",
    staysUpright: "Las piezas se quedan boca arriba y derechas, para que todos puedan leerlas.",
    handStaysSecret: "Una carta de una mano no se puede copiar ni agrupar, porque los demás la verían.",
    presetUnchanged: "«{preset}» ya es la opción elegida.",
  },

  workshop: {
    label: "Preparar para el Workshop",
    reallyClear:
      "¿Vaciar esta mesa para el Workshop? La partida, sus jugadores y su registro se perderán si no los has guardado.",
    cleared: "La mesa está vacía para el Workshop: sin sitios, nombres, registro ni semilla.",
    saveNow: "Sus imágenes están en línea. Guarda la partida y abre «Modding», «Workshop Upload».",
    uploadFirst:
      "Sus imágenes aún son archivos de tu equipo. Abre «Modding», «Cloud Manager», pulsa «Upload All» y guarda la partida antes de subirla.",
    localImages:
      "Tus invitados ven piezas en blanco, porque las imágenes son archivos de tu equipo. Abre «Modding», «Cloud Manager», pulsa «Upload All» y guarda la partida.",
  },

  missingImages: {
    showAnyway: "Mostrar igualmente las imágenes",
    shownAnyway: "Las imágenes se muestran hasta la próxima carga, las tenga TTS o no.",
    local:
      "TTS no ha podido cargar {missing, number} de las {images, number} imágenes y figuras desde este equipo, y las sustituyen bloques con nombre. Los archivos se han movido, o TTS necesita otra forma de dirección. Ejecuta otra vez «npx tablewright install», o «npx tablewright upgrade» con una partida guardada. Si no basta, el autodiagnóstico del menú contextual encuentra la forma.",
    web: "TTS no ha podido descargar {missing, number} de las {images, number} imágenes y figuras, y las sustituyen bloques con nombre. Comprueba tu conexión, desactiva «Mod Caching» en los ajustes de TTS y vuelve a cargar. Si las imágenes ya no existen, consigue una mesa más reciente.",
    deleted:
      "Se han borrado las losetas ocultas que guardaban {missing, number} de las {images, number} imágenes y figuras, y las sustituyen bloques con nombre. Guarda la partida y ejecuta «npx tablewright upgrade» con ese archivo.",
  },

  selfTest: {
    label: "Autodiagnóstico",
    begun:
      "El autodiagnóstico dura unos veinte segundos y no cambia nada en la partida. También prueba direcciones de imagen que deben fallar: cierra las ventanas que TTS abra por ellas.",
    running: "El autodiagnóstico sigue en marcha.",
    passed: "BIEN",
    failed: "FALLO",
    skipped: "SIN PROBAR",
    allPassed: "Autodiagnóstico: se han superado las {checks, number} pruebas.",
    someFailed:
      "Autodiagnóstico: {failures, plural, one {ha fallado #} other {han fallado #}} de {checks, number} pruebas.",
    seeNotebook: "El informe está en el cuaderno.",
    localImages: "Las imágenes son archivos de este equipo.",
    hostedImages: "Las imágenes están en línea.",
    closing: "Envía esta página al proyecto Tablewright, diga lo que diga.",
    readings: {
      noForm: "no se carga ninguna forma, quizá se han movido los archivos",
      otherForm: "ejecuta npx tablewright install --address-form {form}",
      square: "su loseta se queda cuadrada",
      endless: "nunca termina de cargarse",
      noChangeYet: "cambia de color y repite el autodiagnóstico",
      listFirst: "la lista de jugadores cambia antes del evento",
      eventFirst: "el evento llega hasta {seconds} s antes de que cambie la lista de jugadores",
    },
    checks: {
      spawning: "Un objeto nuevo se reconoce; fotogramas hasta que aparece",
      block: "El tamaño de un bloque",
      tile: "Una imagen se carga y su loseta toma su forma",
      model: "Un modelo se carga y tiene su tamaño",
      card: "El tamaño de una carta",
      die: "El tamaño de un dado",
      faces: "Un dado muestra la cara a la que se gira",
      facing: "Los ejes de un objeto derecho",
      gliding: "Una pieza bloqueada se desliza y se puede parar",
      merging: "Las cartas bloqueadas no se juntan",
      buttons: "Los botones se crean, se editan y se borran",
      destroying: "Un objeto destruido desaparece",
      addresses: "Las formas de dirección local que se cargan",
      missingImage: "Se nota que falta una imagen",
      buttonSize: "El tamaño y el lugar de un botón",
      handZone: "El lugar y el tamaño de una zona de mano",
      handOrder: "Las cartas conservan su orden en la mano; cuántas y a qué distancia",
      colorChange: "El orden de los eventos en un cambio de color",
      screen: "La barra de estado conserva su texto",
      text: "Se leen acentos, kanjis y emojis",
      timers: "Un temporizador de un segundo y otro detenido",
      frames: "Fotogramas por segundo",
      speed: "Instrucciones por milisegundo",
      seeds: "Cada partida recibe una semilla nueva",
      replay: "Un registro reproduce la partida esperada",
    },
  },

  trouble: {
    repaired: "{name} ha hecho recolocar la mesa.",
    handCardCopied: "Alguien pegó la copia de una carta de una mano. Ya no está, pero quizá se vio su cara.",
    unreadableHeadline: "No se puede leer la partida guardada",
    unreadablePrompt: "Se conserva intacta. Mira el chat.",
    unreadable:
      "No se puede leer la partida guardada: {cause}. Se conserva intacta, aunque vuelvas a guardar. Carga una partida anterior o una mesa nueva. (Tablewright {version})",
    causes: {
      foreign: "no es una partida de Tablewright",
      newer: "procede de una versión más reciente de esta mesa",
      otherGame: "pertenece a otro juego",
      tooLong: "es mucho más larga que cualquier partida",
      damaged: "está dañada",
      otherData: "se guardó con otros archivos de datos; vuelve a ponerlos y ejecuta upgrade una vez",
      gone: "usa algo que esta versión ya no tiene: {names}",
      misfit: "no encaja con los datos de juego de esta versión: {names}",
    },
    reportAt: "Los errores se comunican aquí: {address}",
    scriptError:
      "La mesa ha tenido un error y la partida queda como estaba. Para comunicarlo, guarda la partida y envía el archivo a quien creó la mesa con esta línea: Tablewright {version}, {detail}",
  },

  menu: {
    quickPlay: {
      turnOn: "Juego rápido: activar (evita clics sin elección)",
      turnOff: "Juego rápido: desactivar",
      isOn: "Tienes activado el juego rápido. Una jugada sin alternativa se hace sola, pero nunca una tirada de dados.",
      isOff: "Tienes desactivado el juego rápido.",
    },
    confirming: {
      turnOn: "Confirmar jugadas: activar",
      turnOff: "Confirmar jugadas: desactivar",
      isOn: "Se te preguntará antes de cada jugada que no puedas deshacer sin más.",
      isOff: "Ya no se te preguntará antes de una jugada.",
    },
    hints: { turnOn: "Pistas: activar para todos", turnOff: "Pistas: desactivar para todos" },
    paces: {
      slow: "Ritmo de los bots: lento",
      normal: "Ritmo de los bots: normal",
      fast: "Ritmo de los bots: rápido",
    },
    paceSet: "{name} pone el ritmo de los bots en {pace, select, slow {lento} fast {rápido} other {normal}}.",
    repair: "Reparar: volver a colocarlo todo",
    restart: "Reiniciar: abandonar esta partida",
  },
  working: "Un momento…",

  printed: {
    notebook: {
      title: "Reglas",
      savingSecrets: `[b]Guardar[/b]
Guarda, carga y rebobina cuando quieras. El archivo guardado contiene los secretos de todos, así que se confía en que el anfitrión no lo lea.`,
      botsAndHints: `[b]Bots y pistas[/b]
«Añadir bot» ocupa un tablero libre, en nivel Fácil, Normal o Difícil. Un bot solo sabe lo que sabría una persona en su sitio. «Pista» te dice solo a ti qué haría el bot difícil, salvo que las pistas se desactivaran antes de empezar.`,
      blankPieces: `[b]Si los invitados ven piezas en blanco[/b]
Las imágenes están en el equipo del anfitrión. El anfitrión abre «Modding», «Cloud Manager», pulsa «Upload All» y guarda la partida.`,
    },

    workshop: {
      players: "De {fewest, number} a {most, number} jugadores",
      minutes: "Unos {minutes, number} minutos",
      scripted: "Todo automatizado",
      unofficial: "No oficial",
      tryIt: "Pruébalo ya en tu navegador",
      noticeTitle: "Antes de suscribirte",
      untried:
        "Esta mesa aún no se ha ejecutado en Tabletop Simulator. Se prueba en un simulador, y las imágenes la muestran en un navegador.",
      source: "Código fuente",
      bugs: "Comunicar un error",
      featuresTitle: "La mesa se sabe las reglas",
      features: [
        "Prepara, reparte, paga y puntúa, y te dice solo a ti por qué una jugada no es válida.",
        "Una línea indica siempre a quién le toca y qué hay que hacer.",
        "Cualquier sitio puede ocuparlo un bot fácil, normal o difícil, y «Pista» te dice qué haría el difícil.",
        "Guarda, carga y rebobina en cualquier momento. Quien se va conserva su sitio.",
        "Deshaz jugadas cuando sea justo. Una pieza que se mueve o se borra vuelve a su lugar.",
      ],
      startTitle: "Cómo empezar",
      steps: [
        "Elige un color y pulsa «Unirse» en el tablero de ese color.",
        "El jugador 1 elige las opciones y llena los tableros libres con «Añadir bot».",
        "El jugador 1 pulsa «{start}». Las reglas están en el cuaderno.",
      ],
      creditsTitle: "Créditos",
      ownIt:
        "No tiene relación con ninguna editorial ni con Berserk Games. Compra los juegos a los que juegues. Los textos en español los ha traducido un modelo de lenguaje.",
      licences:
        "Hecho con Tablewright {version} (licencia MIT). Iconos: Fluent Emoji, © Microsoft Corporation (licencia MIT). Fuente: M PLUS Rounded 1c, © The M+ FONTS Project Authors (SIL Open Font License 1.1).",
    },

    browser,
  },
};
