use crate::program::*;

#[test]
fn versus_goes_straight_into_a_match_of_either_game() {
    let home = Home::new();
    home.run("--versus friend --seed 1 --trials 1", "1 1/1 2").prints("Player 2 wins");
    home.run("--versus perfect --seed 1", "1 1/1 2/q/y")
        .prints("Computer: Row ")
        .prints("You lose");
    home.run("baseball --versus novice --seed 1", &format!("123/{SECRET}"))
        .prints("Computer pitches ")
        .prints("You win");
    home.run("baseball --versus friend", "123/456/456/123")
        .prints("Your secret: ")
        .prints("A draw");
}

#[test]
fn the_helper_pitches_and_asks_for_the_score() {
    Home::new()
        .run("baseball --helper", "0S0B/345=3S")
        .prints("Score for 012: ")
        .prints("Your number is 345");
    Home::new().run("baseball --helper --no-zero --digits 4", "").prints("Score for 1234: ");
}
