// The notebook's paragraphs that every table shares.

export const savingSecrets = `[b]Saving[/b]
Save, load and rewind whenever you like. The saved file holds everyone's secrets, so the host is trusted not to read it.`;

export const botsAndHints = `[b]Bots and hints[/b]
Add bot fills a free board, and can be Easy, Normal or Hard. A bot knows only what a player in its seat would. Hint tells you alone what the hard bot would do, unless hints were turned off before the start.`;

export const blankPieces = `[b]If guests see blank pieces[/b]
The images are on the host's computer. The host opens Modding, Cloud Manager, presses Upload All, and saves the game.`;
