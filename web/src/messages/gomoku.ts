type Words = Record<string, string>;

const even = "They should leave the game even, since the other picks the colour.";

export const gomoku = {
  rule: "Rule",
  ruleNames: { gomoku: "Freestyle", gomoku_standard: "Standard", renju: "Renju" } as Words,
  ruleBlurbs: {
    gomoku: "Five or more in a row wins.",
    gomoku_standard: "Exactly five wins. Six does not.",
    renju: "Black may not make two threes, two fours or six in a row.",
  } as Words,
  marks: { overline: "6", double_four: "4·4", double_three: "3·3" } as Words,
  forbiddenPoints: (points: string[]) => `Forbidden to Black: ${points.join(", ")}.`,
  forbiddenMove: "Black made a forbidden move",
  threats: { five: "Careful! Block their four", open_four: "Careful! Block their threat" } as Words,
  stages: { proposing: "Place three stones", choosing: "Pick a colour", adding: "Add two stones", deciding: "Pick a colour" },
  stageHelp: {
    proposing: `The first player puts down two black stones and a white one. ${even}`,
    choosing: "The second player takes a colour, or adds two stones and lets the first choose. Then White moves.",
    adding: `The second player adds a white stone and a black one. ${even}`,
    deciding: "The first player takes a colour. Then White moves.",
  },
  choices: { "take-black": "Take Black", "take-white": "Take White", "add-two": "Add two" } as Words,
  chose: (name: string, move: string) =>
    `${name} ${move === "add-two" ? "chose to add two stones" : `took ${move === "take-black" ? "Black" : "White"}`}`,
  paste: "Paste Gomoku moves",
  pasteLabel: "Moves",
  pasteExample: "h8 i9 g7",
  whichRule: (file: string) => `${file} does not say which rule it was played by.`,
  open: "Open",
  downloadPSQ: "Download as .psq",
};
