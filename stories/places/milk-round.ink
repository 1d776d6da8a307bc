# title: The Milk Round
# blurb: before dawn, with the girl who dared him
# themes: night, work, guilt
# common: jug, milk, lantern, cart, ladle, bucket
# people: Kezia Flint the milkmaid, Mr Fairlie the old man, boy
# oldest: months
# depth: 2
# quirk: nameless
# known: The Flints' milk cart has always been painted red.
# known: The Flints keep goats, and have never sold cow's milk.
# known: Kiln Lane, where the Furlongs live, is cobbled from end to end.
INCLUDE ../realm.ink

VAR spotted = false
VAR snatched = false

{visits:
- 0: Kezia Flint brings the milk up Kiln Lane in the dark, as fast as she can without running. Last winter she dared Kester Furlong to drink delobia, and he never woke up as himself. She has to pass his house every morning. In her memory all the doors are number nine, and her cheeks bulge with something that she can't swallow.
- 1: Kezia is starting up Kiln Lane again, breathing through her nose.
- 2: Kezia has tied rags round the churns, so that number nine won't hear.
- 3: It's darker than last time. Kezia has been getting up earlier and earlier.
}
{age >= months:
    She pulls the cart herself. <> # saw: Kezia pulled the cart herself
- else:
    A donkey pulls the cart. <> # saw: a donkey pulled the cart
}
{detail:
- 1: Her lantern shows its {twin:green|red} paint. # saw: the cart was {twin:green|red}
- 2: The churns are chalked {twin:BEST COW|FRESH GOAT}. # saw: the milk was {twin:cow's|goat's}
- else: The wheels {twin:drag through unpaved mud|knock on the cobbles}. # saw: the lane was {twin:unpaved|cobbled}
}
-> lane

