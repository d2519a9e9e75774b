### Every word that a player sees or hears, in Fluent syntax (https://projectfluent.org).
###
### A message may hold text, values such as { $count }, and choices by a value. A prompt ends in a
### colon, and the space after it is added. In a text of several lines, each line is a paragraph,
### and "# " begins a heading. Scripts wait for the English prompts, and for "You win", "You lose"
### and "The number was": the tests of past releases hold those to the letter.

## Joining words and sentences

list_comma = { $earlier }, { $next }
list_and = { $others } and { $last }
list_or = { $others } or { $last }
two_sentences = { $first } { $second }
full_stop = .
quoted = "{ $text }"

## Names and figures

position = row { $row }, column { $column }
score = { $strikes ->
        [one] { $strikes } strike
       *[other] { $strikes } strikes
    }, { $balls ->
        [one] { $balls } ball
       *[other] { $balls } balls
    }
score_out = 0 strikes, 0 balls (out)
score_short = { $strikes }S{ $balls }B
level_easy = Easy
level_normal = Normal
level_hard = Hard
grade_high_distinction = High Distinction
grade_distinction = Distinction
grade_credit = Credit
grade_pass = Pass
preset_starter = Starter
preset_classic = Classic
preset_tricky = Tricky
preset_expert = Expert
time_left = Time left: { $seconds } s

## Refusals of what was typed

line_too_long = That line is too long: the limit is 4 KB.
line_not_text = That line is not UTF-8 text.
input_method_on = Is an input method on?
no_option = Type a number from 1 to { $entries }.
not_on_menu = { $typed } is not on the menu. Type a number from 1 to { $entries }.
no_position = Type a row, or a row and a column with a space between, like 1 2.
type_a_row = Type a row from 1 to { $rows }.
type_a_column = Type a column from 1 to { $columns }.
off_board = { $typed } is off the board. { $advice }
run_together = "{ $row }{ $column }" is off the board. { $advice } For a row and a column, put a space between: { $row } { $column }.
not_an_index = { $typed } is not a number on the board. { $advice }
refusal_in_row = Row { $row }: { $refusal }
no_such_piece = The board has no { $position }.
piece_removed_already = The piece at { $position } is already removed.
piece_up_already = The piece at { $position } is already face up.
game_over = The game is over.
not_a_number = { $typed } is not a number. A pitch is made of the digits 0 to 9 only.
pitch_not_digits = A pitch is made of the digits 0 to 9 only.
pitch_length = A pitch has { $expected } digits, not { $found }.
pitch_repeats = The digit { $digit } is repeated; all digits must differ.
pitch_thrown_already = { $pitch } was already thrown in inning { $inning }.
pitch_wrong_length = { $pitch } has the wrong number of digits.
not_a_clue = { $typed } is not a clue. Write the pitch and its score, like 012=0S1B.
clue_without_score = { $pitch } has no score. Write strikes and balls, like 012=0S1B.
clue_with_bare_score = The score of { $pitch } is ambiguous: some give strikes first, and some balls. Write it like 1S2B.
clue_with_mixed_score = The score of { $pitch } disagrees with itself. Give strikes and balls once each, like 1S2B.
clue_with_bad_pitch = { $pitch } is not a clue. { $why }
clue_impossible = { $clue } cannot hold: no number gives that score.
clue_contradicts = { $clue } cannot hold: no number fits both it and the clues before it.
clue_has_zero = { $clue } cannot hold: the digits are 1 to 9, with no zero.
bad_side = A board has 2 to 16 rows and columns, like 6 or 4x6.
odd_pieces = { $rows }x{ $columns } is an odd number of pieces, so one would have no partner. Make a side even.
bad_trials = Trials are a number from 1 to 9.
not_letters = A range is two letters of A to Z, like A-L.
one_letter = One letter is not enough, as every piece would match. Give a range like A-L.
letters_backwards = { $first }-{ $last } runs backwards. Try { $last }-{ $first }.
code_length = A game code has 12 letters and digits; this one has { $found }.
code_character = Character { $place } of that game code cannot be right: check it for a typo.
code_typo = That game code has a typo: check each character.
code_unknown = That game code has a typo, or needs a newer version of matchpair.
bad_level = The level is easy, normal or hard.
bad_digits = The number has 3 or 4 digits.
bad_clock = The clock is game, pitch or off.
bad_opponent = The opponent is friend, novice, regular or perfect.
bad_secret = A secret is 3 or 4 different digits, like 184.
bad_innings = The innings left are a whole number, 1 or more.
bad_seed = A seed is a whole number from 0 to { $greatest }.

