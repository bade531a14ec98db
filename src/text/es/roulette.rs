use recreo::input::AmountError;
use recreo::roulette::{Position, Table};

use crate::text::phrases::RouletteText;

pub const TEXT: RouletteText = RouletteText {
    title: "Ruleta",
    blurb: "Doce números y dinero de juguete. Apuesta a uno, o a la línea entre dos.",
    standing: |balance| format!("Tienes {balance}"),

    balance: "Dinero de juguete",
    staked: "En la mesa",
    stake: "Monto",
    won: "Ganado",
    lost: "Perdido",
    left: "Saldo",
    number: "Número",
    position: "Posición",
    spins: "Giros",
    spin_number: "Giro",
    bets: "Apuestas",
    bet: "Apuesta",
    table: "Mesa",
    playing: "En juego",

    grid: "Cartilla de apuestas",
    rack: "Fichas",
    spin: "Girar",
    clear: "Limpiar",
    repeat: "Repetir",
    double: "Doblar",
    all_in: "Todo",
    quit: "Retirarme",
    take_back: |bet| format!("Retirar la apuesta al {bet}"),

    invitation: "Toca un número, o la línea entre dos.",
    spinning: "No va más…",
    result: |pocket, won, lost, left| {
        format!("Sale el {pocket}. Ganaste {won}, perdiste {lost} y tienes {left}.")
    },
    go_on: "Apuesta de nuevo para seguir, o retírate.",
    ahead: |pockets, chance| format!("Sales ganando con {pockets} de 12 números: {chance}."),
    gains: |stake, gain| format!("Con {stake} aquí ganarías {gain}."),
    holds: |stake| format!("{stake} encima"),
    pays: |net| format!("si sale, {net}"),

    by_position: "Apostar por número y posición",
    positions: "0 es el número solo. 1 agrega el de arriba; 2, el de la derecha; 3, el de abajo, y 4, el de la izquierda.",
    place: "Poner la apuesta",

    has_quit: "Gracias por jugar",
    is_broke: "Te quedaste sin fichas",
    only_play: "Era solo dinero de juguete.",
    spin_limit: |max| format!("Una sesión termina a los {max} giros."),
    total_won: "Total ganado",
    total_lost: "Total perdido",
    peak: "Saldo máximo",
    play_again: "Jugar de nuevo",
    loses_sitting: "Se perderán esta sesión y su registro.",

    recent: "Últimos números, del más nuevo al más antiguo",
    ledger: "Registro de giros",
    charts: "Gráficos",
    balance_chart: "Saldo después de cada giro",
    frequency_chart: "Cuántas veces ha salido cada número",
    times: "Veces",

    table_terms: |single, pair, keeps_single, keeps_pair| {
        format!(
            "Paga {single} de ganancia a un número y {pair} a dos. En promedio, la casa se queda con el {keeps_single} de lo apostado a uno y el {keeps_pair} de lo apostado a dos."
        )
    },
    rules: "La ruleta tiene doce números igual de probables. Apuesta a uno, o a dos vecinos, y gira. El dinero es de juguete.\n\
        Si aciertas, conservas lo apostado y sumas la ganancia. Si no, pierdes lo apostado.\n\
        Con teclado, las flechas recorren la cartilla, Enter apuesta y Retroceso retira.",

    table_name: |table| match table {
        Table::House => "Mesa de la casa",
        Table::Fair => "Mesa justa",
    },

    odds_title: "Probabilidades de la ruleta",
    start: "Dinero inicial",
    target: "Meta",
    plan: |stake, bet, start, target| {
        format!(
            "Tienes {start} y apuestas {stake} al {bet} en cada giro, hasta llegar a {target} o no poder cubrir el monto."
        )
    },
    reach: "Probabilidad de llegar a la meta",
    one_in: |count| format!("Cerca de 1 de cada {count}"),
    mean_spins: "Giros, en promedio",
    edge: "La parte de la casa",
    edge_about: "De cada apuesta, en promedio",
    each_bet: "Cada tipo de apuesta",
    one_number: "Un número",
    two_numbers: "Dos números",
    chance: "Probabilidad",
    gain: "Ganancia",
    reach_by_stake: "Probabilidad de llegar a la meta, según el monto",
    spins_by_stake: "Duración de una sesión, según el monto",
    by_peak: "Hasta dónde sube el saldo",
    peak_from: "Saldo máximo, desde",
    odds_method: "El saldo solo baja de a un monto, así que quedarse sin dinero es una de esas caídas tras otra. Partiendo de la meta hacia abajo, la probabilidad y la duración de cada caída se deducen de las que están justo encima. Al encadenarlas salen las cifras exactas, sin restas que borren ni la probabilidad más pequeña.",

    no_such_number: "El número debe ser del 1 al 12.",
    no_such_position: "La posición debe ser del 0 al 4.",
    not_adjacent: "Los dos números deben compartir un borde.",
    off_table: |side, number| {
        format!("Esa posición queda fuera de la cartilla: no hay un número {side} del {number}.")
    },
    sitting_over: "Esta sesión ya terminó.",
    nothing_staked: "Primero pon una apuesta.",
    over_balance: |free| format!("Es más de lo que tienes: puedes apostar hasta {free}."),
    over_limit: |max| format!("El límite de la mesa es de {max} por giro."),
    stake_over_start: "El monto no puede superar el dinero inicial.",
    target_too_low: "La meta debe superar el dinero inicial.",
    target_too_far: |max| format!("La meta puede ser de hasta {max} veces el monto."),

    side: |position| match position {
        Position::Above | Position::Alone => "arriba",
        Position::Right => "a la derecha",
        Position::Below => "debajo",
        Position::Left => "a la izquierda",
    },

    bad_amount: |error| match error {
        AmountError::Empty => "Escribe un monto.",
        AmountError::Zero => "El monto debe ser mayor que cero.",
        AmountError::Negative => "El monto no puede ser negativo.",
        AmountError::Fraction => "El monto debe ser entero, sin decimales.",
        AmountError::NotANumber => "Escribe el monto con cifras, como 10.000.",
    },
};
