# kind: town
# title: Your Own Front Door
# errand: Think about giving it all up
# time: 0
# from: 8
# unseen: chandler, pencil, story, butter, blanket, woman, water, office, cuff, hand, supper, thumb, answer
INCLUDE ../realm.ink

{visits == 0:The sign is held up by two screws, and the saddler has a screwdriver. Anybody who is waiting for an answer from you would have to find it some other way.|The two screws are still there.}
{
- has("closed-the-tenant"): {first_time("dragon"):You know now what leans over the Realm, and that it has had its thumb in your butter. It might forget you, if you gave it the chance. Josephine would wait a few days, and then put the blankets away, and never say a word about it.|You can see the chandler's roof from here. You stand so that you can't.}
- has("met-magathea"): {first_time("magathea"):You think of the woman in the water, who had an office too.}
- else: {first_time("places"):There are still places down there that you have only heard of.}
}
* [Leave it up # also: leave; no; tighten screws; straighten sign; enter door; go inside; go upstairs; say not today/not yet/keep it up]
    {
    - has("closed-the-tenant"): You give each screw half a turn tighter. Your hand is nearly steady.
    - visits == 0: You straighten it, and go and see about some supper.
    - else: You rub up the P with your cuff.
    }
* {not has("read-the-back-of-the-sign")} [Slacken one screw, and look behind it # also: look behind sign; loosen screws # sanity: 0/1d3]
    It swings down. On the back, where nobody could have got a pencil, someone has been keeping count of your nights. There's a stroke for each, and the strokes go on for some way past tonight, and stop.
    {worked:You don't count them.|You count them before you can help it.} Five lost pennies have been left on the ledge, like a tip. You do the screw up again. # gain: 5 coin # fact: read-the-back-of-the-sign
* [Take down the sign, and end the story # danger: ends the story]
    {has("closed-the-tenant"):You do it quietly, so that nothing will look round.} The wood behind it is a colour that you had forgotten. # end: retired
- -> DONE

=== things ===
+ [sign, board, letters, wood # thing: sign # is: fixed] PSYCHONAUT, and under it KNOCK HARD. You ran short of room, and the last three letters are holding their breath.{has("read-the-back-of-the-sign"): You can't see the front now without the back.}
+ [screws, screw, ledge # thing: screw # is: fixed] One brass and one iron. You meant to get a pair, when things picked up.
+ [door, knocker, paint # thing: door # is: fixed] The paint has gone in one patch, at the height of a fist. Everyone who did that was in trouble, and thought of you.
+ [saddler, him # person: man] He is stitching in his doorway, and has been careful not to look up since you came out.
+ [screwdriver # thing # is: fixed] It's on the end of his bench, with the handle towards you. It has been there since the first rent day.
+ [street, town # thing: street # minor # is: fixed] People are going by who will be in the same place all night. They look well on it.
+ [window, roof, room, upstairs # thing: window # minor # is: high, fixed] Yours is the one with the curtain drawn at this time of day. From here it looks like a house where somebody is ill.
+ [jackdaw, bird # thing: jackdaw # minor # is: fixed] It's on the saddler's shoulder, with an eye on the brass screw. It has been in favour of this for some time.
+ [unscrew sign; use screwdriver # on] You fit the blade to the brass one. "Is that a look behind," says the saddler, "or is it coming down for good? Only say which, because one of them's the end."
+ [ask saddler about who is waiting/who's waiting/waiting for me/waiting for an answer/my clients/my cases/let them down/who needs me/need me # on] "Whoever went up last and hasn't had their answer. They'll come and look at the two holes, and then they'll ask me. I'd as soon they didn't."
+ [ask saddler about instead/what else/what would I do/other work/for a living/live on # on] "There's weighing, at the Corn Exchange. Sack goes on, you say what it is, sack comes off. It's not turned into your mother by then."
+ [ask saddler about what happens/if I take it down/if I quit/if I stop/change my mind/put it back/for good/permanent # on] "Then that's the end of it. No putting it back up on Monday. You'd get your nights, and you'd hear how things came out from other people."
+ [ask saddler about business/how are you/how's it going/how's trade/busy/keeping well # on] "Steady. They keep making horses."
+ [ask saddler about making/stitching/sewing/working on/what are you doing/leather/saddle/harness # on] "Crupper, for the brewery grey. Goes under the tail. Nobody'll ever look at it, and it's twelve to the inch."
+ [ask saddler about who are you/your name/his name/himself/how long have/been here # on] "It's over the shop, under the dirt. Thirty-one years. Folk say 'the saddler', and I've always come."
+ [ask saddler about wife/family/married/children # on] "The wife's for you taking it down. She wants a clerk up there. But she's not got to sit under a clerk."
+ [ask saddler about places/down there/heard of/not seen/haven't seen/the Realm/what's left # on] "You were on about a ship, one night, with no water under it. I've thought about that ship. I'd be sorry not to hear where it was going."
+ [ask saddler about behind the sign/back of the sign/tally/strokes/pennies/who wrote/keeping count # on] {has("read-the-back-of-the-sign"):"Not me. I hear it, though, about four. One scratch." He pulls a stitch tight. "I don't come out."|"Wall, I should think. It does rattle of a night, when there's no wind."}
+ [ask saddler about money/broke/can't pay/doesn't pay/lend/loan/poor # on] "I'd lend you a screwdriver. That's about the size of what I've got."
+ [ask saddler about what would you do/in my place/if you were me/what do you think/your opinion # on] "I'd not decide it before supper. I've never known a thing be as bad after a chop."
+ [ask saddler about do it for me/take it down for me/you do it/give me a hand/hold the ladder # on] "No," says the saddler. "I'll hold the screws."
+ [ask saddler about jackdaw/bird # on] "He does your knock. Has you down them stairs twice a day, and I've not liked to say."
+ [thank saddler; thank # on] "I've not done anything," he says. "I've been careful not to."
+ [apologise; apologise saddler; say sorry # on] "It's only a ceiling. I've had worse over me. I'd a man with a cornet."
+ [think Magathea; think about Magathea/Josephine; remember Magathea # on] {has("met-magathea"):Four strokes, and a turn. She'll be doing it now, while you stand here in the dry, choosing.|Hers is still up, over the chandler's. She must have stood under it like this, some evenings, and then gone in.}
+ [think about clients/client/case/cases/answer # on] You think of them coming up the stairs with it all ready to say, and trying not to hope. It's no help. You'd like to know how it comes out.
+ [toss/flip coin # on] It's in the air when you find out which way you want it to come down. You put it away without looking.
+ [open door # on] There are your stairs, going up into the smell of blanket. You could be at the top of them in ten seconds, with the sign where it is.
+ [cry # on] It doesn't take long. When you look round, a clean chamois has been left on the end of the bench.
+ [talk saddler # on] "Nice bit of board, that," he says. "Make a shelf."
+ [ask saddler about quit/quitting/retire/stop/advice/should/giving up # on] "I gave up once. Went for a sailor. Got as far as the ninth milestone, and saw a horse with a badly fitted collar."
+ [ask saddler about screwdriver/screws/sign; take screwdriver # on] "It's there. I don't lend it twice, mind. Them holes won't take a screw again."
+ [ask saddler about job/work/corn/trade # on] "They want somebody at the Corn Exchange, weighing. It's the same every day. The last man was very happy, and they didn't notice for a week."
+ [ask saddler about noise/night/sleep/me/clients # on] "You talk, you know. Through the floor. I've stopped work, some nights, to hear if you got out."
+ [ask saddler about rent/Dunmow/owners # on] "Mine's gone up and all. Who wants a street? What would you do with it?"
+ [ask saddler about anything # on] {&"I'm no judge of '{said}'," says the saddler. "I know leather, and I know when somebody's stood looking at a sign."|"Not if it isn't leather."|He bites off a thread, and lets that be his opinion.}
+ [befriend saddler # on] "Now then," he says, alarmed, and gives you an offcut.
+ [harm saddler # on] He shows you the awl, not as a threat, only as something that he's holding.
+ [knock; knock door # on] You knock hard. You catch yourself hoping that somebody will come down who knows what to do.
+ [clean sign; mend sign; touch sign # on] It comes up well. There's a good deal of wear in it yet.
+ [write; write sign # on] You think of adding BY APPOINTMENT, or SORRY. There's no room.
+ [harm sign; harm door # on] It says to. It takes it very well.
+ [think # on] You try to imagine going to bed and nothing happening. It's like imagining a new colour, probably brown.
+ [sit; sit step; wait # on] You sit on the step. A woman slows, reads the sign, and walks on, not quite desperate enough. She'll be back.
+ [smell # on] Neat's-foot oil, and other people's dinners.
+ [listen # on] Upstairs, the bed creaks, out of habit.
+ [missing # on] If you gave it up, you might have {a_thing}. People do.
+ [step, doorstep, mat # thing: step # minor # is: fixed] Worn most at the outer edge, where people stand to make up their minds.
+ [bench, leather, thread, saddle, harness # thing: bench # minor # is: fixed] By tonight he'll have a thing that he can point to.
+ [awl # thing: awl # minor # is: fixed] It goes in, and comes out on the other side, where he expected it.
+ [wall, bricks, holes # thing: wall # minor # is: fixed] There are two older holes, plugged. You have never asked what that one did.
+ [sky, weather, clouds # thing: sky # minor # is: high] It stays the same way up. You could get to like that.
+ [passers-by, people, neighbours # person: crowd # minor] You have been inside several of them. They nod.
+ [ask saddler about tired/had enough/can't go on/worn out # on] "Leather goes like that. You don't throw it out. You hang it up a day, and grease it."
+ [ask saddler about afraid/scared/frightened/mad/dangerous # on] "I put an awl through this hand in my first year. I still think of it, every stitch. It makes them even."
+ [ask saddler about miss me/care/notice/matter # on] He goes along a whole strap. "It'd be quiet," he says.
+ [ask saddler about any good/useless/failure/help anyone # on] "I see them go up, and I see them come down. They come down slower. I take that for good."
+ [ask saddler about Magathea/Josephine # on] "She never took hers down. It's still up, and look." He thinks. "I don't know which way that tells."
+ [ask saddler about Sarre/rival/competition # on] "Gilt on deal. He'd have your customers, mind. I'd not like to see what he did with them."
+ [ask saddler about apprentice/teach me/hire me/partner # on] "Seven years. And you'd have to be awake."
+ [ask saddler about holiday/rest/sea/a break # on] "You could hang a sack over it. But they'd knock on the sack."
+ [ask saddler about dreams/dream/his dreams # on] "Horses. Just standing there, with everything fitting."
+ [ask saddler about happy/content/like your job/enjoy # on] "I've not gone into it," says the saddler.
+ [ask saddler about staying/carry on/keep going/not quitting # on] "Ah," he says, and moves the screwdriver an inch further off.
+ [ask saddler about shelf/board/buy/sell # on] "Twopence. Threepence without the writing."
+ [say anything # on] {&Said out here, in the street, it sounds like something that a person with a trade would say.|The saddler lets it go by, as he would somebody else's horse.}
+ [give anything to saddler; pay saddler # on] "Not today," he says. "It'd look like a keepsake."
+ [cover sign # on] You hold your hand over the first half. NAUT, it says.
+ [kiss/hug/pat sign # on] The saddler finds something to do at the back of the shop.
+ [throw/hide screwdriver # on] "I've another," he says. "It's not the screwdriver, you know."
+ [shout # on] You tell the street that you've had enough. A window goes up, and somebody asks if you could fit in her sister first.
+ [sing; dance; laugh # on] Two people cross the road. It does the practice no harm, as it's what they expect.
+ [pray # on] You ask for a sign. There it is.
+ [talk passers-by; ask passers-by about anything # on] "Can't stop," says one. "But I've been having that one with the teeth again."
+ [anything sign # on] It knocks once against the wall, not very hard.
+ [anything screws # on] The brass one would come in a moment. It's the iron one that has got attached to the place.
+ [anything screwdriver # on] It rolls a half turn, and the handle is towards you again.
+ [anything door # on] It gives a little, as it does for anybody.
+ [anything saddler # on] He lifts his work out of the way until you've done.
- -> DONE
