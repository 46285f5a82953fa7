// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
/**
 * Shows the page's sentence for a browser that is too old, in place of a blank or broken app.
 * This is a classic script in ES5, so that any browser can run it.
 */
(function () {
  var main = /** @type {HTMLElement} */ (document.querySelector("main"));

  function explain() {
    main.hidden = true;
    /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
  }

  // Nesting came with Safari 16.5 and Chrome 112, and :has() with Firefox 121.
  var hasStyles = window.CSS && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))");
  if (!hasStyles) explain();
  // Anything else that is missing stops the app before it draws its first page. In-app browsers add scripts of their
  // own, which have no file on this host.
  window.addEventListener("error", function (error) {
    var isOurs = error.filename.indexOf(location.host) >= 0 && /\.js$/.test(error.filename);
    if (isOurs && !main.firstChild) explain();
  });
})();
