// The words of the browser table's own page. They are model-translated.

export const browser = {
  welcome: "Mesas de Tabletop Simulator que se saben sus reglas. Elige una para probarla aquí.",
  unofficial:
    "Tablewright no es oficial y no tiene relación con Berserk Games ni con los creadores de ningún juego.",
  language: "Idioma",
  loading: "Cargando la mesa…",
  playAs: "Jugar como",
  spectator: "Espectador",
  name: "Nombre",
  zoomOut: "Alejar",
  zoomIn: "Acercar",
  fit: "Toda la mesa",
  top: "Desde arriba",
  download: "Guardar",
  open: "Abrir",
  reset: "Mesa nueva",
  side: "Panel lateral",
  file: "Partida guardada",
  stage:
    "La mesa. Arrastra o usa las flechas para desplazarla; con Mayús o el botón derecho, para girarla. Zoom: rueda, pellizco, + o −. T la muestra desde arriba y 0, entera.",
  chat: "Chat",
  notebook: "Cuaderno",
  menu: "Atajos",
  rightClickMenu: "El menú contextual de la mesa",
  hotkeys: "Lo que puede hacer un atajo",
  noMenu: "Esta mesa no tiene menú.",
  yes: "Aceptar",
  no: "Cancelar",
  reallyReset: "¿Empezar con una mesa nueva? La partida de esta página se perderá.",
  reallyOpen: "¿Abrir esta partida? Sustituye a otra de este navegador, que se perderá.",
  reallyLeave: "Esta partida es de otra mesa. ¿Ir allí? La partida de esta mesa se conserva.",
  otherTab: "La partida ha seguido en otra pestaña. Haz clic en cualquier sitio para seguir aquí.",
  notStored: "Este navegador no conserva la partida, así que se perdería al recargar. Usa «Guardar».",
  sitDown:
    "Te damos la bienvenida a {title}. Para sentarte, elige un color libre en la parte superior de la página.",
  sitDownAgain:
    "Hola de nuevo. Tu sitio está reservado: elige el color {color} en la parte superior de la página.",
  watching: "Estás mirando. Para jugar, elige un color libre en la parte superior de la página.",
  stopped: "La mesa se ha detenido: {problem}",
  notPossible: "No es posible: {problem}.",
};
