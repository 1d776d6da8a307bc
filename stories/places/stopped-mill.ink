# title: The Night the Mill Stopped
# blurb: the river has frozen, and Nesta Ottaway can hear
# themes: silence, home, night
# common: blanket, candle, apple, cat, wool, stool
# people: Nesta Ottaway the woman, Obed Ottaway the man, cat
# oldest: decades
# mood: quiet
# quirk: whispering
# known: The fulling mill has two hammers, called Thump and Again.
INCLUDE ../realm.ink

VAR sat = 0

{visits:
- 0: Nesta Ottaway was born over the fulling mill, and its {twin:three|two} hammers have been going ever since. She thought that was what air sounded like. Tonight the river froze, and they stopped.
- 1: The mill's {twin:three|two} hammers have just stopped. Nesta has put out a second stool.
- 2: The {twin:three|two} hammers stop. Your shoulders come down from round your ears.
- else: All {twin:three|two} hammers are still. Your stool is warm.
}
{
- age >= decades: She has taken such care of that one quiet hour that it now lasts until March.
- age == years: She's come back so often that one hour's quiet lasts all night.
- else: The quiet only lasted an hour, and she hasn't dared to stretch it yet.
}
-> kitchen

=== kitchen ===
# spot: The Kitchen
{kitchen == 1 and visits == 0: She's sitting by the fire in her nightgown, with her hands in her lap. Her husband Obed is a hump in the wall bed. She sees you, and moves her feet so that you can have some of the warm.}
- (here)
+ [{sat == 0:Sit down with her|Sit a little longer}]
    ~ sat++
    -> sitting ->
    -> here
* [Let the cat get on your knee]
    {first_time("cat"):
        It turns round, folds up, and begins. Nesta looks at the kettle, and under her chair. Then she leans over and lays her ear against its side.
        She's had cats all her life. She thought they just shook.
    - else:
        {form == "":It remembers your knee.|It has never sat on anything like you, and manages.} Nesta shuts her eyes to get all of it.
    }
    -> here
* {not has("heard-obed")} [Ask her what she's listening for]
    She takes a breath, to answer at the pitch she's always used. Then she lets it out again, slowly, and gives you a hank of wool to hold, so that your hands will keep quiet. # give: wool
    -> here
* {has("heard-obed")} [Tell her something you've told nobody]
    You hardly have to move your lips. She listens right to the end, with enormous pleasure. You don't think she followed the words. # soothe: disheartened
    -> here
+ [Tiptoe down to the hammers]
    -> hammers
+ [Step outside]
    -> pond

=== sitting ===
{
- sat == 1 and visits == 0: The fire makes a noise. It's a sort of soft flapping. Nesta points at it, in case you've missed it.
- sat == 1 and visits == 1: Tonight she's found her own hair. She rolls a bit of it beside her ear, then beside yours.
- sat == 1 and visits == 2: The loaf is cooling. It has quite a lot to say.
- sat == 1: You both listen to her blink.
- sat == 2: {first_time("nothing"):Nothing happens. You'd been holding a number of things ready, in case it did, and one by one you put them down.|Nothing happens, just as you remembered it.}
- sat == 3 and not has("heard-obed"):
    The bed creaks. Obed, fast asleep, puts out an arm and finds the warm place where she was. He says something to it, in a small, worn voice. You can tell he's said it every night of their marriage, safe under the hammers.
    "There's my luck," he says.
    Nesta doesn't move. She goes slowly pink, right down into the nightgown. # fact: heard-obed # soothe: lonely # gain: 1 ego
- sat == 3: The bed creaks. Nesta lifts one finger, and you both wait, and he says it.
- else: {&A coal settles.|Snow slides a little way down the roof, and thinks better of it.|You breathe out. Later on, you breathe in.|The cat changes ends.|Nobody needs you for anything.}
}
->->

=== hammers ===
# spot: The Hammer Floor
{hammers == 1: {first_time("hammers"):Each hammer is most of an oak tree. The nearest has stopped at the top of its swing, and a spider has already run a line from it to the floor.|The spider has got as far as the spokes.}}
- (here)
* [Lie in the wet cloth under the hammer]
    {first_time("cloth"):It's still warm from being hit. You look up at half a ton of oak that isn't coming down. It goes on not coming down, and you can't think when anything last did you so much good.|The cloth has kept your shape.} # soothe: frightened
    -> here
* [Look in the corner behind the shaft]
    {first_time("corner"):Everything ever said in this house and not heard has drifted in here, like fluff. Most of it is "What?" Near the bottom is Hetty from the wash-house, explaining for the third time where to send the cloth.|You turn over the fluff, and find a good joke of Obed's, unused.} # lead: wash-house
    -> here
+ [Go up to the kitchen]
    -> kitchen

=== pond ===
# spot: The Millpond
{pond == 1: {first_time("pond"):Snow is coming straight down on the ice. All over Teradar, people woken by the quiet have come to their doors with candles. Each can see the others, and not one calls out.|The candles are at all the doors. One of them dips to you.}}
- (here)
* [Listen for one flake landing # skill: track 10]
    {worked:
        You pick one a long way up, and follow it down to your sleeve. It says "p".
    - else:
        You pick a good one, and at the very moment it lands your stomach rumbles. Across the pond, a candle shakes and shakes.
    }
    -> here
* [Shout, just to see]
    {has("whispering"):You give it all you've got, and it fits in very nicely.|You fill your chest. It's beautiful air, cold and never used, and it seems a pity to put a word in it. You watch it go up as steam.}
    -> here
* [Walk away over the white # door: dry-ship]
    You go on until the snow is dry underfoot, and tastes of salt. Behind you, Nesta eases the door to, lifting it so that it won't click.
    -> DONE
+ [Go back in to the fire]
    -> kitchen
