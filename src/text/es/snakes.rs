use recreo::snakes::Ending;

use crate::games::snakes::model::{Loss, Opponent, QuickStart, Token};
use crate::text::phrases::SnakesText;

pub const TEXT: SnakesText = SnakesText {
    title: "Escaleras y serpientes",
    short_title: "Escaleras",
    blurb: "Una carrera por la copa, de dos a cuatro jugadores.",
    all_at_start: "Todos están en la salida",
    leads_on: |name, square| format!("{name} va adelante, en la casilla\u{a0}{square}"),
    level_on: |square| format!("Van parejos, en la casilla\u{a0}{square}"),

    player: |number| format!("Jugador {number}"),
    computer: "Computadora",
    players: "Jugadores",
    token: "Ficha",
    square: "Casilla",
    start: "Salida",
    die: "Dado",
    round: "Turno",
    rounds_played: "Turnos jugados",
    wins: "Victorias:",
    ties: |count| format!("Empates: {count}"),
    tie: "Empate",
    chance: "Probabilidad de ganar",
    show_chances: "Mostrar la probabilidad exacta de cada jugador",
    no_chances: "Si las fichas pueden volver a la salida, no hay probabilidades exactas que mostrar.",
    clear_tally: "Borrar las victorias",
    clear_tally_warning: "Se olvidarán las victorias de las partidas anteriores.",

    roll: "Lanzar el dado",
    roll_for: |name| format!("Lanza {name}"),
    roll_both: "Lanzar los dados",
    show_board: "Ver el tablero",
    show_result: "Ver el resultado",
    toss_pending: "Una moneda decide quién empieza.",
    draw_pending: "Un sorteo decide quién empieza.",
    starts: |name| format!("Empieza {name}."),
    winner: |name| format!("¡Gana {name}!"),
    tied: |names| format!("¡Empate entre {names}!"),
    well_played: "¡Todos jugaron muy bien!",
    restart_warning: "Todos vuelven a la salida. La cuenta de victorias se mantiene.",
    play_out: "Jugar hasta el final",
    play_out_about: "La partida sigue sola hasta terminar.",

    counts: "Cuenta tú",
    counts_for: |name| format!("Cuenta tú: {name}"),
    ask_to_count: |throw| format!("{throw}. Cuenta y toca la casilla donde caes."),
    count_on: |numbers, last| format!("{numbers}… Sigue hasta el {last}."),
    count_together: |numbers, square| format!("Contemos juntos: {numbers}. Ahora toca la casilla {square}."),
    help_count: "Ayúdame a contar",
    move_token: "Mover mi ficha",

    dice: "Dados",
    one_die: "Un dado",
    two_dice: "Lanza dos, elige uno",
    choice_of_die: "Dos dados: elige uno",
    choice_rule: "Lanza los dos dados y elige cuál jugar. El mayor no siempre conviene: mira adónde lleva cada uno. Con un doble no hay nada que elegir.",
    which_die: |name, low, high| format!("{name} saca {low} y {high}. ¿Cuál juega?"),
    pick_a_die: "Elige un dado",
    die_to: |face, square| format!("Jugar el {face}. {square}"),
    too_far: "Te pasas, y te quedas donde estás",
    other_die: "Otro dado",
    easy_computer: "Fácil",
    best_computer: "Experta",
    opponent: |opponent| match opponent {
        Opponent::Same => "Mismos jugadores",
        Opponent::Easy => "Computadora fácil",
        Opponent::Best => "Computadora experta",
    },
    best_picks: "Eligió el mejor dado",
    so_many_of: |best, picks| format!("{best} de {picks}"),
    next_miss: "Ver un error",
    was_better: |face, square, moves| {
        let saved = if moves == "1" { "jugada" } else { "jugadas" };
        format!("Convenía el {face}: desde la {square} se llega en {moves} {saved} menos, en promedio.")
    },
    was_just_better: |face, square| format!("El {face}, que lleva a la {square}, era mejor por muy poco."),
    with_best_picks: "Si todos eligen el mejor dado",
    assumes_best_die: "Para jugadores que siempre eligen el mejor dado.",
    best_die_method: "Con dos dados, las cifras y la simulación suponen que todos eligen siempre el mejor: el que deja menos jugadas por delante, en promedio. Entre dos iguales, es el que lleva más lejos.",

    send_turn: "Enviar mi jugada",
    your_turn: |name| format!("¡Te toca, {name}!"),
    send_to: |name| {
        format!(
            "Envíale este enlace a {name}, que juega y te manda otro de vuelta. Si prefieres lanzar aquí por {name}, toca el dado."
        )
    },
    send_result: "Envía este enlace para que todos vean cómo terminó.",
    link_rule: "Para jugar con alguien que está lejos, haz tu jugada y toca «Enviar mi jugada», en «Más».",
    earlier_link: "Este enlace es de un momento anterior de tu partida.",
    board_from_link: "Este tablero viene de un enlace.",
    own_players: "Jugarlo con mis jugadores",

    replay: "Repetición",
    replay_game: "Repasar",
    roll_of: |number, count| format!("Jugada {number} de {count}"),
    step_back: "Una jugada atrás",
    step_forward: "Una jugada adelante",
    back_to_game: "Volver a la partida",

    quick_start_name: |start| match start {
        QuickStart::Computer => "Contra la computadora",
        QuickStart::Little => "Antes de dormir",
        QuickStart::Family => "Clásico en familia",
        QuickStart::Choose(_) => "Elige un dado",
        QuickStart::Surprise(_) => "Tablero sorpresa",
    },
    quick_start_about: |start| match start {
        QuickStart::Computer => "Mano a mano, en el tablero de siempre.",
        QuickStart::Little => "Un tablero pequeño. Gana quien llega primero.",
        QuickStart::Family => "100 casillas. El seis repite; llegada exacta.",
        QuickStart::Choose(_) => "Lanza dos y juega el mejor, en 100 casillas.",
        QuickStart::Surprise(_) => "Siempre distinto. Elige cuánto dura con dos jugadores.",
    },
    about_rounds: |rounds| format!("{rounds} turnos"),
    own_choices: "O arma tu partida",
    loss: |loss| match loss {
        Loss::LaterMoves => "Se perderán las últimas jugadas de tu partida.",
        Loss::Game => "Se perderá tu partida en curso.",
        Loss::Tally => "Se reemplazarán tus jugadores y su cuenta de victorias.",
        Loss::Wins => "Quien sale pierde su cuenta de victorias. Los demás conservan la suya.",
        Loss::Names => "Se reemplazarán los nombres de tus jugadores.",
    },

    moves: "Jugadas",
    no_moves: "Aquí se anotará cada lanzamiento.",
    who: "Jugador",
    type_rolls: "Usar un dado de verdad",
    rolls: "Lanzamientos, en orden de juego (como 3 5 1 6)",
    rolls_in_twos: "Los dos dados de cada jugada, primero el que juegas (como 35 16)",
    who_starts: "Quién empieza",
    play_rolls: "Jugar estos lanzamientos",
    no_rolls: "Escribe al menos un lanzamiento, del 1 al 6.",
    take_back: "Deshacer un lanzamiento",
    draws_starter: "Sortear quién empieza",

    board: "Tablero",
    own_board: "Tu tablero",
    backups_game: "su partida de escaleras y serpientes",
    backups_board: "su tablero",
    ending: "Final",
    house_rules: "Reglas de la casa",
    six_again: "Con un seis, lanzas de nuevo",
    enter_on_six: "Hace falta un seis para salir",
    bump: "Si caes sobre una ficha, vuelve a la salida",
    ladders: "Escaleras",
    snakes: "Serpientes",
    editor: "Editor de tableros",
    size: "Tamaño",
    type_board: "O pega un tablero",
    listing: "El tablero como lista (como 8:4-7,19-16)",
    start_from: "Partir de",
    empty_board: "Vacío",
    replace: "Reemplazar el tablero",
    replace_board: "Se reemplazará el tablero del editor.",
    replace_own_board: "Este tablero ocupará el lugar del que dibujaste.",
    linked_board: "Este no es tu tablero: el tuyo sigue guardado.",
    back_to_own_board: "Volver a mi tablero",
    pick_start: "Toca la casilla donde empieza una escalera o una serpiente. Para quitar una, toca su casilla de inicio.",
    pick_end: |from| {
        format!("Desde la {from}: toca una casilla mayor para una escalera, o una menor para una serpiente.")
    },
    play_board: "Jugar en este tablero",

    rules: "Por turnos, lanza el dado y avanza esa cantidad de casillas.\n\
        Si caes al pie de una escalera, subes. Si caes en la cabeza de una serpiente, bajas.",
    plain_six: "Un seis no da otro lanzamiento",
    plain_sharing: "Las fichas pueden compartir casilla",

    classroom_board: "De aula",
    classic_board: "Clásico",
    little_board: "Pequeño",
    custom_board: "A medida",
    ladder_square: |from, to| format!("Casilla {from}, escalera a la {to}"),
    snake_square: |from, to| format!("Casilla {from}, serpiente a la {to}"),

    has_rolled: |name, face| format!("{name} saca {face}"),
    has_picked: |name, face| format!("{name} elige el {face}"),
    has_double: |name, face| format!("{name} saca doble {face}"),
    lands_on: |square| format!("cae en la {square}"),
    bounces_to: |square| format!("rebota a la {square}"),
    moves_on: |throw, lands| format!("{throw} y {lands}."),
    climbs: |throw, lands, to| format!("{throw}, {lands} y sube a la {to}."),
    slides: |throw, lands, to| format!("{throw}, {lands} y baja a la {to}."),
    stays: |throw, square| format!("{throw}, se pasa y se queda en la {square}."),
    arrives: |throw, square| format!("{throw} y llega, en la casilla {square}."),
    needs_six: |throw| format!("{throw}, y necesita un seis para salir."),
    is_bumped: |name| format!("{name} vuelve a la salida."),
    rolls_again: |name| format!("¡{name} lanza de nuevo!"),

    still_to_roll: |count, names| match count {
        1 => format!("A {names} aún le queda un lanzamiento."),
        _ => format!("A {names} aún les queda un lanzamiento."),
    },

    token_name: |token| match token {
        Token::Fox => "Zorro",
        Token::Elephant => "Elefante",
        Token::Frog => "Rana",
        Token::Chick => "Pollito",
        Token::Rabbit => "Conejo",
        Token::Owl => "Búho",
    },

    ending_name: |ending| match ending {
        Ending::Round => "Se completa el turno",
        Ending::All => "Llegan todos",
        Ending::First => "Gana quien llega primero",
        Ending::Exact => "Llegada exacta",
        Ending::Bounce => "Con rebote",
    },

    ending_gist: |ending| match ending {
        Ending::Round => "Todos lanzan; gana quien va más lejos.",
        Ending::All => "Se juega hasta que llega el último.",
        Ending::First => "Basta alcanzar o pasar la llegada.",
        Ending::Exact => "Si sacas de más, te quedas.",
        Ending::Bounce => "Si sacas de más, retrocedes.",
    },

    ending_rule: |ending| match ending {
        Ending::Round => {
            "Cuando alguien llega, se completa el turno para que todos lancen las mismas veces. Gana quien llegó más lejos."
        }
        Ending::All => {
            "Todos siguen lanzando, incluso pasada la llegada, hasta que llega el último. Gana quien llegó más lejos. Solo en el tablero de aula."
        }
        Ending::First => "El primero que alcanza o pasa la llegada gana de inmediato.",
        Ending::Exact => "Hay que caer justo en la llegada. Si sacas de más, te quedas donde estás.",
        Ending::Bounce => "Hay que caer justo en la llegada. Si sacas de más, retrocedes lo que sobra.",
    },

    odds_title: "Probabilidades de escaleras y serpientes",
    game_lasts: |players| format!("En promedio, una partida de {players} jugadores con estas reglas dura"),
    so_many_rounds: |rounds| format!("{rounds} {}", if rounds == "1" { "turno" } else { "turnos" }),
    too_long_to_tell: "demasiado para estimarlo rápido",
    estimated_from: |games| format!("Es una estimación, con {games} partidas simuladas."),
    share_of_games: "Proporción de partidas",
    mean_rounds: "Turnos por partida, en promedio",
    spread: |deviation, low, high| {
        format!("Desviación estándar: {deviation}. Nueve de cada diez duran de {low} a {high}.")
    },
    mean_moves: "Jugadas de una sola ficha, en promedio",
    shortest: "Turnos de la partida más corta",
    who_wins: "Quién gana",
    starter_wins: "Partidas que gana quien empieza",
    toss_worthless: "Ganar el sorteo no da ninguna ventaja: todos lanzan las mismas veces.",
    toss_worth: |first, last| {
        format!(
            "El sorteo importa: quien empieza gana el {first} de las partidas, y quien lanza al final, el {last}."
        )
    },
    by_rounds: "Cuántos turnos dura una partida",
    rounds: "Turnos",
    heat_map: "Dónde caen las fichas",
    heat_about: "Cuanto más intenso el color, más jugadas terminan ahí.",
    visits: "Visitas por partida",
    odds_method: "Los jugadores no se afectan entre sí, así que basta con seguir una ficha. Tras cada jugada, su probabilidad de estar en cada casilla se reparte entre las seis casillas a las que lleva el dado. Al multiplicar las probabilidades de los jugadores, turno a turno, se obtienen el ganador y la duración. La suma termina cuando sigue en curso menos de una partida de cada 10¹⁵.",

    only_simulated: "El cálculo exacto sigue a cada ficha por separado. Si una puede devolver a otra a la salida, eso ya no vale, así que estas reglas solo se pueden simular.",

    in_order_of_play: |place| match place {
        0 => "Quien empieza",
        1 => "El segundo en lanzar",
        2 => "El tercero en lanzar",
        _ => "El cuarto en lanzar",
    },

    unreadable_board: |found| {
        format!("No se entiende «{found}». Escribe el lado, dos puntos y los saltos, como 8:4-7,19-16.")
    },
    bad_side: |min, max| format!("El lado debe tener de {min} a {max} casillas."),
    jump_off_board: |from, to| format!("El salto {from}-{to} tiene un extremo fuera del tablero."),
    jump_from_goal: |from, to| format!("El salto {from}-{to} no puede empezar en la llegada."),
    jump_with_one_end: |square| {
        format!("Un salto tiene dos extremos, y el último número, {square}, no tiene pareja.")
    },
    not_square: |width, height| format!("Los tableros son cuadrados, y {width}×{height} no lo es."),
    jump_to_itself: |square| format!("La casilla {square} no puede saltar a sí misma."),
    shared_start: |square| format!("No pueden empezar dos saltos en la casilla {square}."),
    chained_jumps: |square| format!("Un salto no puede terminar en la casilla {square}, donde empieza otro."),
    bad_players: |min, max| format!("El juego admite de {min} a {max} jugadores."),
    needs_classroom: |ending| format!("El final «{ending}» es solo para el tablero de aula."),
    no_house_rules: |ending| format!("El final «{ending}» no admite reglas de la casa."),
    endless_bumping: |square| {
        format!(
            "Todo primer lanzamiento termina en la casilla {square}, así que las fichas se devolverían sin fin."
        )
    },
    stuck: |square| format!("Desde la casilla {square}, una ficha nunca alcanzaría la llegada."),
    too_long_from_start: |max| format!("Desde la salida, llegar tomaría más de {max} jugadas en promedio."),
    too_long_from: |square, max| {
        format!("Desde la casilla {square}, llegar tomaría más de {max} jugadas en promedio.")
    },
    bad_roll: |number, found| format!("El lanzamiento {number} es «{found}», y un dado va del 1 al 6."),
    joined_rolls: |number, found| {
        format!(
            "El lanzamiento {number} es «{found}», y un dado va del 1 al 6. Si son varios, sepáralos con espacios."
        )
    },
    already_over: "La partida ya terminó.",
    past_the_end: |count| {
        format!("La partida termina con el lanzamiento {count}, y hay más después. No se jugó ninguno.")
    },
    too_many_rolls: |max| format!("Una partida puede tener hasta {max} lanzamientos."),
    odd_digits: |count| {
        format!("Cada jugada lleva dos dados, primero el que se juega, y el dado {count} no tiene pareja.")
    },
    not_a_choice: "Deben ser dos dados distintos, en una partida en la que se elige el dado.",
    pick_first: "Los dos dados ya están lanzados. Primero elige uno.",
    wound_back: "La repetición muestra una jugada anterior, así que no se jugó nada. Primero toca «Volver a la partida».",
    shared_animal: "Dos jugadores no pueden tener el mismo animal.",
    no_choice_with_ending: |ending| format!("Elegir el dado no se combina con el final «{ending}»."),
    no_choice_with_house_rules: "Elegir el dado no se combina con reglas de la casa.",
    no_such_seat: "Ese jugador no está en la partida.",
    outdated: "La partida acaba de cambiar en otra pestaña. Inténtalo de nuevo.",
};
