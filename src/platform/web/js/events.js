// The queue of input events, and the places where the program gives the browser its turn.
import { pollGamepads } from './gamepads.js';
import { bytesAt, copyIn, encode, runtime, setDoubles, setWords } from './runtime.js';

/**
 * events.c knows the names.
 * @typedef {{code?: number, device?: number, value?: number | boolean, x?: number, y?: number, text?: string}} Details
 * @typedef {(name: string, details?: Details) => void} Emit
 */

/** @type {[string, Details][]} */
const queue = [];
/** @type {(() => void) | undefined} */
let onEvent;
let hasPresented = false;

/** Ends a wait for events. */
export function wake() {
    onEvent?.();
    onEvent = undefined;
}

/** @type {Emit} */
export function emit(name, details = {}) {
    queue.push([name, details]);
    wake();
}

export function forgetEvents() {
    queue.length = 0;
}

export function notePresent() {
    hasPresented = true;
}

/** @type {(name: number, numbers: number, text: number) => boolean} */
export function host_next_event(name, numbers, text) {
    const next = queue.shift();
    if (!next) return false;
    const [kind, { code = 0, device = 0, value = 0, x = 0, y = 0, text: words }] = next;
    bytesAt(name, kind.length + 1).set(encode(`${kind}\0`));
    setDoubles(numbers, [code, device >>> 0, Number(value), x, y]);
    setWords(text, [words === undefined ? 0 : copyIn(encode(words))]);
    return true;
}

export const host_seconds = () => performance.now() / 1000;

const LONGEST_TIMEOUT = 2 ** 31 - 1;

/**
 * @suspends
 * @param {number} seconds
 */
export const host_sleep = (seconds) =>
    new Promise((resolve) => setTimeout(resolve, Math.min(seconds * 1000, LONGEST_TIMEOUT)));

/** @param {number} waitForEvent */
async function pause(waitForEvent) {
    const presented = hasPresented;
    hasPresented = false;
    await (presented ? new Promise(requestAnimationFrame) : host_sleep(0));
    if (waitForEvent && !queue.length) await new Promise((resolve) => (onEvent = () => resolve(undefined)));
    pollGamepads(emit);
}

/**
 * A program under emscripten_set_main_loop returns to the browser by itself.
 * @suspends
 * @param {number} waitForEvent
 */
export const host_yield = (waitForEvent) =>
    runtime.hasMainLoop() && !waitForEvent ? pollGamepads(emit) : pause(waitForEvent);
