// Starts and stops listening to the visitor.
import { forgetEvents } from './events.js';
import { listenForExchange } from './exchange.js';
import { forgetGamepads } from './gamepads.js';
import { listenToKeyboard } from './keyboard.js';
import { host_capture_pointer, listenToPointer } from './pointer.js';

export { host_rumble } from './gamepads.js';
export { host_focus, host_key_character } from './keyboard.js';
export { host_capture_pointer };

/**
 * Adds a listener that lasts until the window closes.
 * @typedef {<Type extends keyof HTMLElementEventMap>(
 *     target: HTMLElement, type: Type, listener: (event: HTMLElementEventMap[Type]) => void) => void} Listen
 */

let session = new AbortController();

export function host_open_input() {
    session = new AbortController();
    /** @type {Listen} */
    const listen = (target, type, listener) =>
        target.addEventListener(type, listener, { signal: session.signal, passive: false });
    listenForExchange(listen, listenToKeyboard(listen));
    listenToPointer(listen);
}

export function host_close_input() {
    session.abort();
    host_capture_pointer(0);
    forgetEvents();
    forgetGamepads();
}
