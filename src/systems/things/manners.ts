// The ways of doing a thing that have lines of their own: each knot, and the verbs that lead to it, with "_" for a space.

// biome-ignore format: one knot to a line reads as the table that it is.
export const HANDLINGS = {
  eased: "ease ease_out work_loose wiggle waggle jiggle loosen coax tease wobble dislodge",
  propped: "prop wedge brace support shore steady",
  blocked: "jam block plug bung seal stuff clog",
  barred: "lock bolt latch bar barricade secure",
  wrung: "wring wring_out squeeze",
  dried: "dry dry_off air blot dab",
  mopped: "mop wipe swab sponge",
  scrubbed: "wash scrub rinse scour soap",
  polished: "polish buff shine dust rub",
  swept: "sweep brush rake comb",
  strewn: "spread scatter sprinkle strew unroll",
  smoothed: "smooth flatten iron straighten plump fluff smear",
  stacked: "stack pile heap load pack bundle",
  sorted: "sort arrange rearrange organise organize tidy tidy_up file shuffle group separate",
  swapped: "swap switch exchange replace substitute",
  wound: "wind crank reset adjust tune rewind",
  spun: "spin twirl twist rotate swivel",
  flipped: "flip turn_over invert reverse",
  crumpled: "crumple scrunch roll_up crease",
  stirred: "stir mix whisk churn knead swirl",
  fastened: "tie fasten knot lace plait braid tighten button buckle",
  unfastened: "untie undo unfasten unhook unbutton unbuckle untangle unpin unchain",
  stitched: "sew stitch darn patch",
  chafed: "warm warm_up heat thaw",
  cooled: "cool chill",
  rocked: "rock swing sway tilt cradle",
  rattled: "shake rattle jostle",
  fanned: "fan waft flap",
  poked: "poke prod nudge jab flick stoke",
  tapped: "tap rap drum",
  scraped: "scratch scrape",
  weighed: "weigh heft balance",
  measured: "measure pace gauge",
  copied: "copy trace sketch draw memorise memorize transcribe photograph record",
  labelled: "label mark tag",
  leant: "lean",
  trodden: "tread stand_on",
  wrapped: "cover wrap drape tuck_in",
  tried: "try test operate work",
  oiled: "oil grease lubricate",
  sharpened: "sharpen whet hone",
  hung: "hang pin peg dangle",
  dipped: "dip dunk",
  stowed: "stash bury plant stow",
  hailed: "wave wave_at wave_to beckon salute bow",
  pointed: "point point_at",
} as const;

// biome-ignore format: one knot to a line reads as the table that it is.
export const TENDINGS = {
  seated: "seat lower settle ease",
  rolled_over: "roll turn turn_over reposition",
  supported: "prop support steady raise lift lift_up straighten",
  covered_up: "cover wrap drape tuck tuck_in swaddle bundle",
  kept_warm: "warm warm_up heat thaw",
  kept_cool: "cool fan sponge",
  washed: "wash clean wipe bathe mop scrub dab",
  dried_off: "dry dry_off towel",
  groomed: "brush comb groom smooth tidy dust ruffle tousle",
  nursed: "heal cure bandage nurse treat tend bind splint",
  cradled: "rock cradle",
  embraced: "hug embrace cuddle hold",
  soothed: "comfort console soothe reassure calm calm_down hold_hands",
  stroked: "pet pat stroke fuss",
  rubbed: "rub massage scratch knead",
  nudged: "poke prod nudge jab tap",
  tickled: "tickle",
  jogged: "shake jostle",
  guided: "lead guide escort usher bring steer",
  shielded: "protect defend shield guard stand_in_front_of step_in_front_of stand_between step_between",
  mimicked: "copy mimic imitate mirror",
  sized_up: "measure weigh",
  hand_offered: "shake_hands shake_hands_with",
  waved_to: "wave wave_at wave_to beckon",
  bowed_to: "bow curtsey curtsy salute",
  smiled_at: "smile smile_at grin wink wink_at",
} as const;

/** With nothing named. */
// biome-ignore format: one knot to a line reads as the table that it is.
export const POSTURES = {
  crouched: "crouch squat kneel duck duck_down crawl stoop",
  stood: "stand stand_up get_up",
  crept: "sneak creep tiptoe",
  shammed: "play_dead play_possum feign_death",
  backed: "recoil flinch cower",
  paced: "pace stamp stomp",
  yawned: "yawn",
  sighed: "sigh shrug frown",
  breathed: "breathe breathe_in exhale",
} as const;

/** Done to the player's own body or clothes. */
// biome-ignore format: one knot to a line reads as the table that it is.
export const OWN_DOINGS = {
  own_bared: "remove take_off pull_off doff shed roll_up unbutton undo untie loosen",
  own_fastened: "tie fasten button lace tighten wear put_on straighten",
  own_covered: "cover hide wrap shield block plug",
  own_rubbed: "rub massage scratch warm warm_up shake",
  own_washed: "wash wipe clean dry scrub brush",
} as const;

export function knotsOf<Knot extends string>(table: Readonly<Record<Knot, string>>): Knot[] {
  return Object.keys(table) as Knot[];
}

export function knotFor<Knot extends string>(table: Readonly<Record<Knot, string>>, verb: string): Knot | undefined {
  const word = verb.replaceAll(" ", "_");
  return knotsOf(table).find((knot) => table[knot].split(" ").includes(word));
}
