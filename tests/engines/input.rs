use proptest::prelude::*;
use recreo::input::{AmountError, Name, read_amount};

use crate::support::seeded;

#[test]
fn amounts_are_read_as_people_type_them() {
    for text in ["10000", "10.000", "10,000", "10 000", "$10.000", " $ 10\u{a0}000 ", "10\u{202f}000"] {
        assert_eq!(read_amount(text), Ok(10_000), "{text}");
    }
    assert_eq!(read_amount("1.000.000"), Ok(1_000_000));
    assert_eq!(read_amount(&"9".repeat(50)), Ok(u64::MAX));
}

#[test]
fn other_amounts_are_refused_with_the_reason() {
    use AmountError::*;
    let refusals = [
        (Empty, &["", "  "][..]),
        (Zero, &["0", "$0", "000"]),
        (Negative, &["-5", "−5", "-$5", "$-5"]),
        (Fraction, &["10.5", "0.500", "10,50", "1,000.000", "1000.000", ".5", "10.000,00"]),
        (NotANumber, &["diez", "1e3", "10 00", "$", "5k", "10."]),
    ];
    for (reason, texts) in refusals {
        for text in texts {
            assert_eq!(read_amount(text), Err(reason), "{text}");
        }
    }
}

#[test]
fn names_are_limited_in_characters_and_match_in_any_case() {
    assert!(Name::new(&"ñ".repeat(40)).is_ok());
    assert!(Name::new(&"ñ".repeat(41)).is_err());
    assert_eq!(Name::new(" Ana\nMaría ").unwrap().as_str(), "Ana María");
    assert_eq!(Name::new("IÑAKI  pérez").unwrap().key(), Name::new("iñaki PÉREZ").unwrap().key());
    assert_ne!(Name::new("Ana").unwrap().key(), Name::new("Anna").unwrap().key());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_accepted_amount_is_its_digits(text in "[-$0-9., ]{0,12}|\\PC{0,12}") {
        if let Ok(amount) = read_amount(&text) {
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            prop_assert_eq!(Ok(amount), digits.parse());
        }
    }
}

#[test]
fn a_name_cannot_set_the_direction_of_what_follows_it() {
    assert_eq!(Name::new("\u{202e} A\u{2067}na\u{202e}").unwrap().as_str(), "Ana");
    assert_eq!(Name::new("أحمد").unwrap().as_str(), "أحمد");
}
