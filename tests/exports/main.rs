//! PDF and LaTeX. `tests/recipes/paper.spec.ts` reads such files with other tools.

use serde_json::{Value, json};
use watari::draw::pdf::{self, Drawn, Letterer};
use watari::draw::{self, Cell, Frame, Table, Theme};
use watari::native::Plot;
use watari::scenario::Show;
use watari::{Report, Result, Scenario};

fn run(scenario: Value) -> Report {
    watari::run(&Scenario::from_json(&scenario.to_string()).unwrap()).unwrap()
}

fn pair(a: &str, b: &str) -> Report {
    let hosts = json!([{"id": "a", "label": a}, {"id": "b", "label": b}]);
    run(
        json!({"network": {"hosts": hosts, "links": [{"from": "a", "to": "b"}]}, "strategies": ["fetch"]}),
    )
}

/// Notes what it is asked to draw.
#[derive(Default)]
struct Asked(Vec<String>);

impl Letterer for Asked {
    fn draw(&mut self, text: &str, _: bool, _: [u8; 3]) -> Result<Drawn> {
        self.0.push(text.to_owned());
        Ok(Drawn::default())
    }
}

/// A figure's PDF, and the words that are not text in the embedded typeface.
fn plotted(report: &Report, figure: &str) -> (Vec<u8>, Vec<String>) {
    let frame = Frame { figure: figure.into(), export: true, ..Frame::default() };
    let (scene, mut asked) = (draw::scene(report, &frame).unwrap(), Asked::default());
    (pdf::pdf(&scene, &Theme::LIGHT, pdf::FONTS, &mut asked).unwrap(), asked.0)
}

#[test]
fn our_own_words_need_no_other_font_and_no_other_tex() {
    for view in ["sweep", "plan", "failures", "rendezvous", "memory"] {
        let report = run(json!({"view": view}));
        for figure in draw::figures(&report) {
            assert_eq!(plotted(&report, figure).1, [""; 0], "in {figure}");
        }
        for name in draw::tables(&report) {
            let latex = draw::table(&report, &Show::default(), name).unwrap().to_latex();
            assert!(latex.starts_with("\\begingroup"), "{latex}");
        }
    }
}

#[test]
fn a_world_map_is_small_and_the_same_each_time() {
    let map = || plotted(&run(json!({"network": "clouds-2022", "strategies": ["fetch"]})), "map");
    let (bytes, drawn) = map();
    assert!(bytes.len() < 100_000 && drawn.is_empty(), "{} {drawn:?}", bytes.len());
    assert_eq!(bytes, map().0);
}

#[test]
fn only_words_in_other_scripts_are_drawn() {
    assert_eq!(plotted(&pair("Київ Αθήνα Việt", "to 東京 (2)"), "map").1, ["東京"]);
}

#[test]
fn a_letter_that_no_font_has_is_refused_by_its_label() {
    let plot = Plot { figure: Some("map".into()), width: None, height: None, dark: false };
    // Unicode has not assigned this code.
    let error = plot.of(&pair("a", "x\u{50000}"), &Show::default()).unwrap().pdf().unwrap_err();
    assert_eq!(error.place, "label \"x\u{50000}\"");
    assert!(error.cause.contains("U+50000") && error.hint.starts_with("Install"), "{error}");
}

fn latex(texts: &[&str]) -> String {
    let rows = texts.iter().map(|&text| vec![Cell::text(text), Cell::number(1.0, "1")]).collect();
    Table::from_rows("A title\n\\bye", &["Name", "Cost ($)"], rows).to_latex()
}

#[test]
fn text_stays_text_in_latex() {
    for (text, written) in [
        ("#$%&_{}", r"\#\$\%\&\_\{\}"),
        (
            r"\input ^^M~",
            r"\textbackslash{}input \textasciicircum{}\textasciicircum{}M\textasciitilde{}",
        ),
        ("<|>", r"\textless{}\textbar{}\textgreater{}"),
        (" [1] [2]", "{[}1] [2]"),
        ("*a", "{*}a"),
        ("a\n\nb--c", r"a  b-\kern0pt-c"),
        ("-4 ± 1 µs", r"$-$4 $\pm$ 1 $\mu$s"),
        ("θ, ω, Αθήνα", r"$\theta$, $\omega$, Αθήνα"),
    ] {
        let latex = latex(&[text]);
        assert!(latex.contains(&format!("\n{written} & 1 \\\\\n")), "{latex}");
        assert!(!latex.contains("\\bye"));
    }
}

#[test]
fn a_saved_figure_gives_each_formula() {
    let mine = json!({"name": "mine", "score": "data + (left < 2) * home"});
    let report = run(json!({"strategies": ["greedy"], "heuristics": [mine]}));
    let plot = Plot { figure: None, width: None, height: None, dark: false };
    let svg = plot.of(&report, &Show::default()).unwrap().svg();
    assert!(svg.contains("mine: data + (left &lt; 2) * home."), "{svg}");
}

#[test]
fn what_is_saved_says_which_k_and_c_it_is_for() {
    let show = Show::default();
    let of = |view, over| {
        run(json!({"view": view, "strategies": ["fetch"], "job": {"program": 2.5}, "locality": 3,
            "sweep": {"over": over, "values": [1, 4]}}))
    };
    let (by_k, by_c, failures) = (of("sweep", "k"), of("sweep", "c"), of("failures", "k"));
    for (report, table, figure, setting) in [
        (&by_k, "costs", "load", "t k = 2.5 and c = 3"),
        (&by_k, "load", "load", "t k = 2.5 and c = 3"),
        (&by_k, "points", "curves", "t c = 3"),
        (&by_c, "points", "curves", "t k = 2.5"),
        (&failures, "failures", "ranking", "t k = 2.5 and c = 3"),
        (&failures, "failure-costs", "shift", "t k = 2.5 and c = 3"),
    ] {
        let latex = draw::table(report, &show, table).unwrap().to_latex();
        let mut printed = latex.lines().filter(|line| !line.starts_with('%'));
        assert!(printed.any(|line| line.contains(&format!(" a{setting}"))), "{latex}");
        let plot = Plot { figure: Some(figure.into()), width: None, height: None, dark: false };
        assert!(
            plot.of(report, &show).unwrap().svg().contains(&format!("A{setting}.")),
            "{figure}"
        );
    }
}

#[test]
fn a_comment_says_what_other_letters_need() {
    assert!(latex(&["東京"]).contains("LuaLaTeX"));
    assert!(latex(&["Ħamrun"]).contains("LuaLaTeX"));
    assert!(latex(&["Elbląg"]).contains("fontenc"));
}

#[test]
fn a_long_table_keeps_every_row_and_repeats_its_head() {
    let latex = latex(&["row"; 100]);
    assert_eq!(latex.matches("row & 1").count(), 100);
    assert_eq!(latex.matches("{lr}\n\\toprule\nName & Cost (\\$)").count(), 3);
}

#[test]
fn a_sentence_wraps_in_a_column_that_holds_its_longest_word() {
    let name = "x".repeat(60);
    assert!(latex(&[&name]).contains("{lr}"));
    assert!(latex(&[&"word ".repeat(20)]).contains("{p{20em}r}"));
    assert!(latex(&[&format!("to {name}")]).contains("{p{45em}r}"));
}
