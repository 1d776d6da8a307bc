# kind: town
# title: The Eel and Ladder
# errand: Ask around at the Eel and Ladder
INCLUDE ../realm.ink

{visits == 0:
    The flood came up to the third shelf of the Eel, and the bottles below that line are sold as a house speciality. People here will tell you anything, provided that you didn't ask.
- else:
    The same people are in the same seats. One of them may have been home.
}
{has("nameless"): "Gerald!" somebody shouts, and you wave.}
{has("humming"): Within a minute the whole bar is humming your tune, and looking round for who started it.}
{has("mad"): The landlord serves you, and then, after a look at your eyes, asks if anyone with you is having anything.}
{has("raved"): Since you prophesied, people go quiet when you clear your throat. You say that it looks like rain, and a man runs home for his washing.}
You have time to be talked at by one of them.
* {not has("heard-of-tubs")} [The carter who has been crying]
    He has just had his shirts back from the wash-house, and the laundress has put a note in to say that his wife is seeing a cooper. "She got it from the collars. She never even met him." # lead: wash-house # fact: heard-of-tubs
    He blows his nose on one. "You want to know anything in this town, it's all gone through her mangle."
* {not has("heard-of-pig")} [The table that is laughing]
    They are doing the pig. Each has a part, and the sexton does the pig's face. You are made to be the gate. # lead: pig-day # fact: heard-of-pig
    "If ever you're low down there," the sexton says afterwards, wiping his eyes, "you go and find that. It'd cheer up a gallows."
* {not has("heard-of-twins")} [The old woman who used to be in your trade]
    She is drinking milk, carefully. "They'll have told you about old memories. They won't have told you about twins."
    She sets her cup beside yours. "Miss your road, and one time in four you land in a place just like the one you wanted. Nobody rings a bell. It's all there, and it all lies, and one little thing is wrong."
    ** [Ask how she told them apart]
        "Learned the real ones. Looked before I listened. And I never trusted a journey that I made tired." She has picked up your cup, and you let her. # know: The place where a dream begins is never a twin, and nor is the far side of a door. # fact: heard-of-twins
    ** [Ask why she stopped]
        "I came home one morning and the cat was the wrong colour." She turns the cup round. "I've stayed, though. They're nice people." # fact: heard-of-twins
* {not has("heard-of-portals")} [The man with his chair roped to the bar]
    "I went mad on purpose," he says. "There's a door on the Isle of the Lost, and one in the north-west forest. Or you can dream your way to KASHAT's border and step over." # lead: kashats-border # fact: heard-of-portals
    You ask why anyone would. "Prophecy. It's never wrong. Two years I was down there, to learn who'd been moving my fence." He tests the knot. "It was me. But it's nice to be sure."
* {has("boastful") and not has("told-the-eel")} [Tell them about your own exploits]
    By the third telling you have drowned twice and been offered the governorship. A hat goes round. It is to get you to stop, but it is still money. # gain: 4 coin # fact: told-the-eel
+ [Nobody: sit by the fire]
    It is a real fire, and stays the same size when you look away. You could watch it for hours, and do.
- -> DONE
