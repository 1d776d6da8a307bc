# kind: town
# title: The Fever House
# errand: Take a night's nursing at the fever house
# time: 2
# needs: jar-found
# unless: sat-the-night
INCLUDE ../realm.ink

{visits == 0:
    The low streets have never dried out since the flood, and the fever is back in them. The town keeps twenty beds in the old wool store. Mrs Garrod has been on her feet since yesterday.
    "The long room's twelve coin, because you'll catch it. You'll live, but it takes the mind. Or there's Widow Leck, who won't see morning. Nobody's paying for her, and whoever sits there will carry it home. If you've any training, there's dressings on the porch. That's four, and safe."
- else:
    Mrs Garrod is asleep against the wall of the fever house, and answers without waking. "Long room's twelve, and it takes the mind. Widow Leck's hanging on, and you'd carry that home. Dressings is four, and safe."
}
* [Sit with the fevered # madden: ululo]
    You go from bed to bed with a bucket and a cloth. A cooper begs you to get the horses off the ceiling. A girl of ten counts very fast, and cries when she's interrupted. You turn them and wet their lips, and begin again.
    Two die. Towards five the girl stops counting, and asks for an egg.
    Mrs Garrod pays you at the door. The coins feel very cold. She is saying something about lying down, but it's hard to hear her over the horses. # gain: 12 coin # fact: sat-the-night
* [Sit with Widow Leck to the end # madden: morcor]
    She is behind a blanket hung on a string. Her husband went back into the house for the clock. She tells you what he was like, and it doesn't take long, and she is sorry not to have made more of it.
    "I've been to look for him, asleep," she says. "You go round the backs of the other dreams. That's KASHAT's border. There's a low country on the other side, and you can walk straight in, so you be careful. He wasn't there. I was glad, really." # lead: kashats-border
    After that she only breathes. The gaps get longer. You are still waiting for the end of one when Mrs Garrod comes and takes the hand out of yours.
    Outside they are setting up the market. You stand and look at it, and can't think what it's for. # fact: sat-the-night
* [Do the dressings on the porch # skill: heal 14]
    {worked:
        These are the ones who are getting better, and have sores from lying so long. You wash them and bind them, and they complain of the draught. All night somebody in the long room calls for water. You hear Mrs Garrod go, each time, a little more slowly. # gain: 4 coin # fact: sat-the-night
    - else:
        You pull off a dressing that needed soaking. The old man makes no noise, for fear of waking the others. Mrs Garrod does it again herself, and you hold the lamp until morning, unpaid. He thanks you both. # fact: sat-the-night
    }
+ [Say that you can't do it]
    {first_time("no"):"Better to know now," she says. "Leave the door. They like the air."|Somebody calls for water, and she goes.}
- -> DONE
