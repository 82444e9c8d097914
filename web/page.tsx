import { render } from "preact";
import { examples } from "./examples.js";
import { App } from "./panels/App.js";
import { Calculator } from "./state/calculator.js";

const { text, formula } = examples.hoursScore;
render(<App calculator={new Calculator({ text, formula, level: 0.95 })} />, document.body);
