# title: Under the Table
# blurb: long past bedtime, and nobody has noticed
# themes: home, night, music
# common: blanket, spoon, cushion, chalk, biscuit, handkerchief
# people: child, dog, aunt, father
# mood: safe
# known: In Teradar the best tablecloth, the one for parties, is always white.
INCLUDE ../realm.ink

VAR aunt_better = false
VAR crack_found = false

The {twin:green|white} cloth comes down to the floor on every side, with the candles shining through it. {visits == 0:Dot is four, and should have been in bed hours ago. She moves her feet to make room for you.|Dot has kept your place, with a spoon on it.}
{
- age >= decades: She's had this a long time. Everyone up there is dead now, and having a lovely evening.
- age == years: The talk overhead has worn down to a hum, with her own name in it now and then.
- else: It's so new that she still has the jam on her wrist.
}
-> shoes

=== shoes ===
# spot: Among the Shoes
{shoes == 1: All round you is a wall of shoes. Her mother has slipped one off, and is resting that foot on her father's boot.|{&Somebody laughs, and all the knees shake.|A hand comes down with a bit of crust for the dog.|They've got on to the nuts.}}
- (here)
* [Ask Dot who everybody is]
    "That's Squeaky. That's Buckles, he's a doctor. That's Grandad, he's got one real one." She knocks on the other, and after a moment Grandad's knuckles come down and knock back.
    {form == "":"You're just Feet," she tells you, "but you can stay."|She looks you over. "I asked for one of you," she says, "for my birthday."}
    -> here
* [Hold out your hand under the hem]
    A piece of sugared pear is put into it. Nobody up there pauses in what they're saying. They have known where she is all night, and are keeping their legs still.
    ** [Give it to Dot]
        She licks the sugar off and gives you back the pear. In exchange you may have the second-best cushion. # give: cushion
    ** [Eat it]
        {has("ate-the-pear"):It's just as good. Dot watches you chew, and puts her own hand out.|It tastes of a kitchen you'd forgotten, one of your own. There was a blue jug.}
        {not has("ate-the-pear"): You can see just where it stood. # gain: 1 memory # fact: ate-the-pear}
    -- -> here
+ [Crawl down to the far end]
    -> far_end
+ [Lie down against the dog]
    -> dog

=== far_end ===
# spot: The Far End
{far_end == 1: It's a long way, past a great many chairs. Aunt Lil is here, all of her, in her good dress. She told them she'd dropped an earring. She's wearing both, and crying very quietly so as not to spoil the party.|{aunt_better:Aunt Lil's shoes are back in their place. One is tapping.|Aunt Lil is still looking for her earring.}}
- (here)
+ {not aunt_better} [Comfort Aunt Lil # obstacle: sorrow # try: kitten, onion, cup of tea]
    {worked:
        ~ aunt_better = true
        She holds on to {became:you|the {thing}} until her breath comes evenly. "It's only that they've put out the right number of chairs," she says. "Last year it was one more."
        Then she takes off an earring, so as to have found it, and goes up. You hear someone say there you are, we've saved you the skin of the pudding.
    - else:
        "Oh, that's kind," says Aunt Lil, looking at the {thing}. "What's it for?" You can't tell her. She ends by patting you, and saying that it'll all seem better in the morning.
    }
    -> here
* {not aunt_better} [Fetch Dot]
    Dot looks at her aunt for some time, then gets into her lap backwards, as if she were a chair. It doesn't stop the crying. Lil does it into the top of her head, and says that she smells of toast.
    -> here
+ [Crawl back to the shoes]
    -> shoes
+ [Go and find the dog]
    -> dog

=== dog ===
# spot: Against the Dog
{dog == 1: The dog is as long as a sofa, and goes slowly up and down. Dot comes and fits herself in. On the bare wood above you she has chalked everyone she loves, from the knees down. They've started singing, and the song comes in by the crack between two leaves of the table.|The dog thumps its tail once, without waking.}
- (here)
* [Listen to the song]
    It's the slow one about the ship. "Forty hands had the Patience, and her sheets were wet with foam." Nobody here has seen the sea. One woman, who sang the other songs, sits this one out, and her shoes are pressed tight together.
    -> here
+ {not crack_found} [Go up through the crack # obstacle: crack # try: become ant, become dog, smoke]
    {worked:
        ~ crack_found = true
        You pass years of crumbs and a lost needle. Where the top of the table should be, the tune goes on up, and there's a rope ladder hanging in it, gritty with salt. It's colder there. You come down to think about it. # lead: dry-ship
    - else:
        Dot watches the {thing} not go in. "I did that with a bean," she says. "They had to get Buckles."
    }
    -> here
+ {crack_found} [Climb the ladder into the song # door: dry-ship]
    "Wear a coat," says Dot, with her eyes shut.
    -> DONE
* [Shut your eyes]
    Chairs scrape, a long way off. The cloth lifts. "Here she is," says her father, "and she's got a friend." Dot is awake, and keeps her face perfectly slack so as to be carried. You do the same.
    He manages you both. There's a cold button against your cheek, and each stair comes up through his chest. # soothe: frightened
    She's never once lasted to the top. The candles come back, and the cloth, and there are hours of it still to go.
    -> shoes
+ [Sit up among the shoes]
    -> shoes
