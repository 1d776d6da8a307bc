# kind: ending
# title: Her Own Cup
# good: yes
INCLUDE ../realm.ink

The hand in yours goes slack, and then takes itself back.{has("proved-dragon-awake"): You reach up and pinch out the candle.}
Magathea lies looking at her ceiling. She bends one leg, and then the other. "It's been oiled," she says. "She's had the corns done." She gets up, and finds six years of somebody's care on every shelf, and a row of jars on the windowsill with nothing in them but rain.
{not has("proved-dragon-awake") and has("dragon-comforted"): The dragon is on the mat, where the rent used to be. It has had itself brought.}
{has("beat-the-dragon"):You are the only person who ever fought a dream dragon and won. She tells you that your footwork was a disgrace, and holds your head while you're sick.|She carries the {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} {has("dragon-comforted"):to the place that you promised it|back to its place} herself, with her shoes off, so as not to wake it.}
{
- has("josephine-wrote-a-letter"): The letter is in the left shoe. "Dear Magathea, thank you for having me. It was all lovely. I am afraid I have got you a reputation for being nice."
- has("josephine-soaked-beans"): There's a bowl of beans in soak. She stands over it until the light has moved, and then she cooks them, and eats every one.
- has("josephine-had-her-day"): In her coat she finds a ferry ticket, there and straight back. She asks you what it was for. "Was it a good day?" she says. "Was I happy?"
}
{
- has("sarre-says-i"): Sarre comes up the office stairs with a compliment ready, and sees who is in the chair. "I had been going to ask her how she got through a whole evening," he says, and can't find a hook to put on it.
- has("sarre-is-beaten"): On the way home, a pleasant man with Sarre's bad thumb asks you the way to somewhere. That makes two that you have sent back to the crowd, and you give him very full directions.
- has("promised-to-remember-sarre"): Sarre is waiting on the stairs, with lilies. He supposes that you'll be remembering her now, and asks, looking into the lilies, whether there will still be room.
- has("rival"): Sarre calls to welcome her back to the profession, and to wonder if she kept any notes. She throws one of the jars at him, and then goes down on the bad knee and tries to save the rain.
}
{has("josephine-second-visit"): She goes to shave her father. "There you are," says Isak, as the cold water hits him. Later he asks if the other one got home all right.}
{has("told-magathea-why"): She finds her own labels in a drawer, smoothed flat, and sits down. "Gave it her," she says. "In writing. And then came and took it back." You told her that. She might have been spared it.}
{has("promised-josephine"): You once promised to keep Josephine quiet. Now you tell everybody.}
# epilogue
{has("owners-looked-at"): The street's rent is paid in looking now, and the owners are getting their faces, row by row. They go strictly in order. Josephine lost her place, and is last. You have worked out that it will be about four hundred years.}
{has("owners-led-off"): The owners come back from Elsminster in the third year, and put up the rent. Magathea pays hers in person, asleep, and tells them about a stork.}
{has("owners-left-standing"): The owners go on owning the street, and the rent goes up each spring. They are waiting for a psychonaut who is poorer than you.}
{has("owners-have-the-name"): You live rent free. One by one, about weekly, your neighbours become gentle, and interested in toast.{has("dunmow-was-lifted"): Mrs Dunmow was the first.} Magathea kept it from them for six years in cold water. She crosses the road when she sees you, on the bad knee.}
{has("caller-taken"): There is somebody else at the back of those crowds, who runs on the spot. You wonder that nobody comes for them.}
Magathea lives to be old, and no sweeter. But she is seen standing in the street in wet weather, scowling upwards, like someone keeping an appointment for a friend.
You go on working. In every memory with a crowd in it, you leave the client's business for a minute and push through to the back. She's there, next to a man in a hat. She doesn't know you. You tell her anyway: what the butter's like this year, and how the knee is getting on.
"Well I never," she says, with all the others.
They are all facing the front. She is looking a little bit up, with her hand out, to see if it's starting.
-> DONE
