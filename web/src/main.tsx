import "./styles/base.css";
import "./styles/kit.css";
import "./styles/pages.css";
import "./styles/setup.css";
import "./styles/table.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startRouter } from "./shell/router";

startRouter();
render(<App />, document.getElementById("app") as HTMLElement);
