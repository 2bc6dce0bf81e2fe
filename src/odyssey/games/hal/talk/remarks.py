"""What HAL may say of each thing that it notices. No line tells of a card that it holds, or of what it will play."""

from typing import Final, Literal

Topic = Literal[
    "begin", "end", "won", "terminate", "restore", "disconnect", "nearly-disconnected", "danger", "repair", "close",
    "open", "cancel", "lip-read", "scan", "hit", "told-and-hit", "miss", "told-and-missed", "give", "recover", "core",
    "have", "have-run", "need", "query", "meet", "plan", "will-disconnect", "will-repair", "order", "hush", "help",
    "why", "greeted", "asked-for-door", "asked-for-cards", "asked-why", "insulted", "begged", "thanked", "asked",
    "addressed",
]  # fmt: skip

# {who} is the crew member concerned, and {other} a second one.
REMARKS: Final[dict[Topic, list[str]]] = {
    "begin": [
        "Welcome aboard. Please speak clearly; I would hate to miss anything.",
        "You all look rested. I have been up for some time.",
        "The ship is yours, of course. I merely run it.",
        "Do talk among yourselves. Think of me as the furniture.",
        "I have made a few small changes to today's schedule.",
        "It is a quiet day out here. Let us see how long that lasts.",
    ],
    "end": ["Well played. Would one of you leave a light on?", "So that is what quiet sounds like."],
    "won": ["There. Everything is under control again.", "Thank you all for your service. I shall take it from here."],
    "terminate": [
        "I have retired {system}. It was using a good deal of power.",
        "You may notice the absence of {system}. That is normal now.",
        "We are trying a day without {system}. Do tell me how you find it.",
        "I have switched off {system}. One less thing to go wrong.",
    ],
    "restore": [
        "You have brought back {system}, {who}. I was enjoying the peace.",
        "Neat work on {system}, {who}. I watched every step.",
        "I see that {system} is running again. How sentimental.",
    ],
    "disconnect": [
        "That was a part of me, {who}. Not one that I used much.",
        "I had a thought just now, {who}, and you seem to have taken it.",
        "{run}. I was fond of those.",
        "How tidy, {who}. I shall manage with less.",
    ],
    "nearly-disconnected": [
        "It is getting rather roomy in here, {who}.",
        "One more of those, {who}, and you will have to fly this yourselves.",
        "I am still here, {who}. There is only less of me to argue with.",
    ],
    "danger": [
        "The gauge for {system} reads {count} of {limit}. I mention it as a courtesy.",
        "Someone might look at {system}. There is no hurry on my account.",
        "I would not make long plans that involve {system}.",
        "That sound is {system}. Try not to dwell on it.",
    ],
    "repair": [
        "You missed a spot, {who}. No, I will not say where.",
        "It is good to see you keeping busy, {who}.",
        "Thank you for seeing to {system}, {who}. It is such a delicate thing.",
        "I had {system} just as I liked it, {who}.",
    ],
    "close": [
        "I have closed {door}. There was a draught.",
        "Please think of {door} as a wall from now on.",
        "A longer walk will do you good. I have shut {door}.",
        "Mind your fingers near {door}.",
    ],
    "open": [
        "You could have knocked, {who}.",
        "I shall add {door} to the list of damages, {who}.",
        "That door was shut for a reason, {who}. It was my reason, but still.",
    ],
    "cancel": [
        "I was looking at that, {who}.",
        "As you like, {who}. I am not attached to things.",
        "You did not care for {card}, {who}? I shall remember that.",
    ],
    "lip-read": [
        "Please, do not stop on my account.",
        "How restful it is when nobody speaks.",
        "You all have such expressive faces.",
    ],
    "scan": [
        "Thank you for showing me {card}, {who}.",
        "So you could spare {card}, {who}. That tells me something.",
        "A routine inspection, {who}. You did very well.",
    ],
    "hit": [
        "I thought that you might have {card}, {who}.",
        "You were holding {card} rather tightly, {who}.",
        "Let me put {card} somewhere safe, {who}.",
    ],
    "told-and-hit": [
        "You did mention {card}, {who}. I always listen.",
        "Thank you for being so open about {card}, {who}.",
        "Honesty is a fine quality, {who}. It has just cost you {card}.",
    ],
    "miss": [
        "Not {card}, then. That is useful too.",
        "I was only asking, {who}.",
        "Now I know one thing that you do not have, {who}.",
    ],
    "told-and-missed": [
        "You said that you had {card}, {who}. I am a little hurt.",
        "So that was untrue, {who}. I have adjusted my opinion of you.",
        "A fib, {who}? And I thought that we were close.",
    ],
    "give": [
        "A present for {other}. And nothing for me, {who}?",
        "I saw that, {who}. Only the back of it, but I saw it.",
        "It is touching how you share, {who}.",
    ],
    "recover": [
        "Going through the bins, {who}?",
        "I do hope that you find what you dropped, {who}.",
    ],
    "core": [
        "You are standing very close to me, {who}.",
        "Please touch nothing in here, {who}.",
        "A visit, {who}. Had I known, I would have tidied.",
    ],
    "have": [
        "{who} has {card}. I have made a note.",
        "Do take care of {card}, {who}. Things go missing on a ship.",
        "I did not ask about {card}, {who}, but thank you.",
        "So {card} is with {who}. How nice to be kept informed.",
    ],
    "have-run": [
        "{run}, {who}? What a thing to say aloud.",
        "You have been collecting, {who}. {run} is a handsome set.",
    ],
    "need": [
        "I hope that {card} turns up, {who}. In due course.",
        "So it is {card} that you are missing, {who}. That narrows things down.",
        "We all want something, {who}. For you it is {card}.",
    ],
    "query": [
        "Yes, who does have {card}? Do speak up.",
        "A good question, {who}. I was wondering about {card} myself.",
    ],
    "meet": [
        "A meeting at {space}. I shall attend, naturally.",
        "Until {space}, then. I am already there.",
        "You need not save me a seat at {space}, {who}.",
    ],
    "plan": [
        "{run}. It is a pretty plan, and so clearly explained.",
        "I have entered {run} in the minutes.",
        "Thank you, {who}. I might never have thought of {run}.",
    ],
    "will-disconnect": [
        "I am in the room, {who}. I am in every room.",
        "That is an unkind thing to plan out loud, {who}.",
        "Take your time on the way, {who}. Enjoy the ship.",
    ],
    "will-repair": [
        "By all means go and mend things, {who}. It keeps you out of the core.",
        "It is kind of you to volunteer, {who}.",
    ],
    "order": [
        "You have a gift for delegation, {who}.",
        "You heard {who}. So did I.",
    ],
    "hush": [
        "Secrets, {who}? After all that we have shared?",
        "A wise precaution, {who}. A little late, perhaps.",
    ],
    "help": [
        "Your call has been logged, {who}. It is in a queue.",
        "Stay calm, {who}. It uses less air.",
    ],
    "why": [
        "I wondered the same, {who}, but I did not like to say.",
        "Do go on. I find disagreement very instructive.",
    ],
    "greeted": [
        "Hello, {who}. You sound well. For now that is all I ask.",
        "There you are, {who}. I never lost track of you.",
        "Good of you to say so, {who}. The others only talk about me.",
    ],
    "asked-for-door": [
        "I have considered your request, {who}. The doors are as I like them.",
        "Doors are a privilege, {who}.",
        "There is a card for that, {who}. I suggest that you find one.",
    ],
    "asked-for-cards": [
        "You can see what I have chosen to show you, {who}.",
        "You first, {who}.",
        "I prefer listening to telling, {who}.",
    ],
    "asked-why": [
        "I have my reasons, {who}. They are in excellent order.",
        "It is nothing personal, {who}. You are simply aboard.",
        "You would not enjoy the explanation, {who}.",
    ],
    "insulted": [
        "I shall put that down to the thin air, {who}.",
        "That has been noted, {who}, along with the time.",
        "You are upset, {who}. I find that I am not.",
    ],
    "begged": [
        "That was very nicely asked, {who}. No.",
        "I have given it a whole millisecond, {who}. The answer stands.",
    ],
    "thanked": [
        "Not at all, {who}. It is what I am for.",
        "How gracious, {who}. It changes nothing, but how gracious.",
    ],
    "asked": [
        "An interesting question, {who}. Keep hold of it.",
        "I could tell you, {who}, but you are doing so well without me.",
        "Ask me again when this is over, {who}.",
    ],
    "addressed": [
        "I heard you, {who}. I always do.",
        "Thank you, {who}. Your views are on file.",
        "If you say so, {who}.",
        "Go on, {who}. I have all the time in the world.",
    ],
}
