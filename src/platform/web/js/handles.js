// The numbers by which C knows JavaScript's objects. Zero is NULL.

/** @type {unknown[]} */
const objects = [undefined];
/** @type {number[]} */
const vacant = [];

/** @param {unknown} object */
export function hold(object) {
    const handle = vacant.pop() ?? objects.length;
    objects[handle] = object;
    return handle;
}

/** @param {number} handle */
export function release(handle) {
    if (!handle) return;
    objects[handle] = undefined;
    vacant.push(handle);
}

/**
 * The caller knows the type, as the C declaration does.
 * @template T
 * @param {number} handle
 */
export const held = (handle) => /** @type {T} */ (objects[handle]);
