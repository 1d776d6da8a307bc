// Changes to inkjs's compiler.
import { type Boxed, FLOAT, firstIn, rootOf, type Story } from "./objects.ts";

/** Each of ink's parsers lists every letter of every alphabet for itself, which is a third of the time to compile a scene. */
export function shareAlphabets(parser: { readonly identifierCharSet: unknown }): void {
  Object.defineProperty(Object.getPrototypeOf(parser), "identifierCharSet", { value: parser.identifierCharSet });
}

/** The compiler copies a CONST's value to each place that uses it, and its copy of 7.0 is 7. It has classes of its own. */
export function keepDecimalConstants(CompilersStory: new (json: object) => Story): void {
  const decimal = firstIn(rootOf(new CompilersStory({ inkVersion: 21, root: [0.5, null] })));
  Object.getPrototypeOf(decimal).Copy = function (this: Boxed): unknown {
    return this.constructor.Create(this.value, FLOAT);
  };
}
