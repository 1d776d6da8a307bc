# kind: lines
INCLUDE ../realm.ink
-> DONE

=== nosebleed ===
{dreaming: Your nose bleeds, in the colour you almost painted the door. You stand with your head back, feeling six.|Your nose bleeds for every punch you ever ducked.}
-> DONE

=== small_change ===
{dreaming: Something rolls out of your ear and away. You think it was a birthday.|Your purse lightens. The coins have been spent on a hat that you once decided against.}
-> DONE

=== frogs ===
{dreaming: You cough politely into your hand, and it's a frog.|There's a wet stirring in your purse. Some of your money hops out and makes for the river.}
-> DONE

=== whispers ===
{dreaming: Every retort you ever thought of too late is whispered behind you, by someone with your teeth.|Your own voice, just inside your collar, calls the children you haven't had in to supper.}
-> DONE

=== butterfingers ===
{dreaming: You sneeze, and everything you'd imagined comes off. You stand there in your own shape, with nothing in your hands.|Every button you have on tries a different hole. Getting decent takes hours.}
-> DONE

=== shadow ===
{dreaming: Your shadow sees something behind you and bolts. Your heart would like to go with it.|Your shadow takes the turning you didn't. It comes back wet, and you can't stop wondering.}
-> DONE

=== antlers ===
{dreaming: Your forehead itches. You have time to hope for a stag, and then you're a goat.|One small antler comes up through your scalp, thinks better of it, and drops off. It bleeds a good deal.}
-> DONE

=== weeping ===
{dreaming: You cry for a dog you nearly bought. Nothing seems worth doing without him.|You sit down and sob over the end of a marriage you never made. When you look up, hours have gone.}
-> DONE

=== backwash ===
{dreaming: You belch, at length. Chaos slops out of you and lies about the place, deeper than before.|It comes back up, scalding your throat, and the air round you thickens with chaos. You say pardon.}
-> DONE

=== sparks ===
{dreaming: Your hair stands up and spits sparks. One falls in your ear and is quite a good idea.|You hiccup sparks. They cool on the ground into small change, and you get down and grub for it.}
-> DONE

=== rust ===
{dreaming: It dribbles from your cuffs and sets. The chaos round you rusts where it touches, and flakes away.|The chaos round you dries to a brown dust. So does a coin in your pocket, leaving an unfortunate stain.}
-> DONE

=== tune ===
{dreaming: It whistles out through your teeth as a tune nobody got round to composing. You'll be humming it when you wake.|Somebody is humming, flat, the same four bars. You hold your nose and it stops. You let go.}
-> DONE
