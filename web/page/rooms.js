// A page that `luamino serve` has sent: its server, the room in its address, and its seat there.

const SEAT = "luamino seat";

/** The server that the page came from, as in "ws://127.0.0.1:7640". */
function ownServer() {
  return new URL(".", location.href).href.replace(/^http/, "ws").replace(/\/$/, "");
}

/**
 * The address of the room that the page's own names. Any other host may have such a path too, but
 * has no list of rooms beside it.
 */
export async function linkedRoom() {
  const code = /\/([\w-]{1,64})$/.exec(location.pathname)?.[1];
  const list = code && (await fetch("rooms", { method: "HEAD" }));
  const isServer = list && list.headers.get("Content-Type") === "application/json";
  return isServer ? `${ownServer()}/${code}` : undefined;
}

/**
 * The tab's own storage outlasts a reload. Where the browser forbids it, no seat is kept.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** @param {((code: string) => void) | undefined} onRoom */
export function roomServices(onRoom) {
  return {
    own_server: ownServer,
    /** @param {{ server: string, code: string, token: string } | null} seat */
    keep_seat(seat) {
      withStorage((storage) => storage.setItem(SEAT, JSON.stringify(seat)));
      onRoom?.(seat?.server === ownServer() ? seat.code : "");
    },
    /** @param {{ server: string, code: string }} place */
    kept_seat({ server, code }) {
      const seat = withStorage((storage) => JSON.parse(storage.getItem(SEAT) ?? "null"));
      return seat?.server === server && seat.code === code ? seat.token : undefined;
    },
  };
}
