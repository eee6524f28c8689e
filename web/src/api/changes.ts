const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;

interface Listener {
  version(version: number): void;
  lost(): void;
}

/** Reports a table's version now and at each change, reconnecting until it is stopped. */
export function watchChanges(id: string, listener: Listener): () => void {
  const address = `${location.origin.replace(/^http/, "ws")}/api/tables/${id}/changes`;
  let socket: WebSocket;
  let retry: number | undefined;
  let wait = FIRST_RETRY_MS;

  function connect() {
    socket = new WebSocket(address);
    socket.onmessage = (event) => {
      wait = FIRST_RETRY_MS;
      listener.version(JSON.parse(event.data).version);
    };
    socket.onclose = () => {
      retry = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
      listener.lost();
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
  };
}
