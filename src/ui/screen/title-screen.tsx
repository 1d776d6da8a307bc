import { Box } from "ink";
import { type ReactElement, use, useState } from "react";
import { present } from "../../engine/lists.ts";
import { printable } from "../../engine/strings.ts";
import type { Setup } from "../../game/start.ts";
import { causeOf } from "../../save/disk-errors.ts";
import { latestUnfinished } from "../../save/folder.ts";
import { summaryOf } from "../words.ts";
import { type Host, useHost } from "./host.ts";
import { useKeys } from "./keyboard.tsx";
import { isText, movedBy } from "./keys.ts";
import { clip, type Size } from "./measure.ts";
import { Hints, Rows } from "./parts.tsx";
import { rowsOf } from "./story.ts";
import { ThemeContext, Toned } from "./theme.tsx";

const NAME = [
  "┌─┐ ┬   ┌─┐ ┌─┐ ┌┬┐ ┬ ┌┐┌ ┌─┐    ┬─┐ ┌─┐ ┌─┐ ┬   ┌┬┐",
  "├┤  │   │ │ ├─┤  │  │ │││ │ ┬    ├┬┘ ├┤  ├─┤ │   │││",
  "┴   ┴─┘ └─┘ ┴ ┴  ┴  ┴ ┘└┘ └─┘    ┴└─ └─┘ ┴ ┴ ┴─┘ ┴ ┴",
].join("\n");
const WATER = "~    ~~  ~   ~~~    ~   ~~    ~  ~~~   ~    ~~   ~";
const MOTTO = "It is made of other people's memories, and it lies.";
const BLOCK_WIDTH = 54;

interface Item {
  readonly label: string;
  readonly detail?: string;
  open(): void;
}

function itemsFor({ store, show, quit }: Host): Item[] {
  const files = store.files();
  const latest = latestUnfinished(files, store.forwarding);
  const packs = store.shelf?.list().map(({ name }) => name) ?? [];
  const play = (path: string, setup?: Partial<Setup>): void => show({ screen: "play", game: store.play(path, setup) });
  return present<Item>([
    latest && { label: "Continue", detail: printable(summaryOf(latest)), open: () => play(latest.path) },
    { label: "New game", open: () => play(store.freshPath()) },
    files.length > 0 && {
      label: "Another campaign",
      detail: "opens on another case",
      open: () => play(store.freshPath(), { another: true }),
    },
    files.length > 0 && { label: "Saved games", open: () => show({ screen: "saves", purpose: "play" }) },
    { label: "Watch a replay", open: () => show({ screen: "saves", purpose: "watch" }) },
    { label: "Settings", open: () => show({ screen: "settings" }) },
    { label: "Packs", detail: packs.join(", "), open: () => show({ screen: "packs" }) },
    { label: "Quit", open: quit },
  ]);
}

export function TitleScreen({ size }: { size: Size }): ReactElement {
  const host = useHost();
  const [items] = useState(() => itemsFor(host));
  const [selected, select] = useState(0);
  const [message, setMessage] = useState("");

  useKeys((key) => {
    if (key.name === "text" && items[Number(key.text) - 1]) select(Number(key.text) - 1);
    else if (isText(key, "q") || key.name === "delete-or-quit") host.quit();
    else if (key.name !== "enter") select(movedBy(key, selected, items.length));
    else {
      try {
        items[selected]?.open();
      } catch (error) {
        setMessage(printable(causeOf(error)));
      }
    }
  });

  const isGrand = size.width >= BLOCK_WIDTH + 2 && size.height >= 16 && !use(ThemeContext).ascii;
  const left = Math.max(0, Math.floor((size.width - BLOCK_WIDTH) / 2));
  return (
    <Box flexDirection="column" {...size}>
      <Box
        flexDirection="column"
        flexGrow={1}
        flexBasis={0}
        justifyContent="center"
        paddingLeft={left}
        overflowY="hidden"
      >
        <Box flexDirection="column" marginBottom={1} flexShrink={0}>
          {isGrand && <Toned tone="dim">T H E</Toned>}
          <Toned tone={isGrand ? "memory" : "strong"}>{isGrand ? NAME : "THE FLOATING REALM"}</Toned>
          {isGrand && <Toned tone="imagination">{`${WATER}\n`}</Toned>}
          <Rows rows={rowsOf(MOTTO, "plain", size.width)} />
        </Box>
        {items.map(({ label, detail = "" }, index) => (
          <Box key={label} columnGap={2} flexShrink={0}>
            <Toned
              tone={index === selected ? "chosen" : "plain"}
            >{`${index === selected ? "❯" : " "} ${index + 1} ${label}`}</Toned>
            <Toned tone="dim">{clip(detail, size.width - left - label.length - 6)}</Toned>
          </Box>
        ))}
      </Box>
      <Toned tone="warning">{message}</Toned>
      <Hints items={["↑↓ or a number, then Enter"]} width={size.width} />
    </Box>
  );
}
