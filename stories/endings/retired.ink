# kind: ending
# title: Early Nights
INCLUDE ../realm.ink

{name} takes a job in the Corn Exchange, weighing things that stay the weight they are.
{
- has("let-ilse-down"): Varrow's bread is never quite what it was. You buy it every day, and Ilse counts your change out slowly.
- has("accused-wrongly"): Varrow's has the best bread on the river. There is one person in town who crosses the street from you both, and you have stopped trying to explain.
- else: Varrow's has the best bread on the river, and there is always a loaf put by. Ilse has hidden a third jar. She has told everybody where.
}
{has("oven-boy-forgiven"): The oven boy has begun to be seen with his eyes open.}
{has("carried-harkers-daughter"): One evening you stop Joss Harker on the ferry steps and tell him about a pair of boots. He opens his hands and looks at them.}
{has("orrel-heard"): A lamp goes up on Tanpit Steps. Nobody at the governor's office can find out who approved it.}
{has("met-magathea"): Some nights you hear swimming, under the floor, going patiently round. You have not asked who pays her rent. You turn the pillow over.|Some nights you have a dream of your own, and it seems very small and clean.}
-> DONE
