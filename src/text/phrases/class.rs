use recreo::class::{Exercise, Miscount, Mistake, SnakesEnding};

use crate::class::{Assignment, MAX_BYTES, Unmarked};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// The page for a programming class.
    pub struct ClassText {
        invitation,
        title,
        lead,
        students_title,
        students_lead,

        choose_exercise,
        read_exercise,
        exercise,
        input,
        output,
        worked_case,
        print_handout,
        /// The link for students follows it.
        check_at,

        bowling_task,
        /// Each exercise's rules have a line for each rule.
        bowling_rules,
        bowling_input,
        bowling_output,
        bowling_working(totals: &str),
        snakes_task,
        /// `ending` is a `snakes_ending`.
        snakes_rules(ladders: &str, snakes: &str, ending: &str),
        snakes_ending(ending: SnakesEnding) -> &'static str,
        snakes_input,
        snakes_output,
        snakes_working(rounds: u32, first: u32, second: u32),
        roulette_task,
        roulette_rules(start: &str),
        roulette_input,
        roulette_output,
        roulette_working(pair: &str),

        take_cases,
        cases,
        inputs,
        answers,
        inputs_file,
        answers_file,
        copy,
        run_with,
        command,
        students_link,
        students_message,
        open_game,
        answer,
        printed,

        bring_outputs,
        bring_yours,
        choose_files,
        choose_others,
        choose_your_file,
        add_files,
        drop_here,
        files_about(files: usize, megabytes: u64),
        your_file_about,
        paste,
        long_paste,
        try_example,
        example_name(number: usize),
        example_notice,
        clear,
        privacy,
        reading,
        too_many_files(count: usize, most: usize),

        marks,
        which_set(exercise: &str, cases: usize, seed: u64),
        all_cases_right(cases: usize),
        cases_right(right: usize, cases: usize),
        programs_right(right: usize, marked: usize),
        more_unmarked(count: usize),
        nothing_marked,
        pasted_output,
        out_of(cases: usize),
        all_right,
        no_known_mistake,
        not_marked,
        wrong_cases,
        hardest,
        wrong_in(count: usize, marked: usize),
        mistakes_found,
        programs(count: usize),
        print_marks,
        student,
        right,
        mistake,
        remark,
        case_number(number: usize),

        /// Its name, and what a program that has it does.
        describe(mistake: Mistake) -> (&'static str, &'static str),

        not_text,
        too_large(megabytes: u64),
        miscount(numbers: &str, lines: &str, wanted_numbers: &str, wanted_lines: &str),
        short_line(line: usize, numbers: usize),
    }
}

impl Language {
    /// All that it takes to make the same cases and answers again.
    pub fn describe_set(&self, assignment: Assignment) -> String {
        let ending = assignment
            .ending()
            .map(|ending| format!(" ({})", self.snakes.ending_name(ending.into()).to_lowercase()));
        let exercise = format!("{}{}", self.exercise_name(assignment.exercise), ending.unwrap_or_default());
        self.class.which_set(&exercise, assignment.size, assignment.seed)
    }

    pub fn exercise_name(&self, exercise: Exercise) -> &'static str {
        match exercise {
            Exercise::Bowling => self.bowling.title,
            Exercise::Snakes(_) => self.snakes.title,
            Exercise::Roulette => self.roulette.title,
            other => other.code(),
        }
    }
}

impl Explain for Unmarked {
    fn explain(&self, language: &Language, writer: &dyn Numbers) -> String {
        let text = &language.class;
        match *self {
            Self::Empty => language.import.file_empty.into(),
            Self::NotText => text.not_text.into(),
            Self::TooLarge => text.too_large(MAX_BYTES / 1_000_000),
            Self::Unreadable => language.common.file_unreadable.into(),
            Self::NoWorker => language.import.no_file_reader.into(),
            Self::Miscount(Miscount { numbers, lines, wanted_numbers, wanted_lines, short_line, .. }) => {
                let [a, b, c, d] =
                    [numbers, lines, wanted_numbers, wanted_lines].map(|count| writer.whole(count as u64));
                let short = short_line
                    .map(|line| format!(" {}", text.short_line(line, wanted_numbers / wanted_lines)));
                text.miscount(&a, &b, &c, &d) + &short.unwrap_or_default()
            }
        }
    }
}
