## Buttons. A screen reader names those that have only a picture.

play = Play
resume = Resume
again = Again
pause = Pause
home = Home
medals = Medals
other-language = 中文
mute = Turn the sound off
unmute = Turn the sound on

## The title

best = Best { $score }
play-by-touch = Tap the coins, but keep your tongue clear of wasps!
play-by-mouse = Click the coins, but keep your tongue clear of wasps!

## A round, and its result

faster = Faster!
stung = Ouch!
out-of-time = Time's up!
new-best = New best!

## A pause

paused = Paused
touches =
    Tap a coin
    to snap at it.
keys =
    Arrow keys aim.
    Space snaps.
focus-lost =
    The focus moved away,
    so the game waits.
picture-lost =
    The picture was lost,
    so the game waits.

## Medals

won = Won
not-won = Not yet won
frogspawn = Frogspawn
tadpole = Tadpole
froglet = Froglet
hopper = Hopper
tree-frog = Tree frog
bullfrog = Bullfrog
gold-toad = Gold toad
prince = Prince
pond-king = Pond king
