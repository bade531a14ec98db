use recreo::bowling::NoMatch;

use crate::games::bowling::standings::{Movement, Reason, TermsField};
use crate::text::phrases::StandingsText;

pub const TEXT: StandingsText = StandingsText {
    title: "Posiciones",
    back: "Tabla de posiciones",

    terms: "Fechas y puntos",
    label: |field| match field {
        TermsField::From => "Desde",
        TermsField::To => "Hasta",
        TermsField::PerGame => "Puntos por partida",
        TermsField::PerSeries => "Puntos por serie",
    },
    method: "Un encuentro es una serie entre dos equipos, con todas sus partidas definidas. El hándicap cuenta, y en un empate se reparten los puntos. A igualdad de puntos, deciden los pinos. Deja una fecha en blanco para no poner límite.",
    not_points: |max| {
        format!("Debe ser un número de 0 a {max}, con dos decimales como máximo: 2 o 0,5, por ejemplo.")
    },
    dates_reversed: |from, to| {
        format!("Las fechas están al revés: «Desde» es {from}, posterior a «Hasta», {to}.")
    },
    limits: |from, to| match (from, to) {
        (Some(from), Some(to)) => format!("Solo cuentan las partidas del {from} al {to}."),
        (Some(from), None) => format!("Solo cuentan las partidas desde el {from}."),
        (None, to) => format!("Solo cuentan las partidas hasta el {}.", to.unwrap_or_default()),
    },
    outside: |matches, count| match count {
        1 => "Queda fuera 1 encuentro.".into(),
        _ => format!("Quedan fuera {matches} encuentros."),
    },
    all_dates: "Todas las fechas",

    so_many_points: |points, is_one| format!("{points} {}", if is_one { "punto" } else { "puntos" }),
    leader: |team, points| format!("Al frente: {team}, con {points}"),
    nights_between: |nights, first, last| format!("{nights} jornadas, del {first} al {last}"),
    rule: |per_game, per_series| format!("{per_game} por partida y {per_series} por la serie, con hándicap."),
    place: "Lugar",
    place_before: "Lugar en la jornada anterior",
    points: "Puntos",
    won: "Puntos ganados",
    lost: "Puntos perdidos",
    pins: "Pinos",
    movement: |movement| match movement {
        Movement::Up(places) => format!("Sube {places} desde la jornada anterior"),
        Movement::Down(places) => format!("Baja {places} desde la jornada anterior"),
        Movement::Same => "Sigue igual que en la jornada anterior".into(),
        Movement::New => "Debutó en la última jornada".into(),
    },
    new_team: "nuevo",

    high_game: "Mejor partida",
    high_series: "Mejor serie",
    average_short: "Prom.",
    best: "Mejor",
    no_handicaps: "Sin hándicap. La mejor serie suma tres partidas de una misma jornada.",
    nameless: |games| format!("Partidas sin nombre, que quedan fuera: {games}."),
    place_by_average: |place, people| format!("Lugar {place} de {people}, por promedio"),

    last_night: "Última jornada:",
    was_won: "Ganada",
    was_tied: "Empatada",
    with_handicaps: "Los puntajes de cada equipo incluyen su hándicap.",
    see_last_night: "Encuentros de la última jornada",
    versus: |team, other| format!("{team} vs. {other}"),
    night_before: "Jornada anterior",
    night_after: "Jornada siguiente",

    left_out: |series, count| match count {
        1 => "1 serie no cuenta para los equipos".into(),
        _ => format!("{series} series no cuentan para los equipos"),
    },
    reason: |reason| match reason {
        Reason::NoMatch(NoMatch::Teams(1)) => "Tiene un solo equipo.".into(),
        Reason::NoMatch(NoMatch::Teams(teams)) => format!("Tiene {teams} equipos."),
        Reason::NoMatch(NoMatch::Undecided(game)) => format!("La partida {} no está definida.", game + 1),
        Reason::NoTap => "Es no-tap.".into(),
        Reason::SecondVersion => {
            "Es otra versión de una partida, que llegó en un respaldo. Elige una en el historial.".into()
        }
    },
    left_out_about: "Un encuentro necesita exactamente dos equipos y todas sus partidas definidas. Las partidas normales terminadas sí cuentan para cada jugador. Si un equipo quedó mal escrito, ábrelo y únelo con el correcto. Para importar una jornada de más de dos equipos, agrega a la tabla una columna Encuentro.",

    no_matches: "Aún no hay encuentros",
    what_a_match_is: "La tabla empieza cuando dos equipos terminan una partida entre sí.",
    by_card: |dialog, switch| format!("En «Más» de la planilla, abre «{dialog}» y marca «{switch}»."),
    import_season: "Importar una temporada",
    by_import: "Trae una tabla con las columnas Fecha, Encuentro, Equipo, Jugador y una por cada partida.",
    team_has_none: "Este equipo no tiene ningún encuentro que cuente.",
    night_has_none: "En esta fecha no hay ningún encuentro que cuente.",
    person_has_none: "Nadie con este nombre tiene una partida terminada que cuente.",

    rename_about: "El nombre cambia en todas las series. Si un equipo aparece con dos nombres, escribe el otro para unirlos.",
    joins: |name, other| format!("{name} y {other} pasarán a ser un solo equipo."),
    joins_opponents: |name, other| {
        format!(
            "{name} y {other} pasarán a ser un solo equipo. Ya se enfrentaron, y esos encuentros dejarán de contar."
        )
    },
    no_team_name: "Un equipo necesita un nombre.",
    picture_is_cut: "Aquí solo caben las primeras filas.",
    see_standings: "Ver las posiciones",
};
