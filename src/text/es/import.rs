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
    shapes: "Una tabla de una hoja de cálculo, con encabezados como Fecha, Jugador, Juego 1, Tiros y Puntaje, o con una columna por tiro o por frame.\n\
        Una partida por línea, con sus tiros (Ana: X|7/|9-) o sus pinos ([10, 7, 3, 9, 0]). Si lleva un total, se revisa.\n\
        Puntajes finales, como Ana: 157, 143, 142. Cuentan para el promedio y el hándicap.\n\
        Un nombre y un tiro por línea, un frame por línea, o cada nombre sobre su partida.\n\
        El archivo CSV del historial. Una partida que ya está en el historial no se agrega de nuevo.",

    games_read: "Partidas leídas",
    pins: "Pinos en total",
    unread: "Líneas ilegibles",
    mismatched: "Totales errados",
    bowler_for_nameless: "Jugador de las partidas sin nombre",
    date_question: |date| format!("¿Qué va primero en {date}?"),
    day_first: "El día",
    month_first: "El mes",
    add: |games, count| match count {
        0 => "Agregar al historial".into(),
        1 => "Agregar 1 partida al historial".into(),
        _ => format!("Agregar {games} partidas al historial"),
    },
    needs_date_order: "Indica cómo están escritas las fechas para poder agregar las partidas.",
    already_there: |games, count| match count {
        1 => "1 partida ya está en el historial.".into(),
        _ => format!("{games} partidas ya están en el historial."),
    },
    added: |games, count| match count {
        1 => "Se agregó 1 partida al historial.".into(),
        _ => format!("Se agregaron {games} partidas al historial."),
    },
    see_history: "Ver el historial",
    take_back: "Deshacer",

    wrong_totals: "Totales errados",
    line_number: "Línea",
    written_total: "Total escrito",
    difference: "Error",
    check: "Revisión",
    right: "Correcto",
    wrong: "Errado",
    unread_lines: "Líneas ilegibles",
    games: "Partidas leídas",
    on_line: |number| format!("Línea\u{a0}{number}"),
    final_score: "Puntaje\u{a0}final",
    in_history: "En el historial",
    written_as: |total| format!("dice {total}"),
    other_score: |score| format!("Leída a dos números por frame, sumaría {score}."),
    card: "Planilla",
    computer: "Computadora",

    offer: "La página de importación acepta más partidas y fechas de las que caben en una planilla.",
    has_dates: "Una planilla tiene una sola fecha. Este texto trae varias, o una cuyo día no queda claro.",
    take_there: "Llevar este texto allá",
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
    too_long: |max| {
        format!("La página de importación acepta hasta {max} caracteres. Divide el texto en partes.")
    },
    too_many_games: |max| {
        format!("El texto tiene más de {max} partidas, que es todo lo que cabe en el historial.")
    },
    too_many_unread: |max| format!("Hay más de {max} líneas que no se pueden leer. ¿Es el archivo correcto?"),
};
