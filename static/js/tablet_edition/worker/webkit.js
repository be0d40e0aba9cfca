// iPadOS 18 passes Pyodide's test for wasm-gc, and then crashes in it (WebKit bug 293113).
// So in WebKit, Pyodide's two small wasm-gc modules are refused, and it uses their JavaScript
// twins, as it does before Safari 18.2. This must be imported before Pyodide is.

// A worker cannot tell an iPad from a Mac, nor one release from another.
const IS_WEBKIT = navigator.userAgent.includes("AppleWebKit/605");
const THEIR_EXPORTS = /trampoline_call|JsvError_Check/;

/** @param {any} bytes */
function checked(bytes) {
  if (THEIR_EXPORTS.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError();
  return bytes;
}

if (IS_WEBKIT) {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module(checked(bytes)),
  });
}
