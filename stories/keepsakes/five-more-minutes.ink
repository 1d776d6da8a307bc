# kind: keepsake
# title: Five More Minutes
# boon: time
INCLUDE ../realm.ink
-> DONE

=== wakes ===
Under your pillow is a twist of sugar paper, holding the five more minutes that Tansy Mudge saved from bedtime. They go a long way with grown-ups: whoever hires you will wait a day longer.
-> DONE

=== works ===
You touch the twist of paper. Your client names a day, sighs, and names the one after.
"Oh, go on, then," says your client, to their own surprise. "One more day, and that's all."
Something rustles in your pocket, and the job is a day less urgent.
Your client allows you an extra day, and nearly adds that there's to be no reading.
You shake out a minute. It's slightly sticky, and lasts from dawn to dusk.
You're given a day longer than you expected. Afterwards you look in the paper, and there are still five.
-> DONE
