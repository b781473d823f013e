// The mouse, the wheel and fingers. The first finger also acts as the mouse.
import { measure } from './canvas.js';
import { emit } from './events.js';
import { wish, withdraw } from './gestures.js';
import { host_focus } from './keyboard.js';
import { canvas } from './page.js';

// The bits of PointerEvent.buttons are in the order of raylib's buttons.
const BUTTONS = 5;
// How far one notch of a wheel scrolls, in pixels, lines and pages.
const NOTCH = [100, 3, 1];

let buttons = 0;
let isCaptured = false;

/** @type {(x: number, y: number) => {x: number, y: number}} */
function toPixels(x, y) {
    const { shown, pixels } = measure();
    return { x: (x * pixels[0]) / shown[0], y: (y * pixels[1]) / shown[1] };
}

/**
 * A second button that goes down or up comes as a move, so every event's buttons are compared.
 * @param {PointerEvent} event
 */
function followMouse(event) {
    // Until the lock is granted, only a drag moves a captured mouse.
    if (!isCaptured) emit('mouse-at', toPixels(event.offsetX, event.offsetY));
    else if (document.pointerLockElement === canvas || buttons)
        emit('mouse-by', toPixels(event.movementX, event.movementY));
    for (let code = 0; code < BUTTONS; code++)
        if (((event.buttons ^ buttons) >> code) & 1) emit('mouse-button', { code, value: (event.buttons >> code) & 1 });
    buttons = event.buttons;
}

/** @param {PointerEvent} event */
function follow(event) {
    if (event.pointerType === 'touch') {
        const finger = { device: event.pointerId, ...toPixels(event.offsetX, event.offsetY) };
        emit(event.type === 'pointermove' ? 'finger-at' : 'finger', { ...finger, value: event.type === 'pointerdown' });
    }
    if (event.isPrimary) followMouse(event);
}

/** @param {WheelEvent} event */
function turnWheel(event) {
    const notch = NOTCH[event.deltaMode];
    emit('mouse-wheel', { x: (0 - event.deltaX) / notch, y: (0 - event.deltaY) / notch });
    event.preventDefault();
}

/** @param {import('./input.js').Listen} listen */
export function listenToPointer(listen) {
    buttons = 0;
    listen(canvas, 'pointerdown', (event) => {
        host_focus();
        // So that a drag may end outside.
        if (!isCaptured) canvas.setPointerCapture(event.pointerId);
        follow(event);
    });
    listen(canvas, 'pointermove', follow);
    listen(canvas, 'pointerup', follow);
    listen(canvas, 'pointercancel', follow);
    listen(canvas, 'pointerenter', () => emit('mouse-inside', { value: true }));
    listen(canvas, 'pointerleave', () => emit('mouse-inside', { value: false }));
    listen(canvas, 'wheel', turnWheel);
    // These would move the focus, go back a page and open a menu.
    for (const type of /** @type {const} */ (['mousedown', 'mouseup', 'contextmenu']))
        listen(canvas, type, (event) => event.preventDefault());
}

function lockPointer() {
    if (document.pointerLockElement !== canvas) canvas.requestPointerLock?.()?.catch(() => {});
}

/** @param {number} on */
export function host_capture_pointer(on) {
    isCaptured = !!on;
    if (on) wish(lockPointer);
    else withdraw(lockPointer);
    if (!on && document.pointerLockElement === canvas) document.exitPointerLock();
}
