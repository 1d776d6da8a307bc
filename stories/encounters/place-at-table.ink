# kind: encounter
# title: A Place at Table
# hostile: yes
# common: spoon, soup, chair, candle
# people: mother, father, girl
# quirk: nameless
INCLUDE ../realm.ink

{
- visits == 0:
    A chair touches the backs of your knees. There is a table in front of it, and a man, a woman and a girl who have not started. The soup has eleven years of skin on it.
    "Kit," says the woman. "We said you'd only gone further along the bank."
- has("kit-told"):
    The table again, and four bowls. "We had somebody here pretending not to be you," the woman says. "It upset your father, Kit."
- else:
    "There's Kit," says the woman, before you have seen the table. The man has cut a new notch in the leg of it, for how tall you were last time.
}
{form != "": "You've changed," she says, "but a mother knows."}
{has("nameless"): You have already said "Yes?"}
* [Sit down and be Kit # cost: 1 ego]
    -> supper
* [Comfort her as a stranger # obstacle: sorrow # try: handkerchief, hammer, become dog # risk: 1 ego]
    {worked:
        She cries for a long time, and then has a proper look at you. "You're not a bit like," she says. The man picks up his spoon. # fact: kit-told
        -> DONE
    }
    "You always did {became: like dressing up|bring things home}," she says, wiping her eyes. And you did, you remember doing it. You are sitting down.
    -> supper
* {not low()} [Lose heart, and say that Kit is dead]
    -> told
* {low()} [Say that Kit is dead # cost: 1 ego]
    -> told

=== function low() ===
~ return has("disheartened") or has("hopeless")

=== told ===
"We know that, love," says the man. "We don't hold it against you."
You walk away. Behind you the woman is putting a plate over your bowl, to keep it warm. # feel: disheartened # fact: kit-told
-> DONE

=== supper ===
The soup is your favourite. It wasn't before. Your hair has begun to drip on the cloth, and nobody mentions it.
The girl leans over. "I know you're not," she whispers. "I was meant to be watching. Could you just say that it wasn't my fault?"
* [Say it, as Kit # cost: 1 ego]
    To say it you have to have been there, so you are: the green light, the weed, her legs running along the bank. "It wasn't your fault," you say. "I wanted a look at the ducks."
    She puts her head down by her bowl and sleeps. # soothe: disheartened # soothe: frightened
* [Ask to get down, while you still can]
    "Don't go near the water," says the woman. You promise. The girl watches you all the way out of sight, and doesn't blink once.
- -> DONE
