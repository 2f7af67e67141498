// Usage: node wasi.js PROGRAM
// Runs a WebAssembly program that needs only its standard streams. Node's own WASI is experimental,
// and in version 20 aborts once a program's memory has grown.
const { readFileSync, readvSync, writevSync } = require("node:fs");

const NOT_SUPPORTED = 52;

// fd_read and fd_write take a list of (address, size) pairs, and store how many bytes they moved.
const transfer = (move) => (stream, list, count, moved) => {
    const { buffer } = instance.exports.memory;
    const pairs = new Uint32Array(buffer, list, 2 * count);
    const pieces = [];
    for (let i = 0; i < count; i++)
        pieces.push(new Uint8Array(buffer, pairs[2 * i], pairs[2 * i + 1]));
    new DataView(buffer).setUint32(moved, move(stream, pieces), true);
    return 0;
};

const calls = { fd_read: transfer(readvSync), fd_write: transfer(writevSync), proc_exit: process.exit };
const program = new WebAssembly.Module(readFileSync(process.argv[2]));
for (const { name } of WebAssembly.Module.imports(program))
    calls[name] ??= () => NOT_SUPPORTED;
const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: calls });
instance.exports._start();
