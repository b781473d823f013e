// Full screen, pointer lock and sound each need a click, a tap or a key first.

/** @type {Set<() => void>} */
const wishes = new Set();

/**
 * Tries now if the visitor has just acted, and again at each of their actions until it is withdrawn.
 * @param {() => void} attempt
 */
export function wish(attempt) {
    wishes.add(attempt);
    if (navigator.userActivation.isActive) attempt();
}

/** @param {() => void} attempt */
export const withdraw = (attempt) => wishes.delete(attempt);

for (const type of ['keydown', 'pointerdown', 'pointerup'])
    addEventListener(type, () => navigator.userActivation.isActive && wishes.forEach((attempt) => attempt()), true);
