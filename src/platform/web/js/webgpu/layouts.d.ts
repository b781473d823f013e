// web/bind.py generates this module from webgpu.h, with the types that the binding names and all that they hold.
declare module 'webgpu-layouts' {
    /**
     * `type` is a key of STRUCTS or ENUMS, or a scalar's name. With `count`, the field points to an array whose length
     * lies at that offset; a count of -1 makes it a pointer to one value or NULL.
     */
    export type Field = [offset: number, type: string, count?: number];
    export const STRUCTS: Record<string, { size: number; fields: Record<string, Field> }>;
    /** JavaScript's spelling of each value, by its number. `Undefined` is absent. */
    export const ENUMS: Record<string, Record<number, string | boolean>>;
}
