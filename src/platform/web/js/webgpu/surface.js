// webgpu.h: the page's one canvas as the surface.
import { notePresent } from '../events.js';
import { held, hold, release } from '../handles.js';
import { canvas } from '../page.js';
import { freeMembers, numberOf, read, write } from './structs.js';

/** @type {(handle: number) => GPUCanvasContext} */
const contextOf = held;

export const wgpuInstanceCreateSurface = () => hold(canvas.getContext('webgpu'));
export const wgpuSurfaceRelease = release;

/** @type {(surface: number, adapter: number, offer: number) => number} */
export function wgpuSurfaceGetCapabilities(_surface, _adapter, offer) {
    write('WGPUSurfaceCapabilities', offer, {
        formats: [navigator.gpu.getPreferredCanvasFormat()],
        presentModes: ['fifo'],
        alphaModes: ['opaque', 'premultiplied'],
    });
    return numberOf('WGPUStatus', 'success');
}

/** @type {(offer: number) => void} */
export const wgpuSurfaceCapabilitiesFreeMembers = (offer) => freeMembers('WGPUSurfaceCapabilities', offer);

/** @type {(surface: number, configuration: number) => void} */
export function wgpuSurfaceConfigure(surface, configuration) {
    const { width, height, ...wanted } = read('WGPUSurfaceConfiguration', configuration);
    Object.assign(canvas, { width, height });
    contextOf(surface).configure(wanted);
}

// Unconfiguring would blank the canvas, and the last picture should outlast the program.
export function wgpuSurfaceUnconfigure() {}

/** @type {(surface: number, next: number) => void} */
export const wgpuSurfaceGetCurrentTexture = (surface, next) =>
    write('WGPUSurfaceTexture', next, {
        texture: hold(contextOf(surface).getCurrentTexture()),
        status: 'success-optimal',
    });

// The browser shows the texture when the program next waits.
export function wgpuSurfacePresent() {
    notePresent();
    return numberOf('WGPUStatus', 'success');
}
