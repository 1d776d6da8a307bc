# kind: encounter
# title: Warm, Then Loud
# common: milk, blanket, rattle
# people: baby, mother
INCLUDE ../realm.ink

// The baby has no nouns, so neither has the prose until the player brings one.
{
- has("baby-noun"): Warm again, and swaying. What you brought is still here, huge and well sucked. Whatever else comes near is called that too.
- has("baby-left"): Warm again, but warier. It has found out that what comes can go, and it listens to you coming.
- visits > 0: Warm again, and wider. It can roll over now, so there is also under.
- else: Warm. Warm and swaying, and pinkly bright. Whoever is dreaming this is very new, and hasn't yet noticed that it stops anywhere. You are included.
}
Sweet, sweet, sweet, swallowing. Then not.
Not! Gone, and cold, and always gone, and never wasn't gone. Loud. Louder. It doesn't know who is being so loud, and is terrified.
- (crying)
+ [Bring what might help # obstacle: sorrow # try: lullaby, spider, teddy bear]
    {worked: -> first_thing}
    {has("baby-noun"): There are now two things in the world, and the second is {a_thing}. It had hoped for better.|For a moment there is exactly one thing in the world, and it is {a_thing}. In forty years a grown man will be unable to explain why he has left the room.}
    -> crying
* [Forget what it's all called, and sway # cost: 1 memory]
    You let go. There's no telling who is rocking whom. Slower. Damp, and hiccupping, and held, and you had forgotten that you were ever this carried. # soothe: frightened # soothe: hopeless # soothe: disheartened
    Afterwards it comes back to you gradually, beginning with "elbow".
    -> DONE
* {has("humming")} [Hum, since you're humming already]
    Low, and buzzing, and going on. It knows this from before it was out. Quieter. Asleep, even here. # soothe: frightened
    -> DONE
* [Back away]
    Smaller and smaller, and still as loud. Nearly out, you hear shuffling, and yawning, and "There, there." # fact: baby-left
    -> DONE

=== first_thing ===
Quiet. Staring.{has("baby-noun"): It had thought that there was only the one.}
{became:You have|The {thing} has} an edge, where the baby leaves off. So there is a baby. It looks at its fist. Floor arrives, and ceiling, and a long way up, in a terrible hurry, come all the other nouns.
* [Let them come]
    Blanket, window, dark, door. Last of all a face, which until tonight it had taken for its own good mood. # fact: baby-noun
* [Hold them off a little longer # resist]
    {worked:
        Not yet. Softer, blurring, joined up again. Warm. # soothe: frightened
    - else:
        One gets past you. Somewhere in Teradar, a couple are about to hear their child say "invoice". # fact: baby-noun
    }
- -> DONE
