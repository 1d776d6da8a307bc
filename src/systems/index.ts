import type { Declared } from "../engine/declared.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { type Rulebook, rulebookOf } from "../engine/rulebook.ts";
import { callingsRuleSet } from "./callings/index.ts";
import { carryingRuleSet } from "./carrying/index.ts";
import { casesRuleSet } from "./cases/index.ts";
import { combatRuleSet } from "./combat/index.ts";
import { companionsRuleSet } from "./companions/index.ts";
import { dreamRuleSet } from "./dream/index.ts";
import { dreamerRuleSet } from "./dreamer/index.ts";
import { imaginingRuleSet } from "./imagining/index.ts";
import { keepsakesRuleSet } from "./keepsakes/index.ts";
import { madnessRuleSet } from "./madness/index.ts";
import { rivalRuleSet } from "./rival/index.ts";
import { sanityRuleSet } from "./sanity/index.ts";
import { scenesRuleSet } from "./scenes/index.ts";
import { sorceryRuleSet } from "./sorcery/index.ts";
import { successionRuleSet } from "./succession/index.ts";
import { thingsRuleSet } from "./things/index.ts";
import { townRuleSet } from "./town/index.ts";

/**
 * Every rule set in the game. The order is that in which a choice's tags are paid for, shown and carried out, and in
 * which each adds to a menu and to the status line.
 */
export const RULE_SETS = {
  scenes: scenesRuleSet,
  dreamer: dreamerRuleSet,
  cases: casesRuleSet,
  town: townRuleSet,
  keepsakes: keepsakesRuleSet,
  combat: combatRuleSet,
  companions: companionsRuleSet,
  dream: dreamRuleSet,
  imagining: imaginingRuleSet,
  things: thingsRuleSet,
  carrying: carryingRuleSet,
  rival: rivalRuleSet,
  callings: callingsRuleSet,
  succession: successionRuleSet,
  sorcery: sorceryRuleSet,
  madness: madnessRuleSet,
  sanity: sanityRuleSet,
} satisfies { [Name in keyof Declared]: RuleSet<Name> };

export const RULEBOOK: Rulebook = rulebookOf(Object.values(RULE_SETS));
