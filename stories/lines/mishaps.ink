# kind: lines
INCLUDE ../realm.ink
-> DONE

=== backfire ===
{dreaming: The spell looks about for the weakest thing present, and turns round. You feel smaller for being chosen.|The spell goes off before it has left your sleeve. You smell wool, and then arm.}
-> DONE

=== blank ===
{dreaming: The spell makes up its weight from your head. There's a clean patch now where you used to live.|You pause for breath before the last syllable. When you say it, your feet are numb and half a day has gone.}
-> DONE

=== wrong_word ===
{dreaming: You get one vowel wrong. You try to correct it, but you're a hen.|You say the word next to the right one. Under the ground, something that's been waiting to be called says, "Yes?"}
-> DONE

=== echo ===
{dreaming: The spell comes back as an echo, and drowns out the next idea you were going to have.|Your words echo back to you in an older voice. It gets halfway, and begs you to stop.}
-> DONE

=== glimpse ===
{dreaming: The spell tears. Through it you see your bed, and the sheet has been drawn up over the face.|The spell tears, and you see today as it would've been had you died at nine. Everyone's managing. It stays with you.}
-> DONE

=== drought ===
{dreaming: The starved spell sucks up every drop of chaos in the place. Nothing else was ever going to happen here.|The starved spell drinks all the chaos within reach and starts on you. Your lips split.}
-> DONE

=== herring ===
{dreaming: The air parts, a chord sounds, and you're handed a herring.|The spell goes through your purse for what it lacks. It takes coin, and leaves a smell of herring by way of receipt.}
-> DONE

=== stammer ===
{dreaming: The spell jams behind your teeth, and only "sorry" can get round it. From now on it'll always get out first.|You trip on the spell and beg its pardon. You beg pardon for that. Sorry. It seems to be permanent.}
-> DONE

=== vertigo ===
{dreaming: The spell lets go of down. You hang by your soles over the whole sky, too frightened to lift a foot.|You fall off a roof that you once decided not to climb. The bruises are quite real.}
-> DONE

=== moths ===
{dreaming: The spell comes out as moths. Something small has smelt them, and is hurrying this way to feed.|The spell comes out as moths, which make straight for your purse. You hadn't known they could eat money.}
-> DONE

=== inside_out ===
{dreaming: The spell pulls you through yourself like a stocking. Your thoughts are on the outside, and you reel from the draught.|The spell turns you inside out, painlessly. It takes hours to get back, and you see everything.}
-> DONE

=== luck ===
{dreaming: The spell misses, hits the back of your mind, and knocks down something you'd thought was lost for good.|The spell misses, and lands on a day when you took better care of yourself. You feel the benefit at once.}
-> DONE
