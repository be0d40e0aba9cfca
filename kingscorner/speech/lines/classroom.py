"""What is said in a class: on its tablets while the teacher leads, and about picture passwords."""

EYES_UP = "Eyes up! Please look at your teacher."
PICKED_FOR_YOU = "Your teacher picked this for you. Let's go!"

A_QUESTION_IS_COMING = "Look at the big screen. A question is coming!"
TAP_YOUR_ANSWER = "Tap your answer."
THANK_YOU = "Thank you! Now look at the big screen."
YOU_FOUND_IT = "Yes! You found it."
HERE_IS_THE_ANSWER = "Look, here is the answer."

TAP_THE_FISH = "If you can hear me, tap the fish."
YOU_CAN_HEAR_ME = "You can hear me! Now look at your teacher."
WAVE_YOUR_HANDS = "If you can hear me, wave your hands. Let's get our tablets ready!"

TAP_YOUR_PICTURES = "Tap your two secret pictures."
NEXT_PICTURE = "Now tap the next picture."
LOOK_AT_YOUR_CARD = "Not quite. Look at your card, and try again."
TRY_THE_PICTURES_AGAIN = "Not quite. Think of your two pictures, and try again."
ASK_FOR_HELP = "Let's take a little break. A grown-up can help you."

YOUR_TURN_IS_OVER = "Good playing! Now it is a friend's turn. Tap the big button."
FIND_THIS_FRIEND = "Thank you for playing! Please go and get this friend."
TAP_YOUR_BADGE = "Tap your animal to play."
IF_NOT_HERE = "If this friend is not here, tap the orange X."
