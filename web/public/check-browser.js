// Tells a browser that is too old for the client so. It must run in any of them, so it keeps to the oldest syntax.
(function () {
  var supports = window.CSS && CSS.supports;
  var isNewEnough =
    supports &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("container-type", "size") &&
    [].toSorted &&
    window.AbortSignal &&
    AbortSignal.timeout &&
    window.HTMLDialogElement;
  if (isNewEnough) return;
  var message = document.createElement("p");
  message.className = "problem";
  message.setAttribute("role", "alert");
  message.textContent =
    "This browser is too old for Odyssey Table. It needs Chrome or Edge 111, Firefox 121 or Safari 16.4, or newer. " +
    "Update it, or open this link in another browser. Your games are safe.";
  document.body.replaceChild(message, document.getElementById("app"));
})();
