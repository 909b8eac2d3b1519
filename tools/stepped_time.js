// Puts frames, input timestamps and performance.now on a clock that the driver winds by hand.
{
  let now = 1000;
  let lastRequest = 0;
  const requests = new Map();
  window.requestAnimationFrame = (callback) => requests.set(++lastRequest, callback) && lastRequest;
  window.cancelAnimationFrame = (request) => requests.delete(request);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.steppedTime = {
    wantsFrame: () => requests.size > 0,
    wait: (ms) => (now += ms),
    frames(gaps) {
      for (const gap of gaps) {
        now += gap;
        const due = [...requests.values()];
        requests.clear();
        for (const callback of due) callback(now);
      }
    },
  };
}
