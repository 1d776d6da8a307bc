# kind: encounter
# title: Someone Behind You
# hostile: yes
# common: boot, horse
INCLUDE ../realm.ink

VAR nearer = 0

{visits == 0:
    "{name}," somebody calls, a good way behind you. It is an ordinary voice. You find that you have started walking.
    Their steps are slower than yours, and they are gaining.
- else:
    The steps begin again at exactly the distance where you last heard them. All through your days, somebody has been standing there with one foot raised.
    "{name}. I wasn't finished."
}
{has("nameless"): You turn round for any name, these days. This is the first one that has made you want to run.}
- (chase)
+ [Dream up a way to lose them # obstacle: pursuit # try: become hare, anvil, horse]
    {worked: -> away}
    ~ nearer++
    {nearer == 1:
        {became: You make what speed you can.|You hear them step over the {thing}.} They call again, and this time it's the name that you had at home, when you were small and had a fever.
        -> chase
    }
    -> caught
* [Just run # skill: athletics 13 # risk: 1 ego]
    {worked: -> away}
    ~ nearer++
    {nearer == 1:
        You run until your chest burns. "That's it," says the voice, close enough now to speak quietly. "You always did favour the left."
        -> chase
    }
    -> caught
+ {not has("frightened")} [Stand still, and be frightened]
    -> overtaken
+ [Turn round # cost: 1 ego]
    There is nobody coming. There is only someone a good way off with their back to you, in your coat. You had not known that you stood like that.
    You call out the only name you can think of. They start walking.
    -> DONE

=== away ===
The steps fall back, and back, and stop. You listen for a long time.
{visits == 0: "Another night, then," calls the voice, without any rancour.|"You're slower than you were," calls the voice.}
-> DONE

=== overtaken ===
You shut your eyes. The steps come up to your heels, and there is a short, warm, crowded moment, and then they go on in front.
You hear your name called again, further off. Somebody up there answers to it. # feel: frightened
-> DONE

=== caught ===
A hand turns down your collar, which was sticking up. A mouth comes to your ear and says a third name, the one that you call yourself, that you have never said aloud.
"Just so I'm sure," it says. "It's not for a while yet." # feel: frightened
-> DONE
