use crate::games::bowling::reader::{Absence, Doubt, PassedOver, Role};
use crate::text::phrases::ImportText;

pub const TEXT: ImportText = ImportText {
    title: "Importar partidas",
    link: "Importar",
    intro: "Trae una temporada, o revisa de una vez los totales de muchas partidas. Nada se agrega hasta que lo pidas.",
    text: "Pega partidas o una tabla",
    placeholder: "Fecha;Jugador;Juego 1;Juego 2\n2026-03-14;Ana;157;143",
    paste_another: "Otro texto aquí lo reemplaza",
    folded: "El texto es largo, así que no se muestra en el cuadro.",
    show_text: "Editarlo aquí",
    shapes_title: "Qué se puede leer",
    shapes: "Una tabla: un libro de Excel u OpenDocument, un archivo CSV, celdas copiadas de una hoja de cálculo, Markdown o JSON. La página muestra cómo entiende cada columna, y pregunta si tiene dudas.\n\
        Una partida por línea, con sus tiros (Ana: X|7/|9-) o sus pinos ([10, 7, 3, 9, 0]). Si lleva un total, se revisa.\n\
        Puntajes finales, como Ana: 157, 143, 142. Cuentan para el promedio y el hándicap.\n\
        Un nombre y un tiro por línea, un frame por línea, o cada nombre sobre su partida.\n\
        El archivo CSV del historial. Una partida que ya está en el historial queda fuera, salvo que la marques.",
    choose_file: "Elegir un archivo",
    drop_here: "o suéltalo aquí:",
    file_kinds: "Excel, ODS, CSV o texto",
    reading_file: "Leyendo el archivo…",
    which_sheet: "¿En qué hoja están las partidas?",

    columns: "Tu tabla",
    own_file: "Es un archivo del historial de Recreo. Sus series, equipos y hándicaps vuelven tal como estaban.",
    rows_shown: |shown, all| format!("Las primeras {shown} de {all} filas"),
    column_number: |number| format!("Columna {number}"),
    role_of: |column| format!("Qué contiene «{column}»"),
    role_unknown: "Elige…",
    role: |role| match role {
        Role::Name => "Nombre",
        Role::Date => "Fecha",
        Role::Score => "Puntaje",
        Role::Marks => "Tiros",
        Role::Frame => "Frame",
        Role::Ball => "Un tiro",
        Role::FrameNumber => "N.º de frame",
        Role::Running => "Acumulado",
        Role::Total => "Total escrito",
        Role::Team => "Equipo",
        Role::Handicap => "Hándicap",
        Role::Match => "Encuentro",
        Role::Absent => "Ausencia",
        Role::Format => "Modalidad",
        Role::Computer => "Computadora",
        Role::Skip => "Omitir",
    },
    role_as_answer: |role| match role {
        Role::Name => "Nombres de jugadores",
        Role::Date => "Fechas",
        Role::Score => "Puntajes de partidas",
        Role::Marks => "Partidas, con sus tiros",
        Role::Frame => "Frames",
        Role::Ball => "Tiros sueltos",
        Role::FrameNumber => "Números de frame",
        Role::Running => "Puntajes acumulados",
        Role::Total => "Totales por revisar",
        Role::Team => "Equipos",
        Role::Handicap => "Hándicaps",
        Role::Match => "Encuentros",
        Role::Absent => "Quién faltó",
        Role::Format => "Modalidades",
        Role::Computer => "El nivel de la computadora",
        Role::Skip => "Nada que importar",
    },
    column_question: |column| format!("¿Qué hay en «{column}»?"),
    columns_question: |first, last| format!("¿Qué hay en las columnas de «{first}» a «{last}»?"),
    doubt: |doubt| match doubt {
        Doubt::Scores => "Podrían ser puntajes, pero el encabezado no lo dice.",
        Doubt::SecondScore => "Cada número podría ser una partida, una suma o un puntaje con hándicap.",
        Doubt::Points => "Ninguno pasa de 30, así que quizá no sean pinos.",
        Doubt::FramesOrScores => "Un 81 podría ser una partida entera, o un frame de 8 y 1.",
        Doubt::RisingNumbers => {
            "Podrían ser el acumulado de una partida, frame a frame, o una partida cada uno."
        }
        Doubt::OtherNumbers => "Podrían ser una partida cada uno, o el acumulado de una sola, frame a frame.",
        Doubt::LoneTotal => "Cada número podría ser una partida, o los pinos de toda una temporada.",
        Doubt::Games => "Ninguna otra columna parece tener las partidas.",
        Doubt::Balls => "Podrían ser pinos, tiro a tiro.",
        Doubt::Names => "Más de una columna podría tener los nombres de los jugadores.",
        Doubt::Dates => "Podrían ser los días en que se jugaron las partidas.",
        Doubt::Misfit(_) => "El encabezado y las celdas no dicen lo mismo.",
    },
    numbers_question: "¿Cada número es una partida o un frame?",
    numbers_are_scores: "El puntaje de una partida",
    numbers_are_frames: "Un frame: 81 es 8 y 1",
    order_question: |date| format!("¿Qué día es {date}?"),
    day_first: "Primero el día",
    month_first: "Primero el mes",
    year_first: "Primero el año",
    year_question: |date| format!("¿De qué año es {date}?"),
    season: |first, second| format!("Temporada {first}–{second}"),
    other_year: "Otro año…",

    games_read: "Partidas leídas",
    pins: "Pinos en total",
    unread: "Líneas sin leer",
    mismatched: "Totales errados",
    questions: "Preguntas",
    bowler_for_nameless: "Jugador de las partidas sin nombre",
    date_for_undated: "Fecha de las partidas que no la traen",
    add: |games, count| match count {
        0 => "Agregar al historial".into(),
        1 => "Agregar 1 partida al historial".into(),
        _ => format!("Agregar {games} partidas al historial"),
    },
    correct: |matches, count| {
        format!("Corregir {matches} {}", if count == 1 { "encuentro" } else { "encuentros" })
    },
    add_and_correct: |games, game_count, matches, match_count| {
        let game = if game_count == 1 { "partida" } else { "partidas" };
        format!(
            "Agregar {games} {game} y corregir {matches} {}",
            if match_count == 1 { "encuentro" } else { "encuentros" }
        )
    },
    needs_answers: |count| match count {
        1 => "Responde la pregunta para poder agregar las partidas.".into(),
        _ => format!("Responde las {count} preguntas para poder agregar las partidas."),
    },
    matches: |matches, count| match count {
        1 => "Forman 1 encuentro, con su ganador.".into(),
        _ => format!("Forman {matches} encuentros, cada uno con su ganador."),
    },
    matches_too_large: |count| {
        match count {
        1 => "1 encuentro tiene más jugadores o partidas de los que caben en una serie, así que se agrega sin ganador.".into(),
        _ => format!("{count} encuentros tienen más jugadores o partidas de los que caben en una serie, así que se agregan sin ganador."),
    }
    },
    already_there: |games, count| match count {
        1 => "1 partida ya está en el historial.".into(),
        _ => format!("{games} partidas ya están en el historial."),
    },
    added: |games, count| match count {
        1 => "Se agregó 1 partida al historial.".into(),
        _ => format!("Se agregaron {games} partidas al historial."),
    },
    corrected: |matches, count| match count {
        1 => "Se corrigió 1 encuentro.".into(),
        _ => format!("Se corrigieron {matches} encuentros."),
    },
    see_history: "Ver el historial",
    last_import: |games, count| match count {
        1 => "1 partida llegó con la última importación.".into(),
        _ => format!("{games} partidas llegaron con la última importación."),
    },
    undo_import: "Deshacer la importación",
    undo_warning: "Sus partidas salen del historial y sus correcciones se deshacen. Lo que cambiaste desde entonces se queda.",

    differences_question: |matches, count| match count {
        1 => "El historial tiene otra versión de un encuentro. ¿Cuál vale?".into(),
        _ => format!("El historial tiene otra versión de {matches} encuentros. ¿Cuál vale?"),
    },
    in_text: "En este texto",
    not_on_card: "No figura",
    take_text: "Este texto",
    keep_history: "El historial",
    another_match: |count| {
        if count == 1 { "Ambos: es otro encuentro" } else { "Ambos: son otros encuentros" }.into()
    },

    wrong_totals: "Totales errados",
    line_number: "Línea",
    written_total: "Total escrito",
    difference: "Error",
    check: "Revisión",
    right: "Correcto",
    wrong: "Errado",
    unread_lines: "Líneas que no se pudieron leer",
    passed_over: "Filas omitidas",
    games: "Partidas leídas",
    on_line: |number| format!("Línea\u{a0}{number}"),
    in_history: "En el historial",
    differs: "No coincide",
    written_as: |total| format!("dice {total}"),
    sum_written_as: |total| format!("la suma dice {total}"),
    other_score: |score| format!("Leída a dos números por frame, sumaría {score}."),
    card: "Planilla",
    computer: "Computadora",
    series: "Encuentro",
    counts_as: "Cuenta como",

    offer: "La página de importación acepta más partidas y fechas de las que caben en una planilla.",
    has_dates: "Una planilla tiene una sola fecha. Este texto trae varias, o una cuyo día no queda claro.",
    has_questions: "No queda claro qué hay en una columna de esta tabla. La página de importación muestra sus columnas y pregunta.",
    take_there: "Llevar este texto a esa página",
    other_score_on_line: |line, score| {
        format!(
            "La línea {line} se lee a un número por tiro. Si el 0 tras un strike solo rellena su frame, suma {score}."
        )
    },
    line_fault: |line, cause| format!("Línea {line}: {cause}"),
    is_date: "Es una fecha, no un jugador.",
    is_dashes: "Es una fila de guiones, no una partida. Si son tiros sin pinos, separa los frames con barras: --|--.",
    is_lone_number: |number| {
        format!(
            "El {number} está solo entre partidas terminadas. Si son tiros, escribe una barra antes: |{number}."
        )
    },
    not_a_score: |cell| format!("«{cell}» no es un puntaje de 0 a 300."),
    is_summary: "Parece un total o un promedio, no un jugador. Si es un jugador, escribe = antes del puntaje.",
    has_no_balls: "No hay tiros ni puntaje.",
    bad_date: |date| {
        format!("«{date}» no se entiende como una fecha de 1970 en adelante. Escríbela como 2026-03-14.")
    },
    is_other_table: "Esta fila está bajo otros encabezados que los de la primera tabla. Importa su tabla por separado.",
    passed_over_as: |reason| match reason {
        PassedOver::Title => "Es un título u otra fila de encabezados.",
        PassedOver::NoBowler => {
            "Esta fila es un total, un promedio, un hándicap o un puesto vacante, no un jugador."
        }
        PassedOver::NoScore => "Esta fila no tiene puntaje.",
        PassedOver::Absent(Absence::Zero) => "Un puntaje de 0 es una partida que no se jugó.",
        PassedOver::Absent(Absence::Letter) => "Una letra junto al puntaje marca una partida que no se jugó.",
        PassedOver::Absent(Absence::Marked) => "Esta persona estuvo ausente.",
    },
    too_long: |max| {
        format!("La página de importación acepta hasta {max} caracteres. Divide el texto en partes.")
    },
    too_many_games: |max| {
        format!("El texto tiene más de {max} partidas, que es todo lo que cabe en el historial.")
    },
    too_many_unread: |max| format!("Hay más de {max} líneas que no se pueden leer. ¿Es el archivo correcto?"),
    table_too_large: |columns, rows| {
        format!("Una tabla puede tener hasta {columns} columnas y {rows} filas.")
    },
    bad_json: |line, column| {
        format!(
            "Este JSON no se entiende como una sola lista de objetos, desde la línea {line}, carácter {column}."
        )
    },

    file_damaged: "Este libro está dañado. Ábrelo en tu hoja de cálculo y guárdalo de nuevo.",
    file_locked: "Este libro está protegido con contraseña. Guarda una copia que no la tenga.",
    file_of_other_kind: "Este archivo no es texto ni una hoja de cálculo que la página lea. Guárdalo como .xlsx, .ods o CSV.",
    file_empty: "Este archivo está vacío.",
    file_too_large: |megabytes, unpacked| {
        format!(
            "Este archivo es demasiado grande. La página acepta hasta {megabytes} MB, o {unpacked} MB ya descomprimido."
        )
    },
    far_cell: |cell, columns, rows| {
        format!(
            "La celda {cell} queda fuera de las {columns} columnas y {rows} filas que la página lee. Bórrala y guarda el libro de nuevo."
        )
    },
    no_file_reader: "No se pudo cargar la parte de la página que abre archivos. Revisa tu conexión y elige el archivo otra vez.",
    file_failed: "No se pudo leer este archivo. Puede estar dañado o ser demasiado grande.",
    file_too_slow: |seconds| {
        format!(
            "El archivo no se terminó de leer en {seconds} segundos. Inténtalo de nuevo, o con uno más pequeño."
        )
    },
};
