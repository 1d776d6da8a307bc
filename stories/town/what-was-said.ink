# kind: town
# title: What Was Said
# knocks: yes
# needs: josephine-trusts, had-the-inventory, cases-closed-3
# unless: heard-what-was-said
# unseen: bridge, footbridge, barge, canal, towpath, coal, rain, weir, coat, crowd, neck, head
INCLUDE ../realm.ink

Josephine has come about nothing, and has refused a chair. She keeps going round behind you.
"It's the back of your head," she says. "It's been giving me a feeling like a sneeze. Were you ever on some coal?" You tell her about the barge. She sits down on the floor.
"I did that one! I was on the bridge, second from the end. It was one of my first. Oh, you were cross." Then she goes carefully still. "I heard what they were shouting. Is that a thing that you tell people? Or is it like the ends of books?"
{has("towpath-guarded"): "You've swung it, haven't you? So nobody can be asked. But I came off it years ago. I'm the only one who did."}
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
+ [chair # thing: chair # is: fixed] It was a foot away when her legs went. She didn't like to, having said no.
+ [chin, face, hand, chest # thing: face # minor # is: fixed] Everything that she knows is always just about to come out of it.
+ [floor, room # thing: floor # minor # is: fixed] She likes the floor. There's no further to go, she says.
+ [back of my head, my head, back, my neck # thing: head # minor # is: fixed] You have never seen it. It's odd to think that it has been going about all this time, being recognised.
+ [touch back of my head; scratch back of my head # on] "Yes, there," she says. "It stuck up just the same. It was the last bit of you to go under the bridge."
+ [look behind me; examine behind # on] Your own wall. You didn't look behind you on the barge, either, and she is too kind to say so.
+ [ask Josephine about who was shouting/who shouted/who was it/who were they/who was calling/who called/who is they # on] "The one on the towpath. I only had the top of the head, and the arms going. Wasn't it somebody of yours?"
+ [ask Josephine about did that one/that one/what do you mean/you did/one of your first/second from the end # on] "When you remember a bridge, there have to be people on it. That was us. I had to lean, and I leaned the whole time, even when you weren't looking."
+ [ask Josephine about in my dream/in my memory/in my head/were you there/you were there/how could you # on] "Every time you went over it! You did go over it a lot. We used to leave our things there."
+ [ask Josephine about my face/see me/saw me/look like/was I crying # on] "Only coming. It was all shut, like a fist. Then we had to turn round and do the other parapet, and it was back of the head from there on."
+ [ask Josephine about why did you come/why are you here/what brings/came about/come about/what do you want/nothing # on] "I thought it was nothing. My feet kept bringing me up your stairs, and then I'd want to get round you. Is that a visit?"
+ [ask Josephine about how are you/all right/okay/get up/knee # on] "I've gone fizzy behind the nose, and very important. Is that knowing something first?"
+ [ask Josephine about will it hurt/change anything/does it matter/regret/worth knowing # on] "I don't know. It didn't hurt me, but I hadn't anywhere for it to, then."
+ [ask Josephine about guess/come back/good riddance/love you # on] She shuts her eyes, so that they shan't nod. "I can't do warmer and colder. It's all of it or none."
+ [ask Josephine about told anyone/tell anyone/who else knows/anyone else/secret # on] "Only the others on the bridge, and they'll have been in so many things since. I kept it because it was my first with words."
+ [write; write Josephine; ask Josephine about write it/write down # on] You push a pencil across the floor to her. "It's no good written," she says. "It has to have the running in it."
+ [cover ears; cover face; block ears; close eyes # on] She waits politely until you come out. "I didn't do it while you were in there," she says.
+ [sneeze # on] "Oh, you've had it!" she says. "That was mine. Can they go across like that?"
+ [bless Josephine; say bless you # on] "Thank you, but it didn't come out. Do I have to give that back?"
+ [help Josephine; lift/pull Josephine; give chair to Josephine # on] "Not yet. If I get up I shall do it, I shan't be able to help it."
+ [hug/kiss/pet Josephine # on] "Careful, you'll squeeze it out."
+ [talk Josephine # on] "Hello," she says, through the smallest possible hole.
+ [ask Josephine about the bridge/crowd/others/footbridge # on] "We'd come straight from a hanging. It was nice to get some air. Is it air, in yours?"
+ [ask Josephine about me/myself/fifteen/looked # on] "You had red ears and no sleeves. I thought, that one's going to be cold for years. Were you?"
+ [ask Josephine about mother/brother/friend/runner # on] "They'd a stitch. I didn't know what it was, then. I've had one since, and I don't see how they kept going."
+ [ask Josephine about bad/good/angry/hint/nice # on] "I can't do hints. They come out as the thing."
+ [ask Josephine about owners/inventory # on] "Are they charging for it? But we all just heard it. It was going spare."
+ [ask Josephine about anything # on] {&"I don't know, I've got this in my mouth. I could do the bridge, that's next to it."|"I can't think. It's making my teeth itch. Ask me what you looked like, that's safe."|"I wasn't in that one. I only know the coal."}
+ [befriend Josephine # on] "I'm all right," she says. "It's you that it's going to happen to."
+ [anything Josephine # on] She bears it, with her cheeks puffed.
+ [smell # on] Butter, and rain on a headscarf.
+ [listen # on] She's humming, to keep the place.
+ [missing # on] "I didn't bring {a_thing}. I came out in a hurry, with only this."
+ [headscarf, scarf, hair # thing: scarf # minor # is: fixed] Knotted extra tight under the jaw, as a precaution.
+ [knee, knees, legs, shoes, feet # thing: knee # minor # is: fixed] She went down without consulting the knee, and it's going to be mentioned.
+ [mouth, lips, cheeks, teeth, eyes # thing: mouth # minor # is: fixed] You could nearly read it. You look somewhere else until you've decided.
+ [window, door, bed, table # thing: window # minor # is: fixed] All just as usual. You had always thought that there would be more of a view, when it came.
+ [sit; sit floor/chair; sit with Josephine # on] You get down beside her. "It's better, isn't it? Things can't make your legs go."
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
+ [ask Josephine about later/another day/tomorrow # on] "I can't hold it that long, not loose. It has to be out or put away. I shan't sleep, shall you?"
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
