// The least that an Ink program can do with a key.
import { render, Text, useInput } from "ink";
import { createElement, useState } from "react";

function Echo() {
  const [line, setLine] = useState("");
  useInput((input, key) => setLine(key.ctrl ? "" : line + input));
  return createElement(Text, null, `› ${line}▏`);
}

render(createElement(Echo), { maxFps: 120 });
