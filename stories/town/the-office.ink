# kind: town
# title: Over the Chandler's
# errand: Spend an afternoon with Josephine
# time: 1
# needs: met-josephine
# unless: josephine-third-visit
INCLUDE ../realm.ink

VAR owned_up = false

{
- not has("josephine-first-visit"): -> desk
- not has("josephine-second-visit"): -> almshouse
- else: -> roof
}

=== desk ===
The office is twelve feet by nine. MAGATHEA runs backwards across the glass of the door. Josephine has lived here for six years without moving anything, and keeps her own belongings on the windowsill: a toasting fork, and a jar of rain from each April. # fact: josephine-first-visit
"Sit anywhere but her chair. And don't go in the desk, please. I never have. I've got her teeth and her bathwater, I think she should have a drawer."
She goes down to the yard for the butter. It's a slow business, with the knee. The key is in the drawer.
* [Leave the drawer alone]
    You read the labels on the jars. THIN. SIDEWAYS. THE DAY I FOUND OUT ABOUT CATS.
    When she comes back she looks at the key, and cuts the bread thicker.
* [Open the drawer]
    Inside are four coins and a coach ticket to the coast, one way. It's for the morning after Magathea's last dream. Pinned to it is a list, in a hard, quick hand: "Hat. Tell Da. Is it cold? Find out if one can just go in." # fact: knows-of-the-coach # fact: opened-magatheas-drawer # know: Magathea had bought a coach ticket to the sea, which she has never seen.
    The stairs creak. In the hurry, the coins end up in your pocket.{has("light-fingered"): So does the pin.} # gain: 4 coin
- She kneels at the grate with the fork. "There's a moment when it stops being bread. I've never caught it yet. You watch that side."
* [Watch that side]
    You both miss it. She's delighted, and puts on another. You notice that for several minutes you haven't wondered whether you are awake. # gain: 1d3 sanity
* [Ask what it was like in the crowd]
    "It wasn't bad. I'd hate you to think it was bad. You stand there, and there's something going on at the front." She turns the slice. "I had a man in a hat next to me. I do wonder how he's managing." # fact: heard-of-the-hat # lead: back-of-the-crowd
- "Come again," she says. "There's somebody I have to visit, and I'd like not to go by myself."
-> DONE

=== almshouse ===
Josephine is waiting in her coat. "Knee says rain by three," she says happily. "It's like getting a letter." # fact: josephine-second-visit
She takes you to the almshouse. Magathea's father is there, a blind ropemaker called Isak, and she has been to shave him every week for six years. She does a gruff voice for it, and calls him Da.
When she goes to empty the basin, he takes hold of your wrist.
"That's a lovely woman," he says. "Mine never got the water warm in her life. You're in the trade. Is my girl dead?"
* [Tell him that she's alive, and lost]
    He breathes out. "Is she being rude to people?" {has("met-magathea"):You say that she is.|You say that you expect so.} "Good," he says. "That's good."
    He hums a bit of a song about a ship. "She'd have that every night. Wanted to know what the sea was for. Don't let on to this one that I know. She tries so hard." # fact: told-isak
* [Say that this is his daughter # barred: {has("blunt"): You cannot tell a white lie}]
    "Aye, well," he says, and lets go of you. "That'll be it."
    He hums a bit of a song about a ship, leaving gaps for somebody to come in with the chorus. Josephine, in the doorway, doesn't know that she should. # fact: lied-to-isak
- It rains at ten to three. She walks home down the middle of the street, where there's most of it.
"What did he want?"
* [Tell her that he knows]
    She stops dead. "Since when? Oh, the poor man. And he's let me do the voice."
    She goes on a few steps. "He said 'Thank you, miss' once. I thought he was wandering. That was for me, wasn't it? That was mine." # fact: josephine-knows-isak-knows
* [Offer to see to her knee instead # skill: heal 10]
    {worked:
        You find the place, and the ache lets go. She stands there appalled. "Put it back," she says. "I can't tell where I stop." It's back by the corner, and she forgives you.
    - else:
        You make it a good deal worse. "Oh, that's a new one," she says, hanging on to a railing. "That goes right up. Do it again?"
    }
- At her door she wrings out her hair. "Once more, if you can spare it. I'm working up to asking you something."
-> DONE

=== roof ===
The skylight is open, and Josephine is out on the slates with a box in her lap. From here you can see most of the people who have ever had her in the back of their minds. # fact: josephine-third-visit
{has("left-josephine-to-them"): "I saw you go, that morning," she says. "I expect you had something on."}
{has("opened-magatheas-drawer"): "The key was the other way up," she says. "After your first visit. I dust it, you see."}
{has("left-josephine-to-them") or has("opened-magatheas-drawer"): -> amends}
She moves over. "I've been practising this on the chimney, so don't interrupt."
-> asking

= amends
* [Own up, and make no excuse]
    ~ owned_up = true
    She hears you out. "Thank you. I've been cross, and I didn't know how you got it to stop." She moves over.
* [Say that she must be mistaken # barred: {has("blunt"): You cannot tell a white lie}]
    "I expect so," she says, and puts both hands on the lid of the box.
- -> asking

= asking
"If it comes to it, and there's her, and me, and the one body. What'll you do?"
* [Say that you don't know]
    "No," she says. "Nor do I. I have a go at it every night."
* [Say that it belongs to Magathea]
    She nods several times. "It does. I wanted to hear how it sounded from someone who likes me."
* [Swear that you'll choose her # barred: {has("blunt"): You cannot tell a white lie}]
    "That was quick," she says. "She's been down there six years, and you didn't even stop to think about her."
    ** [Admit that you only wanted to be kind]
        "I know. I do it to her father. Don't do it to me."
    ** [Swear it again]
        -> shut
- {(has("left-josephine-to-them") or has("opened-magatheas-drawer")) and not owned_up: -> shut}
She opens the box. It's a pair of yellow shoes, never worn, and much too small for her feet.
"They're my size. I saw them and I knew. I'm short, I think, and I've a lot of hair, and this ear sticks out. There's a mole just here. Nobody ever looked long enough to give me any of it, so I've had to work it out." # fact: josephine-trusts # know: Josephine trusts you. She has told you what she would look like in a body of her own.
* [Look until you can see it]
    It takes until the lamps are lit. She holds still the whole time, going slowly pink.
* [Ask which ear]
    "Left," she says, and bursts into tears, and is fascinated. {has("weepy"):You show her how to do the breathing.|You lend her a sleeve.}
- "There," she says. "Now it's in two places." # gain: 1d3 sanity
-> DONE

= shut
"Well, that's that asked," she says. She talks pleasantly about chimneys until it gets cold, and takes the box in with her, unopened.
-> DONE
