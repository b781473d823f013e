// Sound files through programs/player.c. What it plays is heard by a tap in front of the speakers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { useBrowser } from './browser.js';
import { scratchFolder } from './scratch.js';

const open = useBrowser();
const scratch = scratchFolder();
const [RATE, PITCH, SECONDS] = [22050, 1000, 10];

function tone(extension) {
    const path = join(scratch, `tone.${extension}`);
    const format = ['-r', RATE, '-c', 1, ...(['wav', 'flac'].includes(extension) ? ['-b', 16] : [])];
    execFileSync('sox', ['-n', ...format, path, 'synth', SECONDS, 'sine', PITCH, 'vol', 0.5].map(String));
    return path;
}

function tapSpeakers() {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (destination) {
        if (!window.tap) connect.call((window.tap = new AnalyserNode(this.context)), destination);
        return connect.call(this, window.tap);
    };
    window.loudestPitch = () => {
        if (!window.tap) return 0;
        const levels = new Float32Array(window.tap.frequencyBinCount);
        window.tap.getFloatFrequencyData(levels);
        const most = Math.max(...levels);
        return most > -40 && (levels.indexOf(most) * window.tap.context.sampleRate) / window.tap.fftSize;
    };
}

async function openPlayer(t, ...words) {
    const visit = await open(t, 'test-site/player.html', {
        module: { arguments: words },
        prepare: (page) => page.addInitScript(tapSpeakers),
    });
    await visit.until('ready');
    return visit;
}

// Lossy formats blur the peak, and MP3 adds silence at the ends.
async function assertHeardAfterClick(visit, file) {
    await visit.drop(file);
    const [rate, channels, frames, peak] = (await visit.next('wave')).split(' ').map(Number);
    assert.deepEqual([rate, channels], [RATE, 1]);
    assert.ok(frames >= RATE * SECONDS && frames < RATE * (SECONDS + 0.1), `${frames} frames`);
    assert.ok(Math.abs(peak - 0.5) < 0.1, `a peak of ${peak}`);
    await visit.page.mouse.click(200, 150);
    await visit.page.waitForFunction((pitch) => Math.abs(window.loudestPitch() - pitch) < 25, PITCH);
    visit.assertNoProblems();
}

for (const extension of ['wav', 'ogg', 'mp3', 'flac'])
    test(`${extension} music is heard`, async (t) =>
        assertHeardAfterClick(await openPlayer(t, 'music'), tone(extension)));

test('qoa music is heard', async (t) => assertHeardAfterClick(await openPlayer(t, 'music', 'tone.qoa'), tone('wav')));

test('a sound is heard', async (t) => assertHeardAfterClick(await openPlayer(t, 'sound'), tone('flac')));

test('a file that holds no sound is refused by name', async (t) => {
    const visit = await openPlayer(t, 'sound');
    writeFileSync(join(scratch, 'words.mp3'), 'These are only words.');
    await visit.drop(join(scratch, 'words.mp3'));
    assert.match(await visit.next('wave'), /^0 0 0 /);
    assert.match(visit.problems[0], /words\.mp3.*not MP3 data/);
});
