// The functions of src/platform/os/web/page.h, as a library for Emscripten's linker.
addToLibrary({
  lm_page_milliseconds: () => performance.now(),

  lm_page_call__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  lm_page_call__sig: "ppp",
  lm_page_call: (service, argument) => {
    const answer = Module.services[UTF8ToString(service)](JSON.parse(UTF8ToString(argument)));
    return answer === undefined ? 0 : stringToNewUTF8(JSON.stringify(answer));
  },

  lm_page_lock: (file, lock) => Module.lock(file, ["unlock", "read", "write", "claim"][lock]),

  lm_page_decode__deps: ["$UTF8ToString"],
  lm_page_decode__sig: "pppppp",
  lm_page_decode: (encoding, bytes, size, utf8, room) => {
    try {
      const decoder = new TextDecoder(UTF8ToString(encoding), { fatal: true });
      const text = decoder.decode(HEAPU8.subarray(bytes, bytes + size));
      return new TextEncoder().encodeInto(text, HEAPU8.subarray(utf8, utf8 + room)).written;
    } catch {
      return -1;
    }
  },

  lm_page_socket_open__deps: ["$UTF8ToString"],
  lm_page_socket_open__sig: "ipp",
  lm_page_socket_open: (url, limit) => Module.sockets?.open(UTF8ToString(url), limit) ?? 0,

  lm_page_socket_send__sig: "vipp",
  lm_page_socket_send: (socket, bytes, size) =>
    Module.sockets.all.get(socket)?.send(HEAPU8.slice(bytes, bytes + size)),

  lm_page_socket_close: (socket) => Module.sockets.close(socket),

  lm_page_socket_receive__deps: ["malloc"],
  lm_page_socket_receive__sig: "pipp",
  lm_page_socket_receive: (socket, size, hasEnded) => {
    const news = Module.sockets.all.get(socket)?.receive();
    if (!news) return 0;
    const bytes = _malloc(news.bytes.length + 1);
    if (!bytes) throw new Error("not enough memory");
    HEAPU8.set(news.bytes, bytes);
    HEAPU32[size / 4] = news.bytes.length;
    HEAPU8[hasEnded] = news.hasEnded;
    return bytes;
  },

  lm_page_use_canvas__deps: ["$GL"],
  lm_page_use_canvas: () => {
    GL.makeContextCurrent(GL.registerContext(Module.gl, { majorVersion: 2 }));
  },
});
