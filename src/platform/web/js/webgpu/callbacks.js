// The header's callbacks, and the promises behind them.
import { copyIn, encode, runtime, setWords } from '../runtime.js';

/** @typedef {{callback: number, userdata1: number, userdata2: number}} CallbackInfo */

/** @type {Set<Promise<void>>} */
export const pending = new Set();

/**
 * Every callback takes some values, a message and its two pointers.
 * @param {CallbackInfo} info
 * @param {number[]} values
 * @param {string} message
 */
export function callBack({ callback, userdata1, userdata2 }, values, message = '') {
    const bytes = encode(message);
    const text = copyIn(bytes);
    const view = runtime.allocate(8);
    if (callback && view) {
        setWords(view, [text, text ? bytes.length : 0]);
        runtime.functionAt(callback)(...values, view, userdata1, userdata2);
    }
    runtime.free(text);
    runtime.free(view);
}

/**
 * Notes work that ends in a callback, so that the program can wait for it. The program is always suspended when a
 * promise settles, so the callback runs there and then.
 * @param {Promise<void>} work
 * @returns {bigint} The WGPUFuture, which nothing waits on.
 */
export function track(work) {
    const tracked = work.finally(() => pending.delete(tracked));
    pending.add(tracked);
    return 0n;
}
