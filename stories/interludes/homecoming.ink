# kind: interlude
# title: Two for Breakfast
INCLUDE ../realm.ink

You have brought {other} up with you, and there is one head. It is like two people meeting in a doorway.
"I'll go wherever's convenient," says {other}, using your mouth. Your left hand has already found the place where the spare key is kept, which you never knew.
* [Give the life back to {other} # act: give-back]
    You show them what has changed, and how the window sticks now. Then you go and sit at the back, where it is warm. It was a good go.
* [Keep it, and find them somewhere else]
    At the priory there is a drover who has lain eleven years with nobody in. You sit by him and doze, holding his wrist. When you wake your head is your own, and he is asking for {other}'s usual breakfast. # fact: housed-the-lost
- -> DONE
