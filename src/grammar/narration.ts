// A player who tells the story in whole sentences dresses a command in manner and gesture. This finds it underneath.

const QUOTE = '["“]([^"“”]+?),?["”]';
const SAID_AFTER = new RegExp(`^${QUOTE},? i (?:\\w+ly )?\\w+(?: (?:to )?(the \\w+|(?!\\w+ly\\b)\\w+)(?=[,.]|$))?`);
const SAID_BEFORE = new RegExp(
  `^i (?!(?:write|manifest|imagine)\\b)(?:\\w+ (?:to|at) ([^.,"“]+)|[^"“]+)[.,:] ${QUOTE}\\.?$`,
);
const TURNING =
  /^(?:i )?(?:turn|go|walk|go over|walk over|go up|walk up) to ([^,]+?),? and (ask|tell|greet|thank) (?:him|her|them)\b/;
const OPENING =
  /^(?:with|without|after|before|as|\w{3,}ly,|\w{3,}ing(?!.*\b(?:it|him|her|them)\b))(?: [^"“]*,)? (?=i (?!am|was|have|don))/;
const BUSINESS = new RegExp(
  `^(?:i )?(?:${[
    "clear my throat",
    "(?:take|draw) a (?:deep )?breath",
    "(?:summon|gather|pluck|screw)(?: up)? (?:all )?my \\w+",
    "(?:steel|brace|collect) myself",
    "keep my distance|make my excuses|get down on my hands and knees",
    "(?:roll|push) (?:up my sleeves?|my sleeves? up)|(?:grit|clench) my teeth|crack my knuckles|cross my fingers",
    "(?:become|grow|go|keep) (?:very |quite )?(?:still|quiet)",
    "(?:lean|step back)\\b[^,]*?",
    "pause|hesitate|reach (?:over|out|up|across)|lie(?=,? and (?:tell|say) )",
  ].join("|")}),? and (?:then )?(?=\\S)`,
);
const TRAILING_MANNER = /^(i (?!say|ask|tell|am|was)[^,"“]+), (?!\w*thing|morning|evening|darling)\w{3,}ing\b[^,]*$/;

export function unadorned(line: string): string {
  const [, said, hearer] = SAID_AFTER.exec(line) ?? [];
  const [, faced, remark] = SAID_BEFORE.exec(line) ?? [];
  const [words, name] = said ? [said, hearer] : [remark, faced];
  if (words) return name && !/^(him|her|them)$/.test(name) ? `${name}, ${words}` : `"${words}"`;
  return line.replace(OPENING, "").replace(TURNING, "$2 $1").replace(BUSINESS, "").replace(TRAILING_MANNER, "$1");
}
