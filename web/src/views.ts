import type { FunctionComponent } from "preact";
import type { Layout, Options } from "./api/types";
import type { Shown } from "./board/shown";
import type { Company } from "./names";
import type { Session } from "./play/session";
import { flatView } from "./play/view";
import { stackView } from "./stack/view";

export interface Ruleset extends Company {
  variant: string;
  options: Options;
  layout: Layout;
}

export interface Lesson extends Omit<Shown, "colours"> {
  /** Names its caption in the catalogue. */
  id: string;
  layout: Layout;
  /** Whether the picture shows a move that is allowed, or one that is not. */
  allowed?: boolean;
}

/** The board in play, with its tray and controls unless it is bare. A bare board leaves the arrow keys alone. */
export interface TableProps {
  session: Session;
  bare?: boolean;
}

/** Everything on the page that depends on the kind of board. */
export interface BoardView {
  cellName(cell: number): string;
  Table: FunctionComponent<TableProps>;
  /** A small illustration. */
  Picture: FunctionComponent<Shown>;
  /** A colour's remaining pieces, in little. */
  Rack: FunctionComponent<{ colour: string; left: number[] }>;
  lessons(variant: string): Lesson[];
  /** Names the catalogue's notes that go under the lessons. */
  notes(ruleset: Ruleset): string[];
  help: { keys: [string[], string][]; mouse: string };
}

const made = new WeakMap<Layout, BoardView>();

export function viewOf(layout: Layout): BoardView {
  const view = made.get(layout) ?? (layout.grid === "cubes" ? stackView : flatView)(layout);
  made.set(layout, view);
  return view;
}
