# kind: companion
# title: Hester Quill
# memory: 9
# nights: 3
# attack: 3
# forms: sheepdog, bull, barn owl, shears, bucket of water, sledgehammer
INCLUDE ../realm.ink
-> DONE

=== joins ===
Hester is there before you, with her back turned, pushing her stick into the ground. "Sour," she says. "Wants liming."
Hester climbs in over a stile that she has brought for the purpose.
The Realm has put Hester in a ball gown. She says one word, and it gives her the coat back.
Hester counts the party, touching it on the head with her stick. "One," she says. "Let's see if we can keep it up."
"You left this open," says Hester, and shuts your sleep behind her with a loop of twine.
Hester looks at your teeth, runs a hand down your shin, and says that you'll do as far as morning.
{has("kept-dream-fish"): "Two head," says Hester, and dabs a spot of red on your shoulder and another on the fish.|Hester dabs a spot of red on your shoulder. "That's so they'll know whose you are."}
{has("hester-knows-the-song"): Somebody is coming up through the dark, humming, with no ear at all. It stops. "That was the gate," says Hester.|You hear the stick first, then the cough. "Walk on," says Hester, going by. Your legs have already started.}
-> DONE

=== remarks ===
Hester kicks the edge of the memory, and a piece comes away. "Who's the tenant here?"
"Overgrazed," says Hester. "They will keep coming back to the same bit."
"Left at the dread, and straight on past somebody's mother," says Hester, to herself. She'll have that road for life now.
Hester pulls up a small regret, shows you the length of the root, and puts it in her pocket to burn.
"All this ground," says Hester, "and they use it for moping."
Hester rubs a pinch of the place between her fingers and tastes it. "Turnips would do here."
"Two thousand turkeys I walked to the capital once, in little leather shoes," says Hester. "So don't tell me what's like a dream."
Hester has found where the past is getting in. She stuffs the hole with gorse.
Hester shares out her bread and onion. She has remembered it so exactly that your eyes run.
Hester stands listening for something a good way behind you both. Then she says that you dawdle.
"I've had worse than you to bring along," says Hester, unprompted. "I had a heifer once that fainted."
{form != "": Hester walks once round you. "I've seen a better {form}," she says, "but they wanted more for it."|"You walk on your heels," says Hester. "If you were mine I'd have you shod."}
{has("frightened"): Hester says "Cush, cush, cush," low down, and leans her shoulder on yours. It's meant for cows. It helps a bit.|"If anything runs at you, stand still and look expensive to feed," says Hester.}
{has("disheartened") or has("hopeless"): "You needn't want to," says Hester. "None of mine ever wanted to. Near foot, then the other."|Hester looks at what there is of the sky. "It'll be morning by morning," she says, "if this holds."}
{has("kept-dream-fish"): "That's a good worker, that fish," says Hester. "Don't let it hear you say so."|"You want a dog," says Hester. "It's not decent, going about in people with no dog."}
{has("mad"): "There's some of you strayed," says Hester, after a look in your ear. "Leave the gate open, and don't shout at it when it comes."|"Drains," says Hester. "Most troubles are, when you dig down."}
{has("hester-knows-the-song"): Hester looks over her shoulder at you, for no reason. She's still stiff at it, and has to bring the whole coat round.|"Still there?" says Hester, facing front. You say that you are. "Well, say so now and then."}
{has("met-sarre"): "That Sarre's been through," says Hester, scraping something gilt off her heel.|Hester cuts a notch in the scenery, low down, for whoever comes next.}
-> DONE

=== alters ===
"Hold my hat," says Hester, and goes in as {a_thing}.
Hester spits on her hands and is {a_thing}, an old one, with plenty of work left in it.
"There's a right way to do these," says Hester. It is to be {a_thing}.
Where Hester stood there's {a_thing}, with her expression.
Hester becomes {a_thing} one side at a time, because of her hip.
"I borrowed this off a man at Cold Ash," says Hester, turning into {a_thing}. "He's not asked for it."
-> DONE

=== strikes ===
"Get ON," says Hester, and swings her stick at where the rump should be.
Hester goes for the nose. In her experience everything has one.
Hester runs at it with her coat held wide, making a noise that once cleared a cathedral.
"Whose is this?" shouts Hester, laying about her. "Whose is this, loose?"
Hester throws the onion.
Hester tries to get it on its back for a look at its feet.
-> DONE

=== hurt ===
Hester steps across you and takes it on the shoulder. "That was the short cut to Withy Cross," she says. "It was always wet."
"I've been trodden on by prize-winners," says Hester, getting up.
Hester's hat comes off. She's much older without it, and puts it back quickly.
For a moment Hester doesn't know which way she came. You see her face. Then she has it again.
"He's only playing," says Hester, through her teeth.
-> DONE

=== wakes ===
"That's me," says Hester. "I keep enough back to get home on, and so should you."
Hester's hip has woken up, and the rest of her has to go and see to it.
A cock crows inside Hester's coat. "I'll wring that bird," she says, thinning.
Hester points you the way, turns you a little by the shoulders, and slaps you on the flank. When you look round there's only the smell of onion.
"Shut everything after you," says Hester. She goes off over a hill that she remembers, and takes it with her.
Hester sits down to shake a stone out of her shoe. The stone stays.
"I don't like leaving stock out," says Hester. You can see through her by now. She does up your top button, at the third try.
Hester walks on ahead at her one pace, and gets small, and is putting the kettle on.
-> DONE
