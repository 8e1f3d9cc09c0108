//! What a form's boxes take, and that the engine takes the same.

use crate::run;
use watari::sheet::typed::Range;

#[test]
fn a_number_is_read_as_people_type_it() {
    for (range, typed, value) in [
        (Range::Amount, "1,5", 1.5),
        (Range::Amount, " 1.5 ", 1.5),
        (Range::Amount, "１．５", 1.5),
        (Range::Amount, "0,125", 0.125),
        (Range::Amount, "1.500", 1.5),
        (Range::Amount, "1,234.5", 1234.5),
        (Range::Amount, "1e-7", 1e-7),
        (Range::STAGES, "1,000", 1000.0),
        (Range::SEED, "4,294,967,295", 4294967295.0),
    ] {
        assert_eq!(range.read(typed), Ok(value), "{typed}");
    }
}

#[test]
fn a_refusal_says_what_to_type() {
    for (range, typed, told) in [
        (Range::Amount, "", "it is empty. Type a number, 0 or more"),
        (Range::Amount, "two", "\"two\" is not a number. Type a number, 0 or more"),
        (Range::Amount, "-1", "is out of range. Type a number, 0 or more"),
        (Range::Amount, "1 5", "is not a number"),
        (Range::Amount, "1,500", "Write 1500 or 1.5000"),
        (Range::Amount, "1e40", "past the limit of 1e30"),
        (Range::Share, "50%", "from 0 to 1, such as 0.5 for half"),
        (Range::STAGES, "1,5", "is not a whole number. Type a whole number from 1 to 1,000."),
        (Range::STAGES, "1001", "from 1 to 1,000."),
    ] {
        let error = range.read(typed).unwrap_err();
        let message = format!("{}. {}", error.cause, error.hint);
        assert!(message.contains(told), "{typed}: {message}");
    }
}

#[test]
fn a_list_takes_commas_and_spaces_alike() {
    for typed in ["1,5,2", "1 5 2", "1, 5, 2,", "1;5 ; 2", "１，５，２", "1、5、2", " 1 ,5 2"]
    {
        assert_eq!(Range::Amount.read_list(typed), Ok(vec![1.0, 5.0, 2.0]), "{typed}");
    }
    assert_eq!(Range::Amount.read_list("1.5,0.5"), Ok(vec![1.5, 0.5]));
    assert_eq!(Range::Whole(1, 9).read_list("1,2 3"), Ok(vec![1.0, 2.0, 3.0]));
    for doubtful in ["0,5 1,5", "1,000", "0,05"] {
        let cause = Range::Amount.read_list(doubtful).unwrap_err().cause;
        assert!(cause.contains("one number or two"), "{doubtful}: {cause}");
    }
}

#[test]
fn a_box_and_the_engine_agree_at_the_ends_of_its_range() {
    let memory = |field| format!(r#""view": "memory", "cluster": {{"{field}": #}}"#);
    let script = |field| format!(r#""view": "rendezvous", "script": {{"{field}": #}}"#);
    let cost = |fields| format!(r#""network": "line:2", "strategies": ["fetch"], {fields}"#);
    for (range, fields, values) in [
        (Range::STAGES, cost(r#""job": {"stages": #}"#), ["0", "1", "1000", "1001"]),
        (Range::SEED, cost(r#""seed": #"#), ["-1", "0", "4294967295", "4294967296"]),
        (Range::Amount, cost(r#""job": {"request": #}"#), ["-1", "0", "1e30", "2e30"]),
        (Range::PositiveShare, cost(r#""precision": #"#), ["0", "0.1", "1", "1.1"]),
        (Range::CLUSTER_COUNT, memory("slots"), ["0", "1", "10000", "10001"]),
        (Range::Share, memory("pool_share"), ["-0.1", "0", "1", "1.1"]),
        (Range::Positive, memory("bandwidth"), ["0", "1", "1e30", "2e30"]),
        (Range::TABLE_SIZE, script("capacity"), ["0", "1", "1000", "1001"]),
        (Range::TIME_OUT, script("timeout"), ["0", "1", "4294967295", "4294967296"]),
    ] {
        for (value, fits) in values.into_iter().zip([false, true, true, false]) {
            let scenario = format!("{{{}}}", fields.replace('#', value));
            assert_eq!(
                [range.read(value).is_ok(), run(&scenario).is_ok()],
                [fits; 2],
                "{scenario}"
            );
        }
    }
}
