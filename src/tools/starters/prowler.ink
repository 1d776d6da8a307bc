# kind: encounter
# title: Something Prowls
# hostile: yes
INCLUDE realm.ink

{~The small noises stop, one after another, coming this way.|You have been smelt.|Something that does not belong to this memory is letting itself in.}
* [Stand your ground # fight: NAME]
    The small noises start up again.
* [Pretend to be scenery # cost: 1 ego]
    It is humiliating how well this works.
- -> DONE
