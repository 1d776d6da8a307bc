# kind: town
# title: What Was Said
# knocks: yes
# needs: josephine-trusts, had-the-inventory, cases-closed-3
# unless: heard-what-was-said
# unseen: bridge, footbridge, barge, canal, towpath, coal, rain, weir, coat, crowd, neck, head
INCLUDE ../realm.ink

Josephine has come about nothing, and has refused a chair. She keeps going round behind you.
"It's the back of your head," she says. "It's been giving me a feeling like a sneeze. Were you ever on some coal?" You tell her. She sits down on the floor.
"I did that one! I was on the bridge, second from the end. It was one of my first. Oh, you were cross." Then she goes carefully still. "I heard what they were shouting. Is that a thing that you tell people? Or is it like the ends of books?"
{has("caller-taken"): You don't know who she means. She sees that, and her chin begins to go.}
* [Ask her to tell you # also: yes; ask Josephine about said/shouting/words; tell me]
    She stands up to do it properly, and runs on the spot.
    "You've left your coat," she says. "You've left your coat. You've left your coat. It was that all the way. Then you went under us, and they stopped, and after a bit they put it on." # fact: heard-what-was-said # know: What was called from the towpath was "You've left your coat." You could go back for it.
    {has("hopes-come-back"): "It isn't 'Come back', is it? I'm sorry. Only it sounded just like it."}
    {has("hopes-sorry"): "You wanted 'sorry'. I thought that it was. I hadn't much English then."}
    {has("fears-good-riddance"): "Mrs Dunmow said that you thought it was 'Good riddance'. You don't bring a bun, for that."}
    She watches your face. "That's the one where it goes tight here, isn't it? I'll wait."
* [Ask her to keep it # also: no; refuse; say keep]
    "For good? I've never had anything of anybody else's that they knew about." She puts a hand flat on her chest, to show you where it will be. "It's quite nice. You don't have to be frightened of it." # fact: josephine-keeps-the-words
- -> DONE

=== things ===
+ [Josephine, woman, her # person: woman] She is holding her mouth shut with the muscles on the outside.
+ [chair, floor, room # thing: chair # is: fixed] She likes the floor. There's no further to go, she says.
+ [chin, face, hand, chest # thing: face # minor # is: fixed] Everything that she knows is always just about to come out of it.
+ [ask Josephine about the bridge/crowd/others/footbridge # on] "We'd come straight from a hanging. It was nice to get some air. Is it air, in yours?"
+ [ask Josephine about me/myself/fifteen/looked # on] "You had red ears and no sleeves. I thought, that one's going to be cold for years. Were you?"
+ [ask Josephine about mother/brother/friend/runner # on] "They'd a stitch. I didn't know what it was, then. I've had one since, and I don't see how they kept going."
+ [ask Josephine about bad/good/angry/hint/nice # on] "I can't do hints. They come out as the thing."
+ [ask Josephine about owners/inventory # on] "Are they charging for it? But we all just heard it. It was going spare."
+ [ask Josephine about anything # on] {&"I can't think about {said}, I've got this in my mouth."|"After. It's making my teeth itch. Do yours?"}
+ [befriend Josephine # on] "Careful, you'll squeeze it out."
+ [anything Josephine # on] She bears it, with her cheeks puffed.
+ [smell # on] Butter, and rain on a headscarf.
+ [listen # on] She's humming, to keep the place.
+ [missing # on] "I didn't bring {a_thing}. I came out in a hurry, with only this."
+ [headscarf, scarf, hair # thing: scarf # minor # is: fixed] Knotted extra tight under the jaw, as a precaution.
+ [knee, knees, legs, shoes, feet # thing: knee # minor # is: fixed] She went down without consulting the knee, and it's going to be mentioned.
+ [mouth, lips, cheeks, teeth, eyes # thing: mouth # minor # is: fixed] You could nearly read it. You look somewhere else until you've decided.
+ [window, door, bed, table # thing: window # minor # is: fixed] All just as usual. You had always thought that there would be more of a view, when it came.
+ [sit; sit floor/chair; sit with Josephine # on] You get down beside her. "It's better, isn't it? Things can't make your legs go."
+ [lift/pull Josephine; give chair to Josephine # on] "Not yet. If I get up I shall do it, I shan't be able to help it."
+ [tickle/shake/pinch Josephine # on] A vowel gets out. She claps both hands over the rest.
+ [harm Josephine # on] "That's the face!" she says. "That's just the one, on the coal!"
+ [give tea/drink/food to Josephine; make tea # on] "I daren't swallow. It might go down with it. Can they?"
+ [give handkerchief to Josephine # on] She holds it ready, and watches to see which of you it's going to be for.
+ [give anything to Josephine # on] "Oh, it isn't for sale. Is that what the {thing} is? Or is it just a {thing}?"
+ [cry # on] "But I haven't said it yet. Does it work from this far off?"
+ [laugh # on] She joins in, through her nose, and asks afterwards which kind it was.
+ [thank; thank Josephine # on] "I only stood there. It's all we did. I never knew that it would come in."
+ [apologise; apologise Josephine # on] "For being cross? But it was lovely. We talked about it for three memories."
+ [wait; think # on] She waits too. She had years of it, and is very good.
+ [turn around; show head to Josephine # on] You give her the back of your head. "Oh, there you are," she says. "Getting smaller."
+ [ask Josephine about books/ends/ending/spoil # on] "I told Isak who did it, once, and he went quiet all down one side. I don't want to do that to you."
+ [ask Josephine about sure/certain/really/remember/mistake # on] "I'd only about four things to remember, then. I used to go over them."
+ [ask Josephine about afraid/scared/frightened/not ready/don't know # on] "Is it in the stomach? Like a stair that isn't there? I get that with letters."
+ [ask Josephine about should I/would you/your advice/what do you think # on] "I always want to know things. But I've never had one for so long that it grew round."
+ [ask Josephine about how many/how long/short/first word # on] She begins counting on her fingers, sees you looking, and sits on them.
+ [ask Josephine about write it/later/another day/tomorrow # on] "It's no good written. It has to have the running in it. And I shan't sleep, shall you?"
+ [ask Josephine about why didn't you/never told/all this time/knew # on] "I'd only ever had you from the front! You will keep facing people."
+ [ask Josephine about coal/barge/weir/canal/towpath/cross # on] "You sat on the very top, with your arms folded. It can't have been comfortable. Was it for us?"
+ [ask Josephine about sneeze/back of my head/feeling # on] "It's gone now. It's turned into knowing something. Do they all?"
+ [say anything # on] {&She nods hard, with her lips pulled in.|"Was that the yes? I don't want to go off at the wrong one."}
+ [anything chair # on] It scrapes, and she jumps, and checks that she has still got it all.
+ [anything headscarf # on] "Don't, it's what's holding the jaw."
- -> DONE

=== epilogue ===
{has("josephine-keeps-the-words") and not has("heard-what-was-said"): You never ask Josephine what was called from the towpath. But each year, at the first frost, you find that somebody has hung your coat where you can't miss it.}
-> DONE
