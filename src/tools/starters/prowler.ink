# kind: encounter
# title: Something Prowls
# hostile: yes
INCLUDE realm.ink

{~The small noises stop, one after another, coming this way.|You have been smelt.|Something that does not belong to this memory is letting itself in.}
* [Stand your ground # fight: NAME]
    The small noises start up again.
* [Pretend to be scenery # cost: 1 ego]
    It is humiliating how well this works.
- -> DONE

=== things ===
+ [something, thing, creature, intruder, prowler, monster, it # person: monster] {&It is keeping just behind whatever you look at. You can tell its size from how much of the room has gone quiet.|Not yet. It has one foot in, and is feeling about for the floor.}
+ [noises, noise, sound, sounds, silence # thing: sound # is: fixed] There are three left between you and it. Two.
+ [scenery # thing: wall # is: fixed] It is all doing its best to look as if it had never met you.
+ [listen; listen something/noises # on] Breathing. You hold yours, to be sure, and a moment later so does it.
+ [smell; smell something # on] Wet slate, and the inside of somebody else's mouth.
+ [search ground/floor; seek tracks/footprints/prints; examine tracks/footprints/prints # on] You crouch, and find one print, still filling. It points at you.
+ [seek/spot/examine eyes # on] You look for two points of light, at about the height of your own. Then you try higher.
+ [search; seek something; examine up/down # on] Wherever you turn, something has just stopped swinging.
+ [ask something about hurt/harm/kill/dangerous/safe/die/real # on] It doesn't answer. You know already: it can't touch your body, which is in bed. It eats what you would wake up with.
+ [ask something about what are you/who/name/what is that/what is it/what was that/by what/show yourself/come out; say show yourself/come out # on] It hasn't decided. It is going through what you are afraid of, holding each one up against itself. Stand your ground, and you'll see which it picks.
+ [ask something about smell/smelt/scent/stink/sniff # on] A long sniff goes up your back, from heel to collar. It isn't your skin that it can smell. It's that you are the only thing here that is thinking.
+ [ask something about want/why/hungry/eat # on] Something swallows. It is a complete answer.
+ [say go away/leave me/shoo/not again/not now/not this/spare me/mercy; beg something # on] It stops, and you hear it consider going. It has come a long way, though, and you do smell so good.
+ [say friend/friends/peace/no harm/not afraid/not scared; befriend something # on] "Friend," it says, in your voice, turning the word over to find the end that one bites.
+ [hold hand; shake hands; shake hands something; wave; wave something; touch something # on] You hold out your hand. A cold breath goes over it, a finger at a time, and stops at the pulse. You take it back, and count.
+ [give anything to something; feed something; lure/distract something # on] The quiet leans over your offer, out of manners. Then it goes back to looking at the main course.
+ [play dead; lie # on] You go down, and let your tongue hang out. It steps up, and waits. The dead don't wonder whether it's working. Scenery might be more within your range.
+ [wait; sit; hold breath # on] You keep still. So does it, but each time that you notice, it is keeping still somewhat nearer.
+ [sing; whistle # on] You get through one line. The second comes from over your shoulder, a little flat.
+ [look behind me; turn around; turn round # on] You spin round. It goes round with you, close in, like a good dancer.
+ [roll anything; roll mud/dirt/dust; wash me; cover me # on] You could smell of anything you liked. It is following your thoughts, and you have just had another.
+ [talk something; ask something about anything; shout; say hello # on] {&Your own words come back from behind you, a little chewed.|It tries your voice on. It hasn't got the end of the sentence right yet.}
+ [say anything; tell something about anything; threaten something # on] It stops to listen. Then it comes on again, more directly.
+ [warn/alert anyone; tell anyone about anything; ask anyone about anything # on] Nobody turns round. It wasn't here on the day, so there is nothing for them to notice.
+ [hide; hide anything; seek somewhere/cover/hiding place; enter anything # on] You get most of yourself out of sight. It is going by your thoughts, which stick out. To be missed, you would have to pretend to be scenery.
+ [examine anyone # on] You look to {other} for some sign of alarm. There was none on the day, so there can be none now.
+ [follow something; sneak something; go something # on] You go round behind the quiet on tiptoe. It has a front on that side too.
+ [climb; go up/down; climb anything # on] You get your feet well off the ground, and hang on. Below you, the quiet looks up. Then whatever you are holding takes a second weight.
+ [close/lock/bar anything # on] You make it fast. Behind you, politely, something waits until you have finished.
+ [throw anything; throw anything at something # on] It goes into the quiet part of the room, and you don't hear it land.
+ [harm something # on] You swing at where the quiet is thickest, and it steps back one pace, to see what you have got. If you mean it, stand your ground.
+ [run; leave # on] The far side of the memory is no further from it than this one. You would have to travel, or wake.
+ [anything something # on] It lets you try. It has never had one do that, and comes a step closer to see.
+ [manifest weapon/sword/spear/axe/club/knife/gun/bow # on] The quiet draws back from the {thing} by about an arm's length, and begins to work its way round. Keep hold of it: you can use it when you stand your ground.
+ [manifest light/lamp/lantern/torch/candle/fire # on] The {thing} shows you everything except one patch by the wall. The patch has shoulders.
+ [manifest wall/door/fence/cage/trap/shield/net # on] Something goes over the {thing} from the other side, inch by inch, with what sounds like a fingernail. Then it starts on the way round.
+ [manifest animal # on] The {thing} looks at a place just over your shoulder, and won't be got to look anywhere else.
+ [manifest anything # on] The quiet bends towards the {thing}, and sniffs. It will be in your hand when this comes to a fight.
+ [become animal # on] As {a_thing}, you can smell exactly where it is. It is a good deal nearer than you had thought.
+ [become anything # on] You are {a_thing}, and it pauses. But you are {a_thing} that is thinking hard, and it came for the thinking.
- -> DONE
