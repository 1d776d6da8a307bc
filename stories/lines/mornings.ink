# kind: lines
INCLUDE ../realm.ink
-> DONE

=== welcome ===
Everything that anyone remembers is still there, afloat, a little way under sleep. It is called the Floating Realm, and it is wrong about a good deal. In the market town of Teradar, one person will go down and look things up in it for money.
-> DONE

=== vacancy ===
The room over the saddler's stands empty for less than a day. It comes with a sign, a bed, a journal in someone else's writing, and the clients.
-> DONE

=== wake ===
You come up through the mattress with your mouth open.
The stain on the ceiling is a coastline, then a face, and then, thank goodness, a stain.
You wake with one arm dead, and wait to see whose it is.
There is a pigeon on the sill, being only a pigeon.
You surface. The dream begins at once to run out through your fingers.
Your body has kept your place.
You get back into yourself in the dark, and have the legs on the wrong way.
You wake on the last word of a sentence. It was "notwithstanding".
Your weight is handed back to you, all at once.
You are on the floor, and the blanket has had the bed.
Your face is wet. Whoever that was for, you have left them behind.
You think of a cup of tea. Nothing happens, so you must be awake.
A fly is walking over your knuckle. Every one of its feet is there.
You wake, get up and dress. Then you wake.
The candle has burnt down to the dish, with nobody to see it.
You lie still until you're sure that the breathing in the room is yours.
Your tongue tastes as though it has been lent out.
You check behind the washstand. The room goes all the way round.
Cramp finds you, wherever you are, and brings you home by the calf.
You're warm, and nothing wants anything. It lasts for nearly a minute.
Your name comes back first, and then, one by one, what you owe.
You open your eyes, and find that they were open.
-> DONE

=== roused ===
A hedge-wizard is kneeling on your chest, saying a lullaby backwards. Your landlady has already found your purse for him.
You are sneezed awake by a spell that is meant for cattle. The man who cast it is waiting with his hand out.
-> DONE

=== forgets ===
There was something that you had to tell somebody. You lie there with the pen.
You slept beautifully. You don't think you dreamed at all.
-> DONE

=== loses_days ===
The loaf on the table is older than it has any right to be. Somebody has been writing in your journal, in your hand.
You get up to keep an appointment, and are told that you kept it.
-> DONE

