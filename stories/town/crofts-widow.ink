# kind: town
# title: Croft's Widow
# knocks: yes
# needs: leaked-hurd-knew
INCLUDE ../realm.ink

Last night all Teradar dreamed of standing on the scaffold with a rope in its hands, knowing that Corin Croft never fired the rick. Everyone woke knowing whose hands they were, too. The hangman's windows were broken before six.
The woman on your landing has not been throwing anything.
"I'm Croft's wife. A tramp was asleep in that rick. Nine years I've told our Hal that his father was a murderer, and to be nothing like him. Now they're asking who Corin would have died for, and Hal's been sick, and won't come out of the barn. He was twelve. It came out of your head. Is it true?"
* [Tell her that it's true # cost: 2 health]
    {has("formal"):You call her Mistress Croft, relict of the late Corin Croft, an innocent man.|You tell her what Hurd said, in his words.} She holds on to the banister.
    "He used to play with the tinderbox," she says. "I took it off him that same week. I never put the two together. I took such care not to."
    That afternoon she walks her son to the magistrate's. She stops you afterwards in the street, and hits you once in the mouth, with the hand that has the ring on it. Then she goes to order a headstone. # fact: croft-cleared
* {not has("blunt")} [Have it cried that you invented it # cost: 4 coin]
    The crier charges by the street. By evening it's known that psychonauts have dirty minds, and leak, and a man has come round to put Hurd's glass back.
    Mrs Croft hears it to the end. "So he was a murderer," she says. "Thank you." She goes home to get her son out of the barn. # fact: croft-denied # feel: disheartened
* [Send her to ask Hurd]
    She goes in through the crowd, and he tells her {has("cardew-heir-fled"):through the street grating of his cell|on his own step}, loudly, so that they can all hear. He says that he never learned who it was for and that nobody is to guess. Then he stands there and lets them throw.
    He loses an eye. "I told one person," he says, when you next meet, and is as civil as ever. # fact: croft-hurd-stoned # feel: lonely
* {calling == "paladin"} [Tell her, then stand at the barn door # cost: 3 health]
    They come at dusk, about twenty of them. You say that the rick has been paid for, in full, and that you'll take it up with anyone who wants paying twice. Three of them do.
    When it's over the door opens behind you. "Did he say anything about me?" says Hal. # fact: croft-barn-held
- -> DONE

=== epilogue ===
{has("croft-cleared"): Hal Croft served three years for what he did at twelve. He named his first son Corin.}
{has("croft-denied"): Corin Croft is still a murderer. His son never married, and won't have a fire in the house.}
{has("croft-hurd-stoned") or has("croft-barn-held"): Nobody was ever charged again over the rick. Mrs Croft took her husband's picture out of the drawer, and Hal learned to sit in the room with it.}
-> DONE
