# kind: encounter
# title: Mr Averil Knows He Is Dreaming
# hostile: yes
# common: pin, button, scissors
# people: man
# quirk: whispering
INCLUDE ../realm.ink

{
- visits == 0:
    You bump into a man, and he's warm. It is a real dreamer, in person: Mr Averil the draper, who carries spiders out of his shop in a cup.
    "I've realised I'm asleep," he tells you shyly. "So none of you can feel anything." He looks at your hand, and it has no bones in it.
- has("averil-knows-you"): "I saw you buying bread," says Mr Averil. "I nearly said hello. I've been going to bed early." Your knees bend the other way.
- else: "Oh, good, the one that wriggles," says Mr Averil. He has brought an apron.
}
Whatever he supposes is so, and he's wondering what you have inside.
* [Hold yourself shut # resist # risk: 1d3 ego]
    {worked:
        You insist on your skin, all the way round. He picks at it for a seam, then sighs and goes off to try a cow.
    - else:
        You open down the front. He lays it all out in order of size, and when he puts it back there's a piece over.
    }
* {not has("averil-knows-you")} [Convince him that you're real # skill: persuade 12 # risk: 1d2 ego]
    {worked:
        You tell him what you paid him for buttons. He goes white, and gives you back your bones.
        "Then you felt that," he says. "And the others, some of them might have..." He wets his lips. "What was it like?" # fact: averil-knows-you
    - else:
        "They all say that," he says, and supposes you without a mouth.
    }
* {not has("whispering")} [Scream until he wakes # cost: 1d2 memory]
    It takes everything that you have, and some things you were keeping. He thins, looking hurt. "It's only a cat, dear," says a woman's voice. "Was it a nice one?"
* {has("whispering")} [Whisper, in his mother's voice]
    You couldn't scream if you tried. "Simeon," you breathe, "what have you got there?"
    "Nothing," he says, and puts you behind his back, and you run.
* [Go limp until he loses interest]
    He's thorough, and hums. Afterwards he wipes his fingers on your hair.
    Tomorrow he will hold a door for you, and you'll have to go through it. # feel: angry # feel: frightened
- -> DONE
