import { launch, run } from "../support/command.js";
import { randomPlayer } from "../support/play-at-random.js";

/**
 * Plays one save as fast as it will go, kills the game after `delay` milliseconds of play (or while it starts, if
 * negative), and returns the last frame that was shown and the one that the save has for that turn.
 */
export async function killOnce(folder, name, delay) {
  const args = ["--saves", folder, "--json"];
  const game = launch([...args, "--save", name, "--seed", name]);
  const kill = () => game.child.kill("SIGKILL");
  const next = randomPlayer(`${name} ${delay}`);
  let timer = delay < 0 ? setTimeout(kill, -delay) : undefined;
  let shown;
  for (let line = await game.read(); line?.endsWith("}"); line = await game.read()) {
    timer ??= setTimeout(kill, delay);
    const frame = JSON.parse(line);
    if (!frame.error) shown = frame;
    if (frame.choices.length > 0) game.send(next(frame));
  }
  const status = await game.exited;
  clearTimeout(timer);
  const saved = shown && run([...args, "replay", name]).json()[shown.turn];
  return { shown, saved, killed: status === null };
}