=== lane ===
# spot: Kiln Lane
{first_time("jug"):A note in Kester's scrawl sticks out of the jug on the step. Behind the door, the old man who has his body is waiting to say good morning.}
- (here)
+ {not snatched} [Snatch the note from the jug, and run # obstacle: pursuit # try: become hare, wheelbarrow, horse # clue: kester-lure]
    {worked:
        ~ snatched = true
        {first_time("away"):Every door opens, and he comes out of all of them, smiling with her friend's mouth. You leave the slippers behind, and read it round the corner.|You lose him at the corner.} <>
        {answer:
        - "ferret": NO MILK. IS MY FERRET EATING. IF SHE ISNT I SUPOSE ID HAVE TO COME.
        - "row": NO MILK. HAS DAD SAID ANYTHING. HE CAN SAY IT TO MY FACE IF HES SO ANGRY. IS HE ANGRY.
        - "window": NO MILK. IF ANYONE TOUCHES MY WINDOW AT FEWTRELLS IM COMING BACK TO KILL THEM.
        - else: NO MILK. NOT COMING TILL MAM ASKS. DONT TELL HER THAT. IT DOESNT COUNT IF YOU TELL HER.
        }
    - else:
        {first_time("caught"):The old man doesn't hurry, and wherever you turn he's there first. He takes back the note{not became:, and admires the {thing}}. "I've never thanked you properly," he says, and begins to.|Slippers close in on both sides. A boy's hand pats yours, the way the very old do.}
    }
    -> here
* [Look at the upstairs window]
    {first_time("upstairs"):The curtain is held back by one finger. He's always up; the old don't sleep. He has Kester's spots and Kester's broken tooth, and he has found a way of wearing them that makes your skin creep. He lifts a hat that he isn't wearing. Kezia slops half a pint.|He's at all the upstairs windows. He mouths that it's turned milder.}
    -> here
* {with_you == "hester"} [Let Hester walk with the girl]
    Hester falls in on the side nearest the doors, and says nothing at all. "You don't drive a frighted beast," she tells you later. "You just get between it and the thing." # soothe: frightened
    -> here
+ [Go on to the crowd at the pump]
    -> pump
+ [Duck into the cart shed]
    -> shed

=== pump ===
# spot: The Pump
{first_time("pump"):Kezia keeps thinking that she's seen him, and this is where she puts them all: some hundreds of boys, standing in the half light with their backs to you. Walk round one and it's still his back. Somewhere in the middle, one of them is scratching his neck. The rest are breathing in time.|{pump == 1:{visits mod 2 == 0:The backs have spread as far as the horse trough.|The backs make no room for you.}}}
- (here)
+ {not spotted} [Shove through to the one who moves # fight: sundry 1 # clue: kester-scene]
    -> glimpse
+ {not spotted} [Slip through along his footprints # skill: track 11 # risk: 1 memory # clue: kester-scene]
    {worked: -> glimpse}
    {first_time("lost"):You stop to get your bearings, facing the same way as everyone else. It's restful. You only move when Kezia, going by, thinks for a moment that you're him.|The prints you're following are your own. You've been standing in them since you can't think when.}
    -> here
* [Shout "Kester!"]
    {has("nameless"):"Yes?" you say. Hundreds of shoulders relax. That's settled, then, and they shuffle up to make you a place.|{has("whispering"):It comes out very small. The nearest ear goes red.|{first_time("shout"):Hundreds of pairs of shoulders go up, and come down. It's exactly what he would have done.|"In a minute," says the whole square.}}}
    -> here
* {calling == "seeker"} [Rope yourself to the pump and call the roll]
    {first_time("roll"):You do it as you were taught, leaving a gap after "Anyone else?" Most of these are only Kezia's mistakes. But far at the back a woman's hand goes up, in a glove that's been out of fashion for a century. You take her bearing for the lodge. "No hurry," she calls. "It's just nice to be asked."|The gloved hand is up before you've started.} # soothe: lonely # fact: called-the-roll
    -> here
+ [Go back to the cart]
    -> lane

= glimpse
~ spotted = true
{first_time("collar"):You get him by the collar. He shrugs out of his jacket and is gone, back to wherever he's stopping, and you go through the pockets.|You are left holding his jacket again.} <>
{answer:
- "wedding": Rice, and a hymn sheet for a wedding. He has been carving his name in the back pew, and kept the splinters.
- "buckets": They're full of wet cinders. Both cuffs are soaked from passing buckets, and the side nearest the fire is scorched.
- "coach": Road dust, and a dozen luggage labels, all BY NIGHT COACH. A trunk strap has worn a stripe across the back.
- else: A mummers' playbill, with HIND LEGS underlined. Pinned to the seam of the jacket is a horsehair tail.
}
-> here

=== shed ===
# spot: The Cart Shed
{first_time("shed"):In here it's always that night. Two people sit on an upturned trough with a small bottle. "Both together," says Kezia, "or are you scared?" He drinks. She drinks, and holds it in her mouth, meaning to spit when he isn't looking. He looks at her the whole time he's going under.|{shed == 1:"Both together," Kezia is saying.}}
- (here)
* {not has("kezia-spat")} [Hold out your hands for her to spit # cost: 1 memory]
    It's blood warm, and there's far more than a mouthful. It soaks into your palms and takes the name of your first street with it.
    "I only wanted him to stay a bit longer," she says. Her voice is tiny from disuse. "He was going in for his tea." Out in the lane, one of the doors turns into number seven. # fact: kezia-spat
    -> here
* {has("kezia-spat")} [Sit with Kezia]
    {first_time("river"):She talks and talks. There's a man she passes at the ferry, she says, who walks just how she feels. She's thinking of saying good morning.|She has got number five back, and most of number three.} # lead: ferry
    -> here
* [Knock the bottle out of his hand # resist]
    {worked:
        {first_time("smash"):It smashes. "What'd you do that for?" says Kester, and goes in for his tea, and grows up. Kezia watches him all the way to the corner. Then she gets out another bottle, because that isn't what happened.|It smashes. She lets him get a little further this time.}
    - else:
        {first_time("miss"):Your hand goes through it. She has tried that one so often that there's a hole worn in the air.|You jog his elbow, and he gets it down quicker.}
    }
    -> here
* [Watch his face as he goes]
    {first_time("face"):The scowl goes last. For a breath or two there's nobody there at all. Then, a long way back in the eyes, you see someone small come hurrying, doing up his coat, hardly able to believe his luck.|This time you see that there were others running, and the old man used his elbows.}
    -> here
+ [Go back out to the lane]
    -> lane