=== quirk ===
{answer == "apologetic": You put your feet on the floor, and beg its pardon.}
{answer == "pedantic": A neighbour calls good morning. You tell her that it is four minutes past noon.}
{answer == "nameless": Down in the street a woman is calling for somebody named Tibby. You are halfway down the stairs before you wonder.}
{answer == "water-shy": There is an inch of water in the washbasin. You keep the bed between you.}
{answer == "boastful": You tell the milk boy about your night. By the end you have killed two of them with a look.}
{answer == "touchy": It has gone out of you, but it has left the door on the latch.}
{answer == "humming": Somebody in the room is humming. It stops whenever you listen for it.}
{answer == "blunt": Mrs Dunmow asks through the door if you liked the pie. You hear yourself tell her.}
{answer == "counting": The blanket has ninety-four stitches along the top. You can't get up until you've done the sides.}
{answer == "formal": "Morning," says the milk boy. You thank the Junior Deputy Purveyor of Milk, and bow.}
{answer == "hoarding": You go to throw out the candle end, and your hand won't open. It might come in.}
{answer == "light-fingered": You've only been to the landing and back, and there's a doorknob in your pocket.}
{answer == "ravenous": You have eaten the heel of the loaf, and are looking thoughtfully at the soap.}
{answer == "superstitious": You've got out on the wrong side of the bed. You get back in, and do it properly.}
{answer == "weepy": Your two shoes are standing side by side, after all they've been through. It sets you off.}
{answer == "whispering": You call down for hot water, and it hardly stirs the dust. Something might have heard.}
-> DONE

=== rest ===
You go to bed sober, and dream of sorting buttons. It's no use to anyone.
You sleep like a parcel, and are delivered on time.
Nobody else's life comes into it. You wake with the blanket's pattern on your face.
You lie awake for an hour. You've forgotten how amateurs do it.
You dream of your mother's kitchen, and catch yourself checking the date.
It rains on the slates all night, and you hear none of it.
You put your head down and it's morning, with no charge.
Something knocks, low down in your sleep. You let it think that you're out.
-> DONE

// Every third morning has weather. Give each condition in these two knots an "else", so that no line comes round twice.
=== weather ===
{day < 9:Wasps are lying drunk in the gutter, among the last of the plums.|{day < 17:The wasps have gone. There's one left on the sill, folded.|A robin has taken over the yard, and is threatening the saddler.}}
{day < 9:The priory limes have turned yellow on the side facing the sun.|{day < 17:A novice is sweeping leaves towards the priory gate, and the wind is returning them.|The trees are bare, and you can see who has been living behind them.}}
{day < 9:It's warm enough to have the window up, probably for the last time.|{day < 17:First frost. Every cobweb in the street has been found out.|There's ice on the inside of the window, in the shape of your breath.}}
{day < 9:The last harvest wagon goes by, leaving straw on all the shop signs.|{day < 17:Everyone is getting in firewood, and looking at the height of next door's.|It has snowed a little. The milk has been, on small neat hooves.}}
{day < 9:The sun gets as far as your pillow.|{day < 17:The sun gets as far as your doormat.|The sun looks over the tannery roof, and leaves it at that.}}
{day < 9:The whole street smells of vinegar. Mrs Dunmow is pickling against the winter.|{day < 17:Mrs Dunmow is going round the house, stuffing the cracks with old sermons.|Mrs Dunmow has left a hot brick outside your door, and will deny it.}}
{day < 12:It has rained, and the whole town smells of wet sheep.|The river is up a foot. People stroll down, casually, to look at it.}
{day < 12:Children go by to school, with conkers soaking in their pockets.|The children go to school in the dark now, sewn into their flannel.}
-> DONE

=== morning ===
{has("humming"):The saddler bangs on his ceiling with a broom. You hadn't known you were humming.|The saddler downstairs has started hitting things.}
{has("water-shy"):You wash with a slightly damp cloth, held well away.|{has("ravenous"):You have breakfast, and then, to be on the safe side, breakfast.|Somebody is frying onions, with a fine disregard for the hour.}}
{has("counting"):There are two hundred and six slates opposite. Yesterday there were two hundred and seven.|{has("pedantic"):The Corn Exchange clock is a minute fast. You compose a letter.|The Corn Exchange clock strikes eight, and then, having thought, nine.}}
{has("whispering"):A man goes by selling ladders in a whisper. You have a lovely chat.|A man goes by under the window, selling ladders in a whisper. He has a cold.}
{has("superstitious"):One magpie. You stay at the window until it can produce a colleague.|{has("formal"):You bid good morning to Master Tibbs, Mouser in Ordinary to the Saddlery.|A cat is walking along the ridge opposite, with a whole kipper.}}
{has("hoarding"):You have to move the string to get at the other string.|{has("light-fingered"):You turn out your pockets, and go down to give the saddler his teeth back.|A sweep's brush comes out of a chimney, looks round, and goes in.}}
{has("weepy"):Somebody has given the coal horse a hat. You need a few minutes.|{has("apologetic"):Two carts collide at the end of the street. You call down that you're sorry.|Two carts have met in the lane. One driver has got out his lunch.}}
{has("jar-found") and not has("let-ilse-down"):You can smell Varrow's from here. You had a hand in that.|A baker's boy goes by, eating the corners off things.}
{has("wrong-bell-crack"):They're testing the flood bell. Several people go out to pick up the bucket.|{has("right-bell-crack"):They're testing Vida's bell. Your water jug sings along.|At the ferry, somebody has left fresh flowers on the stump of the bridge.}}
{has("gaol-sundial-crooked"):The gaol end of town is getting up, twenty minutes after everybody else.|{has("titus-stayed-in"):A grey hat goes by towards the gaol, with a bundle of blunt pencils.|The night watch goes home to bed, and the day's crime can begin.}}
{has("cheese-terriers"):From the direction of the guildhall comes a faint, underground yapping.|{has("taken-the-great-cheese"):A barrel rumbles over the cobbles, and three neighbours bolt their doors.|The governor rides by. You can tell from the hat above the horse's ears.}}
{has("knocking-limed"):The saddler taps in three nails, and waits. You can't breathe until the fourth.|{has("knocking-opened"):There is clay on the street's doorsteps again. Nobody mentions it.|Fog has filled the street to the sills. Hats go by on it.}}
{has("closed-the-message"):The sound of one chisel comes from the mason's yard. There used to be two.|A funeral and a load of cabbages go by, at the same pace.}
{has("kept-dunmow-waiting"):You have learned which stairs Mrs Dunmow can hear, and go down by the others.|A boy is reading your sign aloud to a smaller boy, as a threat.}
{has("pike-has-your-door"):There's a strand of waterweed on the third stair. Last week it was on the second.|A dray goes by, leaving a line of beer down the street, and a dog following it.}
{has("averil-knows-you"):Mr Averil the draper is across the street, looking up at your window. He lifts his hat.|A draper carries a spider out of his shop in a cup, and looks at it for some time.}
{has("snail-legend"):A thrush is hammering something on the saddler's step. You'd rather not go and see.|A snail has crossed your windowpane in the night, with a skid at the corner.}
{has("dunmow-stood-down") and not has("dunmow-looks-in"):Mrs Dunmow is singing in the yard. There has been no candle grease on your blanket for days.|Mrs Dunmow is yawning in the yard, with a peg in her mouth.}
{has("sim-dry"):The cooper's smallest apprentice goes by with a hoop, whistling like a man of the world.|There's a sheet hanging out of the cooper's front window.}
-> DONE
