//! Tables: the reference cases, and others of their kinds.

use super::*;

/// Each column's role, or `?` while it is in question.
fn roles(preview: &Preview) -> String {
    preview.roles.iter().map(|proposal| proposal.role().map_or("?", code_of)).collect::<Vec<_>>().join(" ")
}

fn code_of(role: Role) -> &'static str {
    Role::ALL.into_iter().find(|(own, _)| *own == role).unwrap().1
}

fn role_named(code: &str) -> Role {
    Role::ALL.into_iter().find(|(_, own)| *own == code).unwrap().0
}

/// `Ana 150`, with its date if the text gives one.
fn games(preview: &Preview) -> Vec<String> {
    let short = |game: &ListedGame| {
        let day = game.date.as_ref().map(|_| format!(" {}", game.day.unwrap())).unwrap_or_default();
        format!("{} {}{day}", game.found.name.as_str(), game.found.play.score())
    };
    preview.listing.games.iter().map(short).collect()
}

/// Answers each question about a column with one of its buttons, as `roles` says.
fn with_answers(mut preview: Preview, roles: &[&str]) -> Preview {
    while let Some(RoleQuestion { columns, doubt }) = preview.role_questions().into_iter().next() {
        let role = role_named(roles[columns[0]]);
        assert!(doubt.likely_roles().contains(&role), "{doubt:?} doesn't offer {role:?}");
        preview = answered(&preview, Answer::Role(columns, role));
    }
    preview
}

