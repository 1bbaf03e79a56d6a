import { t } from "./messages";

/** A game as the first screen offers it. Its first variant is the one that a single click starts. */
export interface Shelf {
  id: string;
  variants: string[];
  /** The computer's level until the player chooses another. */
  level: number;
  /** Its variants differ in their rules, and not in their boards or players. */
  byRule?: boolean;
}

export const shelves: Shelf[] = [
  { id: "classic", variants: ["classic", "classic_3", "classic_2"], level: 2 },
  { id: "duo", variants: ["duo"], level: 2 },
  { id: "junior", variants: ["junior"], level: 1 },
  { id: "trigon", variants: ["trigon", "trigon_3", "trigon_2"], level: 2 },
  {
    id: "stack",
    variants: ["tower", "wall", "steps", "pyramid"].flatMap((name) => ["_2", "_2_4", "_3", ""].map((form) => name + form)),
    level: 2,
  },
  { id: "gomoku", variants: ["gomoku", "gomoku_standard", "renju"], level: 2, byRule: true },
];

export const shelfOf = (variant: string) => shelves.find((shelf) => shelf.variants.includes(variant))?.id ?? variant;

/** A variant's name is its board, and then its form if that is not for the most players: "tower" and "_2_4". */
export const boardOf = (variant: string) => variant.split("_")[0] ?? "";

export const gameTitle = (variant: string) =>
  t.variants[variant] ?? t.boards[boardOf(variant)] ?? t.games[shelfOf(variant)] ?? variant;

/** The families that have rooms: their games, and the variants that quick pairing offers, fewest players first. */
export const families: Record<string, { shelves: string[]; quick: string[] }> = {
  classic: { shelves: ["classic"], quick: ["classic_2", "classic"] },
  duo: { shelves: ["duo", "junior"], quick: ["duo"] },
  trigon: { shelves: ["trigon"], quick: ["trigon_2", "trigon"] },
  "3d": { shelves: ["stack"], quick: ["tower_2", "tower"] },
  gomoku: { shelves: ["gomoku"], quick: ["gomoku"] },
};

export const familyTitle = (family: string) => t.games[families[family]?.shelves[0] ?? ""] ?? family;
export const familyOf = (variant: string) =>
  Object.keys(families).find((family) => families[family]?.shelves.includes(shelfOf(variant)));
