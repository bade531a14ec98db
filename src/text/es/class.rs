use recreo::class::{Mistake, SnakesEnding};

use crate::text::phrases::ClassText;

pub const TEXT: ClassText = ClassText {
    invitation: "¿Enseñas programación? Casos de prueba y corrección",
    title: "Para una clase de programación",
    lead: "Cada juego es también un primer ejercicio. Descarga sus casos de prueba, corrige a toda la clase de una vez y descubre en qué falla cada programa.",
    students_title: "Revisa tu programa",
    students_lead: "Ejecuta tu programa con estos casos y trae lo que imprime. Verás cuáles resuelve bien y en qué puede estar fallando.",

    choose_exercise: "Elige el ejercicio",
    read_exercise: "Lee el enunciado",
    exercise: "Ejercicio",
    input: "Entrada",
    output: "Salida",
    worked_case: "Un caso resuelto",
    print_handout: "Imprimir el enunciado",
    check_at: "Descarga los casos de prueba y revisa la salida de tu programa en",

    bowling_task: "Escribe un programa que calcule el puntaje del bowling",
    bowling_rules: "Una partida tiene diez frames, cada uno de hasta dos tiros a diez pinos. Un frame vale los pinos que caen.\nUn strike (los diez con el primer tiro) vale 10 más los dos tiros siguientes.\nUn spare (los diez con ambos tiros) vale 10 más el tiro siguiente.\nEn el décimo frame, un spare da un tiro extra y un strike, dos; esos tiros ya no ganan bono.",
    bowling_input: "Una partida por línea. X es un strike, / un spare, - un tiro sin pinos, y del 1 al 9, los pinos que caen. Una barra (|) separa los frames, y los tiros extra van después de ||.",
    bowling_output: "Por cada partida, una línea con su puntaje.",
    bowling_working: |totals| format!("Frame a frame, el acumulado es {totals}."),
    snakes_task: "Escribe un programa que juegue a escaleras y serpientes",
    snakes_rules: |ladders, snakes, ending| {
        format!(
            "Dos jugadores parten de 0. En cada turno, el jugador 1 y luego el 2 avanzan lo que marca un dado.\nLas casillas {ladders} tienen escaleras: quien cae ahí sube 3. Las casillas {snakes} tienen serpientes, que hacen bajar 3.\nLlegar es alcanzar o pasar la 64. {ending}\nGana la posición más alta (67 le gana a 65); si son iguales, hay empate."
        )
    },
    snakes_ending: |ending| match ending {
        SnakesEnding::Round => "La partida termina al completarse el turno en que alguien llega.",
        SnakesEnding::All => {
            "Ambos siguen lanzando, incluso pasada la 64, hasta completar el turno en que llega el último."
        }
    },
    snakes_input: "Una partida por línea: sesenta lanzamientos separados por espacios, en el orden en que se juegan. La partida termina antes de que se acaben.",
    snakes_output: "Por cada partida, una línea con el ganador (1, 2, o 0 si hay empate) y los turnos jugados.",
    snakes_working: |rounds, first, second| {
        format!(
            "Tras el turno {rounds}, el jugador 1 está en {first} y el jugador 2, en {second}. Los demás lanzamientos no se usan."
        )
    },
    roulette_task: "Escribe un programa que pague una apuesta de ruleta",
    roulette_rules: |start| {
        format!(
            "La cartilla tiene los números del 1 al 12, en tres filas de cuatro.\nUna apuesta indica un número y una posición: 0 para el número solo, o junto a su vecino: 1 el de arriba, 2 el de la derecha, 3 el de abajo y 4 el de la izquierda. Si la posición queda fuera de la cartilla, no hay apuesta.\nAntes de cada apuesta tienes {start}.\nSi aciertas, conservas el monto y ganas el 200% con un número o el 100% con dos. Si no, pierdes el monto."
        )
    },
    roulette_input: "Una apuesta por línea: el número, la posición, el monto y el número que sale.",
    roulette_output: "Por cada apuesta, una línea con lo ganado, lo perdido y lo que queda. Si no hay apuesta, es 0 0 100000.",
    roulette_working: |pair| {
        format!("La apuesta es al {pair} y sale uno de los dos, así que gana el 100% del monto.")
    },

    take_cases: "Descarga los casos",
    cases: "Casos",
    inputs: "Entradas",
    answers: "Respuestas",
    inputs_file: "casos.txt",
    answers_file: "respuestas.txt",
    copy: "Copiar",
    run_with: "Cada programa se ejecuta así:",
    command: "programa < casos.txt > nombre.txt",
    students_link: "Enlace para estudiantes",
    students_message: "El enunciado, los casos de prueba y la revisión de la salida de tu programa:",
    open_game: "Ver esta partida en otra pestaña",
    answer: "Respuesta",
    printed: "Imprimió",

    bring_outputs: "Corrige las salidas",
    bring_yours: "Revisa tu salida",
    choose_files: "Elegir archivos",
    choose_others: "Elegir otros",
    choose_your_file: "Elegir un archivo",
    add_files: "Agregar archivos",
    drop_here: "o arrastra y suelta aquí",
    files_about: |files, megabytes| {
        format!(
            "Un archivo de texto por estudiante, con su nombre: hasta {files}, de {megabytes} MB cada uno."
        )
    },
    your_file_about: "Un archivo de texto con lo que imprimió tu programa.",
    paste: "O pega una salida",
    long_paste: "Esa salida es larga, así que no se muestra en el cuadro. Otra aquí la reemplaza.",
    try_example: "Probar con una clase de ejemplo",
    example_name: |number| format!("Ejemplo {number}"),
    example_notice: "Esta clase es un ejemplo. Sus salidas se generan aquí, con los errores típicos.",
    clear: "Quitar todo",
    privacy: "Aquí no se ejecuta ningún programa. Las salidas no se guardan ni se envían a ninguna parte.",
    reading: "Leyendo los archivos",
    too_many_files: |count, most| {
        format!("Serían {count} archivos, y una clase puede tener {most}. No se leyó ninguno de los nuevos.")
    },

    marks: "Corrección",
    which_set: |exercise, cases, seed| format!("{exercise}, {cases} casos, semilla {seed}."),
    all_cases_right: |cases| format!("Los {cases} casos están bien."),
    cases_right: |right, cases| {
        format!("{right} de {cases} casos {} bien.", if right == 1 { "está" } else { "están" })
    },
    programs_right: |right, marked| match (right, marked) {
        (0, _) => "Ningún programa tiene todos los casos bien.".into(),
        (1, 1) => "1 programa tiene todos los casos bien.".into(),
        (1, _) => format!("1 de {marked} programas tiene todos los casos bien."),
        _ => format!("{right} de {marked} programas tienen todos los casos bien."),
    },
    more_unmarked: |count| match count {
        1 => "Queda 1 salida sin corregir.".into(),
        _ => format!("Quedan {count} salidas sin corregir."),
    },
    nothing_marked: "No se pudo corregir nada.",
    pasted_output: "Salida pegada",
    out_of: |cases| format!("de {cases}"),
    all_right: "Todo bien",
    no_known_mistake: "No es un error típico",
    not_marked: "Sin corregir",
    wrong_cases: "Casos incorrectos",
    hardest: "Los casos más difíciles",
    wrong_in: |count, marked| format!("{} {count} de {marked}", if count == 1 { "falla" } else { "fallan" }),
    mistakes_found: "Qué salió mal",
    programs: |count| format!("{count} {}", if count == 1 { "programa" } else { "programas" }),
    print_marks: "Imprimir la corrección",
    student: "Estudiante",
    right: "Correctos",
    mistake: "Error",
    remark: "Observación",
    case_number: |number| format!("Caso {number}"),

    describe: |mistake| match mistake {
        Mistake::NoBonus => {
            ("Sin bonos", "El programa solo suma los pinos, y no da bono a los strikes ni a los spares.")
        }
        Mistake::StrikeOneBall => (
            "Un tiro por strike",
            "El programa le suma al strike solo el tiro siguiente, y le tocan los dos siguientes.",
        ),
        Mistake::BonusTwice => (
            "Tiros extra dobles",
            "El programa vuelve a sumar los tiros que van después de ||, que solo cuentan como bono.",
        ),
        Mistake::NoLastBonus => {
            ("Sin tiros extra", "El programa cuenta como cero los tiros que van después de ||.")
        }
        Mistake::OtherEnding => (
            "El otro final",
            "El programa se detiene en otro turno: confunde terminar cuando llega el primero con terminar cuando llegan los dos.",
        ),
        Mistake::NoJumps => {
            ("No sube ni baja", "El programa solo avanza lo que marca el dado; nunca sube ni baja.")
        }
        Mistake::SnakesClimb => (
            "Las serpientes suben",
            "El programa sube 3 también en las casillas con serpiente, donde debería bajar 3.",
        ),
        Mistake::PastGoal => (
            "Exige pasar la llegada",
            "El programa pide 65 o más para llegar, y basta con caer justo en la 64.",
        ),
        Mistake::NoTie => {
            ("Sin empates", "El programa le da el empate al jugador 2, cuando debería imprimir 0.")
        }
        Mistake::StakeInGain => (
            "Gana de menos",
            "El programa cuenta lo apostado como parte del 200% o del 100%, así que gana un monto de menos.",
        ),
        Mistake::SwappedGains => (
            "Ganancias cambiadas",
            "El programa gana el 100% con un número y el 200% con dos, y es al revés.",
        ),
        Mistake::OneNumber => (
            "Un solo número",
            "El programa paga cuando sale el número de la apuesta, pero nunca cuando sale su vecino.",
        ),
        Mistake::Wraps => (
            "Filas unidas",
            "El programa toma por vecinos al 4 y el 5, o al 8 y el 9, que están en filas distintas.",
        ),
        other => (other.code(), ""),
    },

    not_text: "No es un archivo de texto.",
    too_large: |megabytes| {
        format!("Supera el límite de {megabytes} MB. Puede que el programa esté en un ciclo infinito.")
    },
    miscount: |numbers, lines, wanted_numbers, wanted_lines| {
        format!(
            "Números: hay {numbers} y se esperaban {wanted_numbers}. Líneas con números: hay {lines} y se esperaban {wanted_lines}."
        )
    },
    short_line: |line, numbers| {
        format!("A la línea {line} le faltan números: una respuesta lleva {numbers}.")
    },
};