#[test]
fn each_reference_table_gives_its_games_and_asks_only_where_it_is_marked() {
    for case in cases("tables", "tables") {
        let (first, about) = (preview(case["text"].as_str().unwrap()), &case["about"]);
        assert_eq!(first.open_questions() > 0, case["asks"] == true, "{about}: {}", roles(&first));
        let expected: Vec<_> =
            case["roles"].as_array().into_iter().flatten().flat_map(Value::as_str).collect();
        let season = Season { first_year: 2026, first_month: 1 };
        let answers = [
            Answer::Numbers(NumbersAre::Scores),
            Answer::Order(DateOrder::YearMonthDay),
            Answer::Season(season),
        ];
        let last = answers
            .into_iter()
            .fold(with_answers(first, &expected), |preview, answer| answered(&preview, answer));

        let short = |game: &Value| {
            game.as_array()
                .unwrap()
                .iter()
                .map(|it| it.to_string().replace('"', ""))
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(
            games(&last),
            case["games"].as_array().unwrap().iter().map(short).collect::<Vec<_>>(),
            "{about}"
        );
        assert_eq!(roles(&last), expected.join(" "), "{about}");
        assert_eq!(
            (last.open_questions(), last.listing.unread.len(), last.listing.mismatched().count()),
            (0, 0, 0),
            "{about}"
        );
    }
}

#[test]
fn known_headings_are_read_in_either_language() {
    assert_reads(&[
        (
            "DÍA;Nombre;Juego 1;Partido 2;G3;Total\n14/3/2026;Ana;150;72;;222",
            &["Ana 150 final", "Ana 72 final"],
        ),
        ("Jugador;Semana 1;Semana 2;Serie\nAna;81;72;153", &["Ana 81 final", "Ana 72 final"]),
        (
            "Nombre;Apellido;Puntaje\nAna;Ríos;150,0\n;Vega;1,6E+02\nBo;;170",
            &["Ana Ríos 150 final", "Ana Vega 160 final", "Bo 170 final"],
        ),
        ("Team name,Player name,Final score,Lane 5\nOwls,Ana,150.0,5", &["Ana 150 final"]),
        ("League, game 2\n\nWho\tG1\tG2\nAna\t150\t-\nBo\t\t", &["Ana 150 final", "5: NoScore"]),
        ("Week,3\nLanes,11-12\n#,Name,1st game,2nd game\n1,Ana,150,160", &["Ana 150 final", "Ana 160 final"]),
        ("Name,Game,Score\nAna,2,150", &["Ana 150 final"]),
        ("Equipo;Jugador;Fecha;Puntaje\nEquipo 1;Jugador 1;2026-03-14;150", &["Jugador 1 150 final"]),
        ("Score,Name,,Score,Name\n150,Ana,,160,Bo", &["Ana 150 final", "Bo 160 final"]),
        ("Date,Game,Score,Ball\n3/14/2026,1,150,Red one", &["150 final"]),
        ("Pos.;Jugador;Línea 1;L2\n1;Ana;150;160", &["Ana 150 final", "Ana 160 final"]),
        (r#"{"league": "A", "games": [{"name": "Ana", "score": 150}]}"#, &["Ana 150 final"]),
        (
            "{\"name\": \"Ana\", \"score\": 150}\n{\"name\": \"Bo\", \"score\": 90}",
            &["Ana 150 final", "Bo 90 final"],
        ),
        ("Name,Game 2,Game 1\nAna,160,150", &["Ana 150 final", "Ana 160 final"]),
        ("Puntaje\n81\n72", &["81 final", "72 final"]),
        ("Name,Paid,Score\nAna,x,150\nBo,,160", &["Ana 150 final", "Bo 160 final"]),
        ("Name,G1\nAna: X|7/|9-\n'=Bo,150", &["Ana 48", "=Bo 150 final"]),
        (
            "```json\n[{\"firstName\": \"Ana\", \"rolls\": [$P]}, {\"score\": 90, \"firstName\": \"Bo\"}]\n```",
            &["Ana 135", "Bo 90 final"],
        ),
    ]);
}

#[test]
fn a_row_that_reads_as_a_game_is_no_row_of_headings() {
    assert_reads(&[
        ("Player,X,7/,9-,?\nAna,X,7/,9-", &["1: UnknownMark at ?", "Ana 48"]),
        ("Player,7,2\nAna,X,7/,9-", &["Player 9", "Ana 48"]),
        ("F1|F2\n72|81", &["3", "18"]),
        ("Bo,1,2,3,4\nAna,1,2", &["Bo 10", "Ana 3"]),
        ("League, Thursday\nAna,X,7/,9-", &["1: UnknownMark at T", "Ana 48"]),
        ("Scores, week 3\nAna: 10, 7, 2", &["1: UnknownMark at w", "Ana 28"]),
    ]);
}

#[test]
fn what_is_no_bowlers_game_is_passed_over() {
    assert_reads(&[
        (
            "Name,G1,G2,G3\nAna,150,0,140b\nBo,abs,(a) 90,160",
            &["Ana 150 final", "Ana Zero", "Ana Letter", "Bo Marked", "Bo Letter", "Bo 160 final"],
        ),
        (
            "Jugador;Puntaje;Ausente\nAna;150;no\nBo;140;SÍ\nCy;;x",
            &["Ana 150 final", "Bo Marked", "Cy Marked"],
        ),
        (
            "Jugador,J1\nAna,150\nVacante 1,120\nHándicap,40\nPromedio,150\nTotal equipo:,310",
            &["Ana 150 final", "3: NoBowler", "4: NoBowler", "5: NoBowler", "6: NoBowler"],
        ),
        (
            "Date,Name,Score\n,Total Strikers,150\nTeam total,,150",
            &["Total Strikers 150 final", "3: NoBowler"],
        ),
        ("Team,Name,Score\nOwls,Ana,150\n,Owls total,150", &["Ana 150 final", "3: NoBowler"]),
        ("Name,G1\nAna,81\nBo,72\n,153", &["Ana 81 final", "Bo 72 final", "4: NoBowler"]),
        (
            "Name,G1,Notes\nAna,150,\"two\nlines\"\nName,G1,Notes\nBo,15O0,",
            &["Ana 150 final", "5: NotAScore(\"15O0\")"],
        ),
        (
            "Name,G1,G2\nAna,150,160\nName,G1,Handicap\nBo,170,40",
            &["Ana 150 final", "Ana 160 final", "4: OtherTable"],
        ),
    ]);
}

#[test]
fn totals_are_checked_against_their_games() {
    assert_reads(&[
        (
            "Name,G1,G2,Total\nAna,150,160,300\nBo,150,a160,310",
            &["Ana 150 final", "Ana 160 final not 300", "Bo 150 final", "Bo Letter"],
        ),
        ("Name,Hdcp,G1,G2,Series,Total\nAna,10,150,160,310,330", &["Ana 150 final", "Ana 160 final"]),
        ("Name,Game 1,Score 1,Game 2,Score 2\nAna,$M,135,$M,140", &["Ana 135", "Ana 135 not 140"]),
        ("Score,Rolls,Student\n140,$P,Ana\nerror,\"$P\",Bo", &["Ana 135 not 140", "Bo 135 not error"]),
        ("| Name | Line | Score |\n| :-- | --- | ---: |\n| Ana | $M | 135 |", &["Ana 135"]),
        ("Name,Marks,Score,Lane speed\nAna,,72,150", &["Ana 72 final"]),
    ]);
}

#[test]
fn frames_and_balls_are_read_however_their_cells_are_laid_out() {
    let first_nine = "Ana,4/,X,8/,1/,X,61,34,-7,24";
    let counts = "Ana,4/6,10,8/2,1/9,10/0,6/1,3/4,0/7,2/4";
    assert_reads(&[
        ("Name,1,2,3,4,5,6,7,8,9,10,Total\nAna,X,7/,9-", &["Ana 48"]),
        ("Name,Game\nAna,X|7/|9-", &["Ana 48"]),
        ("Name,Frame,Ball 1,Ball 2\n,-,-,-\nAna,1,7,2", &["2: NoScore", "Ana 9"]),
        ("Name,Marks\nAna,-\nBo,X|72", &["2: NoScore", "Bo 28"]),
        ("Name,1,2,3\nAna,X,72.0,-8.0", &["Ana 36"]),
        ("Ball 2,Ball 1,Frame,Name\n,10,1,Ana\n3,7,2,Ana\n0,9,3,Ana", &["Ana 48"]),
        ("Frame,Ana,Bo\n1,X,72\n2,7/,X\n3,9-,81", &["Ana 48", "Bo 37"]),
        ("Name,1,,2,,3,,Total\nAna,10,0,7,3,9,0", &["Ana 48"]),
        ("Name,1,1,2,2,3,3\nAna,X,,S7,/,9,-", &["Ana 48"]),
        ("Name,Ball 1,Ball 2,Ball 1,Ball 2,Ball 1,Ball 2\nAna,10,0,7,3,9,0", &["Ana 48"]),
        ("Name,Frame 1,Frame 1 score,Frame 2,Frame 2 score\nAna,X,19,72,29", &["Ana 28 not 29"]),
        ("Jogador,Rodada 1,Rodada 2,Rodada 3\nAna,X,7/,90", &["Ana 48"]),
        (&format!("Name,1,2,3,4,5,6,7,8,9,10,Bonus\n{first_nine},6/,X"), &["Ana 135"]),
        (&format!("Name,1,2,3,4,5,6,7,8,9,10,11,12\n{first_nine},X,X,X"), &["Ana 145"]),
        (
            &format!("Name,1,2,3,4,5,6,7,8,9,10\n{first_nine},7/2\n{counts},7/2\n{counts},7/3/2"),
            &["Ana 127", "Ana 124", "Ana 127"],
        ),
        (
            "Name,F1,F2,F3\nAna,X,,9-\nBo,X,75,9-",
            &["2: UnknownMark at ?", "3: Ball(TooManyPins { standing: 3 }) at 5"],
        ),
        (
            "Jugador;Cuadro;Tiro 1;Tiro 2;Acumulado\nAna;1;10;;19\nBo;1;3;4;7\nAna;2;7;2;28\n;1;5;4;9",
            &["Ana 28", "Bo 7", "Ana 9"],
        ),
    ]);
}

#[test]
fn each_block_has_its_own_names_and_teams() {
    let table = preview(
        "Fecha;Equipo;Jugador;J1;;Equipo;Jugador;J1\n2026-03-14;Owls;Ana;150;;Foxes;Bo;160\n;;Cy;170;;;Di;180",
    );
    let teams: Vec<_> = table.listing.games.iter().map(|game| game.found.terms.team.as_str()).collect();
    assert_eq!(teams, ["Owls", "Foxes", "Owls", "Foxes"]);
    assert_eq!(
        games(&table),
        ["Ana 150", "Bo 160", "Cy 170", "Di 180"].map(|game| format!("{game} 2026-03-14"))
    );
}

#[test]
fn what_could_be_read_in_two_ways_is_asked() {
    for (text, asked, answers, expected) in [
        ("Name,1,2,3\nAna,81,72,90", "name ? ? ?", "name score score score", "Ana 81, Ana 72, Ana 90"),
        ("Jogador,1,2\nAna,150,140", "name ? ?", "name score score", "Ana 150, Ana 140"),
        (
            "Name,Score,Rival,Score\nAna,150,Bo,160",
            "name score ? score",
            "name score name score",
            "Ana 150, Bo 160",
        ),
        (
            "Name,F1,F2,F3,F4\nAna,7,16,25,33",
            "name ? ? ? ?",
            "name running running running running",
            "Ana 33",
        ),
        ("Name,11,12\nAna,150,140", "name ? ?", "name score score", "Ana 150, Ana 140"),
        ("Name,Total\nAna,150", "name ?", "name score", "Ana 150"),
        ("Name,G1,G2,Score\nAna,81,72,153", "name score score ?", "name score score total", "Ana 81, Ana 72"),
        ("Name,Scratch,Score\nAna,150,170", "name score ?", "name score skip", "Ana 150"),
        ("Name,Score\nAna,450\nBo,290", "name ?", "name skip", ""),
        ("Vorname,Nachname,Score\nAna,Ríos,150", "? ? score", "name name score", "Ana Ríos 150"),
        ("First name,Score,Last name\nAna,150,Ríos", "name score ?", "name score skip", "Ana 150"),
        ("Name,Status,Score\nAna,played,150\nBo,absent,140", "name ? score", "name absent score", "Ana 150"),
        ("Member,Name,Score\n46095,Ana,150", "? name score", "skip name score", "Ana 150"),
        ("Player,Pins\nAna,10\nBo,F\nBo,9\nana,7\nANA,2", "name ?", "name ball", "Ana 28, Bo 9"),
        (
            "Name,Frame,Score\nAna,1,20\nAna,2,39",
            "name frame-number ?",
            "name frame-number running",
            "Ana 39",
        ),
        ("Game,Eva,Leo\n1,150,160\nAverage,150,160", "skip ? ?", "skip score score", "Eva 150, Leo 160"),
    ] {
        let first = preview(text);
        assert_eq!(roles(&first), asked, "{text}");
        let last = with_answers(first, &answers.split(' ').collect::<Vec<_>>());
        assert_eq!((roles(&last).as_str(), games(&last).join(", ").as_str()), (answers, expected), "{text}");
    }
}

#[test]
fn columns_of_one_set_are_one_question() {
    let questions = preview("Name,1,2,3,4,5,6,7,8,9,10,Eva,Leo\nAna,9,18,27,36,45,54,63,72,81,90,150,160")
        .role_questions();
    assert_eq!(
        questions.iter().map(|it| (it.columns.len(), it.doubt)).collect::<Vec<_>>(),
        [(10, Doubt::RisingNumbers), (1, Doubt::Scores), (1, Doubt::Scores)]
    );
}

#[test]
fn a_score_becomes_a_total_once_there_are_frames_beside_it() {
    let table =
        answered(&preview("Name,1,2,3,Score\nAna,81,72,90,127"), Answer::Role(vec![1, 2, 3], Role::Frame));
    assert_eq!(
        (roles(&table).as_str(), games(&table), table.listing.mismatched().count()),
        ("name frame frame frame total", vec!["Ana 27".into()], 1)
    );
}

#[test]
fn the_historys_own_file_is_known_in_any_language_that_the_page_has() {
    let mut french = LANGUAGES[0].reader_words(month_names);
    french.own_headings = [
        "Jour",
        "Joueur",
        "Lancers",
        "Résultat",
        "État",
        "Type",
        "Équipe",
        "Bonus",
        "Feuille",
        "Ordinateur",
        "Soirée",
        "Moyenne",
        "Compté",
    ];
    french.own_absent = "Excusé";
    let text = format!(
        "{}\n2026-03-14;Total;;0;Finie;standard;Hiboux;20;1;;1;;\n2026-03-14;;;;Excusé;standard;;;1;;1;150;140",
        french.own_headings.join(";")
    );
    let listing = Preview::read(&text, Answers::default(), &Imports::default(), &Vocabulary::new([french]))
        .unwrap()
        .listing;
    let lines = listing
        .games
        .iter()
        .chain(&listing.absences)
        .map(|it| (it.found.name.as_str(), it.found.terms.team.as_str(), it.found.play.entry().total()));
    assert_eq!(lines.collect::<Vec<_>>(), [("Total", "Hiboux", Some(0)), ("", "", None)]);
    assert_eq!(listing.passed_over, []);
}

#[test]
fn a_table_past_a_limit_or_in_broken_json_is_refused() {
    let refusal = |text: &str| try_preview(text, &Imports::default()).err();
    assert_eq!(refusal(&format!("Name,Score\nAna,150{}", ",1".repeat(255))), Some(Refusal::TableTooLarge));
    assert_eq!(refusal(&format!("Name,Score\n{}", "A,1\n".repeat(110_000))), Some(Refusal::TableTooLarge));
    assert_eq!(refusal(&format!("Name,Score\n{}", "A,150\n".repeat(6_000))), Some(Refusal::TooManyGames));
    assert_eq!(
        refusal("[{\"name\": \"Ana\",\n\"score\": 15O}]"),
        Some(Refusal::BadJson { line: 2, column: 12 })
    );
    assert_eq!(
        refusal("{\"a\": [{\"n\": 1}],\n \"b\": [{\"n\": 2}]}"),
        Some(Refusal::BadJson { line: 2, column: 7 })
    );
}
