// Emscripten's side of the bundle, which is the global `refract`. web/bind.py adds the functions that C imports.
/* global addToLibrary, refract, Asyncify, ENV, FS, MainLoop, PATH, UTF8ToString, _free, _malloc, addOnPreRun,
   callUserCallback, wasmMemory, wasmTable */
addToLibrary({
    $connectRefract__deps: ['$ENV', '$FS', '$PATH', '$UTF8ToString', '$addOnPreRun', '$wasmTable', 'free', 'malloc'],
    $connectRefract__postset: 'connectRefract();',
    $connectRefract: () => {
        refract.connect({
            memory: () => wasmMemory,
            functionAt: (pointer) => wasmTable.get(pointer),
            allocate: (size) => _malloc(size),
            free: (pointer) => _free(pointer),
            readText: (pointer, most) => UTF8ToString(pointer, most),
            readFile: (path) => FS.readFile(path),
            writeFile: (path, content) => {
                FS.mkdirTree(PATH.dirname(path));
                FS.writeFile(path, content, { canOwn: true });
            },
            environment: ENV,
            hasMainLoop: () => typeof MainLoop !== 'undefined' && !!MainLoop.func,
        });
        addOnPreRun(refract.prepare);
    },

    // The program is suspended only if the call returns a promise.
    $awaitRefract__deps: ['$Asyncify', '$callUserCallback'],
    $awaitRefract: (call) =>
        Asyncify.handleSleep((wake) => {
            const result = call();
            if (result instanceof Promise) result.then((value) => callUserCallback(() => wake(value)));
            else wake(result);
        }),
});
