import { distance, mean, type Point } from "../board/tiling";
import type { Viewport } from "../board/viewport";
import type { Grip, Hand } from "./hand";

/** A pointer event, as much of it as matters here. Its position is in pixels. */
export interface Contact extends Point {
  id: number;
  mouse: boolean;
  /** True when no other finger is down. */
  first: boolean;
}

export interface Screen {
  toBoard(pixel: Point): Point;
  overBoard(pixel: Point): boolean;
}

/** In pixels: how far a finger may slip and still be tapping, and how far above it the piece rides. */
const slip = 9;
const lift = { tiles: 76, stones: 52 };
/** In cells: how far a place that fits attracts the piece. Fingers are less exact than a mouse. */
const pull = { mouse: 0.62, drag: 0.85, tap: 1.3 };

interface Press {
  start: Contact;
  before: Grip;
  moved: boolean;
  /** The tray's piece on which it began. */
  piece?: number;
}

/** Turns mouse and touch into the hand's actions. Only a mouse places a piece by itself; a finger needs the button. */
export class Gestures {
  private readonly fingers = new Map<number, Point>();
  private press?: Press;
  private hovering = false;

  constructor(
    private readonly hand: Hand,
    private readonly viewport: Viewport,
    private readonly screen: Screen,
  ) {}

  down(contact: Contact, piece?: number) {
    // A lift that never arrived must not make every later touch a second finger.
    if (contact.first) this.fingers.clear();
    if (!contact.mouse) this.fingers.set(contact.id, contact);
    if (this.fingers.size > 1) return this.abandon();
    this.press = { start: contact, before: this.hand.grip.value, moved: false, piece };
    if (piece !== undefined) this.hand.take(piece);
  }

  move(contact: Contact) {
    const { hand, press, screen } = this;
    if (press?.start.id === contact.id) press.moved ||= distance(contact, press.start) > slip;
    if (contact.mouse) {
      const over = screen.overBoard(contact);
      if (over) hand.pointAt(screen.toBoard(contact), pull.mouse);
      // Only on leaving, so that a stone from a hint or the keys waits for the button.
      else if (this.hovering && hand.grid.stones) hand.putBack();
      this.hovering = over;
      return;
    }
    if (!this.fingers.has(contact.id)) return;
    const before = [...this.fingers.values()];
    this.fingers.set(contact.id, contact);
    const carrying = hand.piece.value !== undefined || hand.grid.stones;
    if (!press || !carrying) this.slide(before, [...this.fingers.values()]);
    else if (press.moved) {
      const above = { x: contact.x, y: contact.y - (hand.grid.stones ? lift.stones : lift.tiles) };
      hand.pointAt(screen.toBoard(above), pull.drag);
    }
  }

  private slide(before: Point[], after: Point[]) {
    const spread = ([a, b]: Point[]) => (a && b ? Math.max(distance(a, b), 1) : 1);
    this.viewport.pinch(this.screen.toBoard(mean(before)), this.screen.toBoard(mean(after)), spread(after) / spread(before));
  }

  up(contact: Contact) {
    const { hand, press, screen } = this;
    this.fingers.delete(contact.id);
    if (press?.start.id !== contact.id) return;
    this.press = undefined;
    if (press.piece === undefined && !press.moved && hand.liftAt(screen.toBoard(contact))) return;
    if (press.piece !== undefined && !press.moved) {
      if (press.piece === press.before.piece) hand.putBack();
    } else if (contact.mouse && screen.overBoard(contact)) {
      hand.pointAt(screen.toBoard(contact), pull.mouse);
      if (hand.piece.value !== undefined) hand.place();
    } else if (!contact.mouse && !press.moved) hand.pointAt(screen.toBoard(contact), pull.tap);
    if (!contact.mouse && hand.piece.value !== undefined) this.viewport.reveal(hand.grip.value.at);
  }

  cancel(contact: Contact) {
    this.fingers.delete(contact.id);
    if (this.press?.start.id === contact.id) this.abandon();
  }

  /** Leaves the hand as it was before the press. */
  private abandon() {
    if (this.press) this.hand.grip.value = this.press.before;
    this.press = undefined;
  }
}
