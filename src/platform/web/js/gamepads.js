// Gamepads, which a browser shows only after one of their buttons has been pressed, and only when asked.

const SLOTS = 4;
const STICK_AXES = 4;
const TRIGGER_BUTTONS = [6, 7];

/** @typedef {{id: string, buttons: boolean[], axes: number[]}} State */

/** @type {(State | undefined)[]} */
let known = [];

export function forgetGamepads() {
    known = [];
}

// A frame whose permissions policy forbids gamepads throws.
function connectedGamepads() {
    try {
        return navigator.getGamepads();
    } catch {
        return [];
    }
}

/** @type {(gamepad: Gamepad) => State} */
const stateOf = ({ id, buttons, axes }) => ({
    id,
    buttons: buttons.map((button) => button.pressed),
    axes: [
        ...Array.from({ length: STICK_AXES }, (_, axis) => axes[axis] ?? 0),
        ...TRIGGER_BUTTONS.map((button) => 2 * (buttons[button]?.value ?? 0) - 1),
    ],
});

/** @param {import('./events.js').Emit} emit Is told what has changed. */
export function pollGamepads(emit) {
    const gamepads = connectedGamepads();
    for (let device = 0; device < SLOTS; device++) {
        const gamepad = gamepads[device];
        const now = gamepad?.connected ? stateOf(gamepad) : undefined;
        const before = known[device]?.id === now?.id ? known[device] : undefined;
        if (known[device]?.id !== now?.id) emit('gamepad', { device, value: !!now, text: now?.id });
        now?.buttons.forEach((value, code) => {
            if (value !== !!before?.buttons[code]) emit('gamepad-button', { device, code, value });
        });
        now?.axes.forEach((value, code) => {
            if (value !== before?.axes[code]) emit('gamepad-axis', { device, code, value });
        });
        known[device] = now;
    }
}

/** @type {(gamepad: number, left: number, right: number, seconds: number) => void} */
export function host_rumble(gamepad, left, right, seconds) {
    const effect = { strongMagnitude: left, weakMagnitude: right, duration: seconds * 1000 };
    const motors = connectedGamepads()[gamepad]?.vibrationActuator;
    motors?.playEffect('dual-rumble', effect).catch(() => {});
}