## Keys

key_enter = Enter
key_review = Review
key_share = Share
key_statistics = Statistics
key_help = Help
key_back = Back
key_rematch = Rematch
key_play_again = Play again
key_versus = Versus
key_yes = Yes
key_no = No
key_quit = Quit
key_pause = Pause
key_start = Start
key_copy = Copy
key_resume = Resume
key_menu = Menu
key_no_clock = No clock
key_replay = Replay
key_continue = Continue
key_daily = Daily
key_undo = Undo
key_again = Again
key_allow_zero = Allow 0
key_no_zero = No zero
key_hint = Hint
key_next_step = Next step
key_at_stake = { $label } (ends streak)
key_keep = Keep { $value }

## Match Pair: menus and settings

baseball_pointer = B opens Number Baseball.
# Spelt out on playing pieces.
pairs_emblem = MATCH PAIR

## Menus and pages

menu_prompt = Option (1-{ $entries }):
menu_tip = Type, click or use the arrows.
menu_state = : { $state }

## Matches

match_trophy = WIN
cheer_well_played = Well played!
cheer_home_run = Home run!

## Match Pair: results

pairs_trophy = CLEAR
cheer_no_miss = Not one miss!

## Number Baseball: play

heading_pitch = Pitch
heading_strikes = Strikes
heading_balls = Balls
lamp_strike = S
lamp_ball = B
lamp_out = OUT

## Help

pairs_help =
    # The aim
    Every piece hides a letter. Turn over two at a time, and clear the board. A letter may be on more than one pair.

    # Trials
    The number on a piece is its trials left. Two equal letters are removed. Two different letters turn back, and both pieces lose a trial. The game is lost when any piece reaches zero.

    # Picking a piece
    Tap it or click it. With a keyboard, type its row, then its column, or both at once (3 4), or use the arrow keys and Enter. Both letters stay until your next pick, so take your time.

    # The coach
    H gives a reason, and H again the place. A game with hints is counted apart, and a daily puzzle with hints ends your streak. After a game, R tells blind misses from avoidable ones. Q gives up, as a loss.
pairs_match_help =
    # The aim
    Take turns to turn over two pieces. Two equal letters are your pair, and you go again. Whoever has more pairs when the board is clear wins.

    # Trials
    The number on a piece is its trials left. Two different letters turn back, both pieces lose a trial, and the turn passes. Whoever takes a piece to zero loses at once.

    # Picking a piece
    Tap it or click it. With a keyboard, type its row and its column (3 4), or use the arrow keys and Enter.

    # A fair match
    The computer knows only the letters that have been turned over. There are no hints. Q gives up, as a loss.
baseball_help_aim =
    # The aim
    Find the secret number: { $digits } different digits of 0 to 9, which may start with 0. Each inning you pitch a number. { $scores }

    # Levels, and the innings for each grade
help_clock_game =
    # The clock covers the whole game
    P pauses it. Select Difficulty can make it per pitch, or turn it off.
help_clock_pitch =
    # The clock starts afresh with each pitch
    P pauses it. Select Difficulty can turn it off.
help_clock_off =
    # The clock is off
    Select Difficulty can turn it on.
baseball_help_coach =
    # Notes and the coach
    Tap or click a digit of the notes to cross it out, and again to mark it; with a keyboard, X 45 and M 1. H gives one step of reasoning, W the next, and H again the best pitch. That stops the clock, counts the game apart, and ends a daily streak. After a game, R tells skill from luck.
help_scores = A strike is a right digit in the right place, a ball a right digit in the wrong place, and neither is an out. Against { $secret }, the pitch { $pitch } scores { $score }.
level_with_limits = { $level }: { $limits }
duel_help =
    # The aim
    Each side holds a secret of { $digits } different digits of 0 to 9. Pitch in turn, and be the first to find the other's, within { $innings } innings.

    # Scores
    { $scores }

    # A draw
    Both sides get the same number of pitches. It is a draw if both find the number in the same inning, or if neither does.

    # A fair match
    The computer knows only the scores of its own pitches. There is no clock, and there are no hints. Q gives up, as a loss. After a duel, R tells skill from luck.
