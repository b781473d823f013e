// Converts between webgpu.h's structs and the dictionaries of the JavaScript API, which have the same fields.
import { ENUMS, STRUCTS } from 'webgpu-layouts';
import { held } from '../handles.js';
import { copyIn, encode, heap, runtime, setWords, wordAt } from '../runtime.js';

// The header's *_UNDEFINED, WHOLE_SIZE and STRLEN all have every bit set.
const UNDEFINED = 0xffffffff;

/** @type {(value: bigint) => number | undefined} */
export const optionalSize = (value) => (value === -1n ? undefined : Number(value));

/** @param {number} at */
function readText(at) {
    const length = wordAt(at + 4);
    return wordAt(at) ? runtime.readText(wordAt(at), length === UNDEFINED ? undefined : length) : undefined;
}

/** @type {Record<string, (at: number) => unknown>} */
const SCALARS = {
    u16: (at) => heap().getUint16(at, true),
    u32: (at) => (wordAt(at) === UNDEFINED ? undefined : wordAt(at)),
    i32: (at) => heap().getInt32(at, true),
    u64: (at) => optionalSize(heap().getBigInt64(at, true)),
    f32: (at) => heap().getFloat32(at, true),
    f64: (at) => heap().getFloat64(at, true),
    bool: (at) => wordAt(at) !== 0,
    handle: (at) => held(wordAt(at)),
    text: readText,
};

/**
 * Where the two APIs differ in shape.
 * @type {Record<string, (struct: any) => unknown>}
 */
const RESHAPE = {
    WGPUBindGroupEntry: ({ binding, sampler, textureView, buffer, offset, size }) => ({
        binding,
        resource: sampler ?? textureView ?? { buffer, offset, size },
    }),
    WGPUTexelCopyBufferInfo: ({ layout, buffer }) => ({ ...layout, buffer }),
    WGPUColorTargetState: (target) => (target.format ? target : null),
    WGPURenderPassColorAttachment: (attachment) => (attachment.view ? attachment : null),
};

/** @type {(at: number, field: import('webgpu-layouts').Field) => unknown} */
function readField(at, [offset, type, count]) {
    if (count === undefined) return read(type, at + offset);
    const first = wordAt(at + offset);
    if (count < 0) return read(type, first);
    const stride = STRUCTS[type]?.size ?? 4;
    return Array.from({ length: wordAt(at + count) }, (_, i) => read(type, first + i * stride));
}

/**
 * The value of a type at an address; undefined for NULL, and for a struct that marks itself as not used.
 * @param {string} type
 * @param {number} at
 * @returns {any}
 */
export function read(type, at) {
    if (!at) return undefined;
    if (type in SCALARS) return SCALARS[type](at);
    if (type in ENUMS) return ENUMS[type][wordAt(at)];
    /** @type {Record<string, unknown>} */
    const struct = {};
    const { fields } = STRUCTS[type];
    for (const name in fields) {
        struct[name] = readField(at, fields[name]);
        if (struct[name] === 'not-used' && fields[name][1] in ENUMS) return undefined;
    }
    return type in RESHAPE ? RESHAPE[type](struct) : struct;
}

/** @type {(type: string, field: string) => number} */
export const offsetOf = (type, field) => STRUCTS[type].fields[field][0];

/** @type {(type: string, value: number) => any} */
export const nameOf = (type, value) => ENUMS[type][value];

/** @type {(type: string, name: unknown) => number} */
export const numberOf = (type, name) => Number(Object.keys(ENUMS[type]).find((key) => ENUMS[type][+key] === name));

/** @type {(type: string, at: number, value: any) => void} */
function writeScalar(type, at, value) {
    if (type in ENUMS) setWords(at, [numberOf(type, value)]);
    else if (type === 'u64') heap().setBigInt64(at, BigInt(value ?? -1), true);
    else if (type === 'text') setWords(at, [copyIn(encode(value)), UNDEFINED]);
    else setWords(at, [value ?? UNDEFINED]);
}

/**
 * Fills the struct's fields that `values` has. Its texts and arrays are allocated, and `freeMembers` frees them.
 * @param {string} type
 * @param {number} at
 * @param {any} values
 */
export function write(type, at, values) {
    for (const [name, [offset, kind, count]] of Object.entries(STRUCTS[type].fields)) {
        if (!(name in values)) continue;
        if (count === undefined) {
            writeScalar(kind, at + offset, values[name]);
            continue;
        }
        /** @type {unknown[]} */
        const items = values[name];
        const first = runtime.allocate(4 * items.length);
        setWords(at + offset, [first]);
        setWords(at + count, [first ? items.length : 0]);
        if (first) items.forEach((item, i) => writeScalar(kind, first + 4 * i, item));
    }
}

/** @type {(type: string, at: number) => void} */
export function freeMembers(type, at) {
    for (const [offset, kind, count] of Object.values(STRUCTS[type].fields))
        if (kind === 'text' || count !== undefined) runtime.free(wordAt(at + offset));
}
