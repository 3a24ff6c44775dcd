// Turns the mouse and fingers into the events of src/ui/shell/input.hpp.

/** How far a finger may wander, in CSS pixels, and still have tapped. */
const tapRadius = 8;
/** A finger that rests this many milliseconds has only pointed, which shows a tooltip. */
const longestTap = 600;

/** @param {MouseEvent} event */
function placeOf(event) {
  return [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
}

class Mouse {
  #send;
  #buttons = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {PointerEvent} event */
  handle(event) {
    if (event.type === "pointerleave") {
      this.#send({ kind: "leave" });
      return;
    }
    // A second button comes as a move.
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const step of passed.length > 0 ? passed : [event]) {
      this.#send({ kind: "motion", at: placeOf(step) });
    }
    for (const button of [0, 1, 2]) {
      if (((event.buttons ^ this.#buttons) >> button) & 1) {
        this.#send({ kind: "button", button, down: Boolean((event.buttons >> button) & 1) });
      }
    }
    this.#buttons = event.buttons;
  }
}

/** A finger presses nothing until it moves or lifts, so that the start of a pinch does not paint. */
class Fingers {
  #send;
  /** @type {Map<number, number[]>} */
  #places = new Map();
  /** @type {"resting" | "swiping" | "pinching"} */
  #state = "resting";
  #since = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {PointerEvent} event */
  handle(event) {
    if (event.type === "pointerdown") {
      this.#land(event);
    } else if (this.#places.has(event.pointerId)) {
      event.type === "pointermove" ? this.#move(event) : this.#lift(event);
    }
  }

  /** @param {PointerEvent} event */
  #land(event) {
    this.#places.set(event.pointerId, placeOf(event));
    if (this.#places.size === 1) {
      this.#state = "resting";
      this.#since = event.timeStamp;
      this.#send({ kind: "motion", at: placeOf(event) });
    } else {
      this.#letGo();
      this.#state = "pinching";
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const at = placeOf(event);
    if (this.#state === "pinching") {
      const before = this.#spread();
      this.#places.set(event.pointerId, at);
      const { centre, distance } = this.#spread();
      const shift = centre.map((value, axis) => value - before.centre[axis]);
      this.#send({ kind: "pinch", at: centre, shift, factor: distance / before.distance });
      return;
    }
    const [[startX, startY]] = this.#places.values();
    const [x, y] = [at[0] - startX, at[1] - startY];
    if (this.#state === "resting" && Math.hypot(x, y) > tapRadius * devicePixelRatio) {
      this.#state = "swiping";
      this.#send({ kind: "swipe", upright: Math.abs(y) > Math.abs(x) });
    }
    if (this.#state === "swiping") {
      this.#send({ kind: "motion", at });
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#places.delete(event.pointerId);
    if (this.#state === "resting" && event.type === "pointerup" && event.timeStamp - this.#since < longestTap) {
      this.#send({ kind: "button", button: 0, down: true });
      this.#state = "swiping";
    }
    this.#letGo();
  }

  #letGo() {
    if (this.#state === "swiping") {
      this.#send({ kind: "button", button: 0, down: false });
    }
    this.#send({ kind: "leave" });
  }

  /** The point between the first two fingers, and how far apart they are. */
  #spread() {
    const [a, b = a] = this.#places.values();
    const centre = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { centre, distance: Math.max(Math.hypot(a[0] - b[0], a[1] - b[1]), 1) };
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function watchPointers(canvas, send) {
  const [mouse, fingers] = [new Mouse(send), new Fingers(send)];
  /** @param {PointerEvent} event */
  const handle = (event) => (event.pointerType === "touch" ? fingers : mouse).handle(event);
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"])) {
    canvas.addEventListener(type, handle);
  }
  // A press would take the focus from the hidden text field, and so close a phone's keyboard.
  canvas.onmousedown = canvas.oncontextmenu = (/** @type {Event} */ event) => event.preventDefault();
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as small steps with Ctrl.
      const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey ? 30 : 100;
      send({ kind: "scroll", x: -event.deltaX / notch, y: -event.deltaY / notch });
    },
    { passive: false },
  );
}
