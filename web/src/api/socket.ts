interface Listener<M> {
  message(message: M): void;
  connected(is: boolean): void;
  gone(): void;
}

const goneCode = 4404;
/** The server pings after 10 quiet seconds, so this much silence means a dead connection. */
const silenceLimit = 25_000;
const longestRetry = 3000;

/** Keeps a socket open, through restarts and sleep, until the returned function is called. */
export function listen<M>(path: string, listener: Listener<M>): () => void {
  let socket: WebSocket | undefined;
  let timer = 0;
  let failures = 0;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  function connectAfter(delay: number) {
    clearTimeout(timer);
    timer = window.setTimeout(connect, delay);
  }
  function connect() {
    drop();
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    connectAfter(silenceLimit);
    socket.onmessage = (event) => {
      failures = 0;
      connectAfter(silenceLimit);
      listener.connected(true);
      listener.message(JSON.parse(event.data));
    };
    socket.onclose = (event) => {
      if (event.code === goneCode) {
        drop();
        return listener.gone();
      }
      listener.connected(false);
      connectAfter(Math.min(longestRetry, 200 * 2 ** failures++) * (0.5 + Math.random() / 2));
    };
  }
  // A phone that slept may hold a socket that looks open and is not.
  const wake = () => document.hidden || connect();

  connect();
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", wake);
  return () => {
    drop();
    removeEventListener("online", wake);
    removeEventListener("offline", wake);
    document.removeEventListener("visibilitychange", wake);
  };
}
