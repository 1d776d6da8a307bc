# kind: town
# title: A Caller, With Toast
# knocks: yes
# from: 3
# unless: met-josephine
INCLUDE ../realm.ink

A woman of about fifty is standing in the street with her face turned up to the rain. When she's had enough, she limps up your stairs and holds out a napkin. # fact: met-josephine
"It's toast. It was hot when I set out, but then there was weather."
You know her by sight. This is Magathea, who was the town's psychonaut before you. She gave it up six years ago, and everyone says how much nicer she's been since.
{has("met-magathea"): You last saw that chipped tooth on a mermaid.}
* {has("met-magathea")} [Say that you've met Magathea already]
    She puts the toast down very carefully. "Oh, she's alive," she says. "Oh, good. Oh dear."
* [Ask her advice, as a colleague]
    "Wrap up warm," she says. You wait. "Is it warm? You'd think I'd have noticed."
* [Eat the toast]
    {has("ravenous"):It's gone before she has let go of the napkin.|It's cold, wet, and buttered right into the corners.} She watches every bite. "Isn't it loud, from inside? Nobody warned me."
- She shuts your door and leans on it.
"I'm not her. My name's Josephine. You know when you remember a crowd, and there are some faces at the back, to fill it up? I was one of those. Then one morning I had a ceiling, and a knee. It took me two days to find the hands. I've never told anybody, but you go down there, so you'd have found out." # secret: josephine = The woman in Magathea's body is called Josephine
* [Ask who put her there]
    "Something big. It was very careful with me. I remember thinking, it's got the wrong person, and not liking to say."
* [Tell her that the body isn't hers]
    "No," she says. "I keep it nice, though. I've had the corns seen to." Her hands have begun to shake, and she looks at them with interest. # fact: told-josephine-not-hers
* [Promise to keep it quiet]
    "Can you? I thought things got out of you people at night." She pats your arm. "Well, try. It's the first one I've had made to me." # fact: promised-josephine
- "When I'm dropping off I get her, a bit. There's a ship, and a lot of salt, and she's cold. Would somebody look in on her?" # lead: dry-ship # know: Magathea was the town's psychonaut before you. For six years a dream-person called Josephine has been living in her body, over the chandler's.
She folds the napkin. "I'm over the chandler's, if you're passing. I ought to say that I like it here. I'd like to go on. I don't want you thinking I'm being noble."
-> DONE
