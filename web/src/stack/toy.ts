import {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Object3D,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Spherical,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { reachOffset } from "../board/Reach";
import { keyOf, lastMoves, moveNumber } from "../board/shown";
import { type Cell, distance, type Point } from "../board/tiling";
import type { Building } from "./building";
import type { Model, Pointing } from "./model";
import { Parts } from "./parts";

/** In pixels: how far a pointer may slip and still be clicking, not orbiting. */
const slip = 7;
const slanted = { phi: 1.0, theta: 0.5 };
const overhead = { phi: 0.001, theta: 0 };
/** Narrow from above, so that tall columns do not hide their neighbours. */
const fieldOfView = { slanted: 28, overhead: 6 };
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The building as a toy on a table. It draws only when something has changed. */
export class Toy {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly content = new Group();
  private readonly camera = new PerspectiveCamera(fieldOfView.slanted, 1, 1, 400);
  private readonly controls: OrbitControls;
  private readonly parts: Parts;
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly animations = new Map<unknown, (now: number) => boolean>();
  /** The pieces that are drawn, by how they look. */
  private pieces = new Map<string, Object3D>();
  private model?: Model;
  private readonly paints = new Map<string, string>();
  private theme = "";
  /** The distance from which the whole building is in view. */
  private fitted = 1;
  private frame = 0;
  private fromAbove = false;
  pointing?: Pointing;

  /** Throws without WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly building: Building,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.parts = new Parts(building, (property, look) => this.paint(property, look));

    const sun = new DirectionalLight(0xfff6e8, 1.5);
    sun.position.set(-6, 14, 8);
    sun.castShadow = true;
    Object.assign(sun.shadow, { radius: 3, normalBias: 0.04, intensity: 0.75 });
    Object.assign(sun.shadow.camera, { left: -9, right: 9, top: 10, bottom: -8, far: 40 });
    sun.shadow.mapSize.set(1024, 1024);
    // A lamp on the camera keeps the far sides bright after an orbit.
    const lamp = new DirectionalLight(0xffffff, 0.8);
    lamp.position.set(1, 0.3, 0.6);
    this.camera.add(lamp.target);
    this.scene.add(new HemisphereLight(0xffffff, 0xb4b9c9, 1.35), sun, this.camera.add(lamp), this.content);

    this.controls = Object.assign(new OrbitControls(this.camera, canvas), { enablePan: false, maxPolarAngle: 1.5 });
    this.controls.target.set(0, building.tallest * 0.42, 0);
    this.controls.addEventListener("change", () => this.redraw());
    this.listen();
    this.resizing.observe(canvas);
    this.resize();
  }

  dispose() {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    for (const part of [this.controls, this.parts, this.renderer]) part.dispose();
    this.renderer.forceContextLoss();
  }

  /** Asks the style sheet, so that the toy follows the theme. */
  private paint(property: string, look = "") {
    const key = [this.theme, property, look].join();
    if (!this.paints.has(key)) {
      const probe = document.body.appendChild(Object.assign(document.createElement("span"), { className: look }));
      probe.style.color = `var(--${property})`;
      this.paints.set(key, getComputedStyle(probe).color);
      probe.remove();
    }
    return this.paints.get(key) ?? "";
  }

  show(model: Model, options: { coordinates: boolean; numbers: boolean; theme: string }) {
    this.theme = options.theme;
    const { parts, building } = this;
    const [last, known] = [lastMoves(model), new Set(this.model?.placed.map(keyOf))];
    const pieces = new Map<string, Object3D>();
    for (const piece of model.placed) {
      const look = { last: last.has(piece), number: options.numbers ? moveNumber(model, piece) : 0 };
      const key = keyOf(piece) + JSON.stringify(look);
      const drawn = this.pieces.get(key) ?? parts.piece(piece.cells.map(building.cube), model.colours[piece.colour] ?? "", look);
      if (this.model && !known.has(keyOf(piece)))
        this.animate(drawn, 260, (done) => drawn.position.setY(1.4 * (1 - done * done)));
      pieces.set(key, drawn);
    }
    [this.pieces, this.model] = [pieces, model];

    const { ghost, cursor, targets = [], mover = "" } = model;
    this.content
      .clear()
      .add(
        parts.base(options.coordinates),
        parts.envelope(),
        ...pieces.values(),
        ...targets.map((cube) => parts.target(cube, mover)),
      );
    for (const [colour, cubes] of (model.reach ?? []).entries()) {
      const { x, y } = reachOffset(colour, model.colours.length);
      for (const cube of cubes)
        this.content.add(parts.target({ ...cube, x: cube.x + x / 5, y: cube.y - y / 5 }, model.colours[colour] ?? ""));
    }
    if (ghost) this.content.add(parts.ghost(ghost.cubes, ghost.faults, mover, ghost.fits));
    if (cursor) this.content.add(parts.cursor({ ...cursor, z: model.skyline.height(cursor) }));
    this.redraw();
  }

  private animate(subject: unknown, length: number, apply: (done: number) => void) {
    const start = performance.now();
    this.animations.set(subject, (now) => {
      const done = calm() ? 1 : Math.min(Math.max((now - start) / length, 0), 1);
      apply(done);
      return done < 1;
    });
    this.redraw();
  }

  private redraw() {
    this.frame ||= requestAnimationFrame((now) => {
      for (const [subject, goesOn] of this.animations) if (!goesOn(now)) this.animations.delete(subject);
      this.renderer.render(this.scene, this.camera);
      this.frame = 0;
      if (this.animations.size) this.redraw();
    });
  }

  private resize() {
    const { clientWidth, clientHeight } = this.canvas;
    if (!clientWidth || !clientHeight) return;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.place(this.camera.position.length() ? this.pose : { ...slanted, fov: fieldOfView.slanted, zoom: 1 });
  }

  private fittingDistance(fov: number) {
    const { width, height } = this.building.layout;
    const slant = (fov - fieldOfView.overhead) / (fieldOfView.slanted - fieldOfView.overhead);
    const reach = (overheadSize: number, tall: number) =>
      (overheadSize + slant * (Math.hypot(width + 1.3, height + 1.3, tall) - overheadSize)) / 2;
    const [down, across] = [reach(height + 1.9, this.building.tallest * 1.1), reach(width + 1.9, 0) / this.camera.aspect];
    return Math.max(down, across) / Math.sin((fov * Math.PI) / 360);
  }

  private get pose() {
    const { phi, theta, radius } = new Spherical().setFromVector3(this.camera.position.clone().sub(this.controls.target));
    return { phi, theta, fov: this.camera.fov, zoom: this.fitted / radius };
  }

  private place({ phi, theta, fov, zoom }: Toy["pose"]) {
    this.fitted = this.fittingDistance(fov);
    Object.assign(this.controls, { minDistance: this.fitted / 2.5, maxDistance: this.fitted * 1.3 });
    this.camera.fov = fov;
    this.camera.position.setFromSphericalCoords(this.fitted / zoom, phi, theta).add(this.controls.target);
    this.camera.updateProjectionMatrix();
    this.controls.update();
    this.redraw();
  }

  private glide(to: Partial<Toy["pose"]>) {
    const from = this.pose;
    this.animate(this.camera, 380, (done) => {
      const eased = done * done * (3 - 2 * done);
      const mix = (name: keyof typeof from) => from[name] + ((to[name] ?? from[name]) - from[name]) * eased;
      this.place({ phi: mix("phi"), theta: mix("theta"), fov: mix("fov"), zoom: mix("zoom") });
    });
  }

  lookFromAbove(above: boolean) {
    if (above === this.fromAbove) return;
    [this.fromAbove, this.controls.enableRotate] = [above, !above];
    this.glide(above ? { ...overhead, fov: fieldOfView.overhead, zoom: 1 } : { ...slanted, fov: fieldOfView.slanted, zoom: 1 });
  }

  orbit(direction: number) {
    if (!this.fromAbove) this.glide({ theta: this.pose.theta + (direction * Math.PI) / 4 });
  }

  toggleZoom() {
    this.glide({ zoom: this.pose.zoom > 1.1 ? 1 : 1.6 });
  }

  /** How many quarter turns the viewer has gone round, so that keys and turns can follow the screen. */
  get quarters() {
    return Math.round(this.pose.theta / (Math.PI / 2)) & 3;
  }

  /** The column whose top is under a pixel. Pointing at a wall means the column in front of it. */
  private columnUnder({ x, y }: Point): Cell | undefined {
    const box = this.canvas.getBoundingClientRect();
    const caster = new Raycaster();
    this.camera.updateMatrixWorld();
    caster.setFromCamera(new Vector2((2 * (x - box.left)) / box.width - 1, 1 - (2 * (y - box.top)) / box.height), this.camera);
    const { ray } = caster;
    const hits = this.building.columns.flatMap((column) => {
      const top = this.parts.at({ ...column, z: 0 }).setY(this.model?.skyline.height(column) ?? 0);
      const solid = new Box3(new Vector3(top.x - 0.5, -0.05, top.z - 0.5), new Vector3(top.x + 0.5, top.y, top.z + 0.5));
      const point = ray.intersectBox(solid, new Vector3());
      return point ? [{ column, point }] : [];
    });
    const [hit] = hits.sort((a, b) => a.point.distanceTo(ray.origin) - b.point.distanceTo(ray.origin));
    if (!hit) return undefined;
    const inFront = this.parts.columnAt(hit.point.addScaledVector(ray.direction, -0.001));
    return this.building.limit(inFront) ? inFront : hit.column;
  }

  private listen() {
    const pixel = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });
    let press: Point | undefined;
    this.canvas.addEventListener("pointerdown", (event) => {
      // A second finger means a pinch, and never a choice.
      press = event.isPrimary && event.button === 0 && !event.ctrlKey ? pixel(event) : undefined;
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (press && distance(press, pixel(event)) > slip) press = undefined;
      const column = event.pointerType === "mouse" && !event.buttons && this.columnUnder(pixel(event));
      if (column) this.pointing?.hover(column);
    });
    this.canvas.addEventListener("pointerup", (event) => {
      const column = press && this.columnUnder(press);
      press = undefined;
      if (column) this.pointing?.choose(column, event.pointerType === "mouse");
    });
  }
}
