// web/refract-web, on a user's program with assets.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { PNG } from 'pngjs';
import { ROOT, useBrowser } from './browser.js';
import { canvasPicture, runsAlong } from './pictures.js';
import { scratchFolder } from './scratch.js';

const project = join(scratchFolder(), 'my game');
const open = useBrowser(join(project, 'site'));
const build = (...words) => spawnSync(join(ROOT, 'web/refract-web'), words, { cwd: project, encoding: 'utf8' });

before(() => {
    mkdirSync(join(project, 'resources'), { recursive: true });
    copyFileSync(join(import.meta.dirname, 'user/main_loop.c'), join(project, 'a & b.c'));
    const picture = { width: 2, height: 1, data: Buffer.from('ff0000ff00ff00ff', 'hex') };
    writeFileSync(join(project, 'resources/two colours é.png'), PNG.sync.write(picture));
    const { status, stdout, stderr } = build('a & b.c', '--assets', 'resources', '--', '-O1');
    assert.equal(status, 0, stdout + stderr);
});

test('a bar shows until the assets have come, and emscripten_set_main_loop then draws them', async (t) => {
    const { promise: letThrough, resolve } = Promise.withResolvers();
    const prepare = (page) => page.route('**/*.data', (route) => letThrough.then(() => route.continue()));
    const visit = await open(t, 'index.html', { prepare });
    await visit.page.getByRole('progressbar').waitFor();
    resolve();
    await visit.until('frame 3');
    assert.equal(await visit.page.getByRole('progressbar').count(), 0);
    assert.equal(runsAlong(await canvasPicture(visit.page), { y: 8 }), 'ff0000 16, 00ff00 16, 000000 16');
    await visit.page.keyboard.press('r');
    assert.equal(await visit.next('read'), '00ff00ff');
    await visit.next('frame');
    await visit.next('frame');
    visit.assertNoProblems();
});

test('assets that are cut short are refused', async (t) => {
    const body = readFileSync(join(project, 'site/a & b.data')).subarray(0, -1);
    const prepare = (page) => page.route('**/*.data', (route) => route.fulfill({ body }));
    assert.match(await (await open(t, 'index.html', { prepare })).message(), /assets are damaged/);
});

test('a missing source or asset folder is named', () => {
    assert.match(build('absent.c').stderr, /the source file absent\.c does not exist/);
    assert.match(build('a & b.c', '--assets', 'absent').stderr, /The asset folder .*absent does not exist/);
});
