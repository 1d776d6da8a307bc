# kind: keepsake
# title: Somebody's Tuesday
# boon: time
INCLUDE ../realm.ink
-> DONE

=== wakes ===
The watch has a whole unused day in it. Whoever hires you from now on will wait a day longer.
-> DONE

=== works ===
Your client counts the days on their fingers, and gets two Tuesdays.
The watch with no hands ticks once, and the job is a day less urgent.
You are allowed an extra day. It smells faintly of the dentist's.
Your client names a day, and it turns out to be further off than it was.
-> DONE
