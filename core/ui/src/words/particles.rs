//! Korean particles, which follow the sound before them: 1은, 2는, 3이, 4가.

/// How a catalogue writes each, and its forms after a consonant and after a vowel.
const PARTICLES: [(&str, &str, &str); 6] = [
    ("은(는)", "은", "는"),
    ("이(가)", "이", "가"),
    ("을(를)", "을", "를"),
    ("과(와)", "과", "와"),
    ("(이)", "이", ""),
    ("(으)", "으", ""),
];
/// A syllable's number, modulo this, is its final consonant: 0 for none, and 8 for ㄹ.
const FINALS: u32 = 28;
const RIEUL: u32 = 8;

/// Adds `words` to `text`, in the right form if they begin with a particle.
pub(super) fn append(text: &mut String, words: &str) {
    // A particle may follow the quotation mark that closes a value.
    let (quote, words) = words.split_at(usize::from(words.starts_with(['\'', '"'])));
    *text += quote;
    let particle = PARTICLES.iter().find(|particle| words.starts_with(particle.0));
    let Some(&(written, after_consonant, after_vowel)) = particle else { return *text += words };
    *text +=
        match text.chars().rfind(|last| !last.is_ascii_punctuation()).map_or(0, final_consonant) {
            0 => after_vowel,
            // 1로, but 3으로.
            RIEUL if written == "(으)" => after_vowel,
            _ => after_consonant,
        };
    *text += &words[written.len()..];
}

fn final_consonant(character: char) -> u32 {
    // A digit or a letter is replaced by a syllable that ends in the same sound as its Korean name.
    let syllable = match character.to_ascii_uppercase() {
        '0' | '3' | '6' | 'M' | 'N' => '삼',
        '1' | '7' | '8' | 'L' | 'R' => '일',
        syllable @ '가'..='힣' => syllable,
        _ => '이',
    };
    (u32::from(syllable) - u32::from('가')) % FINALS
}

#[cfg(test)]
mod tests {
    use super::{PARTICLES, append};

    fn after(texts: &str, words: &str) -> String {
        let joined = |text: &str| {
            let mut text = text.to_owned();
            append(&mut text, words);
            text
        };
        Vec::from_iter(texts.split(' ').map(joined)).join(" ")
    }

    #[test]
    fn each_follows_the_last_digit_letter_or_syllable() {
        assert_eq!(
            after("0 1 2 3 4 5 6 7 8 9", "은(는)"),
            "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는"
        );
        assert_eq!(
            after("123 184 A L \"m\" 나 행", "이(가)"),
            "123이 184가 A가 L이 \"m\"이 나가 행이"
        );
        assert_eq!(after("1 2 3 파일", "(으)로"), "1로 2로 3으로 파일로");
        assert_eq!(after("1 2", "(이)나"), "1이나 2나");
        assert_eq!(after("'기본 '고수", "'(으)로"), "'기본'으로 '고수'로");
    }

    #[test]
    fn every_particle_of_the_catalogue_stands_where_its_form_can_be_chosen() {
        for message in include_str!(concat!(env!("OUT_DIR"), "/ko.txt")).lines() {
            for words in message.split(['}', '=']) {
                let mut text = String::from("1");
                append(&mut text, words);
                assert!(PARTICLES.iter().all(|(written, ..)| !text.contains(written)), "{message}");
            }
        }
    }
}