helper_help =
    # The aim
    Think of { $digits } different digits. The coach pitches, and you give each pitch its score.

    # Scores
    { $scores } Tap the score, or type it: 1S2B, 1A2B, out.

    # A game on paper
    Throw the coach's pitch, and give the score that you are told. If you threw another, enter that number first. U takes back the last score, and Z switches the rule that leaves out 0.

## Number Baseball: reviews

heading_left = Left
heading_was = Was
heading_better = Better
heading_cost = Cost
pitch_best = best
pitch_good = good
pitch_loose = loose
pitch_wasted = wasted

## Statistics

heading_wins = Wins

## The coach's steps

# Counts are spelt out, so that they cannot be taken for digits of the number.
spelt_count = { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
       *[4] four
    }
right_digits = { $count ->
        [0] no right digits
        [1] one right digit
        [2] two right digits
        [3] three right digits
       *[4] four right digits
    }
spelt_strikes = { $count ->
        [one] { $spelt } strike
       *[other] { $spelt } strikes
    }
place = { $number ->
        [1] first
        [2] second
        [3] third
       *[4] fourth
    }
# Each of these is a clause, which the sentences below hold as their fact.
fact_absent = { $digits } { $count ->
        [one] is
       *[other] are
    } not in the number
fact_present = { $digits } { $count ->
        [one] is
       *[other] are
    } in the number
fact_some = exactly { $spelt } of { $digits } { $count ->
        [one] is
       *[other] are
    } in the number
fact_at = { $digit } is { $place }
fact_not_at = { $digit } is not { $place }
digits_in = { $digits } { $count ->
        [one] is
       *[other] are
    } in
digits_out = { $digits } { $count ->
        [one] is
       *[other] are
    } ruled out
you_know = You know { $known }.
you_know_both = You know { $known } and { $absent } { $count ->
        [one] is
       *[other] are
    } not.
source_pitch = { $pitch } has { $right }
source_secret = the number has { $length } digits
step_out = { $pitch } was out, so { $fact }.
step_no_choice = { $source }, so { $fact }.
step_sum_of_all = { $parts }. That makes all { $length } digits, so { $fact }.
step_sum = { $parts }. That makes { $found } of the { $length } digits, so { $fact }.
step_difference = { $more }, and { $fewer }. Only { $digits } can make the difference, so { $fact }.
step_closer = { $more }, and { $fewer }. If { $digits } counted, they would be closer, so { $fact }.
step_shared = { $more }, and { $fewer }. That puts { $right } among { $digits }, so { $fact }.
step_one_place_left = { $digit } is in the number but cannot be { $places }, so { $fact }.
step_no_place_left = { $digit } cannot be { $places }, so { $fact }.
step_one_digit_left = No other digit can be { $place }, so { $fact }.
step_must_strike = { $digit } is in the number and { $pitch } has no balls, so { $fact }.
step_only_strikes = { $pitch } has { $strikes }, and only { $digits } can be in the right place, so { $fact }.
step_no_strikes = { $pitch } has no strikes, so { $fact }.
step_strikes_taken = { $pitch } has { $strikes }, from the { $digits }, so { $fact }.
step_no_balls = { $pitch } has no balls: its { $digit } can only be { $place }, so { $fact }.
step_more_strikes = { $more } has { $count ->
        [1] one more strike
        [2] two more strikes
        [3] three more strikes
       *[4] four more strikes
    } than { $fewer }. Only { $digits } can make the difference, so { $fact }.
suppose_in = Suppose { $digit } were in the number.
suppose_out = Suppose { $digit } were not in the number.
suppose_at = Suppose { $digit } were { $place }.
suppose_not_at = Suppose { $digit } were not { $place }.
forced_numbers = the number must be { $numbers }
then_nothing_fits = Then no number would fit what you already know.
then_fails = Then { $pitch } could not score { $score }.
then_fails_as_known = Then with what you already know, { $pitch } could not score { $score }.
then_forced_fails = Then { $forced }, and { $pitch } could not score { $score }.
then_others_fail = Then to fit { $others }, { $pitch } could not score { $score }.
then_others_force = Then { $others } would mean that { $forced }, and { $pitch } could not score { $score }.
suppose_so = So { $fact }.
