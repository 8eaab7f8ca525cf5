/** One WebSocket, which behaves as src/platform/net/websocket.h describes. */
class Socket {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #received = [];
  #unread = 0;
  /** @type {Uint8Array | undefined} */
  #reason;

  /**
   * @param {string} url
   * @param {number} limit the bytes of one message
   * @param {() => void} onNews
   */
  constructor(url, limit, onNews) {
    this.limit = limit;
    this.socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
    let hasOpened = false;
    this.socket.onopen = () => {
      hasOpened = true;
      for (const bytes of this.#unsent.splice(0)) this.send(bytes);
    };
    this.socket.onmessage = ({ data }) => {
      const bytes =
        typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
      this.#unread += bytes.length + 1;
      if (bytes.length > limit || this.#unread > 2 * limit) this.close("the server sent too much");
      else this.#received.push(bytes);
      onNews();
    };
    this.socket.onclose = ({ reason }) => {
      this.close(reason || (hasOpened ? "the connection has closed" : "there is no connection"));
      onNews();
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  send(bytes) {
    if (this.socket.readyState === WebSocket.CONNECTING) this.#unsent.push(bytes);
    else if (this.socket.bufferedAmount > 2 * this.limit) this.close("the server reads too slowly");
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  /** The next message, or after the last one, why the connection has ended. */
  receive() {
    const bytes = this.#received.shift();
    if (!bytes) return this.#reason && { bytes: this.#reason, hasEnded: true };
    this.#unread -= bytes.length + 1;
    return { bytes, hasEnded: false };
  }

  /** @param {string} reason */
  close(reason) {
    this.#reason ??= new TextEncoder().encode(reason);
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}

/** The program's WebSockets, by their numbers. */
export class Sockets {
  /** @type {Map<number, Socket>} */
  all = new Map();
  #opened = 0;

  /** @param {() => void} onNews */
  constructor(onNews) {
    this.onNews = onNews;
  }

  /**
   * Gives 0 if the browser refuses the address, as it does ws:// for a page that came by HTTPS.
   * @param {string} url
   * @param {number} limit
   */
  open(url, limit) {
    try {
      this.all.set(this.#opened + 1, new Socket(url, limit, this.onNews));
      return ++this.#opened;
    } catch {
      return 0;
    }
  }

  /** @param {number} number */
  close(number) {
    this.all.get(number)?.close("closed");
    this.all.delete(number);
  }

  closeAll() {
    for (const number of this.all.keys()) this.close(number);
  }
}
