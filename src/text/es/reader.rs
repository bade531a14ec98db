use crate::games::bowling::reader::{Role, Words};

pub const WORDS: Words = Words {
    headings: &[
        (
            Role::Name,
            "nombre, nombres, jugador, jugadora, jugador/a, jugadores, bolichero, alumno, alumna, estudiante, \
             apellido, apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, \
             nombre completo, nombre y apellido, nombre del jugador",
        ),
        (Role::Date, "fecha, día, fecha de juego"),
        (Role::Team, "equipo, nombre del equipo"),
        (Role::Handicap, "hándicap"),
        (Role::Match, "encuentro, planilla"),
        (Role::Score, "puntaje, puntajes, puntos, puntuación, puntaje final"),
        (Role::Marks, "tiros, línea, lanzamientos, marcas"),
        (Role::FrameNumber, "cuadro, entrada"),
        (Role::Running, "acumulado, puntaje acumulado"),
        (Role::Total, "total, serie, suma, esperado"),
        (Role::Absent, "ausente"),
        (Role::Format, "modalidad"),
        (Role::Computer, "computadora"),
        (
            Role::Skip,
            "n, nº, nro, número, pista, cancha, lugar, puesto, posición, promedio, prom, media, juegos, partidas, \
             partidos, líneas, juego alto, línea alta, serie alta, mejor juego, mejor partida, semana, jornada, \
             temporada, año, edad, nacimiento, fecha de nacimiento, sexo, categoría, liga, bolera, sede, hora, \
             chuzas, nota, notas, comentario, comentarios, observaciones, correo, teléfono",
        ),
    ],
    results: "resultado, pinos, palos",
    game: "juego, j, línea, l, partido, partida, semana, sem, jornada",
    frame: "cuadro, entrada",
    ball: "tiro, t, bola, lanzamiento",
    bonus: "extra",
    ordinals: "er, ro, ra, do, da, to, ta, o, a, º, ª",
    date_links: "de, del",
    file_date: "exportado, impreso, generado, creado, actualizado, actualización, modificado, descargado, emitido",
    no_bowler: "total, totales, subtotal, suma, serie, promedio, media, hándicap, ausente, vacante, ciego",
    qualifiers: "equipo, general, temporada, juego, pinos, puntaje, con, sin, de, del, la, jugador",
    absent: "ausente, aus, vacante, ciego, faltó",
    yes: "sí, s, verdadero",
    no: "no, falso, presente",
    // Peru writes "setiembre".
    month_locales: &["es-CL", "es-PE"],
};
