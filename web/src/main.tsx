import "./styles/base.css";
import "./styles/kit.css";
import "./styles/pages.css";
import "./styles/setup.css";
import "./styles/table.css";
import "./styles/forced-colours.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startRouter } from "./shell/router";
import { survivePageTranslation } from "./shell/translation";
import { Upgraded } from "./shell/Upgraded";

startRouter();
// There is no such element where public/check-browser.js has turned the browser away.
const root = document.getElementById("app");
if (root) {
  render(
    <>
      <Upgraded />
      <App />
    </>,
    root,
  );
  survivePageTranslation(root);
}
