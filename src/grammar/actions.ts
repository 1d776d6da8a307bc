// Everything that can be done to a thing, and the words for each.

import type { Power } from "../referee/traits.ts";

/** A scene can answer a whole family at once, as in `harm Osk`. */
export const FAMILIES = ["harm", "befriend", "speak", "shift"] as const;
export type Family = (typeof FAMILIES)[number];

export interface ActionEntry {
  /**
   * Groups of verbs, parted by "|", with "_" for a space. The verbs of a group mean the same. The first group is the
   * action in general, so a reaction written with one of those answers them all, and one written with `tickle` does not.
   */
  readonly verbs: string;
  readonly family?: Family;
  /** What it takes to do this, in the referee's terms. */
  readonly power?: Power;
  /** Its first noun is what is used, and its second what that is used on: "throw the loaf at Osk". */
  readonly handsOver?: true;
  /** Its noun can be left out. */
  readonly standsAlone?: true;
}

// biome-ignore format: one action to a line reads as the table that it is.
const TABLE = {
  examine: { verbs: "examine x look look_at l inspect study scan survey view see check check_out assess appraise size_up observe describe regard admire investigate scrutinise scrutinize take_a_look take_a_look_at have_a_look have_a_look_at look_closer look_closely look_over glance_at peer_at gaze_at look_around look_round look_about|watch stare stare_at eye spy_on|squint peer|compare", standsAlone: true },
  search: { verbs: "search rummage rifle ransack turn_out explore go_through poke_around poke_about snoop|look_in look_inside look_into peek peep peek_in peek_inside peer_in peer_into|look_under look_beneath look_underneath check_under peek_under|look_behind check_behind|look_through look_out look_out_of peer_through peek_through peep_through squint_through look_between peer_between peek_between peep_out peek_out peer_out|turn_around turn_round look_back|frisk", standsAlone: true },
  seek: { verbs: "find seek look_for search_for hunt_for locate look_around_for ask_for" },
  read: { verbs: "read peruse skim decipher browse leaf_through flip_through flick_through thumb_through page_through consult" },
  count: { verbs: "count tally number|measure weigh", standsAlone: true },
  listen: { verbs: "listen listen_to hear|eavesdrop overhear listen_in", standsAlone: true },
  smell: { verbs: "smell sniff inhale|breathe breathe_in", standsAlone: true },
  touch: { verbs: "touch feel finger handle|poke prod nudge jab|tickle|pinch|rub scratch massage|squeeze|ruffle tousle smooth" },
  taste: { verbs: "taste lick sample suck" },

  talk: { verbs: "talk talk_to talk_with speak speak_to speak_with chat chat_to chat_with converse address interview have_a_word have_a_word_with|greet hello hi hey hail say_hello say_hi good_morning good_evening introduce_myself introduce", family: "speak", standsAlone: true },
  ask: { verbs: "ask question enquire inquire quiz interrogate|beg plead implore", family: "speak", standsAlone: true },
  tell: { verbs: "tell inform explain mention|warn|order command instruct|persuade convince urge|lie_to bluff trick deceive fool|confess admit|accuse confront blame|promise", family: "speak" },
  say: { verbs: "say answer reply respond|whisper mutter", family: "speak", standsAlone: true },
  agree: { verbs: "yes y yeah yep ok okay sure agree accept nod say_yes all_right alright", family: "speak", standsAlone: true },
  refuse: { verbs: "no nope refuse decline reject deny disagree say_no no_thanks shake_my_head shake_head", family: "speak", standsAlone: true },
  thank: { verbs: "thank thanks|praise compliment flatter congratulate applaud clap", family: "befriend", standsAlone: true },
  apologise: { verbs: "apologise apologize sorry say_sorry|forgive pardon", family: "befriend", power: "forgive", standsAlone: true },
  threaten: { verbs: "threaten intimidate bully menace|scare frighten startle spook shoo boo chase_away|insult mock taunt tease scold curse swear swear_at laugh_at spit spit_at spit_on", family: "harm", power: "frighten", standsAlone: true },
  shout: { verbs: "shout yell scream holler bellow cry_out call call_out call_for|whistle|bark howl growl roar woof meow miaow moo baa bleat oink quack cluck neigh bray hoot", power: "sound", standsAlone: true },
  sing: { verbs: "sing serenade chant croon|hum|recite", power: "sound", standsAlone: true },

  comfort: { verbs: "comfort console soothe reassure calm calm_down cheer cheer_up encourage sit_with stay_with|hug embrace cuddle hold_hands|pet pat stroke fuss", family: "befriend", power: "comfort" },
  kiss: { verbs: "kiss smooch snog|flirt flirt_with seduce woo|marry propose propose_to", family: "befriend" },
  help: { verbs: "help assist aid lend_a_hand|protect defend shield guard stand_in_front_of step_in_front_of stand_between step_between stand_up_for|rescue save|heal cure bandage nurse", family: "befriend", power: "heal" },
  gesture: { verbs: "gesture signal|wave wave_at wave_to beckon|bow curtsey curtsy salute|smile smile_at grin wink wink_at|shake_hands shake_hands_with|point point_at|shrug frown sigh yawn", standsAlone: true },
  laugh: { verbs: "laugh giggle chuckle|joke tell_a_joke", standsAlone: true },
  cry: { verbs: "cry weep sob wail mourn", standsAlone: true },
  wake: { verbs: "wake wake_up waken awaken rouse", power: "sound" },

  take: { verbs: "take get grab pick pick_up collect gather fetch seize snatch hold keep retrieve pluck confiscate scoop scoop_up take_out pull_out fish_out reach_for borrow|steal pocket pickpocket rob nick swipe pilfer|catch trap net", family: "shift" },
  drop: { verbs: "drop put_down discard let_go let_go_of set_down", handsOver: true },
  give: { verbs: "give offer hand hand_over pass lend return give_back present donate share|feed|bribe tip|trade swap exchange barter sell", handsOver: true, power: "tempt" },
  show: { verbs: "show display hold_up flash", handsOver: true },
  buy: { verbs: "buy purchase hire rent|pay pay_for|haggle bargain negotiate", standsAlone: true },
  put: { verbs: "put place set lay insert stick stuff shove_in hang hang_up pin prop|tuck|dip dunk|plant bury", handsOver: true },
  throw: { verbs: "throw toss hurl fling chuck lob flick", handsOver: true, family: "harm" },
  use: { verbs: "use apply wield operate work try employ brandish|turn_on switch_on start activate", handsOver: true },
  wear: { verbs: "wear put_on don try_on dress dress_in" },
  remove: { verbs: "remove take_off doff pull_off shed|undress strip", standsAlone: true },
  eat: { verbs: "eat have devour swallow consume munch gobble nibble chew take_a_bite take_a_bite_of have_a_bite" },
  drink: { verbs: "drink sip gulp quaff swig drink_from down" },

  open: { verbs: "open open_up unbolt unlatch unwrap uncork unscrew unfold uncover unveil|pry prise force force_open jemmy lever", power: "pry" },
  close: { verbs: "close shut slam|lock bolt latch bar|block plug seal barricade" },
  unlock: { verbs: "unlock unpick pick_the_lock pick_lock lockpick", power: "unlock", standsAlone: true },
  push: { verbs: "push press shove|move shift slide budge roll tilt straighten|tip_over knock_over overturn topple upset flip|trip trip_up", family: "shift", power: "lift" },
  pull: { verbs: "pull tug yank drag haul heave wrench|ease ease_out work_loose|peel peel_back peel_off pull_back draw_back", family: "shift", power: "lift" },
  lift: { verbs: "lift raise hoist lift_up|carry", family: "shift", power: "lift" },
  turn: { verbs: "turn twist rotate spin wind crank turn_over|stir mix|fold fold_up crease crumple roll_up" },
  shake: { verbs: "shake rattle jiggle jostle rock|swing swing_on", family: "shift" },
  knock: { verbs: "knock knock_on knock_at rap tap bang bang_on|ring toll", power: "sound", standsAlone: true },
  stop: { verbs: "stop halt interrupt turn_off switch_off|silence hush shush", power: "jam", standsAlone: true },
  tie: { verbs: "tie bind fasten knot attach tie_up lash tether chain|sew stitch", power: "snare" },
  free: { verbs: "free release untie unfasten undo unchain loosen unhook let_out set_free unbutton unbuckle untangle unpin", power: "slip" },
  cover: { verbs: "cover wrap drape tuck_in smother blindfold", power: "smother" },

  attack: { verbs: "attack hit strike fight punch beat beat_up thump whack bash tackle hurt|wrestle arm_wrestle|kill murder slay strangle choke drown|kick stamp_on stomp stomp_on trample|slap smack spank whip|bite gnaw|stab pierce spear|shoot", family: "harm", standsAlone: true },
  break: { verbs: "break smash shatter crack destroy wreck crush squash squish demolish snap break_down break_open knock_down|tear rip tear_up shred|bend|explode blow_up|pop burst", family: "harm", power: "smash" },
  cut: { verbs: "cut slice chop slash sever saw carve hack snip chop_down cut_down cut_open fell|shave trim", family: "harm", power: "cut" },
  burn: { verbs: "burn ignite kindle torch set_fire set_fire_to set_alight set_light_to burn_down light|stoke", family: "harm", power: "burn" },
  extinguish: { verbs: "extinguish put_out douse quench snuff snuff_out blow_out", power: "soak" },
  wet: { verbs: "wet soak splash drench water spray flood|pee pee_on urinate piss piss_on wee", power: "soak", standsAlone: true },
  pour: { verbs: "pour pour_out pour_away spill empty empty_out tip_out sprinkle scatter spread", handsOver: true },
  fill: { verbs: "fill refill fill_up load" },
  dry: { verbs: "dry dry_off wring wring_out", power: "dry" },
  heat: { verbs: "heat warm warm_up|melt thaw|cook bake boil roast fry toast", power: "warm", standsAlone: true },
  freeze: { verbs: "freeze chill cool", power: "chill" },
  clean: { verbs: "clean wash scrub wipe rinse polish dust sweep mop tidy tidy_up brush|bathe", power: "clean", standsAlone: true },
  mend: { verbs: "mend fix repair patch restore rebuild" },
  write: { verbs: "write write_on scribble sign|draw paint sketch|forge stamp|erase rub_out scuff_out", standsAlone: true },
  dig: { verbs: "dig dig_up dig_in excavate unearth burrow tunnel", power: "dig", standsAlone: true },
  blow: { verbs: "blow blow_on breathe_on fan puff", power: "blow", standsAlone: true },
  play: { verbs: "play play_with|juggle|gamble bet", standsAlone: true },
  lure: { verbs: "lure tempt entice bait coax|distract divert", power: "tempt" },
  shrink: { verbs: "shrink miniaturise miniaturize|enlarge grow" , standsAlone: true },

  go: { verbs: "go go_to walk walk_to head head_to head_for approach visit step move_to go_over_to walk_over_to walk_up_to go_up_to stand_by stand_at stand_beside stand_next_to come proceed continue go_on carry_on wander stroll go_back go_back_to return_to join get_round get_around|cross go_across go_over|run run_to hurry rush sprint dash race", standsAlone: true },
  enter: { verbs: "enter go_in go_into go_inside get_in get_into get_inside climb_in climb_into step_in step_into step_inside walk_in walk_into board|crawl crawl_in crawl_into crawl_under crawl_through squeeze_through squeeze_in squeeze_into squeeze_under wriggle slither slip_through duck duck_under duck_down go_under", power: "slip", standsAlone: true },
  leave: { verbs: "leave depart go_out go_outside get_out get_off go_away walk_away walk_on walk_out step_out back_away move_on go_home dismount|goodbye bye farewell say_goodbye say_bye|flee escape run_away run_off get_away retreat", standsAlone: true },
  climb: { verbs: "climb climb_up climb_on climb_onto scale ascend clamber scramble go_up get_up_on|descend climb_down go_down get_down", power: "climb", standsAlone: true },
  jump: { verbs: "jump jump_on jump_over jump_off jump_across leap hop vault skip|bounce bounce_on", power: "leap", standsAlone: true },
  swim: { verbs: "swim wade paddle|dive dive_in dive_into jump_in jump_into plunge", power: "swim", standsAlone: true },
  fly: { verbs: "fly fly_up fly_to fly_over soar hover levitate float float_up flap", power: "fly", standsAlone: true },
  follow: { verbs: "follow trail track tail shadow go_after go_with|chase pursue run_after hunt", power: "run" },
  ride: { verbs: "ride mount get_on drive steer|row sail" },
  hide: { verbs: "hide conceal take_cover|sneak sneak_past creep tiptoe slip_past|play_dead play_possum feign_death lie_low", power: "hide", standsAlone: true },
  sit: { verbs: "sit sit_down sit_on sit_in sit_at sit_by perch take_a_seat|kneel crouch squat|stand stand_up get_up stand_on", standsAlone: true },
  lie: { verbs: "lie lie_down lie_on lie_in lay_down recline rest have_a_rest relax|sleep nap doze snooze go_to_sleep go_to_bed take_a_nap", standsAlone: true },
  wait: { verbs: "wait z linger pause do_nothing wait_for stay_still|ignore", standsAlone: true },
  dance: { verbs: "dance dance_with waltz jig twirl march", standsAlone: true },
  think: { verbs: "think think_about ponder consider wonder concentrate focus meditate|remember recall", standsAlone: true },
  pray: { verbs: "pray pray_to worship bless", power: "bless", standsAlone: true },

  /** Not typed: a scene uses these to answer what has just been imagined. */
  manifest: { verbs: "manifest" },
  become: { verbs: "become" },
  /** A real verb that is none of the above. */
  other: { verbs: "", standsAlone: true },
} as const satisfies Record<string, ActionEntry>;

export type Action = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<Action, ActionEntry>> = TABLE;

/** What to try a scene's reactions with next, when it has none for an action itself. */
export const NEXT_BEST: Partial<Record<Action, readonly Action[]>> = {
  search: ["examine"],
  seek: ["search", "examine"],
  read: ["examine"],
  count: ["examine"],
  taste: ["eat", "drink"],
  eat: ["taste", "drink"],
  drink: ["taste", "eat"],
  tell: ["ask", "say"],
  say: ["tell", "ask"],
  ask: ["tell"],
  show: ["give"],
  drop: ["put", "give"],
  put: ["give", "use"],
  pour: ["put", "use", "give"],
  throw: ["put"],
  use: ["give", "put"],
  unlock: ["open"],
  lift: ["take", "push"],
  pull: ["push"],
  push: ["pull"],
  go: ["enter"],
  enter: ["go"],
  ride: ["sit", "climb"],
  kiss: ["comfort"],
  remove: ["take"],
  break: ["attack"],
  attack: ["break"],
  shout: ["say"],
};
