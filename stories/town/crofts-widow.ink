# kind: town
# title: Croft's Widow
# knocks: yes
# needs: leaked-hurd-knew
INCLUDE ../realm.ink

A young man is whistling under your window, holding a pony. His mother has come up alone, and shuts the door.
"I'm Corin Croft's widow. Last night the whole town dreamed the hangman's secret, that he knew my husband never fired that rick. It came out of your head. That's our Hal down there. He's been a murderer's son for fifteen years, and look at him. He's off to the magistrate, to have the real one found."
* [Say that she must be glad]
    "Glad," she says, trying it.
* [Ask who the real one was]
    She goes and makes sure of the window catch.
- "Hal was eight. He'd got hold of the tinderbox, and he didn't know there was a tramp asleep in the hay. They'd hanged a boy that age at Elsminster. He took a fever after, and it went clean out of his head, so Corin and I sat down and settled it. We did it properly. He showed me how to do the accounts."
The whistling has stopped. There are feet on the stairs.
"He'll ask you if it's true. My husband paid for that lie, and I want it back."
* [Tell Hal the whole of it # cost: 2 health]
    {has("formal"):You call him Master Croft, son of the late Corin Croft, an innocent man.|You make him sit down first.} You have reached the tinderbox when he says, "It had a swan on the lid," and puts his hand over his mouth.
    He still goes to the magistrate. He asks his mother if she'll mind the pony.
    She hits you once, with the hand that has the ring on it. Then she goes to order a headstone, with the name in full. # fact: croft-cleared
* {not has("blunt")} [Have it cried that you invented it # cost: 4 coin]
    You tell Hal first. Psychonauts have dirty minds, you say, and leak. The crier will take it round the rest of the town, at so much a street.
    "So he did do it," says Hal. He has put on a clean collar. "No, that's all right. I was only asking."
    "Thank you," says his mother, and takes him home. # fact: croft-denied # feel: disheartened
* [Send Hal to ask Hurd]
    There's a crowd there already. Hurd answers {has("cardew-heir-fled"):through the street grating of his cell|from his own step}, loudly. Croft was innocent. The fire was set by a passing tinker, since dead, and he, Hurd, knew it and wanted his fee.
    It's a poor lie, but it gives them somebody to throw things at. Hal throws first.
    Hurd loses an eye. "I told one person," he says, when you next meet, and is as civil as ever. # fact: croft-hurd-stoned # feel: lonely
* {calling == "paladin"} [Tell him, then stand guard over him # cost: 3 health]
    He runs home and shuts himself in the barn, and by dusk the neighbours have worked out why. About twenty come. You say that the rick has been paid for, in full, and that you'll take it up with anyone who wants paying twice. Three of them do.
    When it's over the door opens behind you. "Did he say anything about me?" says Hal. # fact: croft-barn-held
- -> DONE

=== epilogue ===
{has("croft-cleared"): Hal Croft served three years for what he did at eight. He named his first son Corin.}
{has("croft-denied"): Corin Croft is still a murderer. His son never married, for fear that it was in the blood.}
{has("croft-hurd-stoned"): Hal Croft spat whenever he passed the hangman. Every midwinter a pie was left on Hurd's step, in a dish that Mrs Croft had to go back for.}
{has("croft-barn-held"): Nobody was ever charged again over the rick. Mrs Croft took her husband's picture out of the drawer, and Hal learned to sit in the room with it.}
-> DONE
