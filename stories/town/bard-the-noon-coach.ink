# kind: town
# title: The Noon Coach
# knocks: yes
# from: 12
# needs: bard, bard-idris-in-town
INCLUDE ../realm.ink

Idris Quayle has his fiddle on his back, and a seat on the noon coach over the mountains. He has still never finished what he was asking you on the hay wagon. # fact: bard-idris-settled
{
- has("bard-heard-the-rest"): "I dreamed I got to the end," he says. "One room, and hearing you get old. Some fool was singing a reel." He sees your face, and slowly turns red. "Ah. So it's your turn."
- has("bard-idris-knows"): "You sang me under. I've walked round this town three times being furious." He stays on the mat. "Then I thought, nobody does that to a question they could say no to."
- has("bard-stayed-on-the-wagon"): "I had the wagon dream, and for once I woke up warm." He's rubbing his right hand. "There were lute calluses."
- else: "I thought I'd have one more go," he says, and reaches "instead of", and has to hold on to the door, yawning.
}
* [Ask him to stay, in plain speech]
    It comes out badly, with no tune to hold on to. You say "um". {has("bard-idris-knows"):"Hum one note," he says, "ever," and you promise.|He listens like a man hearing a new instrument.}
    The coach goes at noon. You both hear it, from some way off. # gain: 1d6 sanity # fact: bard-idris-stayed
* [Buy the seat beside him, for spring # cost: 6 coin]
    You have work to finish here, but the coach office will sell a ticket with no date. He tears it across and keeps half. "Now you can't go anywhere else with it." # gain: 1d4 sanity # fact: bard-half-a-ticket
* [Tell him no, and let him hear it]
    He stays awake for every word. "Thank you," he says. "That's a proper ending." He goes down the street whistling the lower part, and you keep your mouth shut until he's round the corner. # fact: bard-idris-left
- -> DONE

=== epilogue ===
{has("bard-idris-stayed"): Idris Quayle taught the fiddle to half the children in Teradar. He always left room for the upper part, and never let a pupil take it.}
{has("bard-half-a-ticket"): The duke's second fiddle kept half a coach ticket under his strings. He met the coach every spring, in a clean shirt.}
{has("bard-idris-left"): Idris Quayle married an oboist over the mountains. He asked her at breakfast, standing up, and got right to the end.}
-> DONE
