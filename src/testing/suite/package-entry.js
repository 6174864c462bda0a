// What "tablewright" is inside jest. A re-export is a getter there, which would slow down every call in a game.
module.exports = { ...require("../../index") };
