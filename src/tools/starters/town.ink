# kind: town
# title: TITLE
// The line in the day's menu, and how many of the day's two actions it takes.
# errand: Call at TITLE
# time: 1
INCLUDE realm.ink

// The player is awake here, so there are skills and coin, but no obstacles or fights.
{visits == 0: The knife-grinder has been sharpening the same knife since the flood. It is now a needle.|The needle has become a rumour.}

* [Pay him to stop and talk # cost: 1 coin]
    // `know` goes in the journal.
    "My grandfather was at the siege," he says. "It gets longer every year." # lead: siege # know: The knife-grinder's grandfather was at the siege.
* [Watch the sparks]
    One of them lands on your sleeve and goes out, as real ones do.
- -> DONE
