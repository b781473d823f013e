// The model viewer in a page.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from './browser.js';
import { canvasPicture, colorAt } from './pictures.js';
import { scratchFolder } from './scratch.js';

const open = useBrowser();
const scratch = scratchFolder();
const MOST_LOOKS = 20;

function greenSquare() {
    const positions = Buffer.from(new Float32Array([-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0]).buffer);
    const text = JSON.stringify({
        asset: { version: '2.0' },
        scenes: [{ nodes: [0] }],
        nodes: [{ mesh: 0 }],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0, mode: 5 }] }],
        materials: [{ pbrMetallicRoughness: { baseColorFactor: [0, 1, 0, 1], metallicFactor: 0 } }],
        accessors: [{ bufferView: 0, componentType: 5126, count: 4, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 0] }],
        bufferViews: [{ buffer: 0, byteLength: positions.length }],
        buffers: [{ byteLength: positions.length }],
    });
    const json = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
    const word = (value) => Buffer.from(new Uint32Array([value]).buffer);
    const chunk = (type, bytes) => [word(bytes.length), Buffer.from(type), bytes];
    const chunks = [...chunk('JSON', json), ...chunk('BIN\0', positions)];
    return Buffer.concat([Buffer.from('glTF'), word(2), word(28 + json.length + positions.length), ...chunks]);
}

async function showsGreen(page) {
    const picture = await canvasPicture(page);
    const [red, green, blue] = Buffer.from(colorAt(picture, picture.width / 2, picture.height / 2), 'hex');
    return green > 100 && green > 2 * Math.max(red, blue);
}

test('the viewer shows a dropped GLB', async (t) => {
    const visit = await open(t, 'site/refract-view.html', { viewport: { width: 200, height: 150 } });
    await visit.page.waitForFunction(() => document.querySelector('canvas').width === innerWidth);
    assert.ok(!(await showsGreen(visit.page)));
    writeFileSync(join(scratch, 'square.glb'), greenSquare());
    await visit.drop(join(scratch, 'square.glb'));
    for (let looks = 1; !(await showsGreen(visit.page)); looks++) assert.ok(looks < MOST_LOOKS, 'it never appears');
    visit.assertNoProblems();
});
