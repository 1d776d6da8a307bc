# kind: ending
# title: Her Own Cup
# good: yes
INCLUDE ../realm.ink

The hand in yours goes slack, and then takes itself back.{has("proved-dragon-awake"): You reach up and pinch out the candle.}
Magathea lies looking at her ceiling. She bends one leg, and then the other. "It's been oiled," she says. "She's had the corns done." She gets up, and finds six years of somebody's care on every shelf, and a row of jars on the windowsill with nothing in them but rain.
{has("beat-the-dragon"):You are the only person who ever fought a dream dragon and won. She tells you that your footwork was a disgrace, and holds your head while you're sick.|She carries the {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} back to its place herself, with her shoes off, so as not to wake it.}
{
- has("josephine-wrote-a-letter"): The letter is in the left shoe. "Dear Magathea, thank you for having me. It was all lovely. I am afraid I have got you a reputation for being nice."
- has("josephine-soaked-beans"): There's a bowl of beans in soak. She stands over it until the light has moved, and then she cooks them, and eats every one.
- has("josephine-had-her-day"): In her coat she finds a ferry ticket, there and straight back. She asks you what it was for. "Was it a good day?" she says. "Was I happy?"
}
{has("josephine-second-visit"): She goes to shave her father. "There you are," says Isak, as the cold water hits him. Later he asks if the other one got home all right.}
{has("promised-josephine"): You once promised to keep Josephine quiet. Now you tell everybody.}
# epilogue
Magathea lives to be old, and no sweeter. But she is seen standing in the street in wet weather, scowling upwards, like someone keeping an appointment for a friend.
You go on working. In every memory with a crowd in it, you leave the client's business for a minute and push through to the back. She's there, next to a man in a hat. She doesn't know you. You tell her anyway: what the butter's like this year, and how the knee is getting on.
"Well I never," she says, with all the others.
They are all facing the front. She is looking a little bit up, with her hand out, to see if it's starting.
-> DONE
