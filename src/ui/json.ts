/** One line of JSON. Beyond what JSON requires, it escapes every character that a terminal could obey. */
export function jsonLine(data: unknown): string {
  return JSON.stringify(data).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
