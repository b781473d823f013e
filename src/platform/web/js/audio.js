// Playing and decoding sound. A worklet could reach the mixer's memory only on a page with special headers, so blocks
// are mixed here, a little ahead, and queued end to end.
import { wish, withdraw } from './gestures.js';
import { held, hold, release } from './handles.js';
import { bytesAt, heap, runtime, setWords } from './runtime.js';

const SECONDS_AHEAD = 0.06;
const MILLISECONDS_BETWEEN_BLOCKS = 5;

/** @type {AudioContext} */
let context;
/** @type {number | undefined} */
let timer;

function resume() {
    if (context.state !== 'running') context.resume().catch(() => {});
}

export function host_open_audio() {
    context = new AudioContext();
    wish(resume);
    return context.sampleRate;
}

/** @type {(block: number, frames: number, startFrame: number) => void} */
function queueBlock(block, frames, startFrame) {
    const mixed = new Float32Array(heap().buffer, block, 2 * frames);
    const buffer = context.createBuffer(2, frames, context.sampleRate);
    for (const channel of [0, 1]) {
        const samples = buffer.getChannelData(channel);
        for (let i = 0; i < frames; i++) samples[i] = mixed[2 * i + channel];
    }
    const node = new AudioBufferSourceNode(context, { buffer });
    node.connect(context.destination);
    node.start(startFrame / context.sampleRate);
}

/** @type {(source: number, block: number, frames: number) => void} */
export function host_start_audio(source, block, frames) {
    let next = 0;
    timer = window.setInterval(() => {
        if (context.state !== 'running') return;
        const now = Math.ceil(context.currentTime * context.sampleRate);
        const ahead = Math.ceil(SECONDS_AHEAD * context.sampleRate);
        // After a gap, the queue is not filled all at once: that would drain the streams, which are fed once a frame.
        if (next < now) next = now + ahead - frames;
        for (; next < now + ahead; next += frames) {
            runtime.functionAt(source)(block, frames);
            queueBlock(block, frames, next);
        }
    }, MILLISECONDS_BETWEEN_BLOCKS);
}

export function host_close_audio() {
    clearInterval(timer);
    withdraw(resume);
    context.close().catch(() => {});
}

/**
 * @suspends
 * @param {number} file
 * @param {number} size
 * @param {number} rate
 * @param {number} shape
 */
export async function host_decode_audio(file, size, rate, shape) {
    try {
        const decoded = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytesAt(file, size).slice().buffer);
        setWords(shape, [decoded.numberOfChannels, decoded.length]);
        return hold(decoded);
    } catch {
        return 0;
    }
}

/** @type {(sample: number) => number} */
const toWhole = (sample) => Math.max(-32768, Math.min(Math.round(sample * 32768), 32767));

/** @type {(handle: number, first: number, frames: number, out: number, bits: number) => void} */
export function host_read_audio(handle, first, frames, out, bits) {
    /** @type {AudioBuffer} */
    const decoded = held(handle);
    const channels = decoded.numberOfChannels;
    const samples = new (bits === 16 ? Int16Array : Float32Array)(heap().buffer, out, frames * channels);
    for (let channel = 0; channel < channels; channel++) {
        const plane = decoded.getChannelData(channel).subarray(first);
        for (let i = 0; i < frames; i++) samples[i * channels + channel] = bits === 16 ? toWhole(plane[i]) : plane[i];
    }
}

export const host_release_audio = release;
