# kind: keepsake
# title: The Clay Key
# boon: rent
INCLUDE ../realm.ink
-> DONE

=== wakes ===
In your fist is your own door key, copied in cold clay. Somebody else has the iron one now, and means to pay a share of the rent.
-> DONE

=== works ===
"Your friend's left six on the stairs," says Mrs Dunmow. "I had to wash them."
Six of the rent is paid already, in coins with a head on them that nobody can name.
"Six off, for the other one," says Mrs Dunmow. "Tell them to wipe their feet."
Mrs Dunmow asks for six less. She says it to a place just behind your shoulder.
"The other lodger's settled up. Very civil. I've never seen the front of them."
You wake with six cold coins laid out on your chest, and the far side of the bed made.
-> DONE
