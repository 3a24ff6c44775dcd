// Turns the browser's keys and typing into the events of src/ui/shell/input.hpp.

import { element } from "./messages.js";

/** GLFW's numbers, which the program uses everywhere. */
const [release, press, repeat] = [0, 1, 2];
const unknownKey = -1;

/** @type {(first: number, codes: string) => [string, number][]} */
const numberedFrom = (first, codes) => codes.split(" ").map((code, index) => [code, first + index]);

const keyNumbers = new Map([
  ...numberedFrom(32, "Space"),
  ...numberedFrom(39, "Quote"),
  ...numberedFrom(44, "Comma Minus Period Slash"),
  ...numberedFrom(48, [..."0123456789"].map((digit) => `Digit${digit}`).join(" ")),
  ...numberedFrom(59, "Semicolon"),
  ...numberedFrom(61, "Equal"),
  ...numberedFrom(65, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" ")),
  ...numberedFrom(91, "BracketLeft Backslash BracketRight"),
  ...numberedFrom(96, "Backquote"),
  ...numberedFrom(161, "IntlBackslash"),
  ...numberedFrom(256, "Escape Enter Tab Backspace Insert Delete ArrowRight ArrowLeft ArrowDown ArrowUp PageUp PageDown Home End"),
  ...numberedFrom(290, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"),
  ...numberedFrom(335, "NumpadEnter"),
  ...numberedFrom(340, "ShiftLeft ControlLeft AltLeft MetaLeft ShiftRight ControlRight AltRight MetaRight"),
]);

/** The hidden field always holds this, so that a phone's Backspace has something to delete. */
const padding = " ".repeat(200);

export class Keyboard {
  /**
   * What was last pasted, while it must still be on the clipboard. Reading the clipboard otherwise asks the user first.
   * @type {string | undefined}
   */
  pasted;

  #send;
  #field = /** @type {HTMLInputElement} */ (element("typing"));
  #typed = padding;
  #typing = false;
  /** @type {Set<number>} */
  #held = new Set();

  /**
   * @param {Send} send
   * @param {boolean} embedded Tab then belongs to the page around this one.
   */
  constructor(send, embedded) {
    this.#send = send;
    for (const target of [element("canvas"), this.#field]) {
      target.onkeydown = (event) => (embedded && event.key === "Tab" ? undefined : this.#press(event));
      target.onkeyup = (event) => this.#release(event);
    }
    this.#field.oninput = () => this.#sendTyped();
    document.onpaste = (event) => {
      event.preventDefault();
      this.pasted = event.clipboardData?.getData("text/plain");
    };
    window.onblur = () => {
      this.pasted = undefined;
      this.#held.forEach((key) => this.#sendKey(key, release));
    };
  }

  /**
   * While the program has a text field open, the hidden one brings up a phone's keyboard and takes
   * what input methods compose.
   * @param {boolean} typing
   */
  setTyping(typing) {
    this.#typing = typing;
    this.#field.value = this.#typed = padding;
    this.focus();
  }

  focus() {
    (this.#typing ? this.#field : element("canvas")).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const browsers = ["F5", "F12", "Dead", "Process", "Unidentified"].includes(event.key);
    if (browsers || event.isComposing || (event.altKey && event.key.startsWith("Arrow"))) {
      return;
    }
    const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const single = [...event.key].length === 1;
    const key = numberOf(event);
    // The browser pastes before the program next draws, and so before it asks what was pasted.
    if (!(control && event.key.toLowerCase() === "v")) {
      event.preventDefault();
    }
    this.#sendKey(key, event.repeat ? repeat : press, {
      modifiers: modifiersOf(event),
      typed: single && !control ? event.key.codePointAt(0) : 0,
      printed: single && (control || !event.shiftKey) ? event.key.toLowerCase().codePointAt(0) : 0,
    });
    // A Mac does not tell when a key is let go while Command is held.
    if (event.metaKey && single) {
      this.#release(event);
    }
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    if (this.#held.has(numberOf(event))) {
      this.#sendKey(numberOf(event), release, { modifiers: modifiersOf(event) });
    }
  }

  /**
   * @param {number} key
   * @param {number} action
   */
  #sendKey(key, action, details = {}) {
    this.#held[action === release ? "delete" : "add"](key);
    this.#send({ kind: "key", key, action, modifiers: 0, typed: 0, printed: 0, ...details });
  }

  /** Sends the difference that the last edit made to the hidden field. */
  #sendTyped() {
    const [before, now] = [[...this.#typed], [...this.#field.value]];
    this.#typed = this.#field.value;
    let same = 0;
    while (same < before.length && before[same] === now[same]) {
      ++same;
    }
    for (let gone = same; gone < before.length; ++gone) {
      [press, release].forEach((action) => this.#sendKey(keyNumbers.get("Backspace") ?? unknownKey, action));
    }
    now.slice(same).forEach((letter) => this.#send({ kind: "character", code: letter.codePointAt(0) }));
  }
}

/**
 * A phone's keys have no position, but some have a name.
 * @param {KeyboardEvent} event
 */
function numberOf(event) {
  return keyNumbers.get(event.code) ?? keyNumbers.get(event.key) ?? unknownKey;
}

/**
 * Command counts as Ctrl, and AltGr as nothing.
 * @param {KeyboardEvent} event
 */
function modifiersOf(event) {
  const chords = event.getModifierState("AltGraph") ? 0 : (event.ctrlKey || event.metaKey ? 2 : 0) + (event.altKey ? 4 : 0);
  return chords + (event.shiftKey ? 1 : 0);
}
